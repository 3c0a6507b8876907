// Which game is played: its place in the address, and what the server says of it.
import { api, routesOf } from "../common/api.js";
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
 */

/**
 * @typedef {object} Choices
 * @property {Answer[]} answers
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
};

/** @type {Record<string, string>} */
export const ANSWER_KINDS = {
  usual: "two counts",
  marks: "a mark for each peg",
  exact: "exact pegs only",
  contained: "contained pegs only",
};

/**
 * Without a dictionary, the few common words would refuse most of what a person tries. The routes
 * that are told a person's guesses then take any.
 * @param {Scope} scope
 * @param {string} route
 */
async function leniency(scope, route) {
  const { words } = scope.address;
  if (words !== "common" || !["play", "duel", "hint", "review"].includes(route)) return {};
  /** @type {{ lists: WordList[] }} */
  const { lists } = await api(scope, "mastermind/lists");
  const short = lists.some(({ name, guesses, secrets }) => name === words && guesses === secrets);
  return short ? { any_guess: true } : {};
}

/** @type {import("../common/api.js").Ask} */
export async function ask(scope, route, fields) {
  const call = routesOf("mastermind", GAME_FIELDS);
  return call(scope, route, { ...(await leniency(scope, route)), ...fields });
}

/**
 * @param {Scope} scope
 * @returns {Promise<Game>}
 */
export async function loadGame(scope) {
  /** @type {[Game, { variants: Game[] }, { lists: WordList[] }]} */
  const [game, { variants }, { lists }] = await Promise.all([
    ask(scope, "game"),
    api(scope, "mastermind/variants"),
    api(scope, "mastermind/lists"),
  ]);
  const list = lists.find(({ name }) => name === scope.address.words);
  return { ...game, variants: variants.map(({ variant }) => String(variant)), lists, list };
}

/**
 * Differs between any two games.
 * @param {Game} game
 */
export function gameName({ variant, summary, list, answer_kind: kind = "usual", hard, lies }) {
  const name = list?.title ?? (variant ? (VARIANT_NAMES[variant] ?? variant) : summary);
  const answers = kind !== (list ? "marks" : "usual") && ANSWER_KINDS[kind];
  return [name, answers, hard && "hard", lies && counted(lies, "lie")].filter(Boolean).join(", ");
}

/**
 * What the things to find are called.
 * @param {Description} game
 */
export function codeWord({ secrets, alphabet }) {
  return secrets && /^\p{L}+$/u.test(alphabet) ? "word" : "code";
}
