// The state of a user's game: a board to click if the file describes one, and otherwise its text.
import { Refusal } from "../common/api.js";
import { html } from "../common/dom.js";
import { grid } from "../common/grid.js";
import { clearProblem, complain } from "../common/problems.js";
import { redraw } from "../common/screen.js";

/**
 * A legal move, with the cells to click for it. A null row or column stands for any.
 * @typedef {{ move: string, cells: (number | null)[][], chance: number | null }} Choice
 */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} about
 * @property {string[]} players
 * @property {string[]} sides
 * @property {string[]} levels the weakest first
 * @property {string[]} level_patterns the levels with a blank to fill in, such as hold(_)
 * @property {boolean} chance
 * @property {boolean} solved
 * @property {"views" | "choices" | null} secrets what the game hides, if anything
 * @property {{ move: string, player: string }[]} played
 * @property {string} text
 * @property {string[]} show_faults why any part of the drawing is missing
 * @property {(string | null)[][] | null} grid
 * @property {string | null} turn
 * @property {Choice[]} choices
 * @property {"open" | "win" | "draw" | "scores"} result
 * @property {Record<string, number>} [scores]
 * @property {string | null} winner
 */

const COLOURS = ["red", "blue", "yellow", "green", "black", "white"];

// The cells clicked so far belong to one state, and are let go when that changes.
/** @type {{ key: string, path: number[][] }} */
let picked = { key: "", path: [] };

/** @param {State} state */
function keyOf({ name, played }) {
  return JSON.stringify([name, played]);
}

/** @param {State} state */
function pathIn(state) {
  return picked.key === keyOf(state) ? picked.path : [];
}

/**
 * @param {(number | null)[] | undefined} pattern
 * @param {number[]} cell
 */
function covers(pattern, cell) {
  return pattern?.every((part, at) => part === null || part === cell[at]) ?? false;
}

/**
 * @param {State} state
 * @param {number[][]} path
 */
function beginningWith({ choices }, path) {
  return choices.filter(({ cells }) => path.every((cell, at) => covers(cells[at], cell)));
}

/**
 * The moves that the cells clicked so far leave open.
 * @param {State} state
 */
export function openChoices(state) {
  return beginningWith(state, pathIn(state));
}

/**
 * The moves that no further click can make or tell apart, which need a button beside the board.
 * @param {State} state
 */
export function choicesOffTheBoard(state) {
  const { length } = pathIn(state);
  return openChoices(state).filter(({ cells }) => !state.grid || cells.length === length);
}

/**
 * What stands for a player, by name or by initial, is a disc. It has the player's colour if the
 * name is one.
 * @param {string[]} players
 * @param {string} content
 */
function mark(players, content) {
  const names = players.map((name) => name.toLowerCase());
  const owner = names.findIndex((name) => [name, name[0]].includes(content.toLowerCase()));
  const spare = COLOURS.filter((colour) => !names.includes(colour));
  const colour = COLOURS.includes(names[owner]) ? names[owner] : spare[owner];
  const distinct = new Set(names.map((name) => name[0])).size === names.length;
  const text = owner >= 0 && distinct && content.length > 1 ? content[0].toUpperCase() : content;
  const style = { "--letters": [...text].length };
  return html("span", { class: "mark", "data-colour": colour, style }, text);
}

/**
 * @param {State} state
 * @param {((move: string) => unknown) | null} makeMove null if it is not a person's turn
 * @param {Choice | undefined} hinted
 */
export function stateView(state, makeMove, hinted) {
  const { grid: rows, players, text } = state;
  if (!rows) {
    const attributes = { id: "text", role: "group", "aria-label": "The state", tabindex: 0 };
    return html("pre", { ...attributes, class: !text.trim().includes("\n") && "prose" }, text);
  }
  const path = makeMove ? pathIn(state) : [];

  /** @param {number[][]} next */
  function pick(next) {
    picked = { key: keyOf(state), path: next };
    redraw();
  }

  /** @param {number[]} cell */
  function press(cell) {
    if (!makeMove) return;
    clearProblem();
    const next = [[...path, cell], [cell]].find((tried) => beginningWith(state, tried).length > 0);
    if (next?.length === 1 && covers(path.at(-1), cell)) return pick([]);
    if (!next) {
      pick([]);
      return complain("move", new Refusal(`No move ${path.length > 0 ? "goes" : "starts"} there.`));
    }
    const [first, ...others] = beginningWith(state, next);
    if (others.length > 0 || first.cells.length > next.length) return pick(next);
    pick([]);
    makeMove(first.move);
  }

  const open = makeMove ? beginningWith(state, path) : [];
  /** @type {Parameters<typeof grid>[0]["cell"]} */
  const cell = (row, column) => {
    const at = [row + 1, column + 1];
    const content = rows[row][column] ?? null;
    const next = open.some(({ cells }) => covers(cells[path.length], at));
    const hint = hinted?.cells.some((pattern) => covers(pattern, at));
    const marks = [next && (path.length > 0 ? "target" : "open"), hint && "hinted"];
    const words = [`Row ${at[0]}, column ${at[1]}`, content, next && "can be clicked"];
    return html(
      "button",
      {
        id: `cell-${at.join("-")}`,
        class: ["cell", content === null && "absent", ...marks].filter(Boolean).join(" "),
        "aria-label": words.filter(Boolean).join(", "),
        "aria-pressed": path.some((clicked) => covers(clicked, at)),
        onclick: () => press(at),
      },
      content && mark(players, content),
    );
  };
  // The file has its own names for cells, if any, so the edges stay blank.
  const files = Array(Math.max(...rows.map(({ length }) => length))).fill("");
  return grid({ files, ranks: rows.map(() => ""), cell, escape: () => pick([]) });
}
