// How a request reaches Prolog in a static site, where this stands in for common/transport.js.
import { percent } from "../common/words.js";
import { keepForOffline, manifest, parts, unpacked } from "./download.js";
import { showFooter, showStart } from "./notices.js";
import { solutionRoute } from "./solving.js";
import { askProlog } from "./workers.js";

/** @typedef {Awaited<ReturnType<typeof download>>} Site */

export const IN_BROWSER = true;

/** @type {Promise<Site> | undefined} */
let downloaded;
/** @type {Promise<import("./prolog.js").Engine> | undefined} */
let engine;
/** @type {Map<string, Promise<string[]>>} */
const solutions = new Map();

async function download() {
  const site = await manifest();
  const blobs = await parts(site, (share) => {
    showStart(`Loading Parlour: ${percent(share, 0)}`, share);
    showFooter(`Keeping a copy for use offline: ${percent(share, 0)}`);
  });
  showStart("Starting Prolog…");
  keepForOffline(site)
    .catch(() => false)
    .then((kept) => showFooter(kept ? "This site now works offline." : ""));
  return { ...site, blobs };
}

/** A download that has failed is tried again by the next request. */
function wholeSite() {
  return (downloaded ??= download().catch((error) => {
    downloaded = undefined;
    showStart(false);
    showFooter("");
    throw error;
  }));
}

/** @param {Site} site */
async function unpackedEngine({ engine: paths, blobs }) {
  const bytes = async (/** @type {string} */ path) =>
    new Uint8Array(await unpacked(blobs[path]).arrayBuffer());
  const [wasm, library, image] = await Promise.all(
    [paths.wasm, paths.library, paths.image].map(bytes),
  );
  return { wasm, library, image, files: await unpacked(blobs[paths.files]).json() };
}

/**
 * The game's solutions: any that came with the site, and then those that were found here.
 * @param {Site} site
 * @param {string} game
 */
async function solutionsOf({ games, blobs }, game) {
  const path = games.find(({ name }) => name === game)?.solution;
  const brought = async () => (path ? [await unpacked(blobs[path]).text()] : []);
  if (!solutions.has(game)) solutions.set(game, brought());
  return (await solutions.get(game)) ?? [];
}

/** @type {import("../common/transport.js").Send} */
export async function send(route, fields, signal) {
  const site = await wholeSite().catch((/** @type {Error} */ error) => error);
  if (site instanceof Error) {
    return { status: 503, body: { error: `Parlour could not be loaded: ${site.message}` } };
  }
  const prolog = await (engine ??= unpackedEngine(site));

  /** @type {import("./solving.js").AskProlog} */
  const ask = async (route, fields, game, signal, report) => {
    const known = game ? [...(await solutionsOf(site, game))] : [];
    const reply = await askProlog(
      prolog,
      { route, fields, game, solutions: known },
      signal,
      report,
    );
    showStart(false);
    return reply;
  };

  const [group, name] = route.split("/");
  /** @type {{ game?: string, text?: string }} */
  const { game: named, text } = fields;
  let game = group === "game" && name !== "list" ? named : undefined;
  if (group === "game" && name !== "list" && (!named || name === "load")) {
    // A saved game says itself which game it is of.
    const reply = await ask("game/which", { game: named, text }, undefined, signal);
    if (reply.status !== 200) return reply;
    game = reply.body.name;
  }
  if (name !== "solution" && (name !== "solve" || group === "mastermind")) {
    return ask(route, fields, game, signal);
  }
  const offered = site.games.find((other) => other.name === game);
  const kept = game ? await solutionsOf(site, game) : [];
  return { status: 200, body: solutionRoute(name, fields, offered, kept, ask) };
}

// The front page asks nothing, but a visit to it is enough for use offline.
showStart("Loading Parlour…");
wholeSite().catch(() => {});
