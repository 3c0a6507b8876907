// Setting up a position by placing pieces. The address holds it as `layout`, finished or not.
import { attempt } from "../common/actions.js";
import { Refusal } from "../common/api.js";
import {
  aside,
  button,
  card,
  columns,
  field,
  key,
  row,
  select,
  shelf,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { begin, fresh, go, switchGame } from "../common/page.js";
import { address } from "../common/screen.js";
import { tableCard } from "../common/table.js";
import { capitalised, counted, listed } from "../common/words.js";
import { colouredGrid, piece } from "./board.js";
import { ask, coordinates, gameName, KINDS, LETTERS, occupant, SIDE_NAMES, SIDES } from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { boardChoice } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Kind} Kind */
/** @typedef {{ rows: string, side: string }} Layout */

/** @type {Kind} */
let inHand = "square";

/**
 * @param {Game} game
 * @param {string | undefined} text
 * @returns {Layout}
 */
function layoutOf({ size, start }, text) {
  const shape = new RegExp(`^([.soc]{${size}}/){${size - 1}}[.soc]{${size}} [so]( |$)`);
  const [rows, side] = (text && shape.test(text) ? text : start).split(" ");
  return { rows, side };
}

/** @param {Layout} layout */
function setLayout({ rows, side }) {
  return go({ layout: `${rows} ${side}` }, { replace: true });
}

/**
 * How many of a kind are still to be placed.
 * @param {Game} game
 * @param {string} rows
 * @param {Kind} kind
 */
function missing({ start }, rows, kind) {
  const count = (/** @type {string} */ text) => text.split(LETTERS[kind]).length - 1;
  return count(start.split(" ")[0]) - count(rows);
}

/**
 * A press takes the piece on a cell in hand, or puts down the one in hand.
 * @param {Game} game
 * @param {string} cell
 */
async function press(game, cell) {
  const layout = layoutOf(game, address().layout);
  const taken = occupant(layout.rows, cell);
  const rows = !taken && inHand === "cube" ? layout.rows.replace("c", ".") : layout.rows;
  if (!taken && missing(game, rows, inHand) < 1) {
    throw new Refusal(`All the ${inHand}s are on the board. Click one to pick it up.`);
  }
  const { row: down, column } = coordinates(cell);
  const at = down * (game.size + 1) + column;
  const next = rows.slice(0, at) + (taken ? "." : LETTERS[inHand]) + rows.slice(at + 1);
  await setLayout({ ...layout, rows: next });
  inHand = taken ?? [inHand, ...KINDS].find((kind) => missing(game, next, kind) > 0) ?? inHand;
}

/** @type {View["open"]} */
export async function setup(scope) {
  /** @type {Game} */
  const game = await ask(scope, "game");
  const layout = layoutOf(game, scope.address.layout);
  const { rows, side } = layout;
  const lacking = KINDS.filter((kind) => missing(game, rows, kind) > 0).map((kind) =>
    counted(missing(game, rows, kind), kind),
  );

  /** @param {string} name */
  function describe(name) {
    const kind = occupant(rows, name);
    const onclick = () => attempt("move", () => press(game, name), name);
    return { words: [kind], content: kind && piece(kind), attributes: { onclick } };
  }
  const tool = (/** @type {Kind} */ kind) =>
    key(`place-${kind}`, [piece(kind), capitalised(kind)], () => (inHand = kind), {
      class: "tool named",
      "aria-pressed": kind === inHand,
    });
  /** @type {(id: string, label: string, fields: object) => Tag} */
  const start = (id, label, fields) =>
    button(id, label, () => begin(fresh({ position: `${rows} ${side} -`, ...fields })), {
      errors: "move",
      class: "primary",
      disabled: lacking.length > 0,
    });
  const [you, computer] = side === "s" ? SIDES : SIDES.toReversed();
  const sides = SIDES.map((name) => ({ value: LETTERS[name], label: SIDE_NAMES[name] }));

  const draw = () => [
    changedRules(game),
    columns(
      [
        tableCard(
          {
            standing: lacking.length > 0 ? `Place ${listed(lacking)}.` : "Every piece is placed.",
            buttons: [
              start("play-layout", "Play from here", { [you]: "human", [computer]: "hard" }),
              start("analyse-layout", "Analyse it", { circle: "human", analysis: "on" }),
            ],
          },
          {
            board: [
              colouredGrid(game, describe),
              html("div", { class: "toolbar row" }, KINDS.map(tool)),
            ],
          },
        ),
      ],
      [
        card(
          "The position",
          aside("Click a piece to pick it up, and an empty cell to put down the one in hand."),
          row(
            field(
              "To move",
              select("side", sides, side, (next) => setLayout({ rows, side: next })),
            ),
            boardChoice(game, (board) => switchGame(board, { layout: sameSize(board.size) })),
          ),
          row(
            button("clear", "Clear the board", () =>
              restart(`${rows.replace(/\w/g, ".")} ${side}`),
            ),
            button("reset", "The usual start", () => restart(undefined)),
          ),
          shelf(),
        ),
        helpCard(game),
      ],
    ),
  ];
  const sameSize = (/** @type {string} */ size) =>
    size === String(game.size) ? scope.address.layout : undefined;
  const restart = (/** @type {string | undefined} */ next) =>
    begin(fresh({ view: "setup", layout: next }));
  const placed = rows.replace(/\W/g, "").length;
  const begun = scope.address.layout !== undefined && placed > 0;
  return { draw, kind: gameName(game), progress: begun && counted(placed, "piece") };
}
