// What the server says of a game, how a setup is worded, and the bar that shows its odds.
import { routesOf } from "../common/api.js";
import { legend } from "../common/charts.js";
import { aside, field, select } from "../common/controls.js";
import { html } from "../common/dom.js";
import { go } from "../common/page.js";
import { counted, percent } from "../common/words.js";

/** @typedef {number | "free" | "caught"} Place */
/** @typedef {{ name: string, kind: string, fish: number | null }} Side */
/** @typedef {{ boat: number, tie: number, fish: number, endless?: number }} Odds */

/**
 * @typedef {object} Description
 * @property {number} river
 * @property {number} anglers as asked for: a rule file may put others on the die
 * @property {string[]} fish
 * @property {Side[]} die
 * @property {string[]} policies
 * @property {string} policy
 */

/** @typedef {Description & import("../common/rules.js").Ruled} Game */

/**
 * @typedef {object} Position
 * @property {number} boat
 * @property {Place[]} places
 * @property {string} setup
 * @property {number} free
 * @property {number} caught
 * @property {boolean} over
 * @property {string | null} result
 */

/** @type {{ name: "boat" | "tie" | "fish", label: string }[]} */
export const RESULTS = [
  { name: "boat", label: "Boat" },
  { name: "tie", label: "Tie" },
  { name: "fish", label: "Fish" },
];

/** The fields of the address that say which game it is. */
export const GAME_FIELDS = ["setup", "river", "anglers", "policy"];

/** The game as it comes: its river, its anglers, and the cells of its fish. */
const BOX = { river: 11, anglers: 2, cells: [6, 6, 6, 6] };

/** @type {Record<string, string>} */
export const POLICIES = {
  rearmost: "moves the fish nearest the boat",
  foremost: "moves the fish nearest the sea",
  random: "moves any fish, by chance",
  optimal: "moves the fish that gives the fish their best chance to win",
};

export const ask = routesOf("tempo", GAME_FIELDS);

/**
 * The cell of each fish in a setup as the server writes it.
 * @param {string} setup
 */
export function cellsOf(setup) {
  if (setup.includes(" ")) return setup.split(" ").map(Number);
  return [...setup].flatMap((count, cell) => Array(Number(count)).fill(cell));
}

/**
 * A setup for the address. Without its comma, a lone fish on cell 120 would be read as digits.
 * @param {Place[]} places
 */
export function setupText(places) {
  return places.length === 1 ? `${places[0]},` : places.join(",");
}

/** @param {Game} game */
export function anglersInForce({ die }) {
  return die.filter(({ kind }) => kind === "angler").length;
}

/** @param {Game} game */
export function sizeWords(game) {
  const anglers = counted(anglersInForce(game), "angler");
  return `${game.fish.length} fish on a river of ${counted(game.river, "cell")}, with ${anglers}`;
}

/** @param {Game} game */
export function hasBoxSize({ river, anglers, fish }) {
  return river === BOX.river && anglers === BOX.anglers && fish.length === BOX.cells.length;
}

/**
 * @param {Game} game
 * @param {Place[]} places
 */
export function isBox(game, places) {
  return hasBoxSize(game) && places.join() === BOX.cells.join();
}

/** @param {Odds} odds */
export function oddsWords({ boat, tie, fish, endless }) {
  const never = endless ? `, no end ${percent(endless, 0)}` : "";
  return `boat ${percent(boat, 0)}, fish ${percent(fish, 0)}, tie ${percent(tie, 0)}${never}`;
}

/** @param {Odds} chances */
export function oddsBar({ endless = 0, ...ends }) {
  /** @type {Record<string, number>} */
  const odds = { ...ends, endless };
  const results = [...RESULTS, ...(endless > 0 ? [{ name: "endless", label: "No end" }] : [])];
  const parts = results.map(({ name }) =>
    html("span", { class: name, style: { "flex-grow": odds[name] } }),
  );
  const labels = results.map(({ name, label }) => ({
    name,
    label: [`${label} `, html("strong", { id: `odds-${name}` }, percent(odds[name]))],
  }));
  return html(
    "div",
    { class: "odds", role: "group", "aria-label": "The chance to win" },
    html("div", { class: "bar" }, parts),
    legend(labels),
  );
}

/** @param {Game} game */
export function policyChoice({ policies, policy }) {
  const menu = select("policy", policies, policy, (name) => go({ policy: name }));
  const meaning = POLICIES[policy] ?? "chooses as the rule file says";
  return html(
    "div",
    { class: "policy" },
    field("Policy", menu),
    aside(`When a free fish’s colour is rolled, “${policy}” ${meaning}. The odds assume that.`),
  );
}
