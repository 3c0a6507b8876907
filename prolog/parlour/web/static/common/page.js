// A page is a function of its address. To change the address, its view is first loaded, and only
// then do the address and the screen change, together.
import { acting, attempt, cancelActions, isBusy, isSlow, TABS, untilIdle } from "./actions.js";
import { addressOf, changed, linkTo, only } from "./address.js";
import { Refusal } from "./api.js";
import { ignoreSecondPresses } from "./clicks.js";
import { bareButton, byId, html, patch } from "./dom.js";
import { useDraftsOf } from "./drafts.js";
import { dropUnwantedJobs, working } from "./jobs.js";
import {
  latestSettings,
  placeOf,
  remember,
  rememberRefused,
  rememberSettings,
  shelved,
} from "./memory.js";
import {
  announce,
  clearProblem,
  errorSlot,
  orRefusal,
  PAGE,
  pageWords,
  problemAt,
} from "./problems.js";
import { address, present, redraw, turnTo } from "./screen.js";

/**
 * A view that has all it needs from the server.
 * @typedef {object} Screen
 * @property {() => Child} draw
 * @property {string} [kind] which game it is, in words
 * @property {string | false} [progress] how far the game has come, in words, if it has begun
 */

/**
 * A view opens as a screen, or names the fields that its address lacks.
 * @typedef {Promise<Screen | { redirect: Changes }>} Opening
 * @typedef {{ view: View, address: Address, screen: Screen }} Loaded
 */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {string} label
 * @property {(scope: Scope) => Opening} open
 * @property {string[]} [keeps] its fields that outlast a game, in the address and as drafts
 * @property {(left: Address) => boolean} [resumes] whether a link to it may lead back there
 * @property {() => void} [forget] drops what it holds of one game outside the address
 */

/** @type {View[]} */
let views = [];
/** @type {string[]} */
let sharedFields = [];
/** @type {string[]} */
let namingFields = [];

/** @param {Address} at */
function viewOf(at) {
  return views.find(({ name }) => name === at.view) ?? views[0];
}

/**
 * @param {Address} one
 * @param {Address} other
 */
function sameSettings(one, other, names = sharedFields) {
  return names.every((name) => one[name] === other[name]);
}

/**
 * @param {Scope} scope
 * @returns {Promise<Loaded>}
 */
async function load({ address: at, signal }) {
  const view = viewOf(at);
  const screen = await view.open({ address: at, signal });
  signal.throwIfAborted();
  if ("redirect" in screen) return load({ address: changed(at, screen.redirect), signal });
  return { view, address: at, screen };
}

/** @param {Address} at */
function loadForAction(at) {
  return load({ ...acting(), address: at });
}

/**
 * Loads the first of some addresses that opens, or throws the last one's refusal.
 * @param {Address[]} choices
 * @returns {Promise<Loaded>}
 */
async function loadFirst([at, ...others]) {
  const loaded = await orRefusal(loadForAction(at));
  if (!(loaded instanceof Refusal)) return loaded;
  const different = others.filter((other) => linkTo(other) !== linkTo(at));
  if (different.length === 0) throw loaded;
  return loadFirst(different);
}

/**
 * @param {Loaded} loaded
 * @param {object} options
 * @param {boolean} [options.replace]
 * @param {boolean} [options.another] the game that the view had is set aside
 * @param {boolean} [options.anew] what was half entered in the view does not belong here
 */
function show(loaded, { replace = false, another = false, anew = another } = {}) {
  const { view, address: at, screen } = loaded;
  const link = linkTo(at);
  const same = link === linkTo(addressOf(location.href));
  history[replace || same ? "replaceState" : "pushState"](null, "", link);
  const before = placeOf(view.name)?.address;
  if (!before || !sameSettings(before, at)) rememberSettings(only(at, sharedFields));
  const { kind, progress } = screen;
  remember({ view: view.name, address: at, kind, progress: progress || undefined }, another);
  useDraftsOf(view.name, anew ? (view.keeps ?? []) : undefined);
  present(at, () => paint(view, screen.draw));
}

/**
 * Goes on with the game, as part of an action. Steps that are no choice in the game use `replace`,
 * so that Back passes over them.
 * @param {Changes} changes
 * @param {{ replace?: boolean }} [options]
 */
export async function go(changes, options) {
  show(await loadForAction(changed(address(), changes)), options);
}

