// What the server says of a game that a user has written.
import { routesOf } from "../common/api.js";
import { capitalised } from "../common/words.js";

/**
 * A legal move, with the cells to click for it. A null row or column stands for any.
 * @typedef {{ move: string, cells: (number | null)[][], chance: number | null }} Choice
 */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} about
 * @property {string[]} players
 * @property {string[]} levels the weakest first
 * @property {boolean} chance
 * @property {boolean} solved
 * @property {{ move: string, player: string }[]} played
 * @property {string} text
 * @property {string[]} show_faults why any part of the drawing is missing
 * @property {(string | null)[][] | null} grid
 * @property {string | null} turn
 * @property {Choice[]} choices
 * @property {"open" | "win" | "draw"} result
 * @property {string | null} winner
 */

/** A move's text may hold commas and spaces, so in the address each has a line of its own. */
export const SEPARATOR = "\n";

export const ask = routesOf("game", ["game"]);

/** @param {string} name a file's, without its extension */
export function titleOf(name) {
  return capitalised(name.replaceAll("_", " "));
}
