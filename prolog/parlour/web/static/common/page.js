// A page is a function of its address. To change the address, its view is first loaded, and only
// then do the address and the screen change, together.
import { acting, attempt, cancelActions, isBusy, isSlow, TABS, untilIdle } from "./actions.js";
import { addressOf, changed, linkTo, only } from "./address.js";
import { Failure, Refusal } from "./api.js";
import { ignoreSecondPresses } from "./clicks.js";
import { bareButton, byId, html, patch } from "./dom.js";
import { useDraftsOf } from "./drafts.js";
import { dropUnwantedJobs, working } from "./jobs.js";
import { latestSettings, placeOf, remember, rememberSettings, shelved } from "./memory.js";
import { clearProblem, errorSlot, PAGE, problemAt } from "./problems.js";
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
 * @typedef {{ name: string, label: string, open: (scope: Scope) => Opening }} View
 * @typedef {{ view: View, address: Address, screen: Screen }} Loaded
 */

/** @type {View[]} */
let views = [];
/** @type {string[]} */
let sharedFields = [];

/** @param {Address} at */
function viewOf(at) {
  return views.find(({ name }) => name === at.view) ?? views[0];
}

/**
 * @param {Address} one
 * @param {Address} other
 */
function sameSettings(one, other) {
  return sharedFields.every((name) => one[name] === other[name]);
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
 * @param {Loaded} loaded
 * @param {{ replace?: boolean, another?: boolean }} options
 */
function show({ view, address: at, screen }, { replace = false, another = false } = {}) {
  const link = linkTo(at);
  const same = link === linkTo(addressOf(location.href));
  history[replace || same ? "replaceState" : "pushState"](null, "", link);
  const before = placeOf(view.name)?.address;
  if (!before || !sameSettings(before, at)) rememberSettings(only(at, sharedFields));
  const { kind, progress } = screen;
  remember({ view: view.name, address: at, kind, progress: progress || undefined }, another);
  useDraftsOf(view.name);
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
 * Opens another game, as part of an action. The one that its view had is set aside.
 * @param {Changes} fields
 */
export async function begin(fields) {
  const loaded = await loadForAction(changed({}, fields));
  const leaving = loaded.view !== viewOf(address());
  show(loaded, { another: true });
  if (leaving) scrollTo(0, 0);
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
  const ifAccepted = async (at) =>
    at &&
    loadForAction(at).catch((error) => {
      if (error instanceof Failure || !(error instanceof Refusal)) throw error;
    });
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
 * A view opens where it was left. If no game had begun there, it takes the latest settings.
 * @param {View} view
 */
function tabAddress(view) {
  const place = placeOf(view.name);
  if (view === viewOf(address())) return address();
  if (place?.progress) return place.address;
  const start = { ...latestSettings(), view: view.name };
  return place && sameSettings(place.address, start) ? place.address : start;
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
    if (view !== viewOf(address())) show(await loadForAction(tabAddress(view)));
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
 * @param {Address} at
 * @param {boolean} another
 */
function arrive(at, another) {
  cancelActions();
  attempt(TABS, async () => show(await loadForAction(at), { replace: true, another }), "arrive");
}

/**
 * Until a view has opened there is none to keep.
 * @param {Address} at
 */
function unopened(at) {
  const choices = [
    bareButton("reopen", "Try again", () => arrive(at, true)),
    link({ view: viewOf(at).name }, { id: "afresh", class: "button" }, "Start afresh"),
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
  if (fields.length === 0) return placeOf(asked.view)?.address;
  if (fields.some((name) => !sharedFields.includes(name))) return undefined;
  const { name } = viewOf(asked);
  const places = [placeOf(name), ...shelved(name)];
  return places.find((place) => place && sameSettings(place.address, asked))?.address;
}

/**
 * @param {View[]} all the first is the default
 * @param {string[]} shared fields of the address that carry over from view to view
 */
export function startPage(all, shared) {
  views = all;
  sharedFields = shared;
  ignoreSecondPresses();
  addEventListener("popstate", () => arrive(addressOf(location.href), false));
  byId("to-rules").addEventListener("click", () => turnTo("rules"));

  const asked = addressOf(location.href);
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const linked = entry?.type === "navigate";
  const at = (linked && leftAt(asked)) || asked;
  arrive(at, linked);
  present({ view: at.view }, () => paint(viewOf(at), () => unopened(at)));
}
