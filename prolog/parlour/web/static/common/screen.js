// What is on the screen: drawing it again whenever anything changes, and where the keyboard is.
import { byId } from "./dom.js";

/** @type {Address} */
let shown = {};
let paint = () => {};
let painting = false;
let touched = false;
/** @type {Element | null} */
let beingRead = null;
let scrolled = false;

addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"), true);
addEventListener("keydown", () => (touched = false), true);
for (const name of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(name, () => (beingRead = null), { capture: true, passive: true });
}
for (const name of ["touchmove", "wheel"]) {
  addEventListener(name, () => (scrolled = true), { capture: true, passive: true });
}

/** The address of what is shown. */
export function address() {
  return shown;
}

/** Whether the last press was a finger's. */
export function byTouch() {
  return touched;
}

/**
 * Scrolls to an element and keeps it there until the person does something else. A job that ends
 * meanwhile may add to what is above it, which browsers make up for in one column only.
 * @param {string} id
 */
export function turnTo(id) {
  beingRead = document.getElementById(id);
  beingRead?.scrollIntoView();
}

/**
 * Scrolls to a result that is off the screen, unless the person has turned to something else while
 * waiting for it.
 * @param {Element} result
 */
export function bringIntoView(result) {
  const { top, bottom } = result.getBoundingClientRect();
  if (beingRead || scrolled || (top >= 0 && bottom <= innerHeight)) return;
  const tall = bottom - top > innerHeight / 2;
  result.scrollIntoView({ block: top < 0 || tall ? "start" : "center" });
}

/** @param {() => void} change */
function keepingPlace(change) {
  const top = beingRead?.getBoundingClientRect().top ?? 0;
  change();
  if (beingRead?.isConnected) scrollBy(0, beingRead.getBoundingClientRect().top - top);
}

/**
 * @param {Address} at
 * @param {() => void} painter
 */
export function present(at, painter) {
  shown = at;
  paint = painter;
  scrolled = false;
  redraw();
}

/**
 * If the focused control goes or is disabled, the keyboard moves to the one marked `data-focus`,
 * which is never one that would end a game. A finger is spared the keyboard that a field brings up.
 */
export function redraw() {
  // Removing a focused field sends its events in the middle of a patch.
  if (painting) return queueMicrotask(redraw);
  const focused = document.activeElement;
  painting = true;
  try {
    keepingPlace(paint);
  } finally {
    painting = false;
  }
  if (!focused || touched || (focused.isConnected && !focused.matches(":disabled"))) return;
  const view = byId("view");
  const next = view.querySelector("[data-focus]:not(:disabled)") ?? view.querySelector("#status");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
