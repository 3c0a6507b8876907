// The site and the server give the same answers. The server has the C library and another version
// of SWI-Prolog, so this also compares those. Left out are what depends on the clock or on dice.
import assert from "node:assert/strict";
import test from "node:test";
import { startServer } from "./browser.js";
import { chromium } from "./drivers.js";
import { OWN_GAMES, startHost } from "./static_site.js";
import { reply } from "./whole_games.js";

const CLASSIC = { variant: "classic" };
// Without the C library, the default is not the optimal strategy.
const KNUTH = { strategy: "knuth", time: 10_000 };
const ESTIMATED = ["best", "cost", "method", "strategy", "weakest"];
const WORDS = { words: "common", answers: "marks" };
const PERIOD_5 = { moves: ["a2a1", "b1c1", "b3b2", "d3d1", "c4a4"] };
const PUZZLE = { position: ".ssso/c...o/o..../....s/..o.. s -" };

const QUESTIONS = [
  ["mastermind/variants", {}],
  ["mastermind/lists", {}],
  ...[{}, CLASSIC, WORDS].flatMap((game) => [
    ["mastermind/game", game],
    ["mastermind/play", { ...game, seed: 7, give_up: true }],
    ["mastermind/puzzle", { ...game, date: "2026-03-01" }],
    ["mastermind/puzzle", { ...game, seed: 5 }],
  ]),
  ["mastermind/score", { secret: "1234", guess: "1356" }],
  ["mastermind/play", { ...CLASSIC, seed: 1, guesses: ["1122", "1344"], evasive: true }],
  ["mastermind/hint", { ...KNUTH, ...CLASSIC, clues: ["1122=1A0B"] }],
  ["mastermind/hint", { ...KNUTH, clues: ["1234=1A1B", "1356=0A2B"] }],
  ["mastermind/hint", { ...KNUTH, ...WORDS, clues: ["about=BBYBB", "shine=BBBBY"] }],
  ["mastermind/hint", { ...KNUTH, ...WORDS, clues: ["batch=BGGGG", "catch=BGGGG", "match=BGGGG"] }],
  ["mastermind/clues", { text: "682 one is right and in place\n614 one is right but misplaced" }],
  [
    "mastermind/play",
    { ...CLASSIC, lies: 2, seed: 4e9, guesses: ["1122", "1344", "3526", "6666"] },
  ],
  ["mastermind/duel", { ...CLASSIC, seed: 3, guesses: ["1111"] }, ["computer"]],
  ["mastermind/review", { ...CLASSIC, secret: "3526", guesses: ["1122", "3526"] }, ESTIMATED],
  ["mastermind/solve", { ...KNUTH, pegs: 3, symbols: 4, repeats: true }],
  ["mastermind/score", { secret: "1234", guess: "12" }],
  ["period5/game", {}],
  ["period5/state", PERIOD_5],
  ["period5/why", { move: "a1e5" }],
  ["period5/analyse", { ...PUZZLE, depth: 3 }],
  ["period5/answer", { ...PUZZLE, move: "e2e3", plies: 3 }],
  ["period5/save", { ...PERIOD_5, square: "Zoë", circle: "hard" }],
  ["period5/load", { text: "a2a1 b1c1" }],
  ...[{}, { setup: "0000002200000", policy: "optimal" }].flatMap((game) =>
    ["game", "position", "odds", "lengths", "policies"].map((name) => [`tempo/${name}`, game]),
  ),
  ["tempo/roll", { side: "blue" }],
  ["tempo/sweep", { top: 20 }],
  ["tempo/odds", { river: 0 }],
  ["game/list", {}],
  ["game/state", {}],
  ["game/state", { game: "none" }],
  ["game/state", { game: "pig", set: "target=5", moves: ["hold"] }],
  ["game/analyse", { game: "pig", set: "target=5" }],
  ["game/analyse", { game: "scratch_board", moves: ["1", "2", "3"] }],
  ["game/prove", { game: "half" }],
  ["game/study", { game: "pig", set: ["target=4", "head=0..2"] }],
];

/** What differs by design: hashes, salted seals, each solver's error and the work that it took. */
const OWN = ["version", "bound", "nodes", "seconds", "engine", "sealed"];
const FINGERPRINT = /^[0-9a-f]{16}$|sealed: /;

/** The same, with numbers rounded, since two solvers differ in their last digits. */
function comparable(answer, more) {
  const kept = (key, value) => {
    if ([...OWN, ...more].includes(key) || (typeof value === "string" && FINGERPRINT.test(value)))
      return undefined;
    return typeof value === "number" ? Number(value.toFixed(8)) + 0 : value;
  };
  return JSON.parse(JSON.stringify({ status: answer.status, body: answer.body }, kept));
}

test("the site answers as the server does", async (t) => {
  const [server, host] = await Promise.all([startServer(...OWN_GAMES), startHost()]);
  t.after(() => Promise.all([server.stop(), host.stop()]));
  const page = await chromium(t);
  await page.goto(host.url);

  async function served(route, fields) {
    const options = { method: "POST", body: JSON.stringify(fields) };
    const response = await fetch(`${server.url}api/${route}`, options);
    return { status: response.status, body: await response.json() };
  }
  async function compare(route, fields, apart = []) {
    const both = await Promise.all([served(route, fields), page.evaluate(reply, [route, fields])]);
    const [right, found] = both.map((answer) => comparable(answer, apart));
    assert.deepEqual(found, right);
    return right.body;
  }
  for (const [route, fields, apart] of QUESTIONS) {
    await t.test(`${route} ${JSON.stringify(fields)}`, () => compare(route, fields, apart));
  }

  const { games } = await (await fetch(`${host.url}engine/manifest.json`)).json();
  // Rules that are not pure get a new Prolog for each question, which is slow.
  for (const { name: game, unsolved } of games.filter(({ name }) => name !== "scratch_board")) {
    await t.test(`along a game of ${game}`, async () => {
      if (!unsolved) {
        await served("game/solve", { game });
        while ((await served("game/solution", { game })).body.building);
      }
      // Only the server solves these, and of two more the site has only the mixes.
      const apart = unsolved ? ["solved", "levels"] : [];
      const valued = !unsolved && !["goofspiel", "liars_dice"].includes(game);
      const moves = [];
      let state = await compare("game/state", { game }, apart);
      while (state.result === "open" && moves.length < (unsolved ? 2 : 6)) {
        moves.push(state.moves[(7 * moves.length + 1) % state.moves.length]);
        state = await compare("game/state", { game, moves }, apart);
        if (valued && state.turn !== "chance") await compare("game/analyse", { game, moves });
      }
      if (valued) await compare("game/replay", { game, moves });
      const players = state.players.map(() => "human");
      await compare("game/save", { game, moves, players });
      const { text } = (await served("game/save", { game, moves, players })).body;
      await compare("game/load", { game: "half", text }, apart);
    });
  }
});
