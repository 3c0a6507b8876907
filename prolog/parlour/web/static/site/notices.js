// What only a static site says: how far it is with starting, and what it does without the C library.
import { html, patch } from "../common/dom.js";

const WITHOUT_C = {
  mastermind:
    "Mastermind’s hints and reviews follow a good rule of thumb, and are not proved to be the " +
    "best. Its largest games are slow, or left out.",
  period5:
    "Period 5 is not solved here, so it has no perfect level. Its hints, puzzles and reviews " +
    "come from a short search.",
  tempo: "Tempo’s odds are exact. They take longer, and its largest games are left out.",
  game:
    "A game file has the perfect level only if it is small. Searches and studies are slower, " +
    "and so look less far ahead.",
};
const HERE = "This site runs in your browser, without Parlour’s C library.";

const starting = document.createElement("div");
const footer = document.createElement("footer");
document.getElementById("view")?.before(starting);
document.body.append(footer);

const [, own] =
  Object.entries(WITHOUT_C).find(([page]) => document.querySelector(`[src^="${page}/main"]`)) ?? [];

// The front page says what an installed Parlour knows, so there this comes first.
if (!own) {
  const notice = document.createElement("div");
  document.querySelector("h1")?.after(notice);
  const list = Object.values(WITHOUT_C).map((words) => html("li", {}, words));
  const summary = html("summary", {}, `${HERE} So it knows less than is said below.`);
  patch(
    notice,
    html("details", { id: "without-c", class: "notice" }, summary, html("ul", {}, list)),
  );
}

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
    own && html("p", { id: "without-c" }, `${HERE} ${own}`),
    html("p", {}, html("a", { href: "engine/LICENSE.txt" }, "It runs on SWI-Prolog.")),
  ]);
}
