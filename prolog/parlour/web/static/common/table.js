// The view of a board game in play: its board, and beside it the moves, a review and analysis.
import { linkTo } from "./address.js";
import { analysisCard, analysisJob, isKnown, valueWords } from "./analysis.js";
import { button, columns, panel, result, status } from "./controls.js";
import { html } from "./dom.js";
import { job, progressOf } from "./jobs.js";
import { playLine, waysBack, whereWords } from "./lines.js";
import { CHANCE, gameCard } from "./play.js";
import { errorSlot, problemAt } from "./problems.js";
import { review } from "./review.js";
import { solving } from "./solution.js";

/**
 * What stands around a board, and what may be marked on it.
 * @typedef {object} Surround
 * @property {Child} standing
 * @property {Child} buttons
 * @property {Child} [remark] said in place of the game's own remarks
 * @property {Child} [summary] of the review, once the game is over
 * @property {string} [hinted] a move
 * @property {MoveValue[]} [values]
 */

/**
 * What the page of a board game adds to the play loop.
 * @typedef {object} BoardGame
 * @property {import("./api.js").Ask} ask
 * @property {boolean} over whether the game has ended, whichever position is shown
 * @property {string[]} sides the teams, or the players who have none, with the first mover first
 * @property {boolean} solved the loop's key must change with this
 * @property {string} standing the position that is shown, in words
 * @property {(surround: Surround) => Child} table draws that position
 * @property {() => Child} settings
 * @property {() => Child} cards the rules, and whatever else belongs at the end
 */

/** @typedef {MoveValue & { caveat: string | null }} Hint */

/** The address at which a hint was given without the solution, until the game moves on. */
let hintedEarly = "";

/** @param {Hint} hint */
function hintWords(hint) {
  const worth = isKnown(hint) ? `: ${valueWords(hint)}` : "";
  return [`Try ${hint.move}${worth}.`, hint.caveat && ` ${hint.caveat}`];
}

/**
 * @param {Surround} surround
 * @param {object} parts
 * @param {Child} parts.board
 * @param {Child} [parts.remarks]
 * @param {Child} [parts.moves] buttons for the moves that cannot be made on the board
 * @param {Child[]} below
 */
export function tableCard(
  { standing, buttons, remark, summary },
  { board, remarks, moves },
  ...below
) {
  const said = html("div", { role: "status" }, !problemAt("move") && (remark || remarks));
  return panel(
    "table",
    "The board",
    html(
      "div",
      { id: "in-play", class: "in-play" },
      status(standing),
      board,
      html("div", { class: "toolbar row" }, buttons),
      html("div", { class: "remarks" }, errorSlot("move"), said, summary),
      moves,
    ),
    below,
  );
}

/**
 * @param {Play} play
 * @param {BoardGame} game
 * @returns {() => Child} draws the view
 */
export function playView(play, game) {
  const { lines, level, turn, key } = play;
  const { solved } = game;
  const here = linkTo(play.address);
  /** @type {Hint | undefined} */
  let given;
  /** @param {Scope} scope */
  async function askHint(scope) {
    given = await play.best(scope);
    hintedEarly = solved ? "" : here;
  }
  const hintless = !play.yourTurn || turn === CHANCE;

  return () => {
    playLine(lines);
    if (hintedEarly !== here) hintedEarly = "";
    const renewed = solved && hintedEarly ? job("hint", [key, here], play.best) : undefined;
    const hint = given ?? renewed?.value;
    const solution = solved ? undefined : solving(game.ask, key);
    const waiting = level === "perfect" && solution?.waiting;
    const thinking = !waiting && play.thinking();
    const thinks = thinking && thinking.running && turn !== CHANCE;
    const analysis = analysisJob(play, game);
    const reviewed = review(play, game, solution?.advice);
    const ended = game.over && lines.live;
    const remark = [
      hint && hintWords(hint),
      renewed && progressOf(renewed),
      waiting,
      waysBack(lines) || (thinking && progressOf(thinking)),
    ];
    const standing =
      whereWords(lines) + game.standing + (thinks ? ` The ${level} level is thinking…` : "");
    const table = game.table({
      standing: ended ? result(standing) : standing,
      buttons: [
        play.historyButtons(),
        button("hint", "Hint", askHint, { errors: "move", disabled: hintless }),
        play.pauseButton(),
      ],
      remark: remark.some(Boolean) && remark,
      summary: ended && reviewed.summary,
      hinted: hint?.move,
      values: analysis?.value?.moves,
    });
    return columns(
      [table],
      [
        waiting && solution.card,
        gameCard(play, game.settings(), reviewed.button, reviewed.mark),
        reviewed.card,
        analysisCard(play, analysis, solution?.advice),
        !waiting && solution?.card,
        game.cards(),
      ],
    );
  };
}
