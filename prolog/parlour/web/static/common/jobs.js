// Work that goes on behind a view, such as a review or the computer's move. A view asks for a job
// each time that it is drawn, and the job is cancelled once it is no longer asked for.
import { Refusal } from "./api.js";
import { bareButton, html } from "./dom.js";
import { pageWords } from "./problems.js";
import { address, redraw } from "./screen.js";

/**
 * @template T
 * @typedef {object} Job
 * @property {string} id
 * @property {T} [value]
 * @property {string} [problem] why it has stopped without a value
 * @property {boolean} running
 * @property {boolean} slow
 * @property {() => void} cancel
 * @property {() => void} start again, in place of any run that is under way
 */

const SLOW_MILLISECONDS = 1200;

/** @type {Map<string, Job<any>>} */
const jobs = new Map();
/** @type {Set<string>} */
const wanted = new Set();

/**
 * @template T
 * @param {string} id
 * @param {unknown} key all that the work depends on: under another key it starts again
 * @param {(scope: Scope) => Promise<T>} work
 * @returns {Job<T>}
 */
export function job(id, key, work) {
  const name = JSON.stringify([id, key]);
  wanted.add(name);
  const known = jobs.get(name);
  if (known) return known;

  let controller = new AbortController();
  /** @type {Job<T>} */
  const made = { id, running: true, slow: false, start, cancel: () => controller.abort() };
  async function start() {
    controller.abort();
    const { signal } = (controller = new AbortController());
    Object.assign(made, { running: true, slow: false, problem: undefined });
    const timer = setTimeout(() => {
      made.slow = true;
      redraw();
    }, SLOW_MILLISECONDS);
    try {
      made.value = await work({ address: address(), signal });
    } catch (error) {
      if (error instanceof Refusal) made.problem = pageWords(error);
      else if (!signal.aborted) reportError(error);
      else if (signal === controller.signal) made.problem = "Cancelled.";
    }
    clearTimeout(timer);
    if (signal !== controller.signal) return;
    made.running = false;
    if (jobs.get(name) === made) redraw();
  }
  jobs.set(name, made);
  start();
  return made;
}

/** Cancels the jobs that have not been asked for since the last call. */
export function dropUnwantedJobs() {
  for (const [name, { cancel }] of jobs) {
    if (wanted.has(name)) continue;
    jobs.delete(name);
    cancel();
  }
  wanted.clear();
}

export function working(doing = "Working…") {
  return html("span", { class: "working named" }, html("progress", { "aria-hidden": true }), doing);
}

/**
 * That a job is under way, or why it has stopped, with a way to stop or start it.
 * @param {Job<unknown>} job
 * @param {string} [doing] without this, a job goes unmentioned until it is slow
 */
export function progressOf({ id, running, slow, problem, start, cancel }, doing) {
  if (running ? !doing && !slow : !problem) return null;
  const restart = () => {
    start();
    redraw();
  };
  const control = running
    ? bareButton(`cancel-${id}`, "Cancel", cancel)
    : bareButton(`retry-${id}`, "Try again", restart);
  return html(
    "div",
    { class: "progress row", role: "status" },
    running ? working(doing) : html("span", { class: "bad" }, problem),
    (slow || !running) && control,
  );
}

/**
 * @param {Scope} scope
 * @param {number} milliseconds
 */
export async function pause({ signal }, milliseconds) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
