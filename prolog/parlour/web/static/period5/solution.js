// The solution, as the view of puzzles offers it.
import { solving } from "../common/solution.js";
import { ask, gameName } from "./game.js";

/** @typedef {import("../common/solution.js").Status} Status */

/**
 * Nothing, once the solution is there.
 * @param {import("./game.js").Game} game
 * @param {Status} status
 */
export function solutionCard(game, { built }) {
  return !built && solving(ask, gameName(game), "It gives long puzzles.").card;
}
