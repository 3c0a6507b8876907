// What a person asks for is done one thing at a time, in order. An action changes nothing until the
// server has agreed, so one that is refused or cancelled leaves the page as it was.
import { Refusal } from "./api.js";
import { clearProblem, complain } from "./problems.js";
import { address, redraw } from "./screen.js";

/** @typedef {(scope: Scope) => unknown} Action */

/**
 * @typedef {object} Turn
 * @property {string} name
 * @property {AbortController} controller
 * @property {number} age how many of the two waits below have passed
 */

/** The id for actions that open a view, and so belong to none. */
export const TABS = "tabs";

const SLOW_MILLISECONDS = 600;
const PATIENCE_MILLISECONDS = 2000;

/** @type {Turn[]} */
const queue = [];
/** @type {Promise<unknown>} */
let last = Promise.resolve();

export function isBusy() {
  return queue.length > 0;
}

/** Whether the action under way has taken long enough to say so. */
export function isSlow() {
  return queue[0]?.age > 0;
}

/** The scope of the action under way. */
export function acting() {
  return { address: address(), signal: queue[0].controller.signal };
}

export async function untilIdle() {
  while (isBusy()) await last;
}

export function cancelActions() {
  for (const { controller } of queue) controller.abort();
}

/** A slow action gives way to whatever is asked for after it. */
function giveWay() {
  if (queue.length > 1 && queue[0].age > 1) queue[0].controller.abort();
}

/**
 * Runs an action after those before it, unless one of this name is still to finish. A refusal
 * appears at the control with this id.
 * @param {string} id
 * @param {Action} action
 * @param {string} name
 * @returns {Promise<unknown>} settles when it is over, however it ends
 */
export function attempt(id, action, name = id) {
  const underWay = queue.some((turn) => turn.name === name && !turn.controller.signal.aborted);
  if (underWay) return last;
  const turn = { name, controller: new AbortController(), age: 0 };
  const { signal } = turn.controller;
  const { view } = address();

  async function run() {
    const timers = [SLOW_MILLISECONDS, PATIENCE_MILLISECONDS].map((wait) =>
      setTimeout(() => {
        turn.age++;
        giveWay();
        redraw();
      }, wait),
    );
    try {
      // A control of a view that has been left has nothing to act on.
      if (!signal.aborted && (view === address().view || id === TABS)) await action(acting());
    } catch (error) {
      if (error instanceof Refusal) complain(id, error, () => attempt(id, action, name));
      else if (!signal.aborted) reportError(error);
    } finally {
      timers.forEach(clearTimeout);
      queue.shift();
      redraw();
    }
  }

  clearProblem();
  queue.push(turn);
  last = last.then(run);
  giveWay();
  redraw();
  return last;
}
