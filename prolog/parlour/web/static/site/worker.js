// One Prolog. The first message is its engine, and each later one a question. This is no module,
// since swipl-wasm's script is none.
/* global importScripts, SWIPL */

/** @type {ReturnType<typeof import("./prolog.js").startSite> | undefined} */
let started;

/** @param {import("./prolog.js").Engine} engine */
async function start(engine) {
  // @ts-expect-error The types are those of a page.
  importScripts("../engine/swipl-web.js");
  const { startSite } = await import("./prolog.js");
  // @ts-expect-error That script defines it.
  return startSite(SWIPL, engine, (line) => {
    // A rule may print too.
    if (line.startsWith('{"detail"')) postMessage({ progress: JSON.parse(line) });
  });
}

onmessage = async ({ data }) => {
  try {
    if (started) return postMessage({ answer: (await started).answer(data) });
    await (started = start(data));
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ crash: error instanceof Error ? error.message : String(error) });
  }
};
