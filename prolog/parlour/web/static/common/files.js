// Saving text to a file, and reading one that a person chooses.
import { attempt } from "./actions.js";
import { Refusal } from "./api.js";
import { button, card, row } from "./controls.js";
import { bareButton, byId, html } from "./dom.js";
import { errorSlot } from "./problems.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * Notepad saves UTF-16, which File.text() would misread.
 * @param {File} file
 */
async function fileText(file) {
  const content = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name} cannot be read.`);
  });
  const [first, second] = new Uint8Array(content);
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[256 * first + second] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(content);
    if (!text.includes("\0")) return text;
  } catch {
    // It is refused below.
  }
  throw new Refusal(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
}

/**
 * The card that saves a game to a file, and loads one.
 * @param {string} name the file's
 * @param {(scope: Scope) => Promise<{ text: string }>} save
 * @param {(text: string, scope: Scope) => unknown} load
 * @param {Child[]} more
 */
export function storageCard(name, save, load, ...more) {
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    const file = target.files?.[0];
    if (file) await attempt("storage", async (scope) => load(await fileText(file), scope), "load");
    // Or the same file could not be chosen again.
    target.value = "";
  }
  const keep = async (/** @type {Scope} */ scope) => download(name, (await save(scope)).text);
  return card(
    "Keep and share",
    row(
      button("save", "Save to a file", keep, { errors: "storage" }),
      bareButton("load", "Load a file", () => byId("file").click()),
      html("input", { id: "file", type: "file", hidden: true, onchange }),
    ),
    errorSlot("storage"),
    more,
  );
}
