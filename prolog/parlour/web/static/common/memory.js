// Where each view was left, and the games that made way for others. Both last as long as the
// browser's tab, and neither is needed to open an address.
import { linkTo } from "./address.js";

/**
 * @typedef {object} Place
 * @property {string} view
 * @property {Address} address
 * @property {string} [kind] which game it is, in words
 * @property {string} [progress] how far it has come, in words, if it has begun
 * @property {number} [seen] when it was last shown, as Date.now() gives it
 * @property {boolean} [refused] it did not open when that was last tried
 */

/**
 * @typedef {object} Memory
 * @property {Record<string, Place>} views
 * @property {Place[]} shelf
 * @property {string} [latest] the view that was open last
 * @property {Address} [settings] those that were chosen last, in any view
 */

const KEY = `parlour 1 ${location.pathname.replace(/(\.html)?\/?$/, "")}`;
const MOST_SHELVED = 5;

const memory = read();

/** @returns {Memory} */
function read() {
  try {
    return { views: {}, shelf: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { views: {}, shelf: [] };
  }
}

function write() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Where storage is forbidden or full, the memory lasts until the page is left.
  }
}

/**
 * @param {string} [view] by default, the one that was open last
 * @returns {Place | undefined}
 */
export function placeOf(view = memory.latest ?? "") {
  return memory.views[view];
}

export function latestSettings() {
  return memory.settings;
}

/** @param {Address} settings */
export function rememberSettings(settings) {
  memory.settings = settings;
  write();
}

/**
 * The games set aside in a view, the latest first.
 * @param {string} view
 */
export function shelved(view) {
  return memory.shelf.filter((place) => place.view === view);
}

/**
 * Notes that an address no longer opens, as after an edit of the rules. Its game stays on the
 * shelf, since the edit may be undone.
 * @param {Address} address
 */
export function rememberRefused(address) {
  for (const place of [...Object.values(memory.views), ...memory.shelf]) {
    if (linkTo(place.address) === linkTo(address)) place.refused = true;
  }
  write();
}

/**
 * @param {Place} place
 * @param {boolean} another it is another game than the one that this view had
 */
export function remember(place, another) {
  const { view } = place;
  const before = memory.views[view];
  const all = [...(another && before?.progress ? [before] : []), ...shelved(view)];
  const links = [place, ...all].map(({ address }) => linkTo(address));
  const distinct = all.filter((_, at) => links.indexOf(links[at + 1]) === at + 1);
  const elsewhere = memory.shelf.filter((other) => other.view !== view);
  memory.shelf = [...distinct.slice(0, MOST_SHELVED), ...elsewhere];
  memory.views[view] = { ...place, seen: Date.now() };
  memory.latest = view;
  write();
}
