// What the server says of a game, and how positions and moves are written.
import { routesOf } from "../common/api.js";

/** @typedef {"square" | "circle"} Side */
/** @typedef {Side | "cube"} Kind */
/** @typedef {"rows" | "columns" | "colours"} Feature */

/**
 * @typedef {object} Description
 * @property {number} size
 * @property {string} board
 * @property {string[][]} colours
 * @property {string[]} levels
 * @property {string} start
 * @property {string[]} blocked the cells that nothing can enter
 * @property {Feature[]} different that in which the cells of every winning set differ
 * @property {boolean} own_rays things move in ways that `slides` does not tell
 * @property {Record<"piece" | "cube", Slides>} slides
 * @property {Record<"bar" | "lock", boolean>} cube_rules
 */

/** @typedef {{ directions: string[], reach: number }} Slides */
/** @typedef {Description & import("../common/rules.js").Ruled} Game */

/**
 * @typedef {object} State
 * @property {string} start
 * @property {string} position
 * @property {Side} side
 * @property {string[]} played
 * @property {string[]} moves
 * @property {string[]} threats
 * @property {boolean} cube_locked
 * @property {string | null} barred
 * @property {Record<Side, Record<Feature, string[]>>} holds
 * @property {"open" | "win" | "draw"} result
 * @property {Side | null} winner
 */

/** @type {Side[]} */
export const SIDES = ["square", "circle"];
export const SIDE_NAMES = { square: "Squares", circle: "Circles" };
/** @type {Kind[]} */
export const KINDS = [...SIDES, "cube"];
export const LETTERS = { square: "s", circle: "o", cube: "c" };

export const ask = routesOf("period5", ["board", "size", "position"]);

/**
 * A position tells its own size. That belongs in the address too, so that it lasts to the next game
 * and the other views.
 * @param {Address} address
 * @param {string | undefined} position
 */
export function resized({ size = "5" }, position = "") {
  const rows = position.trim().split(" ")[0].split("/");
  const own = rows.every(({ length }) => length === rows.length) && String(rows.length);
  return (own === "4" || own === "5") && own !== size && { redirect: { size: own } };
}

/** @param {Game} game */
export function gameName({ board, size }) {
  return `Period ${size}${board === "iggc" ? ", iggamecenter board" : ""}`;
}

/**
 * @param {number} row from 0
 * @param {number} column from 0
 */
export function cellName(row, column) {
  return `${String.fromCharCode(97 + column)}${row + 1}`;
}

/** @param {string} cell */
export function coordinates(cell) {
  return { row: Number(cell[1]) - 1, column: cell.charCodeAt(0) - 97 };
}

/** @param {string} move */
export function ends(move) {
  return { from: move.slice(0, 2), to: move.slice(2) };
}

/**
 * @param {string} position
 * @param {string} cell
 * @returns {Kind | undefined}
 */
export function occupant(position, cell) {
  const { row, column } = coordinates(cell);
  const letter = position.split("/")[row][column];
  return KINDS.find((kind) => LETTERS[kind] === letter);
}

/**
 * Black is K, as printers have it, since blue is B.
 * @param {string} colour
 */
export function colourLetter(colour) {
  return colour === "black" ? "K" : colour[0].toUpperCase();
}
