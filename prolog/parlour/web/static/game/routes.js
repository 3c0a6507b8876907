// Calls of the routes about the game file that the address names.
import { routesOf } from "../common/api.js";

/** The fields of the address that say which game is played. */
export const GAME_FIELDS = ["game", "set"];

export const ask = routesOf("game", GAME_FIELDS);
