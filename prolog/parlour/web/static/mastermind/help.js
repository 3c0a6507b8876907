// The rules of the game in force, and what its strategies aim at.
import { aside, notice } from "../common/controls.js";
import { html } from "../common/dom.js";
import { replaces, ruleFiles, rulesCard, rulesNotice } from "../common/rules.js";
import { IN_BROWSER } from "../common/transport.js";
import { counted, grouped } from "../common/words.js";
import { secretsNoun, worded } from "./game.js";
import { answerView, peg, sampleAnswer } from "./pegs.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Record<string, string>} */
const AIMS = {
  first: "plays the lowest code that still fits",
  minimax: "leaves the fewest codes after the worst answer",
  expected: "leaves the fewest codes on average",
  entropy: "gets the most information from the answer",
  parts: "allows the most different answers",
  optimal: "needs the fewest guesses on average",
};

/**
 * @param {Game} game
 * @param {string} strategy
 */
export function strategyWords(game, strategy) {
  return `The “${strategy}” strategy ${worded(game, AIMS[strategy] ?? "chooses the guess")}.`;
}

/** @param {Game} game */
export function missingDictionary({ default_list: list, guesses }) {
  const advice = IN_BROWSER
    ? "This site has no dictionary, so Parlour knows only its everyday words."
    : "There is no dictionary on this machine, so Parlour knows only its everyday words. Install " +
      "one, such as the package wamerican, and start the server again.";
  return list === "everyday" && !guesses && notice(advice);
}

/** @param {Game} game */
export function changedRules(game) {
  return rulesNotice(game, [
    replaces(game, "reveal", "answer") && "Guesses get other answers than the usual two counts.",
    replaces(game, "valid_code", "secret", "guess") && "Not every arrangement is a code.",
    replaces(game, "variant") && "It has a variant of its own.",
    replaces(game, "default_variant") && "It chooses the variant to start with.",
  ]);
}

/** @param {Game} game */
function answerRule(game) {
  const { answers, alphabet, answer_kind: kind = "usual" } = game;
  const marked = (/** @type {string} */ mark) =>
    html("span", { class: "pegs small" }, peg(game, [...alphabet][0], mark));
  if (replaces(game, "reveal", "answer")) {
    return `Each guess is answered as ${ruleFiles(game)} says.`;
  }
  if (kind === "exact" || kind === "contained") {
    const where = kind === "exact" ? "their" : "any";
    return worded(game, `The answer to a guess is how many pegs are right, in ${where} place.`);
  }
  if (kind === "marks") {
    return [
      worded(game, "Each peg of a guess gets a mark: "),
      [marked("G"), " is exact, in the right place; "],
      [marked("Y"), " is in the secret, but elsewhere; ", marked("B"), " is absent, or all its "],
      "copies in the secret are marked already.",
    ];
  }
  const sample = sampleAnswer(answers);
  return [
    worded(
      game,
      "Each guess is answered with keys. A black key is an exact peg: a right one in the right " +
        "place. A white key is a misplaced peg: a right one in another place. The keys do not " +
        "say which pegs they mean. Both kinds together are the contained pegs. ",
    ),
    sample && answerView(game, sample),
  ];
}

/** @param {Game} game */
function secretRule(game) {
  const { pegs, symbols, colours, repeats, secrets, codes } = game;
  const listed = `one of ${grouped(codes)} ${secretsNoun(game)}s`;
  if (game.default_list) {
    return [
      `The secret is a word of ${pegs} letters. `,
      `The computer picks ${listed}, and a hint tries those first.`,
    ];
  }
  if (secrets) return `The secret is ${listed}, each of ${pegs} ${worded(game, "symbols")}.`;
  const thing = colours.length > 0 ? "colour" : "symbol";
  return [
    `The secret code has ${pegs} pegs, each one of ${symbols} ${thing}s. `,
    repeats ? `A ${thing} may come more than once.` : `No ${thing} comes twice.`,
    replaces(game, "valid_code") && ` Only the codes that ${ruleFiles(game)} allows count.`,
  ];
}

/**
 * @param {Game} game
 * @param {string} part what the person does in this view
 */
export function helpCard(game, part) {
  const { hard, lies = 0, blanks } = game;
  return rulesCard(
    game,
    [
      secretRule(game),
      answerRule(game),
      hard &&
        worded(
          game,
          "A guess must keep every exact peg in its place, and use every one marked elsewhere.",
        ),
      blanks && "A guess may leave places empty, written _.",
      lies > 0 && `Up to ${counted(lies, "answer")} may be false.`,
      "The game ends when a guess is the secret. The fewer guesses, the better.",
    ],
    aside(worded(game, part)),
  );
}
