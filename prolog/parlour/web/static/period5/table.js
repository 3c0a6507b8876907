// The board with all that belongs beside it in a game and in a puzzle.
import { attempt } from "../common/actions.js";
import { Refusal } from "../common/api.js";
import {
  aside,
  button,
  field,
  form,
  labelled,
  row,
  select,
  submit,
  textInput,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { tableCard } from "../common/table.js";
import { listed } from "../common/words.js";
import { boardView, piece } from "./board.js";
import { ask, cellName, colourLetter, SIDE_NAMES, SIDES } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").State} State */

/** @param {State} state */
export function statusWords({ result, winner, side }) {
  if (winner) return `${SIDE_NAMES[winner]} win.`;
  if (result === "draw") return "A draw: this position has occurred three times (rule 6).";
  return `${SIDE_NAMES[side]} to move.`;
}

/** @param {State} state */
function remarks({ result, cube_locked: locked, threats, barred, moves }) {
  if (result !== "open") return [];
  return [
    locked && `The cube is locked: ${listed(threats, "disjunction")} threatens to win (rule 4). `,
    barred && !locked && `The cube has just left ${barred}, and may not go back yet (rule 3). `,
    moves[0] === "pass" && "There is no legal move, so this turn is a pass (rule 5).",
  ];
}

/**
 * What is under each side's pieces and the cube, of those things in which a winning set differs.
 * @param {Game} game
 * @param {State} state
 */
function holdings({ colours, different }, state) {
  if (different.length === 0) return null;
  const all = {
    rows: colours.map((_, at) => cellName(at, 0)[1]),
    columns: colours.map((_, at) => cellName(0, at)[0]),
    colours: [...new Set(colours.flat())],
  };
  /** @type {(feature: import("./game.js").Feature, held: string[]) => Tag[]} */
  const chips = (feature, held) =>
    all[feature].map((name) => {
      const [filled, coloured] = [held.includes(name), feature === "colours"];
      return html(
        "span",
        { class: filled ? "chip held" : "chip", "data-colour": filled && coloured && name },
        coloured ? colourLetter(name) : name,
      );
    });
  const sides = SIDES.map((side) => {
    const held = state.holds[side];
    const words = different.map((feature) => `${feature} ${listed(held[feature])}`);
    const label = `${SIDE_NAMES[side]} hold ${words.join(", and ")}`;
    return html(
      "div",
      { class: "holdings row", role: "img", "aria-label": label, title: label },
      piece(side),
      different.map((feature) => html("span", {}, chips(feature, held[feature]))),
    );
  });
  const key = all.colours.map((name) => `${colourLetter(name)} ${name}`).join(", ");
  const meanings = { rows: "a row", columns: "a column", colours: `a colour (${key})` };
  const meant = different.map((feature) => meanings[feature]).join(", or ");
  return [sides, aside(`A filled chip is ${meant}, under that side’s pieces or the cube.`)];
}

/**
 * @param {Game} game
 * @param {State} state
 * @param {((move: string, scope: Scope) => unknown) | null} makeMove gets legal moves only;
 *   null if it is not a person's turn
 * @param {Surround} surround
 */
export function boardCard(game, state, makeMove, surround) {
  /**
   * @param {string | undefined} move
   * @param {Scope} scope
   */
  async function tryMove(move, scope) {
    if (!makeMove) throw new Refusal("It is not your turn.");
    if (!move) throw new Refusal(`Type a move, such as ${state.moves[0]}.`);
    if (!state.moves.includes(move)) {
      const { reason } = await ask(scope, "why", { move, moves: state.played });
      if (reason) throw new Refusal(reason);
    }
    await makeMove(move, scope);
  }
  const onBoard = (/** @type {string} */ move) => attempt("move", (s) => tryMove(move, s), move);
  const mustPass = makeMove && state.moves[0] === "pass";
  const pass = button("pass", "Pass", (scope) => tryMove("pass", scope), { class: "primary" });
  return tableCard(
    surround,
    {
      board: boardView(game, state, makeMove && onBoard, surround),
      remarks: remarks(state),
      moves: mustPass && row(pass),
    },
    holdings(game, state),
    form(
      "move",
      ({ move }, scope) => tryMove(move, scope),
      row(
        html("label", { for: "move", class: "aside" }, "Click, drag, or type a move"),
        textInput("move", "", { size: 5, placeholder: state.moves[0] }),
        submit("submit-move", "Move", {}),
      ),
    ),
  );
}

/**
 * @param {Game} game
 * @param {(settings: { board: string, size: string }) => unknown} change
 */
export function boardChoice(game, change) {
  const boards = labelled({
    "standard 5": "Standard",
    "iggc 5": "iggamecenter",
    "standard 4": "Period 4",
    ...(game.board === "iggc" && game.size === 4 && { "iggc 4": "Period 4, iggamecenter" }),
  });
  /** @param {string} choice */
  function choose(choice) {
    const [board, size] = choice.split(" ");
    return change({ board, size });
  }
  return field("Board", select("board", boards, `${game.board} ${game.size}`, choose));
}
