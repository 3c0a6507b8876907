// What has been typed or chosen in a view's fields and not yet used. Each view keeps its own.
import { redraw } from "./screen.js";

/** @type {Map<string, Map<string, string>>} */
const byView = new Map();
/** @type {Map<string, string>} */
let drafts = new Map();

/**
 * @param {string} view
 * @param {string[]} [kept] if it has another game now, the only drafts that still hold
 */
export function useDraftsOf(view, kept) {
  drafts = byView.get(view) ?? new Map();
  for (const id of drafts.keys()) if (kept && !kept.includes(id)) drafts.delete(id);
  byView.set(view, drafts);
}

/** @param {string} id */
export function draft(id) {
  return drafts.get(id);
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setDraft(id, text) {
  drafts.set(id, text);
  redraw();
}

/** @param {string[]} ids */
export function dropDrafts(...ids) {
  for (const id of ids) drafts.delete(id);
  redraw();
}

/**
 * Notes what these fields hold now, and returns a function that forgets it once it has been used.
 * What is typed meanwhile stays.
 * @param {string[]} ids
 */
export function takeDrafts(...ids) {
  const owner = drafts;
  const taken = ids.map((id) => owner.get(id));
  return () => {
    ids.forEach((id, at) => owner.get(id) === taken[at] && owner.delete(id));
    redraw();
  };
}
