// The moves of a game that gave something away, each with a better one, and a graph of its value.
import { attempt } from "./actions.js";
import { isKnown, valueWords } from "./analysis.js";
import { plot } from "./charts.js";
import { aside, button, panel, row } from "./controls.js";
import { bareButton, html, svg } from "./dom.js";
import { job, progressOf } from "./jobs.js";
import { openLine, seek } from "./lines.js";
import { go } from "./page.js";
import { turnTo } from "./screen.js";
import { percent, points } from "./words.js";

/**
 * @typedef {object} Judgement
 * @property {string} player
 * @property {string} side
 * @property {boolean | null} judged null if the move was no choice
 * @property {string | null} verdict on a mistake
 * @property {string | null} doubt about a move that is not judged
 * @property {MoveValue | null} best
 */
/** @typedef {MoveValue & Judgement & { cost?: number }} Turn a move, as `replay` judges it */
/** @typedef {{ moves: Turn[], headline: string, unjudged: number }} Replay */

/** @param {Value} known */
function hasPoints({ value, scores }) {
  return Boolean(scores) || typeof value === "number";
}

/**
 * A win stands at least half way up, and higher the nearer it is. Points stand as they are.
 * @param {string[]} sides
 * @param {Turn} turn
 */
function heightOf([first, second], { side, value, plies, odds, scores }) {
  const sign = side === first ? 1 : -1;
  if (scores) return (scores[first] ?? 0) - (scores[second] ?? 0);
  if (typeof value === "number") return sign * value;
  if (odds) return (odds[first] ?? 0) - (second ? (odds[second] ?? 0) : 1 - (odds[first] ?? 0));
  const nearness = 1 / Math.sqrt(Math.max(plies ?? Infinity, 1));
  const height = (0.5 + 0.5 * nearness) * sign;
  return { win: height, draw: 0, loss: -height }[value ?? ""] ?? null;
}

/**
 * @param {Lines} lines
 * @param {Turn[]} turns
 * @param {string[]} sides
 */
function valueGraph(lines, turns, sides) {
  const alone = turns.some(hasPoints) ? ["More points", "Fewer"] : ["Winning", "Losing"];
  const [top, bottom] = sides.length > 1 ? sides : alone;
  const sizes = turns.filter(hasPoints).map((turn) => Math.abs(heightOf(sides, turn) ?? 0));
  // The highest bar leaves room for the mark of a mistake.
  const scale = 1.2 * Math.max(0, ...sizes) || 1;
  const { figure, x, y } = plot(
    "The value of the game after each ply. Its mistakes are listed below.",
    { low: 0.5, high: turns.length + 0.5, title: "Ply", text: String },
    { low: -1.05, high: 1.05, title: `${bottom} ← → ${top}`, text: () => "" },
    { width: 380, height: 230, wholeSteps: true },
  );
  const width = x(1) - x(0);
  const columns = turns.map((turn, at) => {
    const worth = heightOf(sides, turn);
    const height = worth && worth / scale;
    const [high, low] = [y(Math.max(height ?? 0, 0.02)), y(Math.min(height ?? 0, -0.02))];
    const left = x(at + 0.5);
    const onclick = () => attempt("review", () => seek(lines, at + 1));
    return svg(
      "g",
      { class: at + 1 === lines.ply ? "ply current" : "ply", "data-pressable": true, onclick },
      svg("title", {}, `${at + 1}. ${turn.move} by ${turn.player}: ${valueWords(turn)}`),
      svg("rect", { class: "column", x: left, width, y: y(1.05), height: y(-1.05) - y(1.05) }),
      height === null
        ? svg("circle", { class: "unknown", cx: x(at + 1), cy: y(0), r: Math.min(width / 3, 3) })
        : svg("rect", {
            class: turn.verdict ? "value mistake" : "value",
            x: left + width * 0.1,
            width: width * 0.8,
            y: high,
            height: low - high,
          }),
      turn.verdict && svg("text", { x: x(at + 1), y: y(1.05) + 10, "text-anchor": "middle" }, "?"),
    );
  });
  return figure(columns);
}

/** @param {Turn} turn */
function findingWords({ verdict, doubt, best, cost }) {
  if (!best) return doubt && `is not judged: it ${doubt}.`;
  if (doubt) return `is not judged: it ${doubt}, as ${best.move} is ${valueWords(best)}.`;
  const price = cost && (hasPoints(best) ? `${points(cost)} in points` : percent(cost));
  const better = best.odds ? best.move : `${best.move}, ${valueWords(best)}`;
  return `${price ? `cost ${price}` : verdict}. Better: ${better}.`;
}

/**
 * @param {Lines} lines
 * @param {Replay} replay
 * @param {string[]} sides
 * @param {string} advice
 */
function findings(lines, { moves: turns, headline, unjudged }, sides, advice) {
  const entries = turns.flatMap((turn, at) => {
    const { move, player, best } = turn;
    const words = findingWords(turn);
    if (!words) return [];
    const show = () => openLine(lines, at, [best?.move ?? move]);
    return html(
      "li",
      {},
      html("span", {}, `${at + 1}. ${move} by ${player} ${words}`),
      best && button(`better-${at + 1}`, "Show", show, { "aria-label": `Show ${best.move}` }),
    );
  });
  return [
    html("p", { id: "mistakes" }, headline),
    unjudged > 0 && aside(`Only what a short search proves is judged. ${advice}`),
    valueGraph(lines, turns, sides),
    aside(
      "Each bar is who stands better after that ply. A ? marks a mistake. Click one to see it.",
      !turns.every(isKnown) && " A dot is a value that is not known.",
    ),
    entries.length > 0 && html("ol", { class: "mistakes", tabindex: 0 }, entries),
    turns[0].odds && aside("This judges the choice and not the luck."),
  ];
}

/**
 * A game is reviewed when it is over, or as far as it has come when that is asked for. This gives
 * the button that asks, the mark for a mistake in the list of moves, the card, and its summary.
 * @param {Play} play
 * @param {BoardGame} game
 * @param {string} advice on the moves that a search cannot judge
 */
export function review({ address, lines, key }, { ask, over, sides }, advice = "") {
  const { moves } = lines;
  const wanted = moves.length > 0 && (over || address.review === String(moves.length));
  const request = () => go({ review: moves.length }, { replace: true });
  const control = button("review", "Review so far", request, { disabled: wanted || !moves.length });
  if (!wanted) return { button: control };

  /** @type {import("./jobs.js").Job<Replay>} */
  const replay = job("review", [key, moves], (scope) => ask(scope, "replay", { moves }));
  const found = replay.value;
  const turns = found?.moves;
  return {
    button: control,
    mark: (/** @type {number} */ at) =>
      turns?.[at].verdict && html("strong", { title: turns[at].verdict }, " ?"),
    summary:
      found &&
      row(
        html("span", {}, found.headline),
        bareButton("to-review", "See the review", () => turnTo("review-card")),
      ),
    card: panel(
      "review-card",
      "Review",
      html("h2", {}, "Review"),
      progressOf(replay, "Judging the moves…"),
      found && findings(lines, found, sides, advice),
    ),
  };
}
