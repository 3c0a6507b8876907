// The river, with a lane for each fish.
import { html, svg } from "../common/dom.js";
import { followDrag } from "../common/drag.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Place} Place */

const MOST_NUMBERED_CELLS = 18;

/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** @param {string} name a colour, or past the colours a name such as fish8 */
export function fishPicture(name) {
  const letter = name.match(/\d+$/)?.[0] ?? name[0].toUpperCase();
  return svg(
    "svg",
    { class: "picture", viewBox: "0 0 40 28", "data-colour": name, "aria-hidden": true },
    svg("path", { d: "M2 5l8 6C16 0 32 0 39 14 32 28 16 28 10 17l-8 6z" }),
    svg("text", { x: 23, y: 19.5, "text-anchor": "middle" }, letter),
  );
}

export function boatPicture() {
  return svg(
    "svg",
    { class: "picture hull", viewBox: "0 0 40 34", "aria-hidden": true },
    svg("path", { d: "M2 22h36l-7 10H9z" }),
    svg("path", { class: "sail", d: "M18 2v17h15z" }),
  );
}

/**
 * @param {Game} game
 * @param {{ boat: number, places: Place[] }} position
 * @param {(at: number) => Attributes} more what else each fish is, such as a button
 */
export function riverView(game, { boat, places }, more = () => ({})) {
  const sea = game.river + 1;
  const fish = places.map((place, at) => {
    const name = game.fish[at];
    const cell = place === "free" ? sea : place === "caught" ? boat : place;
    const label = `The ${name} fish is ${typeof place === "number" ? `on cell ${place}` : place}`;
    const attributes = {
      class: "token",
      "data-place": place,
      role: "img",
      "aria-label": label,
      title: label,
      style: { "--lane": at + 1, "--cell": cell },
      ...more(at),
    };
    return html("div", attributes, fishPicture(name));
  });
  // On a long river the numbers would run into each other, and into the word for the sea.
  const every = sea < MOST_NUMBERED_CELLS ? 1 : 5 * Math.ceil(sea / (4 * MOST_NUMBERED_CELLS));
  const numbered = (/** @type {number} */ cell) =>
    every === 1 || (cell % every === 0 && cell < sea * 0.88);
  const cells = Array.from({ length: sea + 1 }, (_, cell) =>
    html(
      "span",
      { class: cell === sea ? "sea" : cell <= boat ? "fished" : "water", "aria-hidden": true },
      html("span", {}, cell === sea ? "sea" : numbered(cell) && cell),
    ),
  );
  const hull = {
    key: "boat",
    class: "token",
    role: "img",
    "aria-label": `The boat is on cell ${boat}`,
    style: { "--lane": 0, "--cell": boat },
  };
  return html(
    "div",
    { class: "river", style: { "--cells": sea + 1, "--lanes": places.length + 1 } },
    cells,
    html("div", hull, boatPicture()),
    fish,
  );
}

/**
 * A river whose fish can be dragged, or moved with the arrow keys. One that is free or caught goes
 * back into the water.
 * @param {Game} game
 * @param {Place[]} places
 * @param {(places: Place[]) => unknown} preview called as a fish is moved to another cell
 * @param {(places: Place[]) => unknown} settle called when it is let go
 */
export function editableRiver(game, places, preview, settle) {
  /** @param {number} at */
  function slider(at) {
    const place = places[at];
    const cell = place === "free" ? game.river + 1 : place === "caught" ? 0 : place;
    let moved = places;
    /** @param {number} wanted */
    function put(wanted) {
      const to = Math.min(Math.max(wanted, 1), game.river);
      if (to !== moved[at]) preview((moved = places.with(at, to)));
    }
    /** @param {PointerEvent & { currentTarget: { parentElement: Element } }} down */
    function onpointerdown(down) {
      const { left, width } = down.currentTarget.parentElement.getBoundingClientRect();
      followDrag(down, {
        move: ({ clientX }) => put(Math.floor(((clientX - left) / width) * (game.river + 2))),
        end: () => settle(moved),
      });
    }
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      put(cell + KEY_STEPS[event.key]);
      if (moved !== places) settle(moved);
    }
    return {
      id: `fish-${at + 1}`,
      role: "slider",
      tabindex: 0,
      "aria-label": `Cell of the ${game.fish[at]} fish`,
      "aria-valuemin": Math.min(cell, 1),
      "aria-valuemax": Math.max(cell, game.river),
      "aria-valuenow": cell,
      "aria-valuetext": place,
      onpointerdown,
      onkeydown,
    };
  }
  return riverView(game, { boat: 0, places }, slider);
}
