// A game between any two players, with analysis at a switch and a review at its end.
import { only } from "../common/address.js";
import { api } from "../common/api.js";
import { aside, field, form, row, submit, textInput } from "../common/controls.js";
import { storageCard } from "../common/files.js";
import { linesOf, makeMove, statesOf } from "../common/lines.js";
import { begin, fresh, link, switchGame } from "../common/page.js";
import { playLoop, seatChoice, seated } from "../common/play.js";
import { announce } from "../common/problems.js";
import { playView } from "../common/table.js";
import { listed, playedWords } from "../common/words.js";
import { ask, gameName, resized, SIDES } from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { boardCard, boardChoice, statusWords } from "./table.js";

/** @typedef {import("./game.js").State} State */

const NAMES = SIDES.map((side) => `${side}_name`);
export const PREFERENCES = [...SIDES, ...NAMES, "analysis"];
const LEVELS =
  "Easy moves at random, hard grabs colours, expert looks ahead, and perfect plays from the " +
  "solution.";

/**
 * What a file leaves out, such as the board for a bare list of moves, stays as it is shown.
 * @param {string} text
 * @param {Scope} scope
 */
async function loadGame(text, scope) {
  const shown = only(scope.address, ["board", "size"]);
  const game = await api(scope, "period5/load", { text, ...shown, fallback: true });
  const { size, board, start: position, played, square, circle } = game;
  const players = { square: square ?? "human", circle: circle ?? "human", ...only(game, NAMES) };
  const { analysis } = scope.address;
  await begin({ size, board, position, moves: played.join(","), ...players, analysis });
  /** @type {{ line: number, text: string }[]} */
  const skipped = game.skipped;
  const left = skipped.map(({ line, text }) => `line ${line}, “${text}”`);
  if (left.length > 0) announce(`Skipped in that file: ${listed(left)}.`);
}

/**
 * @param {string[]} moves
 * @param {Address} players their seats and names
 * @param {string} position
 */
function recordCard(moves, players, position) {
  /** @type {FormAction} */
  async function setPosition({ position: typed = position }, { address }) {
    if (typed === position) return;
    await begin(fresh({ position: typed, circle: "human", analysis: address.analysis }));
  }
  const input = textInput("position", position, { class: "code" });
  return storageCard(
    "period5.txt",
    (scope) => ask(scope, "save", { moves, ...players }),
    loadGame,
    form(
      "position",
      setPosition,
      row(field("Position", input, { class: "field wide" }), submit("set-position", "Set", {})),
    ),
    link(
      fresh({ view: "setup", layout: position }),
      { id: "edit-position" },
      "Rearrange it by hand",
    ),
  );
}

/** @type {View["open"]} */
export async function play(scope) {
  const { address } = scope;
  const other = resized(address, address.position);
  if (other) return other;
  const lines = linesOf(address);
  const { moves } = lines;
  /** @type {[import("./game.js").Game, import("./solution.js").Status, [State, State]]} */
  const [game, solution, [state, whole]] = await Promise.all([
    ask(scope, "game"),
    ask(scope, "solution"),
    statesOf(lines, (moves) => ask(scope, "state", { moves })),
  ]);
  const square = seated(address.square ?? "human", game.levels);
  const circle = seated(address.circle ?? "hard", game.levels);
  const first = state.start.split(" ")[1] === "s" ? 0 : 1;
  const strongest = solution.built ? "perfect" : "expert";
  const loop = playLoop({
    address,
    lines,
    key: [gameName(game), state.start, solution.built],
    seats: { square, circle },
    movers: moves.map((_, at) => SIDES[(first + at) % 2]),
    turn: state.result === "open" ? state.side : null,
    best: (scope, level = strongest) => ask(scope, "best", { level, moves: lines.shown }),
    restart: () => begin(only(address, ["board", "size", ...PREFERENCES])),
  });

  /** @type {(move: string, scope: Scope) => Promise<void>} */
  async function move(typed, scope) {
    const { played } = await ask(scope, "state", { moves: [...state.played, typed] });
    await makeMove(lines, played[played.length - 1]);
  }

  const levels = game.levels.map((value) => ({ value, label: value }));
  const changeBoard = (/** @type {{ board: string, size: string }} */ board) =>
    switchGame(
      { ...board, ...only(address, PREFERENCES) },
      board.size === String(game.size) ? only(address, ["position", "moves"]) : {},
    );
  const view = playView(loop, {
    ask,
    sides: SIDES,
    over: whole.result !== "open",
    solved: solution.built,
    standing: statusWords(state),
    table: (surround) => boardCard(game, state, loop.yourTurn ? move : null, surround),
    settings: () => [
      row(
        SIDES.map((side, at) => seatChoice(loop, side, side, levels, { you: address[NAMES[at]] })),
        boardChoice(game, changeBoard),
      ),
      aside(LEVELS),
    ],
    cards: () => [
      helpCard(game),
      recordCard(moves, { square, circle, ...only(address, NAMES) }, state.position),
    ],
  });
  const begun = moves.length > 0 || address.position !== undefined;
  const draw = () => [changedRules(game), view()];
  return { draw, kind: gameName(game), progress: begun && playedWords(moves, "ply", "plies") };
}
