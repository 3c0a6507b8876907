// How each guess of a finished game compares with the best one.
import { aside, card, table, terms } from "../common/controls.js";
import { html } from "../common/dom.js";
import { job, progressOf } from "../common/jobs.js";
import { grouped, listed } from "../common/words.js";
import { ask, secretsNoun, worded } from "./game.js";
import { code } from "./pegs.js";
import { guessCount } from "./table.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {string} best
 * @property {number} candidates
 * @property {number} remaining
 * @property {boolean} possible
 * @property {number} cost
 * @property {"optimal" | "playout" | "estimate"} method
 * @property {string} strategy
 */

// A cost below this rounds to none.
const SLIGHT = 0.005;

/** @param {Turn} turn */
function verdict({ cost, method }) {
  if (method === "optimal" && cost < SLIGHT) return html("span", { class: "good" }, "none");
  return `${method === "optimal" ? "+" : "≈"}${cost.toFixed(2)}`;
}

/**
 * Only a comparison with optimal play can show that no guess was better.
 * @param {Game} game
 * @param {Turn[]} turns
 */
function weakest(game, turns) {
  const most = Math.max(...turns.map(({ cost }) => cost));
  const rough = turns.filter(({ method }) => method !== "optimal").length;
  const doubt = `${rough} of ${guessCount(turns)} could not be judged against the best play.`;
  if (most < SLIGHT) {
    if (rough > 0) return `No better guess was found, but ${doubt}`;
    return `Every guess was as good as the best${most > 0 ? ", to two decimals" : ""}.`;
  }
  const at = turns.findIndex(({ cost }) => cost === most);
  const { guess, best, method, strategy } = turns[at];
  const saving = `the game takes ${most.toFixed(2)} fewer guesses on average`;
  const gains = {
    optimal: saving,
    playout: `${saving}, if “${strategy}” play follows either`,
    estimate: "the answer tells more on average",
  };
  return [
    `The weakest ${rough > 0 ? "that was found " : ""}was guess ${at + 1}, `,
    code(game, guess, "small"),
    ": with ",
    code(game, best, "small"),
    ` instead, ${gains[method]}.`,
    rough > 0 && ` ${doubt}`,
  ];
}

/**
 * How the guesses were judged that were too costly for optimal play, as the terminal says it.
 * @param {Turn[]} turns
 */
function methodNotes(turns) {
  return ["playout", "estimate"].map((way) => {
    const numbers = turns.flatMap(({ method }, at) => (method === way ? at + 1 : []));
    if (numbers.length === 0) return null;
    const yardstick = `the “${turns[numbers[0] - 1].strategy}” strategy`;
    return aside(
      numbers.length === 1 ? `Guess ${numbers[0]} is ` : `Guesses ${listed(numbers)} are `,
      way === "playout"
        ? `measured against ${yardstick}, not against optimal play.`
        : `only estimated, by the information gained beside ${yardstick}.`,
    );
  });
}

/**
 * @param {Game} game
 * @param {string} secret
 * @param {{ guess: string }[]} played
 * @param {string} title
 */
export function reviewCard(game, secret, played, title = "Review") {
  if (game.lies) return card(title, aside("There is none, since answers could be false."));
  const fields = { secret, guesses: played.map(({ guess }) => guess) };
  /** @type {import("../common/jobs.js").Job<{ turns: Turn[], among?: string }>} */
  const review = job("review", [game, fields], (scope) => ask(scope, "review", fields));
  if (!review.value)
    return html("div", { class: "card" }, progressOf(review, "Judging the guesses…"));
  const { turns, among } = review.value;
  const rows = turns.map((turn) => [
    code(game, turn.guess, "small"),
    verdict(turn),
    code(game, turn.best, "small"),
    `${grouped(turn.candidates)}\u00A0→\u00A0${grouped(turn.remaining)}`,
    turn.possible ? "yes" : "no",
  ]);
  const best = turns.every(({ method }) => method === "optimal") ? "Best" : "Best found";
  return card(
    title,
    html("p", { id: "weakest" }, weakest(game, turns)),
    aside("This judges the choice and not the luck: only what was known before each guess counts."),
    among === "guesses"
      ? aside("The secret is not a listed one, so this supposes that any allowed guess could be.")
      : game.default_list && aside(`This supposes that only ${secretsNoun(game)}s are secrets.`),
    table(title, ["Guess", "Cost", best, worded(game, "Codes left"), "Could win"], rows),
    methodNotes(turns),
    terms({
      Cost: "The extra guesses to expect from that choice.",
      "Could win": "The guess still fitted every earlier answer.",
    }),
  );
}
