// Who plays in a game of a user's own. The address has a field for each seat.
import { attempt } from "../common/actions.js";
import { field, row, textInput } from "../common/controls.js";
import { takeDrafts } from "../common/drafts.js";
import { go } from "../common/page.js";
import { CHANCE, seatChoice } from "../common/play.js";

/** @typedef {import("./board.js").State} State */

const LEVELS = new Map([
  ["random", "random: any move"],
  ["mcts", "mcts: tries many games"],
  ["alphabeta", "alphabeta: looks ahead"],
  ["perfect", "perfect: plays from the solution"],
]);
/** A level with a number in it, such as mcts:1000 or hold(20), is in no list. */
const WITH_PARAMETER = /[:(]/;

/** @param {string} player */
export function seatField(player) {
  return `for-${player}`;
}

/**
 * Unless the address says otherwise, a person moves first, against the strongest level.
 * @param {State} state
 * @param {Address} address
 * @returns {Record<string, string>}
 */
export function seatsOf({ players, levels }, address) {
  const seats = players.map((player, at) => {
    const usual = at === 0 ? "human" : levels[levels.length - 1];
    return [player, address[seatField(player)] ?? usual];
  });
  const roller = address[seatField(CHANCE)] === "human" ? "human" : CHANCE;
  return Object.fromEntries([...seats, [CHANCE, roller]]);
}

/**
 * The field in which to fill in or change the number of a player's level.
 * @param {string} player
 * @param {string} level
 */
function parameterField(player, level) {
  const id = `level-${player}`;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) =>
    attempt(id, () => go({ [seatField(player)]: value }, { replace: true })).then(takeDrafts(id));
  const input = textInput(id, level, { size: 12, onchange });
  return WITH_PARAMETER.test(level) && field(`${player}’s level`, input);
}

/**
 * @param {Pick<Play, "seats">} play
 * @param {State} state
 */
export function seatChoices(play, { players, sides, levels, level_patterns: patterns, chance }) {
  // Only a game of up to two sides has a solution, for which the page can wait.
  const names = new Set([...levels, ...(sides.length > 2 ? [] : ["perfect"]), ...patterns]);
  const known = [...names].map((value) => ({ value, label: LEVELS.get(value) ?? value }));
  const die = [{ value: CHANCE, label: "rolls by itself" }];
  return row(
    players.map((player) => [
      seatChoice(play, player, seatField(player), known, { label: player }),
      parameterField(player, play.seats[player]),
    ]),
    chance && seatChoice(play, CHANCE, seatField(CHANCE), die, { you: "you roll" }),
  );
}
