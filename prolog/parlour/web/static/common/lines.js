// Looking back through a game and trying other moves, none of which changes the game itself. The
// address holds the game's `moves`, the `ply` at which the board leaves them, a side `line` from
// there, and how many of its moves are shown, as `step`.
import { countIn } from "./address.js";
import { button } from "./controls.js";
import { html, reveal } from "./dom.js";
import { advance, begin, go } from "./page.js";
import { job, pause } from "./jobs.js";
import { address } from "./screen.js";

/**
 * @typedef {object} Lines
 * @property {string[]} moves
 * @property {number} ply
 * @property {string[]} line
 * @property {number} step
 * @property {string[]} shown the moves that lead to what is on the board
 * @property {boolean} live the board shows the game as it stands
 * @property {(moves: string[]) => string} write
 */

export const STEP_MILLISECONDS = 600;

const NO_LINE = { line: null, step: null, playing: null };
export const AT_THE_END = { ply: null, ...NO_LINE };

/**
 * @param {Address} at
 * @param {string} separator between moves in the address
 * @returns {Lines}
 */
export function linesOf(at, separator = ",") {
  const [moves, line] = [at.moves, at.line].map((text) => (text ? text.split(separator) : []));
  const ply = countIn(at.ply, moves.length);
  const step = countIn(at.step, line.length, 0);
  const shown = [...moves.slice(0, ply), ...line.slice(0, step)];
  const live = ply === moves.length && line.length === 0;
  return { moves, ply, line, step, shown, live, write: (list) => list.join(separator) };
}

/**
 * The state that is shown, and the state at the end of the game.
 * @template State
 * @param {Lines} lines
 * @param {(moves: string[]) => Promise<State>} stateAfter
 */
export function statesOf({ moves, shown, live }, stateAfter) {
  const state = stateAfter(shown);
  return Promise.all([state, live ? state : stateAfter(moves)]);
}

/**
 * @param {Lines} lines
 * @param {number} ply
 */
export async function seek({ moves }, ply) {
  await go({ ply: ply < moves.length ? ply : null, ...NO_LINE }, { replace: true });
  reveal("in-play");
}

/**
 * Shows the first move of a line that leaves the game after `ply`.
 * @param {Lines} lines
 * @param {number} ply
 * @param {string[]} line
 * @param {Changes} more
 */
export async function openLine({ moves, write }, ply, line, more = {}) {
  await go({
    ...NO_LINE,
    ply: ply < moves.length ? ply : null,
    line: write(line),
    step: 1,
    ...more,
  });
  reveal("in-play");
}

/**
 * A move goes on with the game only from its end. From anywhere else it opens a side line.
 * @param {Lines} lines
 * @param {string} move
 */
export function makeMove(lines, move) {
  const { moves, ply, line, step, live, write } = lines;
  if (live) return go({ moves: write([...moves, move]), ...AT_THE_END });
  if (line.length === 0 && moves[ply] === move) return seek(lines, ply + 1);
  const followed = line[step] === move ? line : [...line.slice(0, step), move];
  return openLine(lines, ply, followed, { step: step + 1 });
}

/**
 * Steps on through a line while the address says `playing`.
 * @param {Lines} lines
 */
export function playLine({ line, step }) {
  if (!address().playing || step === line.length) return;
  job("line", [line, step], async (scope) => {
    await pause(scope, STEP_MILLISECONDS);
    await advance(scope, { step: step + 1 });
  });
}

/** @param {Lines} lines */
export function whereWords({ moves, ply, line, step, live }) {
  if (line.length > 0) return `Side line, ply ${step} of ${line.length}. `;
  return live ? "" : `Looking back, ply ${ply} of ${moves.length}. `;
}

/**
 * Buttons that step through the side line, or else through the game.
 * @param {Lines} lines
 */
export function stepper(lines) {
  const { moves, ply, line, step } = lines;
  const [at, end] = line.length > 0 ? [step, line.length] : [ply, moves.length];
  const stepTo = (/** @type {number} */ to) =>
    line.length > 0 ? go({ step: to, playing: null }, { replace: true }) : seek(lines, to);
  /** @type {[string, string, number][]} */
  const steps = [
    ["First", "«", 0],
    ["Previous", "‹", Math.max(at - 1, 0)],
    ["Next", "›", Math.min(at + 1, end)],
    ["Last", "»", end],
  ];
  const buttons = steps.map(([name, sign, to]) =>
    button(`${name.toLowerCase()}-ply`, sign, () => to !== at && stepTo(to), {
      "aria-label": `${name} position`,
      // Not disabled, so that the keyboard stays on it.
      class: to === at && "idle",
      "data-repeatable": true,
    }),
  );
  return html("span", { class: "stepper" }, buttons);
}

/**
 * The two ways out of a side line, or out of looking back.
 * @param {Lines} lines
 */
export function waysBack({ shown, live, write }) {
  const playOn = () => begin({ ...address(), moves: write(shown), ...AT_THE_END });
  return (
    !live &&
    html(
      "div",
      { class: "row" },
      button("leave-line", "Back to the game", () => go(AT_THE_END), { class: "primary" }),
      button("play-on", "Play on from here", playOn),
    )
  );
}

/**
 * The game's moves, each a button that shows the position after it.
 * @param {Lines} lines
 * @param {(at: number) => Child} label
 */
export function moveList(lines, label) {
  const { moves, ply } = lines;
  /** @param {HTMLElement} mark */
  const created = ({ parentElement: move }) =>
    move?.parentElement?.scrollTo(0, move.offsetTop - move.parentElement.clientHeight / 2);
  const entries = moves.map((_, at) => {
    const current = at + 1 === ply;
    const content = [
      html("span", { class: "count" }, `${at + 1}. `),
      label(at),
      current && html("span", { class: "current", created }),
    ];
    return button(`ply-${at + 1}`, content, () => seek(lines, at + 1), {
      class: "plain code",
      "aria-current": current ? "step" : undefined,
    });
  });
  const empty = html("span", { class: "aside" }, "No moves yet.");
  const attributes = { class: "moves", role: "group", "aria-label": "Moves" };
  return html("div", attributes, moves.length > 0 ? entries : empty);
}
