// Calls of the routes. Prolog knows all the rules, and the pages none.
import { only } from "./address.js";
import { send } from "./transport.js";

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

/** @type {Ask} */
export async function api({ signal }, route, fields = {}) {
  const { status, body } = await send(route, fields, signal);
  signal.throwIfAborted();
  if (status === 200) return body;
  const passing = status >= 500 || [408, 409, 429].includes(status);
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
