// Which game is played: its place in the address, and what the server says of it.
import { api, routesOf } from "../common/api.js";
import { orRefusal } from "../common/problems.js";
import { counted } from "../common/words.js";

/**
 * @typedef {object} Answer
 * @property {string} answer
 * @property {string} words
 * @property {number} [exact]
 * @property {number} [misplaced] only in the usual answer, with its two counts
 * @property {string} [marks] for each peg, G if exact, Y if present elsewhere and B if absent
 * @property {boolean} [solved]
 */

/** @typedef {Answer & { guess: string }} Clue */
/** @typedef {{ name: string, title: string, secrets: number, guesses: number }} WordList */

/**
 * The fields in brackets are missing in a classic game.
 * @typedef {object} Description
 * @property {string | null} variant
 * @property {number} pegs
 * @property {number} symbols
 * @property {boolean} repeats
 * @property {string} alphabet
 * @property {string[]} colours
 * @property {number} codes
 * @property {string} summary
 * @property {string} [answer_kind]
 * @property {string | null} [secrets] set if they come from a list
 * @property {boolean} [blanks]
 * @property {boolean} [hard]
 * @property {number} [lies]
 * @property {string | null} [guesses] set if more than the secrets may be guessed
 * @property {boolean} [word_game]
 * @property {string | null} [default_list] set if nobody chose the list of secrets
 */

/**
 * @typedef {object} Choices
 * @property {Answer[]} answers
 * @property {string[] | null} bare_numbers what two of them count, where an answer is two counts
 * @property {string[]} strategies
 * @property {string[]} variants
 * @property {WordList[]} lists
 * @property {WordList} [list] the one in play
 */

/** @typedef {Description & Choices & import("../common/rules.js").Ruled} Game */

const CODE_FIELDS = ["variant", "pegs", "symbols", "repeats", "alphabet", "words"];
export const GAME_FIELDS = [...CODE_FIELDS, "answers", "any_guess", "blanks", "hard", "lies"];

/** @type {Record<string, string>} */
export const VARIANT_NAMES = {
  classic: "The colour game (classic)",
  super: "The big colour game (super)",
  digits: "The number game (digits)",
  bulls: "Bulls and Cows (bulls)",
  words: "The word game (words)",
};

/** @type {Record<string, string>} */
export const ANSWER_KINDS = {
  usual: "two counts",
  marks: "a mark for each peg",
  exact: "exact pegs only",
  contained: "contained pegs only",
};

export const ask = routesOf("mastermind", GAME_FIELDS);

/**
 * @param {Scope} scope
 * @returns {Promise<Game>}
 */
export async function loadGame(scope) {
  // This game can be played even if the others cannot be listed.
  /** @type {[Game, { variants?: Game[] }, { lists?: WordList[] }]} */
  const [game, { variants = [game] }, { lists = [] }] = await Promise.all([
    ask(scope, "game"),
    orRefusal(api(scope, "mastermind/variants")),
    orRefusal(api(scope, "mastermind/lists")),
  ]);
  const names = variants.flatMap(({ variant }) => variant ?? []);
  // The list `common` is the variant `words` by another name.
  const others = lists.filter(({ name }) => name !== "common");
  const list = others.find(({ name }) => name === scope.address.words);
  const variant = scope.address.words === "common" ? "words" : game.variant;
  return { ...game, variant, variants: names, lists: others, list };
}

/**
 * Differs between any two games.
 * @param {Game} game
 */
export function gameName(game) {
  const { variant, summary, list, answer_kind: kind = "usual", hard, lies, blanks } = game;
  const name = list?.title ?? (variant ? (VARIANT_NAMES[variant] ?? variant) : summary);
  const usual = list || game.default_list ? "marks" : "usual";
  const answers = kind !== usual && worded(game, ANSWER_KINDS[kind]);
  const twists = [blanks && "blanks", hard && "hard", lies && counted(lies, "lie")];
  return [name, answers, ...twists].filter(Boolean).join(", ");
}

/**
 * The page's own text, but of words and letters in a word game.
 * @param {Description} game
 * @param {string} text
 */
export function worded(game, text) {
  if (!game.word_game) return text;
  return text
    .replace(/\b(peg|symbol)/g, "letter")
    .replaceAll("Peg", "Letter")
    .replace(/\bcode/g, "word")
    .replaceAll("Code", "Word");
}

/**
 * What the secrets are called. A default list is named, since the word may not be in it.
 * @param {Description} game
 */
export function secretsNoun(game) {
  return game.default_list ? `${game.default_list} word` : worded(game, "code");
}

/**
 * What the allowed guesses that are not listed secrets are called.
 * @param {Description} game
 */
export function othersNoun(game) {
  return game.default_list ? "rarer word" : worded(game, "other allowed code");
}
