// Starting swipl-wasm and asking it the routes, in a visitor's Web Worker or while a site is built.

/** @typedef {Record<string, string>} Files each path's content, with a character for each byte */
/** @typedef {{ wasm: Uint8Array, library: Uint8Array, image?: Uint8Array, files: Files }} Engine */

/**
 * @typedef {object} Question
 * @property {string} route
 * @property {object} fields
 * @property {string} [game] the game file that it is about
 * @property {string[]} solutions those of that game's that this Prolog has not been given yet
 */

/** @typedef {import("../common/transport.js").Reply & { reusable: boolean }} Answer */

/**
 * @param {(options: object) => Promise<any>} SWIPL
 * @param {Engine} engine
 * @param {(line: string) => void} print
 */
export async function startProlog(SWIPL, { wasm, library, image, files }, print) {
  /** @param {any} module */
  function preRun({ FS }) {
    if (image) FS.writeFile("/image", image);
    for (const [path, text] of Object.entries(files)) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
      const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
      FS.writeFile(path, bytes);
    }
  }
  /** @type {string[]} */
  const complaints = [];
  const { FS, prolog } = await SWIPL({
    arguments: image ? ["-q", "-x", "/image"] : ["-q"],
    /** @type {(imports: WebAssembly.Imports, done: (made: object) => void) => unknown} */
    instantiateWasm: (imports, done) =>
      WebAssembly.instantiate(new Uint8Array(wasm), imports).then((made) => done(made.instance)),
    getPreloadedPackage: () => new Uint8Array(library).buffer,
    preRun: [preRun],
    stdin: () => null,
    print,
    printErr: (/** @type {string} */ line) => complaints.length < 20 && complaints.push(line),
  });

  /**
   * @param {string} goal
   * @param {object} bindings in which a string is a Prolog string
   */
  function call(goal, bindings = {}) {
    complaints.length = 0;
    const found = prolog.query(goal, bindings, { string: "string" }).once();
    if (found.success && !found.error) return found;
    throw new Error([found.message ?? `${goal} fails.`, ...complaints].join("\n"));
  }
  call("setenv('HOME', '/home')");
  return { FS, call };
}

/**
 * @param {(options: object) => Promise<any>} SWIPL
 * @param {Engine} engine
 * @param {(line: string) => void} print
 */
export async function startSite(SWIPL, engine, print) {
  const { FS, call } = await startProlog(SWIPL, engine, print);
  call("site_answers:open_site");

  /** @type {(question: Question) => Answer} */
  function answer({ route, fields, game, solutions }) {
    if (game) call("site_answers:open_game(Game, Texts)", { Game: game, Texts: solutions });
    const { Reply } = call("site_answers:answer(Route, Fields, Seed, Reply)", {
      Route: route,
      Fields: JSON.stringify(fields),
      Seed: Math.floor(Math.random() * 2 ** 31),
    });
    return JSON.parse(Reply);
  }
  return { FS, answer };
}
