// Writes a static site, and serves it as a plain host would: under a path, with text compressed.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { binary, root } from "./browser.js";

const PATH = "/some/one/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** The games of the tests' site besides the examples: a SICStus project, and one not pure. */
export const OWN_GAMES = ["cases/sicstus/half.pl", "cases/scratch_board.pl"].flatMap((file) => [
  "--game",
  `${root}tests/samples/game/${file}`,
]);

/** Runs `parlour site` from an empty cache. */
export async function writeSite(folder, ...options) {
  const cache = mkdtempSync(join(tmpdir(), "parlour-"));
  const swipl = ["--swipl-wasm", `${root}node_modules/swipl-wasm`];
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  try {
    const run = promisify(execFile)(binary, ["site", folder, "--json", ...swipl, ...options], {
      env,
    });
    return JSON.parse((await run).stdout);
  } finally {
    rmSync(cache, { recursive: true });
  }
}

/** The site that several tests share. test_site_command.js writes it, and CTest runs that first. */
export const SHARED_SITE = process.env.PARLOUR_SITE ?? join(binary, "../tests/site");

export async function startHost(folder = SHARED_SITE) {
  if (!existsSync(folder)) await writeSite(folder, ...OWN_GAMES);
  const host = { sent: 0, missing: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = join(folder, decodeURIComponent(pathname.slice(PATH.length)) || "index.html");
    if (!pathname.startsWith(PATH) || !existsSync(file)) {
      host.missing.push(pathname);
      return response.writeHead(404).end();
    }
    const ETag = `"${statSync(file).mtimeMs}"`;
    if (request.headers["if-none-match"] === ETag) return response.writeHead(304).end();
    const type = TYPES[extname(file)];
    const content = type ? gzipSync(readFileSync(file)) : readFileSync(file);
    const text = type && { "Content-Type": type, "Content-Encoding": "gzip" };
    host.sent += content.length;
    response.writeHead(200, { ETag, "Cache-Control": "max-age=600", ...text }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${PATH}`,
    stop: () => server.close().closeAllConnections(),
  });
}
