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
 * @typedef {object} Marks
 * @property {{ rows: string[], columns: string[], cells: NamedCell[] }} coordinates
 * @property {number[][]} last the cells of the last move
 * @property {{ move: string, cells: number[][] }[]} landings where moves by a whole line end
 */

/** @typedef {{ row: number, column: number, name: string }} NamedCell */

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
 * @property {Marks | null} marks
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
function keyOf({ name, played, grid }) {
  return JSON.stringify([name, played, grid]);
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
 * name is one. A colour that is no player's is a disc too, and black is then K, since blue is B.
 * @param {string[]} players
 * @param {string} content
 */
function mark(players, content) {
  const names = players.map((name) => name.toLowerCase());
  const owner = names.findIndex((name) => [name, name[0]].includes(content.toLowerCase()));
  if (owner < 0 && COLOURS.includes(content)) {
    const initial = content === "black" ? "K" : content[0].toUpperCase();
    return html(
      "span",
      { class: "mark", "data-colour": content, style: { "--letters": 1 } },
      initial,
    );
  }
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
  const { grid: rows, marks, players, text } = state;
  if (!rows || !marks) {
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
  const { rows: ranks, columns: files, cells: named } = marks.coordinates;
  const landings = new Map(marks.landings.map(({ move, cells }) => [move, cells]));
  /** @type {Parameters<typeof grid>[0]["cell"]} */
  const cell = (row, column) => {
    const at = [row + 1, column + 1];
    const here = (/** @type {(number | null)[]} */ pattern) => covers(pattern, at);
    const content = rows[row][column] ?? null;
    const name = named.find((one) => here([one.row, one.column]))?.name;
    const next = open.filter(({ cells }) => here(cells[path.length]));
    const kinds = {
      absent: content === null,
      [path.length > 0 ? "target" : "open"]: next.length > 0,
      legal: next.some(({ move }) => landings.get(move)?.some(here) ?? true),
      last: marks.last.some(here),
      hinted: hinted?.cells.some(here),
    };
    const words = [
      name ? `Cell ${name}` : `Row ${ranks[row] || at[0]}, column ${files[column] || at[1]}`,
      content,
      kinds.last && "last move",
      next.length > 0 && "can be clicked",
    ];
    return html(
      "button",
      {
        id: `cell-${at.join("-")}`,
        class: ["cell", ...Object.keys(kinds).filter((kind) => kinds[kind])].join(" "),
        "aria-label": words.filter(Boolean).join(", "),
        "aria-pressed": path.some(here),
        onclick: () => press(at),
      },
      name && [html("span", { class: "name" }, name), " "],
      content && mark(players, content),
    );
  };
  return grid({ files, ranks: ranks.length > 1 ? ranks : [""], cell, escape: () => pick([]) });
}