/**
 * Takes a step that nobody chose, such as the computer's, as part of a job. It yields to whatever
 * the person is doing.
 * @param {Scope} scope
 * @param {Changes} changes
 */
export async function advance({ signal }, changes) {
  for (;;) {
    await untilIdle();
    const from = address();
    const loaded = await load({ address: changed(from, changes), signal });
    if (from === address() && !isBusy()) return show(loaded, { replace: true });
  }
}

/**
 * The address of a fresh start, with the settings that all views share.
 * @param {Changes} fields
 */
export function fresh(fields) {
  return changed(only(address(), sharedFields), fields);
}

/**
 * Opens another game, as part of an action, and scrolls back to it from whichever control did that.
 * The one that its view had is set aside.
 * @param {Changes} fields
 */
export async function begin(fields) {
  const at = changed({}, fields);
  viewOf(at).forget?.();
  const loaded = await loadForAction(at);
  const leaving = loaded.view !== viewOf(address());
  if (leaving || byId("view").getBoundingClientRect().top < 0) scrollTo(0, 0);
  show(loaded, { another: true });
}

/**
 * Changes which game is played, and sets this one aside. What has been played is carried over if it
 * makes sense there. Otherwise the last game of the new kind that was set aside comes back.
 * @param {Changes} settings
 * @param {Changes} carried
 */
export async function switchGame(settings, carried = {}) {
  const empty = await loadForAction(changed({}, { view: address().view, ...settings }));
  const { view, screen } = empty;
  if (screen.kind === placeOf(view.name)?.kind) return;
  /** @param {Address | false | undefined} at */
  async function ifAccepted(at) {
    const loaded = at && (await orRefusal(loadForAction(at)));
    return !(loaded instanceof Refusal) && loaded;
  }
  const played = changed({}, carried);
  const earlier = shelved(view.name).find(({ kind }) => kind === screen.kind);
  const kept = Object.keys(played).length > 0 && { ...empty.address, ...played };
  const loaded = (await ifAccepted(kept)) || (await ifAccepted(earlier?.address)) || empty;
  show(loaded, { another: true });
}

/** The games that made way for the one that is shown. */
export function gamesSetAside() {
  return shelved(viewOf(address()).name);
}

/**
 * Goes back to where a view was left. If that no longer opens, it says so and goes to `instead`.
 * @param {Address} left
 * @param {Address} instead
 * @param {Parameters<typeof show>[1]} options
 */
async function resume(left, instead, options) {
  const loaded = await orRefusal(loadForAction(left));
  if (!(loaded instanceof Refusal)) return show(loaded, options);
  if (linkTo(left) === linkTo(instead)) throw loaded;
  const other = await loadForAction(instead);
  rememberRefused(left);
  show(other, { ...options, another: true, anew: true });
  announce(`This is a fresh start, since what was left here no longer opens. ${pageWords(loaded)}`);
}

/** @param {View} view */
function startOf(view) {
  const latest = latestSettings() ?? {};
  const sameGame = sameSettings(latest, address(), namingFields);
  return { ...(sameGame ? latest : only(address(), sharedFields)), view: view.name };
}

/**
 * Where a view was left, and then the games that it set aside, as far as they still open.
 * @param {string} view
 */
function placesOf(view) {
  return [placeOf(view) ?? [], shelved(view)].flat().filter(({ refused }) => !refused);
}

/**
 * A view opens where it was left. If no game had begun there, it takes the latest settings.
 * @param {View} view
 */
function tabAddress(view) {
  const place = placesOf(view.name).find((it) => sameSettings(it.address, address(), namingFields));
  if (view === viewOf(address())) return address();
  const start = startOf(view);
  if (!place) return start;
  if (place.progress || sameSettings(place.address, start)) return place.address;
  return { ...start, ...only(place.address, view.keeps ?? []) };
}

/**
 * A link within the page. With a modifier key it is left to the browser.
 * @param {Address} to
 * @param {Attributes} attributes
 * @param {Child} label
 * @param {() => void} follow
 */
export function link(to, attributes, label, follow = () => attempt("link", () => begin(to))) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  }
  return html("a", { ...attributes, href: linkTo(to), onclick }, label);
}

/**
 * @param {View} view
 * @param {boolean} open
 */
