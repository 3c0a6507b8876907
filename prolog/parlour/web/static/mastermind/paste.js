// Solving a puzzle from elsewhere, pasted as it was written.
import { only } from "../common/address.js";
import { api, Refusal } from "../common/api.js";
import {
  aside,
  card,
  field,
  form,
  labelled,
  result,
  row,
  select,
  submit,
  textArea,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { draft } from "../common/drafts.js";
import { job, progressOf } from "../common/jobs.js";
import { go } from "../common/page.js";
import { listed } from "../common/words.js";
import { contradiction, fitting, isCertain } from "./clues.js";
import { GAME_FIELDS, worded } from "./game.js";
import { answerWords, code } from "./pegs.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Reading
 * @property {{ line: number, text: string }[]} skipped
 * @property {string} [other_order]
 */

export const PASTE_FIELDS = ["pasted", "codes", "order"];

const CODES = labelled({
  repeats: "worked out, and may repeat",
  distinct: "worked out, and all differ",
  game: "those of the game below",
});
const ORDERS = labelled({
  "contained,exact": "contained, then exact",
  "exact,misplaced": "exact, then misplaced",
});
const EXAMPLE = [
  "682 one digit is correct and well placed",
  "614 one digit is correct but wrongly placed",
  "738 nothing is correct",
].join("\n");

// While the form holds a puzzle that was refused, the solution of the one before is not shown.
let refused = false;

/** @param {Address} address */
function fieldsOf(address) {
  const { pasted: text = "", codes, order = ORDERS[0].value } = address;
  const lock = { lock: true, repeats: codes === "distinct" ? false : undefined };
  const game = codes === "game" ? only(address, GAME_FIELDS) : lock;
  return { ...game, text, answer_order: order };
}

/**
 * @param {Game} game
 * @param {import("./clues.js").Hint & Reading} hint
 */
function verdict(game, hint) {
  const { codes, guess } = hint;
  const pegs = (/** @type {string} */ text) =>
    code({ ...game, secrets: null, ...hint.game }, text, "small");
  if (!guess) return contradiction(hint);
  if (hint.among && !isCertain(hint)) return [fitting(hint), " Try ", pegs(guess)];
  if (isCertain(hint)) {
    return [worded(hint.game, "The only code that fits is "), pegs(guess)];
  }
  return [
    `${fitting(hint)} `,
    codes ? html("span", { class: "candidates row" }, codes.map(pegs)) : ["Try ", pegs(guess)],
  ];
}

/**
 * @param {Game} game
 * @param {import("./clues.js").Hint & Reading} hint
 */
function findings(game, hint) {
  const { clues, skipped, other_order: order } = hint;
  const read = clues.map((clue) =>
    html("li", {}, html("code", {}, clue.guess), `: ${clue.marks ?? answerWords(clue)}`),
  );
  const left = skipped.map(({ line, text }) => `line ${line}, “${text}”`);
  return [
    html("p", { id: "solution", class: "status", role: "status" }, result(verdict(game, hint))),
    order && aside(`Some code would fit if two bare numbers were read as ${order}.`),
    aside(`Read as a game of ${hint.game.summary}, with these clues:`),
    html("ol", { class: "rules" }, read),
    left.length > 0 && aside(`Skipped as no clue: ${listed(left)}.`),
  ];
}

/**
 * @param {Game} game
 * @param {Address} address
 */
export function pasteCard(game, address) {
  /** @type {FormAction} */
  async function solve(typed, scope) {
    refused = true;
    if (!typed.pasted) throw new Refusal("Paste the clues first, one on each line.");
    await api(scope, "mastermind/clues", fieldsOf({ ...address, ...typed }));
    await go(typed);
    refused = false;
  }
  const fields = fieldsOf(address);
  const solving =
    address.pasted && job("paste", fields, (scope) => api(scope, "mastermind/hint", fields));
  const outdated = refused && PASTE_FIELDS.some((name) => draft(name) !== undefined);
  const text = textArea("pasted", address.pasted, { rows: 5, placeholder: EXAMPLE });
  return card(
    "Solve a puzzle from elsewhere",
    form(
      "pasted",
      solve,
      field("Paste its clues, one on each line", text, { class: "field wide" }),
      row(
        field("Its symbols are", select("codes", CODES, address.codes ?? "repeats")),
        field("Two bare numbers", select("order", ORDERS, address.order ?? ORDERS[0].value)),
      ),
      row(submit("solve-pasted", "Solve it")),
    ),
    solving &&
      !outdated && [
        progressOf(solving, "Solving…"),
        solving.value && findings(game, solving.value),
      ],
  );
}
