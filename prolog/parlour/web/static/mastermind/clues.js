// Clues that a person gives: kept in the address, checked by the server, and open to correction.
import { items } from "../common/address.js";
import { button, row } from "../common/controls.js";
import { html } from "../common/dom.js";
import { go } from "../common/page.js";
import { listed } from "../common/words.js";
import { ask } from "./game.js";
import { answerView } from "./pegs.js";

/** @typedef {import("./game.js").Clue} Clue */

/**
 * @typedef {object} Hint
 * @property {Clue[]} clues
 * @property {number} candidates
 * @property {string} guess
 * @property {boolean} solved
 * @property {boolean} possible
 * @property {boolean} sampled
 * @property {number} worst
 * @property {number} expected
 * @property {number | null} guesses_to_go
 * @property {string} strategy
 * @property {string[]} [codes]
 * @property {{ clue: number, answers: import("./game.js").Answer[] }[] | null} [mends]
 */

/**
 * The address has `1234:2.1` for the clue that the server reads as `1234=[2,1]`.
 * @param {Scope} scope
 */
export function addressClues({ address }) {
  const long = (/** @type {string} */ _, /** @type {string} */ answer) =>
    /^\d/.test(answer) ? `=[${answer.replaceAll(".", ",")}]` : `=${answer}`;
  return items(address.clues).map((clue) => clue.replace(/:([^:]*)$/, long));
}

/**
 * Goes to the game with these clues, if the server can read them.
 * @param {Scope} scope
 * @param {{ guess: string, answer: string }[]} clues
 */
export async function setClues(scope, clues) {
  const written = clues.map(({ guess, answer }) => `${guess}=${answer}`);
  const read = await ask(scope, "hint", { clues: written, strategy: "first" });
  const short = (/** @type {Clue} */ { guess, answer }) =>
    `${guess}:${answer.replace(/[[\]]/g, "").replaceAll(",", ".")}`;
  await go({ clues: read.clues.map(short).join(","), edit: null });
}

/**
 * The clues with the one at an index replaced, or with one more at the end.
 * @param {Hint} hint
 * @param {number} index
 * @param {string} guess
 * @param {string} answer
 */
export function withClue({ clues }, index, guess, answer) {
  return [...clues.slice(0, index), { guess, answer }, ...clues.slice(index + 1)];
}

/**
 * The clues up to the one that found the code. Any after it were no part of the game.
 * @param {Hint} hint
 */
export function cluesToTheEnd({ clues, guess }) {
  return clues.slice(0, clues.findIndex((clue) => clue.guess === guess) + 1);
}

/**
 * For a clue that could be the wrong one, the answers that would mend it.
 * @param {import("./game.js").Game} game
 * @param {Hint} hint
 * @param {number} index
 */
export function suspicion(game, hint, index) {
  const answers = hint.mends?.find(({ clue }) => clue === index + 1)?.answers;
  if (!answers) return {};
  const { guess } = hint.clues[index];
  const choices = answers.map((answer, at) =>
    button(`mend-${index}-${at}`, answerView(game, answer), (scope) =>
      setClues(scope, withClue(hint, index, guess, answer.answer)),
    ),
  );
  const advice = html("p", {}, "This answer could be the wrong one. These would fit:");
  return { suspect: true, below: html("div", { class: "mends" }, advice, row(choices)) };
}

/** @param {Hint} hint */
export function contradiction({ mends }) {
  if (!mends) return html("span", { class: "bad" }, "No code fits these answers.");
  const suspects = listed(
    mends.map(({ clue }) => clue),
    "disjunction",
  );
  const blame = suspects ? `Check answer ${suspects}.` : "More than one of them is wrong.";
  return html("span", { class: "bad" }, `No code fits these answers. ${blame}`);
}