function tab(view, open) {
  async function follow() {
    if (view === viewOf(address())) return;
    const to = tabAddress(view);
    const another = to !== placeOf(view.name)?.address;
    if (another) view.forget?.();
    await resume(to, startOf(view), { another });
  }
  const attributes = { id: `tab-${view.name}`, "aria-current": open ? "page" : undefined };
  return link(tabAddress(view), attributes, view.label, () => attempt(TABS, follow, view.name));
}

/** What concerns the whole page floats above it, so that nothing moves to make room. */
function news() {
  const problem = problemAt(PAGE);
  const dismiss = () => {
    clearProblem();
    redraw();
  };
  return html(
    "div",
    { class: problem || isSlow() ? "news shown row" : "news" },
    errorSlot(PAGE),
    html("p", { role: "status" }, isSlow() && working()),
    isSlow() && bareButton("stop", "Cancel", cancelActions),
    problem?.retry && bareButton("retry", "Try again", problem.retry),
    problem && bareButton("dismiss", "Close", dismiss),
  );
}

/**
 * @param {View} open
 * @param {Screen["draw"]} draw
 */
function paint(open, draw) {
  patch(byId("tabs"), views.length > 1 && views.map((view) => tab(view, view === open)));
  patch(byId("view"), html("div", { key: open.name, class: "stack" }, draw()));
  byId("view").setAttribute("aria-busy", String(isBusy()));
  patch(byId("news"), news());
  dropUnwantedJobs();
}

/**
 * Opens an address that the browser has gone to.
 * @param {Address} asked
 * @param {boolean} another
 * @param {Address} at where it leads
 */
function arrive(asked, another, at = asked) {
  cancelActions();
  viewOf(at).forget?.();
  attempt(TABS, () => resume(at, asked, { replace: true, another, anew: true }), "arrive");
}

/**
 * Starts the game of an address that does not open, with as many of its settings as do.
 * @param {Address} at
 * @param {Address} start
 */
async function startAfresh(at, start) {
  const doubtful = sharedFields.filter((name) => name in start && !namingFields.includes(name));
  const fewer = doubtful.toReversed().map((name) => changed(start, { [name]: null }));
  const loaded = await loadFirst([start, ...fewer, only(start, ["view", ...namingFields])]);
  rememberRefused(at);
  show(loaded, { another: true });
}

/**
 * Until a view has opened there is none to keep.
 * @param {Address} at
 * @param {() => void} again
 */
function unopened(at, again) {
  const start = { ...only(at, sharedFields), view: viewOf(at).name };
  const afresh = () => attempt(TABS, () => startAfresh(at, start), "afresh");
  const choices = [
    bareButton("reopen", "Try again", again),
    link(start, { id: "afresh", class: "button" }, "Start afresh", afresh),
    html("a", { href: "index.html" }, "All the games"),
  ];
  return html(
    "section",
    { class: "card" },
    html("h2", {}, isBusy() ? "Loading…" : "This address did not open"),
    errorSlot(TABS),
    !isBusy() && html("p", { class: "row" }, choices),
  );
}

/**
 * A link that names no more than a view and its settings, as those of the header and the front page
 * do, leads back to the game that was left there.
 * @param {Address} asked
 */
function leftAt(asked) {
  const fields = Object.keys(asked).filter((name) => name !== "view");
  if (fields.some((name) => !sharedFields.includes(name))) return undefined;
  if (fields.length === 0 && !asked.view) return placeOf()?.address;
  const { name, resumes } = viewOf(asked);
  const places = placesOf(name).map((place) => place.address);
  return places.find(
    (left) => (fields.length === 0 || sameSettings(left, asked)) && (resumes?.(left) ?? true),
  );
}

/**
 * @param {View[]} all the first is the default
 * @param {string[]} shared fields of the address that carry over from view to view
 * @param {string[]} naming those of them without which it would be a different game altogether
 */
export function startPage(all, shared, naming = []) {
  views = all;
  sharedFields = shared;
  namingFields = naming;
  ignoreSecondPresses();
  addEventListener("popstate", () => arrive(addressOf(location.href), false));
  byId("to-rules").addEventListener("click", () => turnTo("rules"));

  const asked = addressOf(location.href);
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const linked = entry?.type === "navigate";
  const at = (linked && leftAt(asked)) || asked;
  const again = () => arrive(asked, true, at);
  arrive(asked, linked, at);
  present(only(at, ["view", ...naming]), () => paint(viewOf(at), () => unopened(at, again)));
}
