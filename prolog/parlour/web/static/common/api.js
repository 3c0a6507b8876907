// Calls to the server, which knows all the rules.
import { only } from "./address.js";

/**
 * The address that some work is about, and the signal that ends it.
 * @typedef {{ address: Address, signal: AbortSignal }} Scope
 */

/**
 * A call of a route.
 * @typedef {(scope: Scope, route: string, fields?: Record<string, unknown>) => Promise<any>} Ask
 */

/** The reason for not answering, and the field to blame, if any. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {string} [field]
   */
  constructor(reason, field) {
    super(reason);
    this.field = field;
  }
}

/** A refusal that is not the request's fault, so that it is worth sending again. */
export class Failure extends Refusal {}

const SILENCE = "Parlour does not answer. Is “parlour serve” still running?";

/** @type {Ask} */
export async function api({ signal }, route, fields = {}) {
  const response = await fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
    signal,
  }).catch(() => null);
  const body = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (!response || !body) throw new Failure(SILENCE);
  if (response.ok) return body;
  const passing = response.status >= 500 || [408, 409, 429].includes(response.status);
  throw new (passing ? Failure : Refusal)(body.error, body.field);
}

/**
 * Calls a game's routes, with the fields of the address that say which game is played.
 * @param {string} group
 * @param {string[]} names
 * @returns {Ask}
 */
export function routesOf(group, names) {
  return (scope, route, fields) =>
    api(scope, `${group}/${route}`, { ...only(scope.address, names), ...fields });
}

/**
 * A store for one costly answer, which is asked for again only under another key.
 * @returns {(key: unknown, ask: () => Promise<any>) => Promise<any>}
 */
export function latestAnswer() {
  /** @type {{ name: string, answer: unknown } | undefined} */
  let latest;
  return async (key, ask) => {
    const name = JSON.stringify(key);
    if (latest?.name !== name) latest = { name, answer: await ask() };
    return latest.answer;
  };
}

/** A number that names a new game and reveals nothing about it. */
export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
