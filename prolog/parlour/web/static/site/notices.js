// What only a static site says: how far it is with starting, and what it does without the C library.
import { html, patch } from "../common/dom.js";

const WITHOUT_C = [
  "Period 5 is not solved here. Its hints, puzzles and reviews come from a short search.",
  "A game file has the level “perfect” only if it is small. Its page says whether it is.",
  "Searches and studies run in Prolog, so they are slower and look less far ahead.",
  "Mastermind’s hints take longer, and its largest games are left out.",
];

const starting = document.createElement("div");
const footer = document.createElement("footer");
document.getElementById("view")?.before(starting);
document.body.append(footer);

/**
 * @param {string | false} doing
 * @param {number} [share] how much of it is done
 */
export function showStart(doing, share) {
  const bar = html("progress", { value: share, "aria-label": doing });
  patch(starting, doing && html("p", { id: "starting", class: "notice row" }, bar, doing));
}

/** @param {string} state whether the site works offline */
export function showFooter(state) {
  patch(footer, [
    html("p", { id: "offline", role: "status" }, state),
    html(
      "details",
      { id: "without-c" },
      html("summary", {}, "This site runs in your browser, without Parlour’s C library"),
      html(
        "ul",
        {},
        WITHOUT_C.map((words) => html("li", {}, words)),
      ),
      html("p", {}, html("a", { href: "engine/LICENSE.txt" }, "It runs on SWI-Prolog.")),
    ),
  ]);
}
