// Saving and loading a game, and starting from a position that is typed.
import { only } from "../common/address.js";
import { api } from "../common/api.js";
import { field, form, notice, row, submit, textInput } from "../common/controls.js";
import { storageCard } from "../common/files.js";
import { begin, fresh, link } from "../common/page.js";
import { listed } from "../common/words.js";
import { ask } from "./game.js";

/** @typedef {import("../common/api.js").Scope} Scope */

/**
 * The lines of the file that was loaded last that were no part of its game.
 * @type {{ moves: string, lines: { line: number, text: string }[] } | undefined}
 */
let skipped;

/**
 * What a file leaves out, such as the board for a bare list of moves, stays as it is shown.
 * @param {string} text
 * @param {Scope} scope
 */
async function loadGame(text, scope) {
  const shown = only(scope.address, ["board", "size"]);
  const game = await api(scope, "period5/load", { text, ...shown, fallback: true });
  const { size, board, start: position, played, square, circle } = game;
  const players = { square: square ?? "human", circle: circle ?? "human" };
  const { analysis } = scope.address;
  await begin({ size, board, position, moves: played.join(","), ...players, analysis });
  skipped = { moves: played.join(), lines: game.skipped };
}

/**
 * @param {string[]} moves
 * @param {Record<string, string>} players
 * @param {string} position
 */
export function recordCard(moves, players, position) {
  /** @type {import("../common/controls.js").FormAction} */
  async function setPosition({ position: typed = position }, { address }) {
    if (typed === position) return;
    await begin(fresh({ position: typed, circle: "human", analysis: address.analysis }));
  }
  const lines = skipped?.moves === moves.join() ? skipped.lines : [];
  const left = lines.map(({ line, text }) => `line ${line}, “${text}”`);
  const input = textInput("position", position, { class: "code" });
  return storageCard(
    "period5.txt",
    (scope) => ask(scope, "save", { moves, ...players }),
    loadGame,
    left.length > 0 && notice(`Skipped in that file: ${listed(left)}.`),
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
