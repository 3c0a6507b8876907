// Entering the answer to a guess by mouse, touch or keyboard.
import { Refusal } from "../common/api.js";
import { button, form, key, submit, textInput } from "../common/controls.js";
import { html } from "../common/dom.js";
import { draft, setDraft } from "../common/drafts.js";
import { errorSlot } from "../common/problems.js";
import { symbolsIn } from "./entry.js";
import { answerWords, keys, MARKS, peg } from "./pegs.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Answer} Answer */
/** @typedef {(answer: string, scope: Scope) => Promise<void>} Send */

/** @type {Record<string, string>} */
const OTHER_SIGNS = { 2: "G", "🟩": "G", 1: "Y", "🟨": "Y" };

/**
 * @param {Game} game
 * @param {Answer | undefined} given
 */
function firstMarks({ pegs }, given) {
  return given?.marks ?? "B".repeat(pegs);
}

/**
 * The pegs of a guess, each a button that gives it the next mark.
 * @param {Game} game
 * @param {string} guess
 * @param {Answer} [given]
 */
export function markButtons(game, guess, given) {
  const order = Object.keys(MARKS);
  const typed = [...(draft("answer") || firstMarks(game, given)).replace(/[\s,[\]]/g, "")];
  const marks = Array.from({ length: game.pegs }, (_, at) => {
    const sign = typed[at]?.toUpperCase();
    return sign in MARKS ? sign : (OTHER_SIGNS[sign] ?? "B");
  });
  const symbols = symbolsIn(game, guess);
  const buttons = marks.map((mark, at) => {
    const next = order[(order.indexOf(mark) + 1) % order.length];
    const change = () => setDraft("answer", marks.with(at, next).join(""));
    return key(`mark-${at + 1}`, peg(game, symbols[at], mark), change, {
      "aria-label": `${symbols[at] ?? at + 1}: ${MARKS[mark]}`,
    });
  });
  return html("span", { class: "pegs marking", "data-code": guess }, buttons);
}

/**
 * @param {Game} game
 * @param {Send} send
 * @param {Answer | undefined} given
 */
function answerButtons(game, send, given) {
  const usual = game.answers[0].misplaced !== undefined;
  const choice = (/** @type {Answer} */ answer, /** @type {number} */ at) =>
    button(`answer-${at}`, keys(game, answer) ?? answer.words, (s) => send(answer.answer, s), {
      errors: "answer",
      "aria-label": answerWords(answer),
      "aria-pressed": given && answer.answer === given.answer,
      title: answerWords(answer),
      style: usual ? place(answer.exact ?? 0, answer.misplaced ?? 0) : {},
    });
  return html(
    "div",
    { class: usual ? "answers" : "row", role: "group", "aria-label": "Answers" },
    usual && captions(game.pegs),
    game.answers.map(choice),
  );
}

/** @param {Game} game */
function typingAdvice({ answer_kind: kind, answers: [first] }) {
  if (kind === "marks") return "Click each to mark it, or type G exact, Y elsewhere, B absent";
  if (first.misplaced === undefined) return `Or type, as ${first.answer.replace(/[[\]]/g, "")}`;
  return "Or type, as 1A2B: 1 exact, 2 misplaced";
}

/**
 * A button for each possible answer, unless pegs are marked, and a field for one that is typed.
 * @param {Game} game
 * @param {Send} send
 * @param {object} options
 * @param {Child} [options.above] more fields of the same form
 * @param {Child} [options.beside] more buttons
 * @param {Answer} [options.given] the answer so far, which holds unless another is entered
 */
export function answerForm(game, send, { above, beside, given } = {}) {
  const marking = game.answer_kind === "marks";
  const standing = marking ? firstMarks(game, given) : given?.answer;
  /** @type {FormAction} */
  function typed({ answer = standing }, scope) {
    if (!answer) throw new Refusal("Choose the answer, or type it.");
    return send(answer, scope);
  }
  return form(
    "answer",
    typed,
    above,
    !marking && answerButtons(game, send, given),
    html(
      "div",
      { class: "row typed" },
      html("label", { for: "answer", class: "aside" }, typingAdvice(game)),
      textInput("answer", "", { size: 5, placeholder: marking && standing, "data-focus": !above }),
      submit("submit-answer", given ? "Save" : "Answer", { class: standing && "primary" }),
      beside,
    ),
    errorSlot("answer"),
  );
}

/**
 * The answers stand in a grid, exact down and misplaced across, behind their captions.
 * @param {number} exact
 * @param {number} misplaced
 */
function place(exact, misplaced) {
  return { "grid-row": exact + 2, "grid-column": misplaced + 2 };
}

/** @param {number} pegs */
function captions(pegs) {
  const caption = (/** @type {string} */ text, /** @type {Record<string, number>} */ style) =>
    html("span", { "aria-hidden": true, style }, text);
  return [
    caption("misplaced", place(-1, -1)),
    Array.from({ length: pegs + 1 }, (_, count) => [
      caption(`${count} exact`, place(count, -1)),
      caption(String(count), place(-1, count)),
    ]),
  ];
}
