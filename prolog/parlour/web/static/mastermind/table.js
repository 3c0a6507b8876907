// The card on which a game is played, and the layout that every view shares.
import { only } from "../common/address.js";
import { button, columns, panel } from "../common/controls.js";
import { html } from "../common/dom.js";
import { begin, fresh } from "../common/page.js";
import { address } from "../common/screen.js";
import { counted, playedWords } from "../common/words.js";
import { gameCard } from "./choice.js";
import { gameName } from "./game.js";
import { changedRules, helpCard, missingDictionary } from "./help.js";

/** @param {unknown[]} turns */
export function guessCount(turns) {
  return counted(turns.length, "guess", "guesses");
}

/**
 * How far a game has come, for the list of those set aside.
 * @param {{ guess: string }[]} turns
 */
export function guessesWords(turns, singular = "guess", plural = "guesses") {
  return playedWords(
    turns.map(({ guess }) => guess),
    singular,
    plural,
  );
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
  const heading = html("div", { class: "heading row" }, html("h2", {}, title), buttons);
  return panel("table", title, heading, children);
}

/**
 * A view's own cards, and after them the choice of game and the rules.
 * @param {import("./game.js").Game} game
 * @param {object} view
 * @param {string} view.part what the person does in it
 * @param {() => Child[]} view.main
 * @param {() => Child} [view.side]
 * @param {Changes} [view.carried] as gameCard takes them
 * @param {() => Child} [view.twist] a further way to play
 * @param {string | false} [view.progress]
 * @returns {import("../common/page.js").Screen}
 */
export function screen(game, { part, main, side, carried, twist, progress }) {
  const shared = () => [gameCard(game, carried, twist?.()), helpCard(game, part)];
  const draw = () => [
    changedRules(game),
    missingDictionary(game),
    columns(main(), [side?.(), shared()]),
  ];
  return { draw, kind: gameName(game), progress };
}
