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
// Under their own settings these take a minute each.
const SHORTER = { othello: "size=4", pig: "target=6" };
// The dice that take the first player up three ladders.
const SNAKES = [1, 1, 6, 6, 6, 6, 1, 1, 4, 4, 6, 6, 3];
// The hints are followed for the last of the eight puzzle's 31 moves.
const HINTED = 6;

const OVER = /^(Winner|A draw|Final score)/;
const ALL_JUDGED = /^(No mistake in|\d+ mistakes? in|There was no choice)/;
const ANY = /choices?/;
// An equilibrium does not judge a move in a position that it would hardly ever reach.
const SECRETS = ["goofspiel", "kuhn_poker", "liars_dice", "small_mastermind"];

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
    if (name === "snakes_and_ladders") open = [`move-${SNAKES[presses]}`];
    if (name === "eight_puzzle") {
      await driver.press("#hint");
      open = await driver.read(choices);
    }
    await driver.press(`[id="${open[random(open.length)]}"]`);
  }
}

/** Opens the eight puzzle some way along its best line, once that is known. */
async function nearTheGoal(driver, path) {
  const ask = async (route) => (await driver.read(reply, [route, { game: "eight_puzzle" }])).body;
  await until(async () => (await ask("game/state")).solved);
  const moves = (await ask("game/analyse")).line.slice(0, -HINTED).join("\n");
  await driver.open(`${path}&${new URLSearchParams({ moves })}`);
}

/** On a static site, Othello would be found too large only after a while, so that is cancelled. */
export function exampleGames({ onSite }) {
  async function play(driver, name) {
    const seats = (PEOPLE[name] ?? []).map((player) => [`for-${player}`, "human"]);
    const set = name in SHORTER ? [["set", SHORTER[name]]] : [];
    const path = `game.html?${new URLSearchParams([["game", name], ...set, ...seats])}`;
    const text = (selector) => driver.read((it) => document.querySelector(it)?.innerText, selector);
    const shows = (selector, pattern) => until(async () => pattern.test(await text(selector)));
    const cancelled = onSite && name === "othello";

    await driver.open(path);
    if (name === "eight_puzzle") await nearTheGoal(driver, path);
    if (cancelled)
      await shows("#stop-building", /Cancel/).then(() => driver.press("#stop-building"));
    await playToTheEnd(driver, name);

    if (name === "eight_puzzle") await shows("#mistakes", /^No mistake in 31 choices/);
    else if (name === "connect_four") {
      await shows("#solution", /too large/);
      await shows("#mistakes", /\d+ of \d+ choices could not be judged/);
    } else await shows("#mistakes", cancelled || SECRETS.includes(name) ? ANY : ALL_JUDGED);
  }
  return Object.fromEntries(EXAMPLES.map((name) => [name, (driver) => play(driver, name)]));
}
