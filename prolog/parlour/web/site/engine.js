// The part of `parlour site` that needs swipl-wasm: node engine.js STEP WORK PACKAGE. The step
// `image` saves Parlour as a state of that Prolog, and tries the user's games on it. The step `site`
// adds it, with the solutions, to the site that writer.pl has begun in WORK. Each prints JSON.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { startProlog, startSite } from "../static/site/prolog.js";

/** @typedef {import("../static/site/prolog.js").Files} Files */

/** The most that a first visit transfers, and the part of it kept free for what is added last. */
const MAX_BYTES = 4_000_000;
const RESERVE = 150_000;
/** The answers to these are slow the first time, and leave tables in the cache for the next. */
const WARMING = ["tempo/odds", "tempo/sweep"];
const CACHE = "/home/.cache/parlour";

class Refusal extends Error {}

const [step, work, swiplWasm] = process.argv.slice(2);
const site = join(work, "site");
const parlour = fileURLToPath(new URL("../../../..", import.meta.url));
const swipl = (/** @type {string} */ type) => join(swiplWasm, `dist/swipl/swipl-web.${type}`);
const SWIPL = createRequire(import.meta.url)(swipl("js"));

/**
 * @param {string} folder
 * @param {string} prefix
 * @returns {Files}
 */
function filesIn(folder, prefix) {
  const entries = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [file, path] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) return Object.entries(filesIn(file, `${path}/`));
    return [[path, readFileSync(file, "latin1")]];
  });
  return Object.fromEntries(entries);
}

const packed = (/** @type {Uint8Array | string} */ content) => gzipSync(content, { level: 9 });
const hash = (/** @type {Uint8Array | string} */ content) =>
  createHash("sha1").update(content).digest("hex").slice(0, 16);
const pageBytes = () =>
  Object.values(filesIn(site, "")).map((text) => packed(Buffer.from(text, "latin1")).length);
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((one, other) => one + other, 0);

/** @type {Record<string, Buffer>} */
const parts = {};

/**
 * A part is compressed here, since hosts leave unknown types as they are. Its name does not end in
 * .gz, which some would unpack, and changes with its content, so that it can be cached for good.
 * @param {string} name
 * @param {Buffer} compressed
 */
function addPart(name, compressed) {
  const path = `engine/${name}-${hash(compressed)}.bin`;
  parts[path] = compressed;
  return path;
}

const prolog = { wasm: readFileSync(swipl("wasm")), library: readFileSync(swipl("data")) };
const sources = filesIn(join(parlour, "prolog"), "/parlour/prolog/");
const json = (/** @type {string} */ path) => JSON.parse(readFileSync(join(work, path), "utf8"));
/** @type {{ name: string, number: number, given: boolean }[]} */
const offers = json("games.json");

function savedEngine() {
  // These are read only when a game asks for them. The SICStus dialect imports home.pl by its path.
  const later = Object.entries(sources).filter(([path]) =>
    /\/sicstus\/|runtime\/home|report.*css$/.test(path),
  );
  const files = { ...Object.fromEntries(later), ...filesIn(join(work, "files"), "/") };
  return { ...prolog, image: readFileSync(join(work, "image")), files };
}

async function saveImage() {
  const files = {
    ...sources,
    "/parlour/pack.pl": readFileSync(join(parlour, "pack.pl"), "latin1"),
  };
  const { FS, call } = await startProlog(SWIPL, { ...prolog, files }, () => {});
  call("use_module('/parlour/prolog/parlour/web/site/answers')");
  call("save_image('/image'), statistics(errors, 0)");
  writeFileSync(join(work, "image"), FS.readFile("/image"));
  for (const { name, given } of offers)
    if (given) await tryOut(savedEngine(), ["game/state"], name);
  return {};
}

/**
 * Asks a fresh Prolog, and adds what that leaves in its cache to the files. So a visitor need not
 * find out again that a game is too large.
 * @param {import("../static/site/prolog.js").Engine} engine
 * @param {string[]} routes
 * @param {string} [game]
 * @param {string[]} solutions
 */
async function tryOut(engine, routes, game, solutions = []) {
  const { FS, answer } = await startSite(SWIPL, engine, () => {});
  for (const route of routes) {
    const { status, body } = answer({ route, fields: { game }, game, solutions });
    if (game && status !== 200)
      throw new Refusal(`${game} does not run in a browser: ${body.error}`);
  }
  for (const name of FS.analyzePath(CACHE).exists ? FS.readdir(CACHE) : []) {
    if (!name.endsWith(".table")) continue;
    const path = `${CACHE}/${name}`;
    engine.files[path] = Buffer.from(FS.readFile(path)).toString("latin1");
  }
}

async function finishSite() {
  const engine = savedEngine();
  const { image } = engine;
  mkdirSync(join(site, "engine"));
  writeFileSync(join(site, "engine/swipl-web.js"), readFileSync(swipl("js")));
  writeFileSync(join(site, "engine/LICENSE.txt"), readFileSync(join(swiplWasm, "LICENSE.txt")));
  const paths = Object.fromEntries(
    Object.entries({ ...prolog, image }).map(([name, part]) => [name, addPart(name, packed(part))]),
  );
  const partBytes = () => Object.values(parts).map(({ length }) => length);
  const pages = sum(pageBytes());
  const spent = pages + packed(JSON.stringify(engine.files)).length + RESERVE;

  const games = offers.map((game) => {
    const { text = "", why = null } = json(`solutions/${game.number}`);
    return { ...game, text, unsolved: why, compressed: packed(text), solution: "" };
  });
  // The user's own games come first, and then the smallest.
  const ranked = [...games].sort(
    (one, other) => +other.given - +one.given || one.compressed.length - other.compressed.length,
  );
  for (const game of ranked) {
    const fits = spent + sum(partBytes()) + game.compressed.length <= MAX_BYTES;
    if (!fits) game.unsolved ??= "Its solution would make the site too large.";
    if (!game.unsolved) game.solution = addPart("solution", game.compressed);
    if (game.unsolved || game.given) {
      await tryOut(engine, ["game/state"], game.name, game.unsolved ? [] : [game.text]);
    }
  }
  await tryOut(engine, WARMING);
  paths.files = addPart("files", packed(JSON.stringify(engine.files)));

  const all = filesIn(site, "");
  const manifest = JSON.stringify({
    version: hash(JSON.stringify([all, Object.keys(parts)])),
    pages: Object.keys(all)
      .filter((path) => !path.startsWith("."))
      .map((path) => path.replace(/[%#?]/g, encodeURIComponent)),
    parts: Object.fromEntries(Object.entries(parts).map(([path, { length }]) => [path, length])),
    engine: paths,
    games: games.map(({ name, solution, unsolved }) => ({
      name,
      solution,
      unsolved,
    })),
  });
  writeFileSync(join(site, "engine/manifest.json"), manifest);
  for (const [path, content] of Object.entries(parts)) writeFileSync(join(site, path), content);
  const bytes = pages + packed(manifest).length + sum(partBytes());
  if (bytes > MAX_BYTES) {
    throw new Refusal("the games' files and pictures are too large for a site of at most 4 MB.");
  }
  return { bytes, games: games.map(({ name, unsolved }) => ({ name, unsolved })) };
}

const built = await (step === "image" ? saveImage() : finishSite()).catch((error) => {
  if (error instanceof Refusal) return { error: error.message };
  throw error;
});
console.log(JSON.stringify(built));
