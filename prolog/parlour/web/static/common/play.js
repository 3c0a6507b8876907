// The play loop of any game of moves: whose turn it is, the computer's move, pausing and undo. The
// game is the list of moves in the address, as lines.js describes.
import { Refusal } from "./api.js";
import { button, card, field, row, select, shelf } from "./controls.js";
import { job, pause } from "./jobs.js";
import { AT_THE_END, moveList, STEP_MILLISECONDS, stepper } from "./lines.js";
import { advance, go } from "./page.js";
import { capitalised, listed } from "./words.js";

/** @typedef {{ value: string, label: string, disabled?: boolean }} Level */

/**
 * What a page tells the loop about its game.
 * @typedef {object} Game
 * @property {Address} address
 * @property {Lines} lines
 * @property {unknown} key all that the server's answers depend on, besides the moves
 * @property {Record<string, string>} seats for each player, `human` or the level that moves for it
 * @property {string[]} movers the player who made each move of the game
 * @property {string | null} turn who moves in the position that is shown; null if the game is over
 * @property {(scope: Scope, level?: string) => Promise<any>} best gives a `move` in that position
 * @property {() => unknown} restart begins a new game
 * @property {number} [pace] the least time that the computer takes for a move, in milliseconds
 */

/** @typedef {ReturnType<typeof playLoop>} Play */

/** The player who rolls the die, and the level that lets it roll by itself. */
export const CHANCE = "chance";

/** @param {Game} game */
export function playLoop(game) {
  const { address, lines, key, seats, movers, turn, best, pace = STEP_MILLISECONDS } = game;
  const { moves, live, write } = lines;
  const paused = address.paused !== undefined;
  const level = turn !== null && live && !paused && seats[turn] !== "human" && seats[turn];
  const people = Object.keys(seats).some((name) => name !== CHANCE && seats[name] === "human");

  /** @param {Scope} scope */
  async function computerMove(scope) {
    const [{ move }] = await Promise.all([best(scope, level || undefined), pause(scope, pace)]);
    await advance(scope, { moves: write([...moves, move]), ...AT_THE_END });
  }

  // Takes back the last move of a person, and all after it. If no person has moved, it takes back
  // one move, and pauses so that the move is not made again at once.
  function undo() {
    const own = movers.findLastIndex((player) => seats[player] === "human");
    return go({
      moves: write(moves.slice(0, own)),
      ...AT_THE_END,
      paused: own < 0 ? "true" : null,
    });
  }
  const switchPause = () => go({ paused: paused ? null : "true" }, { replace: true });

  return {
    ...game,
    level,
    paused,
    yourTurn: turn !== null && !level,
    /** The computer's move, as a job that goes on for as long as each drawing asks for it. */
    thinking: () => level !== false && job("computer", [key, moves, level], computerMove),
    historyButtons: () => [
      stepper(lines),
      button("undo", "Undo", undo, { disabled: !live || moves.length === 0 }),
    ],
    pauseButton: () =>
      (paused || !people) && button("pause", paused ? "Go on" : "Pause", switchPause),
  };
}

/**
 * Who sits in a seat, in a game whose levels are all listed.
 * @param {string} name
 * @param {string[]} levels
 */
export function seated(name, levels) {
  if (name === "human" || levels.includes(name)) return name;
  throw new Refusal(`A seat is given to “${name}”, but the levels are ${listed(levels)}.`);
}

/**
 * The menu of who moves for a player. A person who takes a seat ends a pause. A level that is not
 * listed keeps its seat, and on its turn the server says if there is no such level.
 * @param {Pick<Play, "seats">} play
 * @param {string} player
 * @param {string} name the field of the address that holds the choice
 * @param {Level[]} levels
 * @param {{ label?: string, you?: string }} words for the menu, and for a person in it
 */
export function seatChoice({ seats }, player, name, levels, words = {}) {
  const { label = capitalised(player), you = "you" } = words;
  const choose = (/** @type {string} */ next) =>
    go({ [name]: next, ...(next === "human" && { paused: null }) }, { replace: true });
  const choices = [{ value: "human", label: you }, ...levels];
  const who = seats[player];
  if (!choices.some(({ value }) => value === who)) choices.push({ value: who, label: who });
  return field(label, select(name, choices, who, choose));
}

/**
 * The card with a game's settings, its moves, and the games that were set aside.
 * @param {Play} play
 * @param {Child} settings
 * @param {Child} buttons beside New game
 * @param {(at: number) => Child} [mark] what follows a move in the list
 */
export function gameCard({ lines, restart }, settings, buttons, mark) {
  return card(
    "Game",
    settings,
    moveList(lines, (at) => [lines.moves[at], mark?.(at)]),
    row(button("new-game", "New game", restart), buttons),
    shelf(),
  );
}
