// Clues that a person gives: kept in the address, checked by the server, and open to correction.
import { items } from "../common/address.js";
import { button, row } from "../common/controls.js";
import { html } from "../common/dom.js";
import { takeDrafts } from "../common/drafts.js";
import { go } from "../common/page.js";
import { counted, listed } from "../common/words.js";
import { ask, othersNoun, secretsNoun, worded } from "./game.js";
import { answerView } from "./pegs.js";

/** @typedef {import("./game.js").Clue} Clue */

// A guess can be marked in a hundred ways, and the server gives the smallest slips first.
const MOST_MARKINGS = 6;

/**
 * @typedef {object} Hint
 * @property {import("./game.js").Description} game
 * @property {Clue[]} clues
 * @property {number} candidates
 * @property {boolean} complete false if a search stopped early, so that more may fit
 * @property {string} guess null if nothing fits
 * @property {boolean} solved
 * @property {boolean} possible
 * @property {boolean} sampled
 * @property {number | null} worst
 * @property {number | null} expected
 * @property {number | null} guesses_to_go
 * @property {string} strategy
 * @property {string[]} [codes]
 * @property {"secrets" | "guesses" | "spellings"} [among] what the guess was chosen to find
 * @property {string[]} [other_words]
 * @property {string[]} [spellings]
 * @property {number} [rarer]
 * @property {string[]} [rarer_words]
 * @property {string[]} [unlisted]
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
 * Goes to the game with these clues, if the server can read them. What was half entered belonged
 * to the guess that stood before.
 * @param {Scope} scope
 * @param {{ guess: string, answer: string }[]} clues
 */
export async function setClues(scope, clues) {
  const used = takeDrafts("guess", "answer");
  const written = clues.map(({ guess, answer }) => `${guess}=${answer}`);
  const read = await ask(scope, "hint", { clues: written, strategy: "first" });
  const short = (/** @type {Clue} */ { guess, answer }) =>
    `${guess}:${answer.replace(/[[\]]/g, "").replaceAll(",", ".")}`;
  await go({ clues: read.clues.map(short).join(","), edit: null });
  used();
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
  const shown = game.answer_kind === "marks" ? answers.slice(0, MOST_MARKINGS) : answers;
  const choices = shown.map((answer, at) =>
    button(`mend-${index}-${at}`, answerView(game, answer), (scope) =>
      setClues(scope, withClue(hint, index, guess, answer.answer)),
    ),
  );
  const some = shown.length < answers.length ? ", among others" : "";
  const offer = shown.length > 0 && ` These would fit${some}:`;
  const advice = html("p", {}, "This answer could be the wrong one.", offer);
  return { suspect: true, below: html("div", { class: "mends" }, advice, row(choices)) };
}

const UNLISTED =
  "No word that Parlour knows fits. If the clues are right, its lists lack the word.";

/**
 * What fits the clues, of a hint that has a guess. It claims no more than the lists can show.
 * @param {Hint} hint
 */
export function fitting({ game, among, candidates, complete, rarer, other_words: others = [] }) {
  if (among === "spellings") return UNLISTED;
  if (among === "guesses") {
    const listed = game.default_list ? secretsNoun(game) : "listed secret";
    const verb = others.length === 1 ? "does" : "do";
    return `No ${listed} fits, but ${counted(others.length, othersNoun(game))} ${verb}.`;
  }
  const verb = candidates === 1 ? "fits" : "fit";
  const more = rarer ? `, and ${counted(rarer, "rarer one")}` : "";
  const found = `${counted(candidates, secretsNoun(game))} ${verb}${more}`;
  return complete ? `${found}.` : `At least ${found}: the search stopped early.`;
}

/**
 * Whether the clues prove that the hint's guess is the secret.
 * @param {Hint} hint
 */
export function isCertain({ game, solved, candidates, complete, possible }) {
  return solved || (complete && candidates === 1 && possible && !game.default_list);
}

/** @param {Hint} hint */
export function contradiction({ game, among, complete, mends }) {
  if (!complete) return worded(game, "No code was found in the time, but one may fit.");
  const none = worded(game, "No code fits these answers.");
  if (!mends) return among ? UNLISTED : html("span", { class: "bad" }, none);
  const suspects = listed(
    mends.map(({ clue }) => clue),
    "disjunction",
  );
  const blame = suspects ? `Check answer ${suspects}.` : "More than one of them is wrong.";
  return html("span", { class: "bad" }, `${none} ${blame}`);
}
