// How a request reaches Prolog: by HTTP. A static site has site/transport.js in this file's place.

/** @typedef {{ status: number, body: any }} Reply */
/** @typedef {(route: string, fields: object, signal: AbortSignal) => Promise<Reply>} Send */

/** Whether Prolog runs in the browser, where it has no C library and there is no command line. */
export const IN_BROWSER = /** @type {boolean} */ (false);

/** @type {Send} */
export async function send(route, fields, signal) {
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(fields),
      signal,
    });
    return { status: response.status, body: await response.json() };
  } catch {
    const error = "Parlour does not answer. Is “parlour serve” still running?";
    return { status: 503, body: { error } };
  }
}
