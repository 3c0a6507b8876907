// Codes and answers, drawn as pegs and keys.
import { html } from "../common/dom.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Answer} Answer */

/**
 * @param {Game} game
 * @param {string} symbol
 * @returns {string | undefined}
 */
function colourOf(game, symbol) {
  return game.colours[[...game.alphabet].indexOf(symbol)];
}

/**
 * @param {Game} game
 * @param {string} symbol
 */
export function symbolName(game, symbol) {
  const colour = colourOf(game, symbol);
  return colour ? `${symbol} ${colour}` : symbol;
}

/** @type {Record<string, string>} */
export const MARKS = { B: "absent", Y: "elsewhere", G: "exact" };

/**
 * A peg always shows its symbol, and a mark changes its shape, so that colour is never needed. In
 * a game of words it is a tile.
 * @param {Game} game
 * @param {string | undefined} symbol none for an empty hole
 * @param {string} [mark]
 */
export function peg(game, symbol, mark) {
  const shape = game.secrets ? "peg tile" : "peg";
  if (!symbol) return html("span", { class: `${shape} hole` });
  const colour = colourOf(game, symbol);
  const title = mark ? MARKS[mark] : colour;
  return html("span", { class: shape, "data-colour": colour, "data-mark": mark, title }, symbol);
}

/**
 * @param {Game} game
 * @param {string} text
 * @param {"" | "small"} size
 * @param {string} [marks]
 */
export function code(game, text, size = "", marks) {
  const symbols = [...text];
  const named = (/** @type {string} */ symbol, /** @type {number} */ at) =>
    symbolName(game, symbol) + (marks ? ` ${MARKS[marks[at]]}` : "");
  const label = symbols.map(named).join(", ");
  return html(
    "span",
    { class: `pegs ${size}`, role: "img", "aria-label": label, "data-code": text },
    symbols.map((symbol, at) => peg(game, symbol, marks?.[at])),
  );
}

/** @param {Answer} answer */
export function answerWords({ exact, misplaced, marks, words }) {
  if (!marks) return misplaced === undefined ? words : `${exact} exact, ${misplaced} misplaced`;
  const count = (/** @type {string} */ mark) => marks.split(mark).length - 1;
  return `${count("G")} exact, ${count("Y")} elsewhere`;
}

/**
 * An answer whose two counts differ, to explain them by.
 * @param {Answer[]} answers
 */
export function sampleAnswer(answers) {
  const unequal = answers.filter(({ exact, misplaced }) => misplaced && exact !== misplaced);
  return unequal.find(({ exact, misplaced }) => exact === 1 && misplaced === 2) ?? unequal.at(0);
}

/**
 * A black key for each exact peg and a white one for each misplaced one.
 * @param {Game} game
 * @param {Answer} answer
 */
export function keys(game, { exact = 0, misplaced }) {
  if (misplaced === undefined) return null;
  const kind = (/** @type {number} */ at) =>
    at < exact ? "exact" : at < exact + misplaced ? "misplaced" : "none";
  const all = Array.from({ length: game.pegs }, (_, at) => html("span", { class: kind(at) }));
  return html("span", { class: "keys", style: { "--across": Math.ceil(game.pegs / 2) } }, all);
}

/**
 * @param {Game} game
 * @param {Answer} answer
 */
export function answerView(game, answer) {
  if (answer.marks) {
    const marks = [...answer.marks];
    const label = marks.map((mark) => MARKS[mark]).join(", ");
    const blanks = marks.map((mark) => html("span", { class: "peg tile", "data-mark": mark }));
    return html("span", { class: "pegs small", role: "img", "aria-label": label }, blanks);
  }
  const drawn = keys(game, answer);
  const words = answerWords(answer).replace(", ", ",\n");
  return html(
    "span",
    { class: "answer named" },
    drawn,
    html("span", { class: drawn && "told" }, words),
  );
}

/**
 * The guesses so far, a row each. The list has room for several from the start and then scrolls,
 * so that the controls below it stay where they are.
 * @param {Game} game
 * @param {import("./game.js").Clue[]} clues
 * @param {string} label
 * @param {(index: number) => { tools?: Child, below?: Child, suspect?: boolean }} extras
 */
export function clueRows(game, clues, label, extras = () => ({})) {
  /** @param {HTMLElement} row */
  const created = ({ parentElement: list }) => list?.scrollTo(0, list.scrollHeight);
  const rows = clues.map((clue, index) => {
    const { tools, below, suspect } = extras(index);
    return html(
      "li",
      { class: suspect ? "clue suspect" : "clue", created },
      html("span", { class: "number" }, index + 1),
      code(game, clue.guess, "", clue.marks),
      !clue.marks && answerView(game, clue),
      tools,
      below,
    );
  });
  const style = { "--pegs": game.pegs };
  return html("ol", { class: "clues", "aria-label": label, tabindex: 0, style }, rows);
}
