// Solving a game behind its page: by itself if the server says that it may, or else at a button.
// Once the solution is there, the view is loaded again.
import { Refusal } from "./api.js";
import { aside, button, panel, row } from "./controls.js";
import { html } from "./dom.js";
import { job, pause, progressOf } from "./jobs.js";
import { advance } from "./page.js";
import { errorSlot, pageWords } from "./problems.js";
import { redraw } from "./screen.js";

/**
 * @typedef {object} Status
 * @property {boolean} built
 * @property {boolean} building
 * @property {{ label: string, done: number, total: number, detail: string } | null} progress
 * @property {string | null} error
 * @property {string | null} unavailable why the game cannot be solved
 * @property {boolean} [automatic] it is to be solved without being asked for
 * @property {string | null} [note] why that has not come off
 */

/** @typedef {import("./jobs.js").Job<Status>} Following */

const POLL_MILLISECONDS = 400;
const ABOUT =
  "The solution holds the value of every position. It gives exact hints, analysis and reviews, " +
  "and the perfect level. It is built once, and you can play meanwhile.";

/** @param {string} reason */
function inPageWords(reason) {
  return pageWords(new Refusal(reason));
}

/**
 * A job whose value is the latest status, even while it runs. It starts an automatic solve only
 * once, or two pages would for ever stop each other's.
 * @param {import("./api.js").Ask} ask
 * @param {unknown} key
 */
function following(ask, key) {
  /** @type {Following} */
  const made = job("solution", key, async (scope) => {
    /** @type {Status} */
    let status = await ask(scope, "solution");
    if (status.automatic) status = await ask(scope, "solve", { automatic: true });
    while (status.building) {
      made.value = status;
      redraw();
      await pause(scope, POLL_MILLISECONDS);
      status = await ask(scope, "solution");
    }
    if (status.built) await advance(scope, {});
    return status;
  });
  return made;
}

/**
 * @param {import("./api.js").Ask} ask
 * @param {Following} followed
 * @param {string} about
 */
function contents(ask, followed, about) {
  if (followed.problem) return progressOf(followed);
  if (!followed.value || followed.value.built) return null;
  const { building, progress, error, unavailable, note } = followed.value;
  if (unavailable) return html("p", {}, inPageWords(unavailable));

  /** @param {Scope} scope */
  async function change(scope) {
    followed.value = await ask(scope, "solve", { cancel: building });
    followed.start();
  }
  const [id, words] = building ? ["stop-building", "Cancel"] : ["build", "Build the solution"];
  const { label = "Starting", done = 0, total = 0, detail = "" } = progress ?? {};
  const bar = { id: "progress", "aria-label": label, max: total || 1, value: total > 0 && done };
  return [
    aside(about),
    building && [html("progress", bar), aside(`${label}. ${detail}`)],
    note && html("p", {}, note),
    error && html("p", { class: "bad" }, inPageWords(error)),
    row(button(id, words, change)),
    errorSlot(id),
  ];
}

/**
 * For each drawing of a view whose game is not solved. This gives the card, a sentence on what a
 * search leaves open, and another for when it is the perfect level's turn.
 * @param {import("./api.js").Ask} ask
 * @param {unknown} key all that names the game
 * @param {string} about what the solution is good for
 */
export function solving(ask, key, about = ABOUT) {
  const followed = following(ask, key);
  const { building, unavailable } = followed.value ?? { building: !followed.problem };
  const shown = contents(ask, followed, about);
  const card = shown && panel("solution", "The solution", html("h2", {}, "The solution"), shown);
  const needs = "The perfect level needs the solution";
  const [advice, waiting] = unavailable
    ? ["This game cannot be solved here.", `${needs}, which cannot be had. Choose another level.`]
    : building
      ? ["This is renewed if the game gets solved.", `${needs}, and is waiting for it.`]
      : ["Build the solution to know the rest.", `${needs}. Build it, or choose another level.`];
  return { card, advice, waiting };
}
