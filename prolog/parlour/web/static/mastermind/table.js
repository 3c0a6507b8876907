// The card on which a game is played.
import { only } from "../common/address.js";
import { button, panel } from "../common/controls.js";
import { html } from "../common/dom.js";
import { begin, fresh } from "../common/page.js";
import { address } from "../common/screen.js";
import { counted } from "../common/words.js";

/** @typedef {import("../common/dom.js").Child} Child */

/** @param {unknown[]} turns */
export function guessCount(turns) {
  return counted(turns.length, "guess", "guesses");
}

export function newGameButton() {
  return button("new-game", "New game", () => begin(fresh(only(address(), ["view", "evasive"]))));
}

/**
 * The buttons stand at the top, where nothing that happens in the game can move them.
 * @param {string} title
 * @param {Child[]} buttons
 * @param {Child[]} children
 */
export function tableCard(title, buttons, ...children) {
  const heading = html("div", { class: "heading" }, html("h2", {}, title), buttons);
  return panel("table", title, heading, children);
}
