// Fetches the site's files once, and keeps them in the browser's cache, from which offline.js serves
// them. A page over plain HTTP, as on a home network, has no such cache, and simply fetches them.

/**
 * @typedef {object} Manifest
 * @property {string} version
 * @property {string[]} pages
 * @property {Record<string, number>} parts the compressed files, with their sizes
 * @property {Record<"wasm" | "library" | "image" | "files", string>} engine
 * @property {{ name: string, solution: string, unsolved: string | null }[]} games
 */

const ROOT = new URL("..", import.meta.url).href;
const MANIFEST = "engine/manifest.json";

/** Sites under one host share its caches, so each has its own by its address. */
const opened = (async () => caches.open(`parlour ${ROOT}`))().catch(() => undefined);

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function fetched(path, options) {
  const response = await fetch(ROOT + path, options);
  if (!response.ok) throw new Error(`${path} is missing from the site.`);
  return response;
}

/** @returns {Promise<Manifest>} */
export async function manifest() {
  return (await fetched(MANIFEST, { cache: "no-cache" })).json();
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function part(path, count) {
  const cache = await opened;
  const kept = await cache?.match(ROOT + path);
  const counting = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const { body } = kept ?? (await fetched(path));
  const content = await new Response(body?.pipeThrough(counting)).blob();
  // A full cache costs only the use offline.
  if (!kept) await cache?.put(ROOT + path, new Response(content)).catch(() => {});
  return content;
}

/**
 * Every compressed part of the site, by its path.
 * @param {Manifest} site
 * @param {(share: number) => void} report
 * @returns {Promise<Record<string, Blob>>}
 */
export async function parts(site, report) {
  const total = Object.values(site.parts).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (/** @type {number} */ bytes) => report((done += bytes) / total);
  const all = Object.keys(site.parts).map(async (path) => [path, await part(path, count)]);
  return Object.fromEntries(await Promise.all(all));
}

/** @param {Blob} compressed */
export function unpacked(compressed) {
  return new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Once the parts are there, this adds the pages and drops what an earlier version left.
 * @param {Manifest} site
 * @returns {Promise<boolean>} whether the site now works offline
 */
export async function keepForOffline(site) {
  const cache = await opened;
  if (!cache || !navigator.serviceWorker) return false;
  const kept = await (await cache.match(ROOT + MANIFEST))?.json();
  if (kept?.version !== site.version) {
    const pages = await Promise.all(site.pages.map((path) => fetched(path, { cache: "no-cache" })));
    // A host may have redirected, and a page cannot be served from a redirected response.
    const copy = async (/** @type {Response} */ page, /** @type {number} */ at) =>
      cache.put(ROOT + site.pages[at], new Response(await page.blob(), page));
    await Promise.all(pages.map(copy));
    await cache.put(ROOT + MANIFEST, new Response(JSON.stringify(site)));
  }
  const wanted = [MANIFEST, ...site.pages, ...Object.keys(site.parts)];
  const addresses = new Set(wanted.map((path) => new URL(ROOT + path).href));
  for (const request of await cache.keys()) {
    if (!addresses.delete(request.url)) await cache.delete(request);
  }
  if (!navigator.serviceWorker.controller)
    await navigator.serviceWorker.register(`${ROOT}offline.js`);
  await navigator.serviceWorker.ready;
  return addresses.size === 0;
}
