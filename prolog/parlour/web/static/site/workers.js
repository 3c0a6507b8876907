// Shares the questions among a few Web Workers, so that a quick one need not wait for a slow one.
// As with the server's processes, a worker holds at most one game file, answers only once if that
// is not pure, and is ended to cancel its work.

/** @typedef {import("../common/transport.js").Reply} Reply */

/**
 * @typedef {object} Task
 * @property {import("./prolog.js").Question} question with all the solutions of its game
 * @property {import("./prolog.js").Engine} engine
 * @property {(reply: Reply) => void} settle
 * @property {(progress: object) => void} report
 * @property {boolean} impatient it has waited long enough for another worker to be started
 */

/** @typedef {{ worker: Worker, ready: boolean, game?: string, solutions: number, task?: Task }} Held */

const MOST_WORKERS = 4;
const PATIENCE_MILLISECONDS = 300;
/** To start a worker takes about as long, so unwanted work gets this time to finish. */
const GRACE_MILLISECONDS = 1000;

/** @type {Set<Held>} */
const workers = new Set();
/** @type {Set<Task>} */
const waiting = new Set();

/** @param {Held} held */
function end(held) {
  held.worker.terminate();
  workers.delete(held);
}

/**
 * @param {Held} held
 * @param {string} cause
 */
function crashed(held, cause) {
  const error = `Prolog has stopped in this browser: ${cause}`;
  const failed = held.ready ? [held.task] : [...waiting];
  for (const task of failed) task?.settle({ status: 500, body: { error } });
  end(held);
}

/** @param {import("./prolog.js").Engine} engine */
function start(engine) {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  /** @type {Held} */
  const held = { worker, ready: false, solutions: 0 };
  workers.add(held);
  worker.onerror = ({ message }) => {
    crashed(held, message ?? "it could not be loaded.");
    dispatch();
  };
  worker.onmessage = ({ data: { progress, answer, crash } }) => {
    if (progress) return held.task?.report(progress);
    if (crash !== undefined) crashed(held, crash);
    else if (answer) held.task?.settle(answer);
    Object.assign(held, { ready: true, task: undefined });
    if (answer && !answer.reusable) {
      end(held);
      start(engine);
    }
    dispatch();
  };
  worker.postMessage(engine);
}

/**
 * @param {Held} held
 * @param {Task} task
 */
function give(held, task) {
  const { game, solutions } = task.question;
  waiting.delete(task);
  held.task = task;
  held.worker.postMessage({ ...task.question, solutions: solutions.slice(held.solutions) });
  if (game) Object.assign(held, { game, solutions: Math.max(held.solutions, solutions.length) });
}

function dispatch() {
  for (const task of waiting) {
    const { game } = task.question;
    const idle = [...workers].filter((held) => held.ready && !held.task);
    const suited =
      idle.find((held) => !game || held.game === game) ?? idle.find((held) => !held.game);
    if (suited) give(suited, task);
    else if ([...workers].every(({ ready }) => ready)) {
      if (idle.length > 0) end(idle[0]);
      const needed = idle.length > 0 || workers.size === 0 || task.impatient;
      if (needed && workers.size < MOST_WORKERS) start(task.engine);
    }
  }
}

/**
 * @param {import("./prolog.js").Engine} engine
 * @param {import("./prolog.js").Question} question
 * @param {AbortSignal} signal
 * @param {Task["report"]} report
 * @returns {Promise<Reply>}
 */
export function askProlog(engine, question, signal, report = () => {}) {
  return new Promise((resolve) => {
    /** @type {Task} */
    const task = { question, engine, settle, report, impatient: false };
    /** @param {Reply} reply */
    function settle(reply) {
      waiting.delete(task);
      signal.removeEventListener("abort", cancel);
      resolve(reply);
    }
    function cancel() {
      settle({ status: 503, body: { error: "Cancelled." } });
      setTimeout(() => {
        for (const held of workers) if (held.task === task) end(held);
        dispatch();
      }, GRACE_MILLISECONDS);
    }
    if (signal.aborted) return cancel();
    signal.addEventListener("abort", cancel);
    waiting.add(task);
    setTimeout(() => {
      task.impatient = true;
      dispatch();
    }, PATIENCE_MILLISECONDS);
    dispatch();
  });
}
