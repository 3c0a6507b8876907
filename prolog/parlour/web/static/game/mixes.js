// What the equilibrium says in a game with secrets: a hint, the mix of the person to move, and a review.
import { analysisPanel, valueWords } from "../common/analysis.js";
import { aside, card, table } from "../common/controls.js";
import { html } from "../common/dom.js";
import { job, progressOf } from "../common/jobs.js";
import { counted, listed, percent, points } from "../common/words.js";
import { viewText } from "./cards.js";

/** @typedef {import("../common/api.js").Ask} Ask */
/** @typedef {MoveValue & { chance: number }} Share a move, with its chance in the mix */
/** @typedef {{ move: string, mix: Share[], guess: boolean }} Hint */
/**
 * @typedef {object} Judgement
 * @property {string} player
 * @property {string | null} view null for a move of chance
 * @property {string | null} better
 * @property {number} cost
 * @property {boolean} guess
 */

const GUESS =
  "The other side has made a move that the equilibrium does not make, so this is a guess.";
const ROUGH_BOUND = 1e-3;

/** @param {Hint} hint */
export function hintWords({ move, mix, guess }) {
  const played = mix.filter(({ chance }) => chance >= 0.0005);
  const shares = listed(played.map((share) => `${share.move} ${percent(share.chance)}`));
  const source = played.length > 1 ? `, drawn from the mix ${shares}` : "";
  return `Try ${move}${source}. ${guess ? GUESS : ""}`;
}

/** @param {number} bound */
function roughness(bound) {
  const words = `The equilibrium is rough: a side could gain up to ${bound.toPrecision(2)}.`;
  return bound > ROUGH_BOUND && aside(`${words} “parlour game solve” goes further.`);
}

/**
 * @param {Ask} ask
 * @param {Address} address
 */
export function mixCard(ask, address) {
  const { sealed, analysis } = address;
  /** @type {import("../common/jobs.js").Job<{ moves: Share[], guess: boolean, bound: number }> | undefined} */
  const asked =
    analysis === undefined
      ? undefined
      : job("analysis", sealed, (scope) => ask(scope, "analyse", { sealed }));
  return analysisPanel(address, asked, (found) => [
    table(
      "The mix",
      ["Move", "Chance", "Expected after it"],
      found.moves.map((share) => [share.move, percent(share.chance), valueWords(share)]),
    ),
    aside(found.guess ? GUESS : "The equilibrium plays each move with its chance."),
    roughness(found.bound),
  ]);
}

/** @param {Share & Judgement} turn */
function verdictWords({ better, cost, guess, odds }) {
  if (!better) return guess ? "Not judged." : "";
  const price = odds ? percent(cost) : `${points(cost)} of the lead`;
  return `${guess ? "Perhaps it" : "A mistake: it"} cost ${price}. Better: ${better}.`;
}

/**
 * @param {Ask} ask
 * @param {string} sealed
 */
export function reviewCard(ask, sealed) {
  /** @type {import("../common/jobs.js").Job<{ moves: (Share & Judgement)[], mistakes: number, unjudged: number, bound: number }>} */
  const replay = job("review", sealed, (scope) => ask(scope, "replay", { sealed }));
  const found = replay.value;
  const entry = (/** @type {Share & Judgement} */ turn) =>
    html(
      "li",
      {},
      `${turn.player}: ${turn.move} (${percent(turn.chance)}). `,
      html("strong", {}, verdictWords(turn)),
      html("div", { class: "aside" }, viewText(turn.view ?? "")),
    );
  const unjudged = found?.unjudged ? `, and ${counted(found.unjudged, "move")} not judged` : "";
  return card(
    "Review",
    progressOf(replay, "Judging the moves…"),
    found && [
      html("p", { id: "mistakes" }, `${counted(found.mistakes, "mistake")}${unjudged}.`),
      html(
        "ol",
        { class: "seen whole", "aria-label": "The choices" },
        found.moves.filter(({ view }) => view !== null).map(entry),
      ),
      aside(
        "Each choice is judged by what its player knew, and not by how it turned out. ",
        "A percentage is how often the equilibrium plays so.",
      ),
      roughness(found.bound),
    ],
  );
}
