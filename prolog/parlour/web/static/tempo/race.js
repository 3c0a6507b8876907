// A race as a list of moves. A move is the side of the die that came up or, after a roll that gives
// a choice, the name of what was chosen.
import { Refusal } from "../common/api.js";
import { ask } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Odds} Odds */
/** @typedef {import("./game.js").Position} Position */
/** @typedef {import("./game.js").Side} Side */
/** @typedef {{ position: Position, text: string }} Outcome */
/** @typedef {{ fish: number | null, name: string, cell: number | null }} Fish */
/** @typedef {Outcome & Fish & { best: boolean, worth: Odds }} Choice */
/** @typedef {Outcome & { side: Side, odds: Odds, choices: Choice[], chosen: unknown }} Roll */

/**
 * @typedef {object} Race
 * @property {Position} position
 * @property {number} rolls
 * @property {Roll} [pending] a roll that awaits its choice
 * @property {{ side: Side, text: string }} [last] the roll that led here, and what it did
 */

/**
 * Each view of a race goes through all its rolls, so the server is asked about each only once.
 * @type {Map<string, Roll>}
 */
const known = new Map();

/**
 * @param {Game} game
 * @param {Position} position
 */
export function fieldsAt({ river }, { boat, places }) {
  return { river, boat, places };
}

/**
 * Commas part the moves in the address.
 * @param {Choice} choice
 */
export function choiceMove({ name }) {
  return name.replaceAll(",", ";");
}

/**
 * @param {Scope} scope
 * @param {Game} game
 * @param {Position} start
 * @param {string[]} moves
 */
export async function raceAfter(scope, game, start, moves) {
  /** @type {Race} */
  let race = { position: start, rolls: 0 };
  for (const move of moves) {
    const { position, rolls, pending } = race;
    // Where rules give the boat equally good choices, the seed has it take the same one each time.
    const fields = { ...fieldsAt(game, position), side: move, seed: 0 };
    const key = JSON.stringify([game, fields]);
    /** @type {Roll} */
    const roll = pending ?? known.get(key) ?? (await ask(scope, "roll", fields));
    if (!pending) known.set(key, roll);
    const outcome = pending ? roll.choices.find((choice) => choiceMove(choice) === move) : roll;
    if (!outcome) throw new Refusal(`“${move}” is not a choice after ${roll.side.name}.`);
    const last = { side: roll.side, text: outcome.text };
    if (!pending && roll.choices.length > 0) race = { position, rolls, pending: roll };
    else race = { position: outcome.position, rolls: rolls + 1, last };
  }
  return race;
}

/**
 * A roll of the die, or the policy's choice after one.
 * @param {Scope} scope
 * @param {Game} game
 * @param {Race} race
 */
export async function nextMove(scope, game, { position, pending }) {
  /** @type {Roll} */
  const roll = await ask(scope, "roll", { ...fieldsAt(game, position), side: pending?.side.name });
  const choice = pending?.choices.find(({ fish, name }) => (fish ?? name) === roll.chosen);
  return { move: choice ? choiceMove(choice) : roll.side.name };
}
