// A study's report, which Prolog words and draws just as for `parlour game study --out`.
import { html, patch, svg } from "../common/dom.js";
import { link } from "../common/page.js";

/** @typedef {string | { tag: any, attributes: Attributes, children: Part[] }} Part */
/** @typedef {Record<"summary" | "findings" | "table" | "charts" | "method", Part>} Report */

/**
 * @param {Part} part
 * @param {string} game
 * @param {boolean} drawn it is within a chart
 * @returns {Child}
 */
function built(part, game, drawn = false) {
  if (typeof part === "string") return part;
  const { tag, attributes } = part;
  const inChart = drawn || tag === "svg";
  const children = part.children.map((child) => built(child, game, inChart));
  if (tag !== "a") return (inChart ? svg : html)(tag, attributes, children);
  const set = attributes["data-set"];
  return link({ game, set }, { "aria-label": `Play ${set}`.trim() }, children);
}

/**
 * The report has its own style sheet, which a shadow tree keeps apart from the page's.
 * @param {Report} report
 * @param {string} game
 * @param {string} key which study it is
 */
export function reportView({ findings, table, charts, method }, game, key) {
  /** @param {Element} host */
  function created(host) {
    const inside = host.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
    const show = () => (inside.hidden = false);
    inside.hidden = true;
    patch(inside, [
      html("link", { rel: "stylesheet", href: "game/report.css", onload: show, onerror: show }),
      [findings, table, charts, method].map((part) => built(part, game)),
    ]);
  }
  return html("div", { id: "report", key, created });
}
