// The table and the rules of a game of a user's own, with or without secrets.
import { attempt } from "../common/actions.js";
import { scoreWords } from "../common/analysis.js";
import { aside } from "../common/controls.js";
import { bareButton, html } from "../common/dom.js";
import { CHANCE } from "../common/play.js";
import { tableCard } from "../common/table.js";
import { percent } from "../common/words.js";
import { choicesOffTheBoard, openChoices, stateView } from "./board.js";

/** @typedef {import("./board.js").State & { state?: string }} State */

/** @param {State} state */
export function statusWords({ result, winner, scores, turn }) {
  if (scores) return `Final score: ${scoreWords(scores) || "no points"}.`;
  if (result === "draw") return "A draw.";
  if (result === "win") return `Winner: ${winner}.`;
  if (turn === "you") return "Your move.";
  return turn === CHANCE ? "Chance decides." : `${turn} to move.`;
}

/**
 * One line from show/1 says what a grid cannot. More lines would be the same board again.
 * @param {State} state
 */
function caption({ grid, text, state, secrets }) {
  const own = grid && secrets !== "views" && text !== state && !text.includes("\n");
  return own && html("p", { id: "caption" }, text);
}

/**
 * @param {State} state
 * @param {((move: string) => unknown) | null} makeMove null if it is not a person's turn
 * @param {Surround} surround
 * @param {Child} remarks
 */
export function stateCard(state, makeMove, surround, remarks) {
  const onBoard = (/** @type {string} */ move) => attempt("move", () => makeMove?.(move));
  /** @type {(id: string, choices: import("./board.js").Choice[]) => Tag} */
  function moveButtons(id, choices) {
    const buttons = choices.map(({ move, chance }) => {
      const title = chance && `A chance of ${percent(chance)}`;
      const name = `${id}-${encodeURIComponent(move)}`;
      return bareButton(name, move, () => onBoard(move), { class: "code", title });
    });
    const lead = state.turn === CHANCE ? "Or enter what came up:" : "Your move:";
    const content = makeMove && buttons.length > 0 && [lead, buttons];
    return html("div", { key: id, class: "row options" }, content);
  }
  const hinted = state.choices.find(({ move }) => move === surround.hinted);
  const faults = state.show_faults.map((fault) => aside(`The drawing has a fault: ${fault}`));
  const summary = html("summary", {}, "Or choose from the list of moves");
  return tableCard(
    surround,
    {
      board: [stateView(state, makeMove && onBoard, hinted), caption(state), faults],
      remarks,
      moves: moveButtons("move", choicesOffTheBoard(state)),
    },
    state.grid &&
      html("details", { id: "all-moves" }, summary, moveButtons("listed", openChoices(state))),
  );
}

/**
 * Several lines may be a drawing, which needs letters of one width.
 * @param {string} text
 */
export function viewText(text) {
  return text.includes("\n") ? html("pre", {}, text) : text;
}

/** @param {Child[]} words */
export function helpCard(...words) {
  return html("section", { id: "rules", class: "card" }, html("h2", {}, "The rules"), words);
}

/**
 * @param {string} about the comment at the top of the file
 * @param {string} [file]
 */
export function rulesCard(about, file) {
  return helpCard(
    about.split(/\n\s*\n/).map((words) => words && html("p", { class: "about" }, words)),
    file && aside(about ? `From ${file}.` : `A comment at the top of ${file} would show here.`),
  );
}
