// The start to recommend to a parent: fair, easy to lay out, and with every fish in play.
import { aside, card, row } from "../common/controls.js";
import { html } from "../common/dom.js";
import { job, progressOf } from "../common/jobs.js";
import { fresh, link } from "../common/page.js";
import { listed } from "../common/words.js";
import { ask, cellsOf, hasBoxSize, oddsWords, setupText } from "./game.js";
import { riverView } from "./river.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Odds} Odds */

// The conditions under which `parlour tempo study` recommends a setup.
const RECOMMENDED = { simple: true, max_fate: 0.8, top: 1 };
const CONDITIONS = "is easy to lay out and keeps every fish in play";

/** @param {Odds} odds */
export function gap({ boat, fish }) {
  return Math.abs(boat - fish);
}

/**
 * The recommended start in a game of this size, or null, and the odds from the usual one.
 * @param {Game} game
 */
export function fairStart(game) {
  return job("fair", game, async (scope) => {
    const size = { setup: undefined, river: game.river, fish: game.fish.length };
    const [{ setups }, usual] = await Promise.all([
      ask(scope, "sweep", { ...size, ...RECOMMENDED }),
      /** @type {Promise<Odds>} */ (ask(scope, "odds", size)),
    ]);
    /** @type {(Odds & { setup: string }) | undefined} */
    const best = setups[0];
    const fairer = best && gap(best) < gap(usual) ? { ...best, cells: cellsOf(best.setup) } : null;
    return { usual, fairer };
  });
}

/**
 * @param {Game} game
 * @param {import("./game.js").Place[]} [places] the start that is in use
 */
export function fairCard(game, places) {
  const search = fairStart(game);
  if (!search.value) return card("A fairer start", progressOf(search, "Comparing every start…"));
  const { usual, fairer } = search.value;
  const start = hasBoxSize(game) ? "The box’s start" : "The usual start";
  const lean =
    gap(usual) < 0.02
      ? "is close to fair"
      : `favours the ${usual.boat > usual.fish ? "boat" : "fish"}`;
  const verdict = `${start} ${lean}: ${oddsWords(usual)}.`;
  if (!fairer) return card("A fairer start", `${verdict} No start that ${CONDITIONS} is fairer.`);
  const { cells } = fairer;
  const setup = { setup: setupText(cells), river: game.river };
  const inUse = places?.toSorted().join() === cells.toSorted().join();
  return card(
    "A fairer start",
    html(
      "p",
      { id: "fair" },
      `${verdict} For a closer race, `,
      html("strong", {}, `put the fish on ${listed(cells)}`),
      `: ${oddsWords(fairer)}.`,
    ),
    html("div", { class: "small" }, riverView(game, { boat: 0, places: cells })),
    aside(`It is the fairest start that ${CONDITIONS}.`),
    row(
      inUse
        ? "This race has that start."
        : link(fresh(setup), { id: "play-fair", class: "button primary" }, "Play this start"),
    ),
  );
}
