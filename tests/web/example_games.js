// Every example game played to its end by presses, and reviewed, with a driver of whole_games.js.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { root } from "./browser.js";
import { reply, status, until } from "./whole_games.js";

const EXAMPLES = readdirSync(`${root}examples/games`)
  .filter((file) => file.endsWith(".pl"))
  .map((file) => file.slice(0, -3));

// The computer pauses before each move, so people take the seats of a long game.
const PEOPLE = {
  connect_four: ["red", "yellow"],
  first_orchard: ["chance"],
  othello: ["black", "white"],
  pig: ["ann", "bob", "chance"],
  shut_the_box: ["chance"],
  snakes_and_ladders: ["chance"],
};
const SHORTER = {
  connect_four: "columns=4,rows=3",
  first_orchard: "ravens=2",
  goofspiel: "cards=3",
  othello: "size=4",
  pig: "target=6",
};

const OVER = /^(Winner|A draw|Final score)/;
const ALL_JUDGED = /^(No mistake in|\d+ mistakes? in|There was no choice)/;
const ANY = /choices?/;
const CANNOT = /too large|more than|at most|C library/;
// An equilibrium does not judge a move in a position that it would hardly ever reach.
const SECRETS = ["goofspiel", "kuhn_poker", "liars_dice"];

/** The ids of what can be pressed to go on, and any hint. Runs in the page. */
function choices() {
  const ids = (selector) => [...document.querySelectorAll(selector)].map(({ id }) => id);
  const lists = [
    ids("#take-over, #roll:enabled"),
    ids(".cell.hinted.open"),
    ids(".in-play .options button, .cell.target"),
    ids(".cell.open"),
  ];
  return lists.find((list) => list.length > 0) ?? [];
}

async function playToTheEnd(driver, name) {
  let seed = 7;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let presses = 0; ; presses++) {
    assert.ok(presses < 2000, "the game does not end");
    let open = [];
    const over = async () => OVER.test(await status(driver));
    await until(async () => (open = await driver.read(choices)).length > 0 || over());
    if (open.length === 0) return;
    if (name === "eight_puzzle") {
      await driver.press("#hint");
      open = await driver.read(choices);
    }
    // Otherwise Pig would be played for a few points at a time.
    const bold = open.includes("move-roll") && random(4) > 0;
    await driver.press(`[id="${bold ? "move-roll" : open[random(open.length)]}"]`);
  }
}

/**
 * `unsolved` names the games that must say why they have no solution, and judge no more than they
 * can. Those that `short` names are played under other settings.
 */
export function exampleGames(unsolved, short = Object.keys(SHORTER)) {
  async function play(driver, name) {
    const seats = (PEOPLE[name] ?? []).map((player) => [`for-${player}`, "human"]);
    const set = short.includes(name) ? [["set", SHORTER[name]]] : [];
    await driver.open(`game.html?${new URLSearchParams([["game", name], ...set, ...seats])}`);
    const text = (selector) => driver.read((it) => document.querySelector(it)?.innerText, selector);
    const headline = async (pattern) => until(async () => pattern.test(await text("#mistakes")));
    const state = ["game/state", { game: name }];
    if (name === "eight_puzzle")
      await until(async () => (await driver.read(reply, state)).body.solved);
    await playToTheEnd(driver, name);

    if (unsolved.includes(name)) await until(async () => CANNOT.test(await text("#solution")));
    if (name === "eight_puzzle") await headline(/^No mistake in 31 choices/);
    else if (!unsolved.includes(name)) await headline(SECRETS.includes(name) ? ANY : ALL_JUDGED);
    else if (name === "othello" && short.includes(name)) await headline(ANY);
    else if (!SECRETS.includes(name)) await headline(/\d+ of \d+ choices could not be judged/);
  }
  return Object.fromEntries(EXAMPLES.map((name) => [name, (driver) => play(driver, name)]));
}
