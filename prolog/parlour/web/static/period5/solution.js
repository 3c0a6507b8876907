// The solution, as the view of puzzles offers it.
import { solving } from "../common/solution.js";
import { ask, gameName } from "./game.js";

/** @typedef {import("../common/solution.js").Status} Status */

const ABOUT = "Long puzzles need the solution. It is built once, and you can play meanwhile.";

/**
 * Nothing, once the solution is there.
 * @param {import("./game.js").Game} game
 * @param {Status} status
 */
export function solutionCard(game, { built }) {
  return !built && solving(ask, gameName(game), ABOUT).card;
}
