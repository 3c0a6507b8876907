// The value of a position and of each move, and the line of best play.
import { aside, button, panel, row, toggle } from "./controls.js";
import { html } from "./dom.js";
import { job, progressOf } from "./jobs.js";
import { makeMove, openLine } from "./lines.js";
import { go } from "./page.js";
import { counted, listed, percent, points } from "./words.js";

/**
 * A game of chance has `odds` for each result. Any other has a `value` for the side that moves. In
 * a game of points that is a number, and a solution has each name's expected `scores` too.
 * @typedef {Record<string, number>} Figures
 * @typedef {{ value: string | number | null, plies: number | null }} Worth
 * @typedef {Worth & { odds?: Figures, scores?: Figures }} Value
 * @typedef {Value & { move: string }} MoveValue
 * @typedef {Value & { moves: MoveValue[], line: string[] }} Analysis
 */

/** @param {Value} known */
export function isKnown({ value, odds, scores }) {
  return Boolean(odds || scores) || (value ?? "unknown") !== "unknown";
}

/** @param {Figures} scores */
export function scoreWords(scores) {
  return listed(Object.entries(scores).map(([name, score]) => `${name} ${points(score)}`));
}

/** @param {Value} known */
export function valueWords(known) {
  const { value, plies, odds, scores } = known;
  if (!isKnown(known)) return "not known";
  if (scores) return scoreWords(scores);
  if (typeof value === "number") return `worth ${points(value, "exceptZero")}`;
  if (!odds)
    return plies === null ? `a ${value}` : `a ${value} in ${counted(plies, "ply", "plies")}`;
  const possible = Object.entries(odds).filter(([, chance]) => chance > 0);
  return listed(possible.map(([name, chance]) => `${name} ${percent(chance)}`));
}

/** @param {Value} known */
function lacksLength({ value, plies }) {
  return (value === "win" || value === "loss") && plies === null;
}

/**
 * A value in two or three characters, such as W5 or +8.
 * @param {Value} known
 * @param {string} before
 */
export function badge(known, before = "") {
  const { value, plies } = known;
  if (typeof value === "number")
    return html("span", { class: "badge" }, before + points(value, "exceptZero"));
  const text = isKnown(known) ? `${value?.[0].toUpperCase()}${plies ?? ""}` : "?";
  return html("span", { class: `badge ${value}` }, before + text);
}

/**
 * @param {Play} play
 * @param {BoardGame} game
 * @returns {import("./jobs.js").Job<Analysis> | undefined}
 */
export function analysisJob({ address, turn, key, lines: { shown } }, { ask }) {
  if (address.analysis === undefined || turn === null) return undefined;
  return job("analysis", [key, shown], (scope) => ask(scope, "analyse", { moves: shown }));
}

/**
 * @param {Play} play
 * @param {Analysis} analysis
 * @param {string} advice
 */
function findings({ lines, turn, yourTurn }, analysis, advice) {
  const { moves, line, odds, scores } = analysis;
  const wordy = odds || scores;
  const margins = moves.some(({ value }) => typeof value === "number");
  const { ply, step } = lines;
  const choice = (/** @type {MoveValue} */ known) =>
    button(
      `try-${encodeURIComponent(known.move)}`,
      [known.move, " ", wordy ? html("span", { class: "aside" }, valueWords(known)) : badge(known)],
      () => makeMove(lines, known.move),
      { class: "plain code", disabled: !yourTurn, title: valueWords(known) },
    );
  const open = (/** @type {string | null} */ playing) =>
    openLine(lines, ply, [...lines.line.slice(0, step), ...line], { step: step + 1, playing });
  const whose = odds ? "Odds" : scores ? "Points with best play" : `For ${turn}`;
  return [
    html("p", { class: "status", id: "value" }, `${whose}: ${valueWords(analysis)}`),
    line.length > 0 && [
      row(
        button("step-line", "Step through the best line", () => open(null)),
        button("play-line", "Play it out", () => open("true")),
      ),
      html("p", { class: "line code" }, line.join(" ")),
    ],
    html("div", { class: wordy ? "valued wordy" : "valued" }, moves.map(choice)),
    !wordy &&
      aside(
        margins
          ? "A number is the side’s own final points, less those of any opponent."
          : "W wins and L loses in that many plies, counting both sides’ moves. D draws.",
      ),
    moves.some(lacksLength) && aside("A W or L without a number is proved, but not its length."),
    !moves.every(isKnown) && aside(`A ? is what a short search leaves open. ${advice}`),
  ];
}

/**
 * @param {Play} play
 * @param {ReturnType<typeof analysisJob>} analysis
 * @param {string} advice on the values that a search leaves open
 */
export function analysisCard(play, analysis, advice = "") {
  return analysisPanel(play.address, analysis, (found) => findings(play, found, advice));
}

/**
 * The switch for analysis, and what its job has found.
 * @template Found
 * @param {Address} address
 * @param {import("./jobs.js").Job<Found> | undefined} analysis
 * @param {(found: Found) => Child} draw
 */
export function analysisPanel(address, analysis, draw) {
  const change = (/** @type {boolean} */ on) =>
    go({ analysis: on ? "on" : null }, { replace: true });
  return panel(
    "analysis-card",
    "Analysis",
    toggle("analysis", "Analysis", address.analysis !== undefined, change),
    analysis && progressOf(analysis, "Thinking…"),
    analysis?.value && draw(analysis.value),
  );
}
