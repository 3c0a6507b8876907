// The service worker. It asks the host first, so a site that is written again is seen at once, and
// falls back on what download.js has kept. It runs from the top of the site, to cover all of it.

const scope = /** @type {any} */ (self);

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(scope.clients.claim()),
);

/** @param {Request} request */
async function kept({ url }) {
  const cache = await caches.open(`parlour ${scope.registration.scope}`);
  const [path] = url.split(/[?#]/);
  for (const ending of ["", "index.html", ".html"]) {
    const found = await cache.match(path + ending, { ignoreVary: true });
    if (found) return found;
  }
  return Response.error();
}

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(fetch(request).catch(() => kept(request)));
});
