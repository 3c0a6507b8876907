// The setups as a table to sort, and the same table as CSV.
import { button, row, table } from "../common/controls.js";
import { html } from "../common/dom.js";
import { fresh, go, link } from "../common/page.js";
import { percent } from "../common/words.js";
import { gap } from "./fair.js";
import { cellsOf, isBox } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @typedef {object} Figures
 * @property {string} setup
 * @property {number} spread
 * @property {number} fate
 * @property {boolean} simple
 * @property {Record<string, number | null>} rolls
 */

/** @typedef {import("./game.js").Odds & Figures} Row */

const PAGE_ROWS = 25;

/**
 * @type {{ key: string, label: string, value: (row: Row) => any, text?: (value: any) => string }[]}
 */
const COLUMNS = [
  { key: "setup", label: "Setup", value: (row) => row.setup },
  { key: "gap", label: "Gap", value: gap, text: (value) => percent(value, 2) },
  { key: "boat", label: "Boat", value: (row) => row.boat, text: percent },
  { key: "fish", label: "Fish", value: (row) => row.fish, text: percent },
  { key: "tie", label: "Tie", value: (row) => row.tie, text: percent },
  { key: "fate", label: "Surest fate", value: (row) => row.fate, text: percent },
  { key: "spread", label: "Spread", value: (row) => row.spread },
  {
    key: "rolls",
    label: "Rolls",
    value: (row) => row.rolls.all,
    text: (n) => n?.toFixed(1) ?? "–",
  },
];

/**
 * @param {Game} game
 * @param {Row} row
 */
export function designAddress({ river }, { setup }) {
  return fresh({ view: "design", setup, river: setup.includes(" ") ? river : null });
}

/**
 * @param {Row[]} rows
 * @param {Address} address
 */
export function sorted(rows, { sort, order }) {
  const sign = order === "descending" ? -1 : 1;
  const by = COLUMNS.find(({ key }) => key === sort)?.value;
  if (!by) return rows;
  return rows.toSorted((a, b) => sign * (Number(by(a) > by(b)) - Number(by(a) < by(b))));
}

/**
 * The columns of the command's CSV, and the gap.
 * @param {Row[]} rows
 */
export function csv(rows) {
  const mayNeverEnd = rows.some(({ endless }) => endless);
  /** @param {Row} row */
  function record(row) {
    const { setup, boat, fish, tie, endless = 0, rolls, fate, spread, simple } = row;
    const cells = cellsOf(setup).join(" ");
    const lengths = ["boat", "fish", "tie", "all"].map((end) => [`rolls_${end}`, rolls[end]]);
    const figures = { boat, fish, tie, ...Object.fromEntries(lengths), fate, spread, simple };
    return { setup, cells, ...figures, gap: gap(row), ...(mayNeverEnd && { endless }) };
  }
  const records = rows.map(record);
  const lines = [Object.keys(records[0]), ...records.map(Object.values)];
  return lines.map((line) => `${line.join(",")}\r\n`).join("");
}

/**
 * A small river with the number of fish on each cell, and those cells in words.
 * @param {Game} game
 * @param {Row} row
 */
function setupView(game, row) {
  const cells = cellsOf(row.setup);
  const strip = Array.from({ length: game.river + 2 }, (_, cell) => {
    const count = cells.filter((at) => at === cell).length;
    return html("span", { class: count > 0 && "stocked" }, count);
  });
  const words = cells.join(", ");
  return [
    link(designAddress(game, row), { class: "strip", title: `Fish on ${words}` }, strip),
    html("span", { class: "where" }, words, isBox(game, cells) && html("strong", {}, " the box")),
  ];
}

/**
 * @param {Game} game
 * @param {Row[]} rows in order
 * @param {Address} address
 */
export function ranking(game, rows, { sort, order, rows: wanted }) {
  const shown = rows.slice(0, Number(wanted) || PAGE_ROWS);
  const headings = COLUMNS.map(({ key, label }) => {
    const descending = key === sort && order === "descending";
    const next = key === sort && !descending ? "descending" : null;
    const direction = descending ? "descending" : "ascending";
    const control = button(`sort-${key}`, label, () => go({ sort: key, order: next }), {
      class: "plain",
    });
    return html("th", { scope: "col", "aria-sort": key === sort ? direction : undefined }, control);
  });
  const cells = (/** @type {Row} */ row) => [
    setupView(game, row),
    ...COLUMNS.slice(1).map(({ value, text = String }) => text(value(row))),
  ];
  const more = () => go({ rows: shown.length * 4 }, { replace: true });
  return [
    table("Setups", headings, shown.map(cells)),
    shown.length < rows.length && row(button("more", "Show more", more)),
  ];
}
