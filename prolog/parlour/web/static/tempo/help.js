// The rules as they are in force.
import { replaces, ruleFiles, rulesCard, rulesNotice } from "../common/rules.js";
import { counted, listed } from "../common/words.js";
import { anglersInForce } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
function dieWords(game) {
  const { die } = game;
  /** @type {(wanted: string, whose: string) => string[]} */
  function sides(wanted, whose) {
    const names = die.filter(({ kind }) => kind === wanted).map(({ name }) => name);
    return names.length > 0
      ? [`${names.length} for ${whose} (${listed([...new Set(names)])})`]
      : [];
  }
  const parts = [
    ...sides("fish", "the fish"),
    ...sides("angler", anglersInForce(game) === 1 ? "the angler" : "the anglers"),
    ...die.filter(({ kind }) => kind === "other").map(({ name }) => `one for “${name}”`),
  ];
  return `The die has ${counted(die.length, "side")}: ${listed(parts)}.`;
}

/**
 * Whether a rule file may give some roll of this kind another effect than the usual one.
 * @param {Game} game
 * @param {string} rolled
 */
function changesEffect({ rule_changes: changes }, rolled) {
  const pattern = new RegExp(`effect\\((${rolled}\\b|[A-Z_])`);
  const usual = /, usual\)\.\s*$/;
  return changes.clauses.some(({ clause }) => pattern.test(clause) && !usual.test(clause));
}

/** @type {[string, string, string][]} */
const ROLLS = [
  ["swimming", "A swimming fish’s colour", "moves that fish one cell. In the sea it is free"],
  ["angler", "An angler’s colour", "moves the boat one cell. It catches every fish there"],
  ["free", "A free fish’s colour", "moves any one swimming fish that you choose"],
  ["caught", "A caught fish’s colour", "moves the boat"],
];

/** @param {Game} game */
export function changedRules(game) {
  return rulesNotice(game, [
    replaces(game, "die") && dieWords(game),
    ...ROLLS.map(([kind, roll]) => changesEffect(game, kind) && `${roll} may do something else.`),
    replaces(game, "winner") && "The winner is decided in another way.",
    replaces(game, "policy", "default_policy") && "It brings a policy for choosing a fish.",
  ]);
}

/** @param {Game} game */
export function helpCard(game) {
  const byFile = `as ${ruleFiles(game)} says`;
  return rulesCard(
    game,
    [
      ...ROLLS.map(([kind, roll, effect]) =>
        changesEffect(game, kind) ? `${roll} acts ${byFile}.` : `${roll} ${effect}.`,
      ),
      replaces(game, "winner")
        ? `The winner is decided ${byFile}.`
        : "The fish win if more are free than caught, and the boat if more are caught. Equal " +
          "shares are a tie.",
    ],
    `The fish swim toward the sea, and the boat follows. ${dieWords(game)}`,
  );
}
