// The routes `solution` and `solve` of a static site. A game under other settings than the site's is
// solved by a worker in the background, and its table is then given to the others.

/**
 * @callback AskProlog
 * @param {string} route
 * @param {object} fields
 * @param {string | undefined} game
 * @param {AbortSignal} signal
 * @param {(progress: object) => void} [report]
 * @returns {Promise<import("../common/transport.js").Reply>}
 */

const IDLE = { built: false, building: false, progress: null, error: null, unavailable: null };
const PERIOD_5 =
  "Period 5’s solution needs Parlour’s C library, which this site does not have. " +
  "A short search stands in for it.";

/** @type {Map<string, object>} */
const outcomes = new Map();
/** @type {{ key: string, stop: AbortController, progress: object | null } | undefined} */
let running;

/**
 * @param {string} key
 * @param {{ game: string, set?: string }} fields
 * @param {string[]} solutions
 * @param {AskProlog} ask
 */
async function solve(key, fields, solutions, ask) {
  running?.stop.abort();
  /** @type {typeof running} */
  const own = (running = { key, stop: new AbortController(), progress: null });
  const report = (/** @type {object} */ progress) => (own.progress = progress);
  const { body } = await ask("game/packed", fields, fields.game, own.stop.signal, report);
  if (running === own) running = undefined;
  if (own.stop.signal.aborted) return;
  const { text, why = null, error = null } = body;
  if (text) solutions.push(text);
  outcomes.set(key, { built: Boolean(text), unavailable: why, error });
}

/**
 * @param {string} name the route's
 * @param {{ set?: string, cancel?: boolean }} fields
 * @param {import("./download.js").Manifest["games"][0] | undefined} game none for Period 5
 * @param {string[]} solutions the game's, to add to
 * @param {AskProlog} ask
 */
export function solutionRoute(name, { set, cancel }, game, solutions, ask) {
  if (!game) return { ...IDLE, unavailable: PERIOD_5 };
  if (!set) return { ...IDLE, built: !game.unsolved, unavailable: game.unsolved };
  const key = JSON.stringify([game.name, set]);
  if (name === "solve" && cancel) {
    running?.stop.abort();
    running = undefined;
    outcomes.set(key, {});
  } else if (name === "solve" && running?.key !== key) {
    solve(key, { game: game.name, set }, solutions, ask);
  }
  if (running?.key === key) return { ...IDLE, building: true, progress: running.progress };
  return { ...IDLE, ...(outcomes.get(key) ?? { automatic: true }) };
}
