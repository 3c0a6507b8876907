// Opening a saved game, of whichever game it is.
import { begin } from "../common/page.js";
import { CHANCE } from "../common/play.js";
import { announce } from "../common/problems.js";
import { ask } from "./routes.js";
import { seatField } from "./seats.js";

/** A move's text may hold commas and spaces, so in the address each has a line of its own. */
export const SEPARATOR = "\n";

const CHANGED =
  "The saved moves now lead to another position than when they were saved. Were the rules " +
  "changed, or is it another game?";

/**
 * @typedef {object} Saved
 * @property {string} name
 * @property {string} set
 * @property {Record<string, string>} seats
 * @property {boolean} person_rolls
 * @property {boolean} changed
 * @property {string} [sealed]
 * @property {{ move: string }[]} [played]
 */

/**
 * @param {string} text
 * @param {Scope} scope
 */
export async function loadGame(text, scope) {
  /** @type {Saved} */
  const saved = await ask(scope, "load", { text });
  const { name: game, set, sealed, played = [], seats } = saved;
  const everyone = { ...seats, ...(saved.person_rolls && { [CHANCE]: "human" }) };
  const seating = Object.entries(everyone).map(([player, who]) => [seatField(player), who]);
  const moves = played.map(({ move }) => move).join(SEPARATOR);
  const play = sealed ? { sealed } : { moves, ...Object.fromEntries(seating) };
  await begin({ game, set, ...play });
  if (saved.changed) announce(CHANGED);
}
