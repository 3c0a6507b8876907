// Building the solution, with its progress, while play goes on.
import { aside, button, card, row } from "../common/controls.js";
import { html } from "../common/dom.js";
import { job, pause, progressOf } from "../common/jobs.js";
import { advance, go } from "../common/page.js";
import { errorSlot } from "../common/problems.js";
import { redraw } from "../common/screen.js";
import { ask } from "./game.js";

/**
 * @typedef {object} Status
 * @property {boolean} built
 * @property {boolean} building
 * @property {{ label: string, done: number, total: number, detail: string } | null} progress
 * @property {string | null} error
 */

const POLL_MILLISECONDS = 500;

/** @type {Status["progress"]} */
let latest = null;

/** @param {Scope} scope */
async function follow(scope) {
  for (;;) {
    await pause(scope, POLL_MILLISECONDS);
    /** @type {Status} */
    const { building, progress } = await ask(scope, "solution");
    latest = progress;
    if (!building) return advance(scope, {});
    redraw();
  }
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} cancel
 */
function control(id, label, cancel) {
  /** @param {Scope} scope */
  async function action(scope) {
    await ask(scope, "solve", { cancel });
    latest = null;
    await go({});
  }
  return [row(button(id, label, action)), errorSlot(id)];
}

/**
 * Nothing, once the solution is there.
 * @param {import("./game.js").Game} game
 * @param {Status} status
 */
export function solutionCard(game, { built, building, progress, error }) {
  if (built) return null;
  if (building) {
    const following = job("solution", game.size, follow);
    const { label = "Starting", done = 0, total = 0, detail = "" } = latest ?? progress ?? {};
    const bar = { id: "progress", "aria-label": label, max: total || 1, value: total > 0 && done };
    return card(
      "The solution",
      html("progress", bar),
      aside(`${label}. ${detail}`),
      following.problem && progressOf(following),
      control("stop-building", "Cancel", true),
    );
  }
  return card(
    "The solution",
    aside(
      "The solution holds the exact value of every position. It gives you full analysis, long " +
        "puzzles and the perfect level. It is built once, on this machine, and you can play " +
        "meanwhile.",
    ),
    error && html("p", { class: "bad" }, error),
    control("build", "Build the solution", false),
  );
}
