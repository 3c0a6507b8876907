// Axes, legends and a stacked column chart, in SVG.
import { html, svg } from "./dom.js";

/** @typedef {{ low: number, high: number, title: string, text: (value: number) => string }} Axis */
/** @typedef {{ name: string, label: string, values: number[] }} Series */

const MARGIN = { left: 52, right: 14, top: 10, bottom: 42 };

/**
 * Round values that cover an axis, about `count` of them.
 * @param {Axis} axis
 * @param {number} count
 * @param {number} smallestStep
 */
function ticks({ low, high }, count, smallestStep) {
  const rough = Math.max((high - low) / count, smallestStep, 1e-9);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * /** @type {number} */ ([1, 2, 5, 10].find((size) => size * unit >= rough));
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * The scales of a plot, and a function that puts its axes around what is plotted. It is drawn about
 * as wide as it will be shown, so that its labels keep their size on a phone.
 * @param {string} description
 * @param {Axis} across
 * @param {Axis} up
 * @param {{ width?: number, height?: number, wholeSteps?: boolean }} options
 */
export function plot(description, across, up, { width = 600, height = 240, wholeSteps } = {}) {
  width = Math.min(width, document.documentElement.clientWidth - 56);
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const x = (/** @type {number} */ value) =>
    left + ((value - across.low) / (across.high - across.low)) * (right - left);
  const y = (/** @type {number} */ value) =>
    bottom - ((value - up.low) / (up.high - up.low)) * (bottom - top);
  const middle = { "text-anchor": "middle" };
  const figure = (/** @type {Child[]} */ ...marks) =>
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description },
      ticks(up, 5, 0).map((value) => [
        svg("line", { class: "grid", x1: left, x2: right, y1: y(value), y2: y(value) }),
        svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, up.text(value)),
      ]),
      ticks(across, width / 60, wholeSteps ? 1 : 0).map((value) =>
        svg("text", { x: x(value), y: bottom + 16, ...middle }, across.text(value)),
      ),
      svg("text", { x: (left + right) / 2, y: height - 6, ...middle }, across.title),
      svg(
        "text",
        { transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)`, ...middle },
        up.title,
      ),
      marks,
    );
  return { figure, x, y };
}

/** @param {{ name: string, label: Child }[]} series */
export function legend(series) {
  const entry = (/** @type {(typeof series)[0]} */ { name, label }) =>
    html("li", {}, html("span", { class: `swatch ${name}` }), label);
  return html("ul", { class: "legend row" }, series.map(entry));
}

/**
 * A column for each whole number from `first` on, with the series stacked in order.
 * @param {object} chart
 * @param {string} chart.description
 * @param {Series[]} chart.series
 * @param {number} chart.first
 * @param {string} chart.across
 * @param {string} chart.up
 * @param {(value: number) => string} chart.tick words a value on the axis
 * @param {(value: number) => string} chart.exact words a value in a column's tooltip
 * @param {number} [chart.width]
 */
export function columnChart({ description, series, first, across, up, tick, exact, width }) {
  const totals = series[0].values.map((_, at) => series.reduce((sum, s) => sum + s.values[at], 0));
  const { figure, x, y } = plot(
    description,
    { low: first - 0.5, high: first + totals.length - 0.5, title: across, text: String },
    { low: 0, high: Math.max(...totals) * 1.08 || 1, title: up, text: tick },
    { width, wholeSteps: true },
  );
  const columnWidth = Math.min((x(1) - x(0)) * 0.84, 56);
  const columns = totals.map((_, at) => {
    const lines = series.map(({ label, values }) => `${label}: ${exact(values[at])}`);
    let above = 0;
    const boxes = series.map(({ name, values }) => {
      const below = above;
      above += values[at];
      const box = { x: x(first + at) - columnWidth / 2, y: y(above), height: y(below) - y(above) };
      return svg("rect", { class: name, width: columnWidth, ...box });
    });
    return svg("g", {}, svg("title", {}, [`${across}: ${first + at}`, ...lines].join("\n")), boxes);
  });
  return figure(columns);
}
