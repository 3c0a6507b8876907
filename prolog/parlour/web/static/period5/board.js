// The board and its pieces. Pick a piece and a cell by clicking, dragging or with the keyboard.
import { badge, valueWords } from "../common/analysis.js";
import { html, motionWanted, svg } from "../common/dom.js";
import { followDrag } from "../common/drag.js";
import { grid } from "../common/grid.js";
import { redraw } from "../common/screen.js";
import { cellName, colourLetter, coordinates, ends, occupant } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

// The piece in hand belongs to one position, and is let go when that changes.
let picked = { position: "", cell: "" };
// A piece that has been carried to its cell need not slide there.
let carried = "";

/** @type {Record<string, () => Tag[]>} */
const SHAPES = {
  square: () => [svg("rect", { x: 20, y: 20, width: 60, height: 60, rx: 8 })],
  circle: () => [svg("circle", { cx: 50, cy: 50, r: 32 })],
  cube: () => [
    svg("path", { d: "M50 15l31 17v36L50 85 19 68V32z" }),
    svg("path", { class: "top", d: "M50 15l31 17-31 17-31-17z" }),
    svg("path", { d: "M50 49v36" }),
  ],
  barred: () => [svg("circle", { cx: 50, cy: 50, r: 19 }), svg("path", { d: "M39 50h22" })],
};

/**
 * @param {string} kind square, circle, cube or barred
 * @param {boolean} locked
 * @param {Attributes} more
 */
export function piece(kind, locked = false, more = {}) {
  const padlock = [
    svg("path", { class: "shackle", d: "M63 66v-7a9 9 0 0118 0v7" }),
    svg("rect", { class: "padlock", x: 57, y: 66, width: 30, height: 22, rx: 4 }),
  ];
  const attributes = { class: `piece ${kind}`, viewBox: "0 0 100 100", "aria-hidden": true };
  return svg("svg", { key: kind, ...attributes, ...more }, SHAPES[kind](), locked && padlock);
}

/**
 * The coloured cells, with whatever stands on each.
 * @param {Game} game
 * @param {(name: string) => { words: unknown[], content: Child, attributes: object }} describe
 * @param {() => void} escape
 */
export function colouredGrid({ colours, blocked }, describe, escape = () => {}) {
  /** @type {Parameters<typeof grid>[0]["cell"]} */
  function cell(row, column) {
    const [name, colour] = [cellName(row, column), colours[row][column]];
    const { words, content, attributes } = describe(name);
    const closed = blocked.includes(name);
    const description = [`${name} ${colour}`, closed && "blocked", ...words].filter(Boolean);
    return html(
      "button",
      {
        id: `cell-${name}`,
        class: "cell",
        "data-colour": colour,
        "data-blocked": closed,
        ...attributes,
      },
      html("span", { class: "hidden" }, description.join(", ")),
      html("span", { class: "letter", "aria-hidden": true }, colourLetter(colour)),
      content,
    );
  }
  const files = colours.map((_, at) => cellName(0, at)[0]);
  return grid({ files, ranks: colours.map((_, at) => String(at + 1)), cell, escape });
}

/**
 * @param {Game} game
 * @param {import("./game.js").State} state
 * @param {((move: string) => unknown) | null} tryMove gets illegal moves too; null if it is not a
 *   person's turn
 * @param {Surround} surround
 */
export function boardView(game, state, tryMove, { values = [], hinted = "" }) {
  const { position, side, moves, played, barred, cube_locked: locked } = state;
  const selected = tryMove && picked.position === position ? picked.cell : "";
  const last = ends(played.at(-1) ?? "");
  const movable = (/** @type {string} */ name) =>
    tryMove !== null && ["cube", side].includes(occupant(position, name) ?? "");

  /** @param {string} cell */
  function select(cell) {
    picked = { position, cell };
    redraw();
  }

  /** @param {string} name */
  function press(name) {
    select(movable(name) && name !== selected ? name : "");
    if (selected && !movable(name)) tryMove?.(selected + name);
  }

  /**
   * @param {string} from
   * @param {PointerEvent & { currentTarget: HTMLElement }} down
   */
  function drag(from, down) {
    const held = down.currentTarget.querySelector("svg");
    if (!held || !movable(from)) return;
    followDrag(down, {
      start: () => select(from),
      move: ({ clientX, clientY }) => {
        held.style.translate = `${clientX - down.clientX}px ${clientY - down.clientY}px`;
        held.style.zIndex = "3";
      },
      end: (event) => {
        held.removeAttribute("style");
        const under = event && document.elementFromPoint(event.clientX, event.clientY);
        const to = under?.closest(".cell")?.id.replace("cell-", "");
        if (!to || to === from) return;
        select("");
        carried = [...played, from + to].join();
        tryMove?.(from + to);
      },
    });
  }

  /** @param {string} name */
  function describe(name) {
    const kind = occupant(position, name);
    const target = selected !== "" && moves.includes(selected + name);
    const arriving = values.filter(({ move }) => {
      const { from, to } = ends(move);
      return to === name && (selected || from) === from;
    });
    const marks = {
      target,
      last: name === last.from || name === last.to,
      movable: movable(name),
      hinted: hinted.includes(name),
    };
    const slides = name === last.to && carried !== played.join();
    const created = (/** @type {Element} */ element) => slides && slide(element, last);
    return {
      words: [
        kind === "cube" && locked ? "locked cube" : kind,
        name === barred && "barred to the cube",
        marks.last && "last move",
        target && "can move here",
        ...arriving.map((value) => `${value.move} ${valueWords(value)}`),
      ],
      content: [
        kind && piece(kind, kind === "cube" && locked, { created }),
        name === barred && piece("barred"),
        html("span", { class: "values", "aria-hidden": true }, arriving.map(arrowBadge)),
      ],
      attributes: {
        class: ["cell", ...Object.keys(marks).filter((mark) => Reflect.get(marks, mark))].join(" "),
        "aria-pressed": name === selected,
        onclick: () => press(name),
        onpointerdown: (/** @type {Parameters<typeof drag>[1]} */ event) => drag(name, event),
      },
    };
  }
  return colouredGrid(game, describe, () => select(""));
}

/**
 * @param {Element} moved
 * @param {{ from: string, to: string }} move
 */
function slide(moved, { from, to }) {
  if (!motionWanted()) return;
  const [start, end] = [coordinates(from), coordinates(to)];
  const translate = `${(start.column - end.column) * 100}% ${(start.row - end.row) * 100}%`;
  moved.animate(
    { translate: [translate, "0 0"], zIndex: [3, 3] },
    { duration: 220, easing: "ease-out" },
  );
}

/**
 * A move's value, with an arrow for the way it slides.
 * @param {MoveValue} value
 */
function arrowBadge(value) {
  const [from, to] = Object.values(ends(value.move)).map(coordinates);
  const arrow = ARROWS[Math.sign(to.row - from.row) + 1][Math.sign(to.column - from.column) + 1];
  return badge(value, `${arrow}\uFE0E`);
}
