// What the equilibrium says in a game with secrets: a hint, the mix of the person to move, and a review.
import { analysisPanel, isKnown, valueWords } from "../common/analysis.js";
import { aside, card, table } from "../common/controls.js";
import { html } from "../common/dom.js";
import { job, progressOf } from "../common/jobs.js";
import { listed, percent, points } from "../common/words.js";
import { viewText } from "./cards.js";

/** @typedef {import("../common/api.js").Ask} Ask */
/** @typedef {MoveValue & { chance: number }} Share a move, with its chance in the mix */
/** @typedef {{ move: string, mix: Share[], caveat: string | null }} Hint */
/**
 * @typedef {object} Judgement
 * @property {string} player
 * @property {string | null} view null for a move of chance
 * @property {string | null} better
 * @property {number} cost
 * @property {boolean | null} judged
 * @property {string | null} verdict
 * @property {string | null} doubt
 */

/** @param {Hint} hint */
export function hintWords({ move, mix, caveat }) {
  const played = mix.filter(({ chance }) => chance >= 0.0005);
  const shares = listed(played.map((share) => `${share.move} ${percent(share.chance)}`));
  const source = played.length > 1 ? `, drawn from the mix ${shares}` : "";
  return `Try ${move}${source}. ${caveat ?? ""}`;
}

/**
 * @param {Ask} ask
 * @param {Address} address
 * @param {string} version of the rules and the settings
 */
export function mixCard(ask, address, version) {
  const { sealed, analysis } = address;
  /** @type {import("../common/jobs.js").Job<{ moves: Share[], caveat: string | null }> | undefined} */
  const asked =
    analysis === undefined
      ? undefined
      : job("analysis", [version, sealed], (scope) => ask(scope, "analyse", { sealed }));
  return analysisPanel(address, asked, ({ moves, caveat }) => {
    const width = moves.some(isKnown) ? 3 : 2;
    return [
      table(
        "The mix",
        ["Move", "Chance", "Expected after it"].slice(0, width),
        moves.map((it) => [it.move, percent(it.chance), valueWords(it)].slice(0, width)),
      ),
      aside(caveat ?? "The equilibrium plays each move with its chance."),
      width === 2 && aside("Only the mix is at hand here, and not what each move is worth."),
    ];
  });
}

/** @param {Share & Judgement} turn */
function verdictWords({ better, cost, judged, verdict, doubt, odds }) {
  if (!verdict) return judged === false && `Not judged${doubt ? `: it ${doubt}` : ""}.`;
  const price = odds ? percent(cost) : `${points(cost)} of the lead`;
  if (!judged) return `Not judged: it may have cost ${price}.`;
  return `A mistake: it cost ${price}. Better: ${better}.`;
}

/**
 * @param {Ask} ask
 * @param {Address} address
 * @param {string} version of the rules and the settings
 */
export function reviewCard(ask, { sealed }, version) {
  /** @type {import("../common/jobs.js").Job<{ moves: (Share & Judgement)[], headline: string, caveat: string | null }>} */
  const replay = job("review", [version, sealed], (scope) => ask(scope, "replay", { sealed }));
  const found = replay.value;
  const entry = (/** @type {Share & Judgement} */ turn) =>
    html(
      "li",
      {},
      `${turn.player}: ${turn.move} (${percent(turn.chance)}). `,
      html("strong", {}, verdictWords(turn)),
      html("div", { class: "aside" }, viewText(turn.view ?? "")),
    );
  return card(
    "Review",
    progressOf(replay, "Judging the moves…"),
    found && [
      html("p", { id: "mistakes" }, found.headline),
      html(
        "ol",
        { class: "seen whole", "aria-label": "The choices" },
        found.moves.filter(({ view }) => view !== null).map(entry),
      ),
      aside(
        "Each choice is judged by what its player knew, and not by how it turned out. ",
        "A percentage is how often the equilibrium plays so.",
      ),
      found.caveat && aside(found.caveat),
    ],
  );
}
