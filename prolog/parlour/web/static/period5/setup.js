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
import {
  ask,
  cellName,
  coordinates,
  gameName,
  KINDS,
  LETTERS,
  occupant,
  resized,
  SIDE_NAMES,
  SIDES,
} from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { boardChoice } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Kind} Kind */
/** @typedef {{ rows: string, side: string, barred: string }} Layout */

const NO_BAR = "-";

/** @type {Kind | "barred"} */
let inHand = "square";

/**
 * @param {Game} game
 * @param {string | undefined} text
 * @returns {Layout}
 */
function layoutOf({ size, start, cube_rules: rules }, text = start) {
  const cell = `[a-${cellName(0, size - 1)[0]}][1-${size}]`;
  const shape = new RegExp(`^([.soc]{${size}}/){${size - 1}}[.soc]{${size}} [so]( -| ${cell})?$`);
  if (!shape.test(text)) {
    throw new Refusal(`The layout “${text}” is not written as this board’s are: “${start}”.`);
  }
  const [rows, side, barred = NO_BAR] = text.split(" ");
  return { rows, side, barred: rules.bar ? barred : NO_BAR };
}

/** @param {Layout} layout */
function written({ rows, side, barred }) {
  return `${rows} ${side} ${barred}`;
}

/** @param {Layout} layout */
function setLayout(layout) {
  return go({ layout: written(layout) }, { replace: true });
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
 * A press takes the piece or the bar on a cell in hand, or puts down what is in hand. The bar gives
 * way to a piece that is still to be placed.
 * @param {Game} game
 * @param {string} cell
 */
async function press(game, cell) {
  const layout = layoutOf(game, address().layout);
  const placing = inHand !== "barred" && missing(game, layout.rows, inHand) > 0;
  const bar = cell === layout.barred && !placing ? "barred" : undefined;
  const taken = occupant(layout.rows, cell) ?? bar;
  if (!taken && game.blocked.includes(cell)) {
    throw new Refusal(`${cell} is blocked: under these rules nothing can enter it.`);
  }
  const kind = taken ?? inHand;
  const next = { ...layout, ...(cell === layout.barred && { barred: NO_BAR }) };
  if (kind === "barred") {
    if (!taken) next.barred = cell;
  } else {
    const rows = !taken && kind === "cube" ? layout.rows.replace("c", ".") : layout.rows;
    if (!taken && missing(game, rows, kind) < 1) {
      throw new Refusal(`All the ${kind}s are on the board. Click one to pick it up.`);
    }
    const { row: down, column } = coordinates(cell);
    const at = down * (game.size + 1) + column;
    next.rows = rows.slice(0, at) + (taken ? "." : LETTERS[kind]) + rows.slice(at + 1);
  }
  await setLayout(next);
  const wanted = KINDS.filter((one) => missing(game, next.rows, one) > 0);
  inHand = taken ?? wanted.find((one) => one === kind) ?? wanted[0] ?? kind;
}

/**
 * What is still to be done before play can start, if anything.
 * @param {Game} game
 * @param {string} rows
 */
function unfinished(game, rows) {
  const counts = (/** @type {number} */ sign) =>
    KINDS.filter((kind) => sign * missing(game, rows, kind) > 0).map((kind) =>
      counted(sign * missing(game, rows, kind), kind),
    );
  const misplaced = game.blocked.filter((cell) => occupant(rows, cell));
  if (misplaced.length > 0) return `Clear ${listed(misplaced)}, which nothing can enter.`;
  if (counts(-1).length > 0) return `Take away ${listed(counts(-1))}.`;
  return counts(1).length > 0 && `Place ${listed(counts(1))}.`;
}

/** @type {View["open"]} */
export async function setup(scope) {
  const other = resized(scope.address, scope.address.layout);
  if (other) return other;
  /** @type {Game} */
  const game = await ask(scope, "game");
  const layout = layoutOf(game, scope.address.layout);
  const { rows, side, barred } = layout;
  const task = unfinished(game, rows);

  /** @param {string} name */
  function describe(name) {
    const kind = occupant(rows, name) ?? (name === barred && "barred");
    const onclick = () => attempt("move", () => press(game, name), name);
    const words = [kind === "barred" ? "barred to the cube" : kind];
    return { words, content: kind && piece(kind), attributes: { onclick } };
  }
  const tool = (/** @type {typeof inHand} */ kind) =>
    key(`place-${kind}`, [piece(kind), capitalised(kind)], () => (inHand = kind), {
      class: "tool named",
      "aria-pressed": kind === inHand,
    });
  /** @type {(id: string, label: string, fields: object) => Tag} */
  const start = (id, label, fields) =>
    button(id, label, () => begin(fresh({ position: written(layout), ...fields })), {
      errors: "move",
      class: "primary",
      disabled: task !== false,
    });
  const [you, computer] = side === "s" ? SIDES : SIDES.toReversed();
  const sides = SIDES.map((name) => ({ value: LETTERS[name], label: SIDE_NAMES[name] }));

  const draw = () => [
    changedRules(game),
    columns(
      [
        tableCard(
          {
            standing: task || "Every piece is placed.",
            buttons: [
              start("play-layout", "Play from here", { [you]: "human", [computer]: "hard" }),
              start("analyse-layout", "Analyse it", { circle: "human", analysis: "on" }),
            ],
          },
          {
            board: [
              colouredGrid(game, describe),
              html(
                "div",
                { class: "toolbar row" },
                KINDS.map(tool),
                game.cube_rules.bar && tool("barred"),
              ),
            ],
          },
        ),
      ],
      [
        card(
          "The position",
          aside(
            "Click a piece to pick it up, and an empty cell to put down the one in hand. ",
            game.cube_rules.bar &&
              "The barred cell is the one that the cube has just left (rule 3). " +
                "Pick it up to lift the bar.",
          ),
          row(
            field(
              "To move",
              select("side", sides, side, (next) => setLayout({ ...layout, side: next })),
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
