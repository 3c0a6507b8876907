// A board's cells as one stop for the Tab key, with the arrow keys to move among them.
import { html } from "./dom.js";
import { redraw } from "./screen.js";

/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let cursor = { row: 0, column: 0 };

/**
 * @param {object} board
 * @param {string[]} board.files the names of the columns
 * @param {string[]} board.ranks the names of the rows, from the top
 * @param {(row: number, column: number) => Tag} board.cell makes a button
 * @param {() => void} board.escape lets go of what is picked
 */
export function grid({ files, ranks, cell, escape }) {
  if (cursor.row >= ranks.length || cursor.column >= files.length) cursor = { row: 0, column: 0 };

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onkeydown(event) {
    if (event.key === "Escape") escape();
    if (!(event.key in ARROW_KEYS)) return;
    event.preventDefault();
    const [down, right] = ARROW_KEYS[event.key];
    const [row, column] = [cursor.row + down, cursor.column + right];
    const next = event.currentTarget.children[row * files.length + column];
    if (column in files && next instanceof HTMLElement) next.focus();
  }

  const cells = ranks.flatMap((_, row) =>
    files.map((_, column) => {
      const made = cell(row, column);
      const current = row === cursor.row && column === cursor.column;
      function onfocus() {
        cursor = { row, column };
        redraw();
      }
      const roving = { type: "button", tabindex: current ? 0 : -1, onfocus };
      return { ...made, attributes: { ...made.attributes, ...roving } };
    }),
  );
  const edge = (/** @type {string} */ kind, /** @type {string[]} */ names) =>
    html(
      "div",
      { class: kind, "aria-hidden": true },
      names.map((name) => html("span", {}, name)),
    );
  const label = "Board. Arrow keys move about.";
  return html(
    "div",
    { class: "board", style: { "--columns": files.length, "--rows": ranks.length } },
    edge("files", files),
    edge("ranks", ranks),
    html("div", { class: "cells", role: "group", "aria-label": label, onkeydown }, cells),
  );
}
