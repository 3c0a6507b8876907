// Entering the answer to a guess by mouse, touch or keyboard.
import { Refusal } from "../common/api.js";
import { button, form, key, submit, textInput } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { draft, setDraft } from "../common/drafts.js";
import { errorSlot } from "../common/problems.js";
import { byTouch } from "../common/screen.js";
import { symbolsIn } from "./entry.js";
import { worded } from "./game.js";
import { answerWords, keys, MARKS, peg, sampleAnswer } from "./pegs.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Answer} Answer */
/** @typedef {(answer: string, scope: Scope) => Promise<void>} Send */

/** @type {Record<string, string>} */
const OTHER_SIGNS = {
  2: "G",
  "🟩": "G",
  1: "Y",
  "🟨": "Y",
  0: "B",
  ".": "B",
  "⬛": "B",
  "⬜": "B",
};

/**
 * The pegs of a guess, each a button that gives it the next mark. They have none until the first
 * press, which leaves the others absent.
 * @param {Game} game
 * @param {string} guess
 * @param {Answer} [given]
 */
export function markButtons(game, guess, given) {
  const order = Object.keys(MARKS);
  const typed = [...(draft("answer") || given?.marks || "").replace(/[\s,[\]]|\uFE0F/g, "")];
  const marks = Array.from({ length: game.pegs }, (_, at) => {
    const sign = typed[at]?.toUpperCase();
    return sign in MARKS ? sign : OTHER_SIGNS[sign];
  });
  const whole = marks.map((mark) => mark ?? "B");
  const symbols = symbolsIn(game, guess);
  const buttons = marks.map((mark, at) => {
    const next = order[(order.indexOf(whole[at]) + 1) % order.length];
    const change = () => setDraft("answer", whole.with(at, next).join(""));
    return key(`mark-${at + 1}`, peg(game, symbols[at], mark), change, {
      "aria-label": `${symbols[at] ?? at + 1}: ${MARKS[mark] ?? "not marked"}`,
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
function typingAdvice({ answer_kind: kind, answers, bare_numbers: bare }) {
  if (kind === "marks") return "Click each to mark it, or type G exact, Y elsewhere, B absent";
  if (!bare) return `Or type, as ${answers[0].answer.replace(/[[\]]/g, "")}`;
  const sample = sampleAnswer(answers) ?? answers[0];
  const named = `${sample.exact}A${sample.misplaced}B: ${answerWords(sample)}`;
  return `Or type, as ${named}. Bare numbers are ${bare.join(", then ")}.`;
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
  const standing = marking ? given?.marks : given?.answer;
  const wanted = marking
    ? worded(game, "Mark the pegs first. If none is in the code, press “All absent”.")
    : "Choose the answer, or type it.";
  /** @type {FormAction} */
  function typed({ answer = standing }, scope) {
    if (answer) return send(answer, scope);
    if (!byTouch()) byId("answer").focus();
    throw new Refusal(wanted);
  }
  const allAbsent = (/** @type {Scope} */ scope) => send("B".repeat(game.pegs), scope);
  return form(
    "answer",
    typed,
    above,
    !marking && answerButtons(game, send, given),
    html(
      "div",
      { class: "row typed" },
      html("label", { for: "answer", class: "aside" }, typingAdvice(game)),
      textInput("answer", "", { size: 5, placeholder: given?.marks, "data-focus": !above }),
      marking && button("all-absent", "All absent", allAbsent, { errors: "answer" }),
      submit("submit-answer", given ? "Save" : "Answer", {
        class: (marking || given) && "primary",
      }),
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
