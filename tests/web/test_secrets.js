// Games with hidden information or joint turns: what the routes and the page give away, and play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertUsable,
  downloaded,
  field,
  loadFile,
  PHONE,
  press,
  root,
  settled,
  shown,
  siteTest,
  slowDoubleClick,
  withGames,
} from "./browser.js";

const SAMPLES = `${root}tests/samples/game/`;
const KEPT = readFileSync(`${SAMPLES}record-2.txt`, "utf8");
const [, KEPT_SEAL] = KEPT.match(/sealed: (.*)/);
const FIRST_MOVE = ".in-play .options button >> nth=0";
const TIME_SEEN = /(?<=seen\\":)\d+/g;
const GAMES = [
  ...withGames("kuhn_poker", "rock_paper_scissors", "goofspiel", "small_mastermind"),
  ...["battleship", "tricks"].flatMap((name) => ["--game", `${SAMPLES}${name}.pl`]),
];

// After the first two lines of moves, the person knows the same. After the third, they do not.
const ALIKE = [
  ["kuhn_poker", ["perfect", "human"], ["king/jack bet", "queen/jack bet", "queen/king bet"]],
  ["goofspiel", ["matching", "human"], ["5 5 5 1 1", "5 5 5 1 4", "5 5 5 4 1"]],
  ["battleship", ["random", "human"], ["ship(1,2)", "ship(3,4)", "ship(1,2) ship(1,2) fire(1)"]],
];

function asker(page, game) {
  return async (route, fields) => {
    const body = JSON.stringify({ game, seed: 1, ...fields });
    const reply = await fetch(new URL(`/api/game/${route}`, page.url()), { method: "POST", body });
    return reply.json();
  };
}

/** A seal is never the same twice, but its length is. */
function withoutSeals(value) {
  return JSON.stringify(value).replace(/\b1[\w-]{39,}/g, ({ length }) => `(${length})`);
}

/** What every route and the page tell about a sealed game. */
async function everything(page, game, players, line) {
  const ask = asker(page, game);
  const begun = await ask("play", { players, moves: line.split(" ") });
  const { sealed } = begun;
  const routes = { begun, illegal: await ask("play", { sealed, move: "nonsense" }) };
  for (const name of ["play", "state", "best", "analyse", "replay", "save"]) {
    routes[name] = await ask(name, { sealed });
  }
  routes.load = await ask("load", { text: routes.save.text });
  const refused = Object.keys(routes).filter((name) => routes[name].error);
  assert.deepEqual(refused, ["illegal", "replay"]);

  await page.evaluate(() => sessionStorage.clear());
  await page.goto(new URL(`?game=${game}&analysis=on&sealed=${sealed}`, page.url()).href);
  await shown(page, "Expected after it");
  await settled(page);
  const screen = await page.evaluate(() => {
    const stored = [sessionStorage, localStorage].map(Object.entries);
    return [document.body.getHTML(), location.href, stored];
  });
  return { routes: withoutSeals(routes), screen: withoutSeals(screen).replace(TIME_SEEN, "") };
}

async function takeOver(page) {
  await page.click("#take-over");
  await page.waitForSelector("#seen");
}

async function assertCovered(page, player) {
  await shown(page, `Pass the screen to ${player}.`);
  assert.doesNotMatch(await page.content(), /You hold|Expected after/);
}

async function playOut(page) {
  while ((await page.locator("#again").count()) === 0) await press(page, FIRST_MOVE);
}

siteTest(
  "games with secrets",
  async (scene) => {
    const poker = "game?game=kuhn_poker";
    for (const [game, players, lines] of ALIKE) {
      await scene(`only what is seen changes the answers in ${game}`, poker, async (page) => {
        const found = [];
        for (const line of lines) found.push(await everything(page, game, players, line));
        const [one, same, other] = found;
        assert.deepEqual(same, one);
        assert.notEqual(other.routes, one.routes);
        assert.notEqual(other.screen, one.screen);
      });
    }

    await scene("no field opens the computer's seat", poker, async (page) => {
      const ask = asker(page, "battleship");
      const sealed = KEPT_SEAL;
      const players = ["human", "human"];
      for (const [route, fields, why] of [
        ["state", { sealed, reveal: true }, /reveal/],
        ["state", { sealed, moves: ["ship(1,2)"] }, /its own moves and players/],
        ["play", { sealed, players, move: "fire(1)" }, /its own moves and players/],
        ["play", { sealed, move: "[fire(1),nonsense]" }, /not one of the legal moves\.$/],
        ["play", { sealed: sealed.slice(0, -2) }, /damaged/],
        ["save", { sealed, players }, /its own moves and players/],
        ["load", { text: `${KEPT}player: bob=human` }, /only game: and set:/],
        ["load", { text: `${KEPT}move: fire(1)` }, /only game: and set:/],
      ]) {
        assert.match((await ask(route, fields)).error ?? "", why);
      }
      const { seats } = await ask("load", { text: KEPT });
      assert.deepEqual(seats, { ann: "human", bob: "random" });
    });

    const dealt = `${poker}&moves=queen/king&analysis=on`;
    await scene("poker is played, kept and reviewed", dealt, async (page) => {
      assert.equal(field(page, "moves"), null);
      await page.click("#hint");
      await shown(page, "Try check.");
      await shown(page, "Expected after it");
      await assertUsable(page);
      await press(page, "#move-check");
      const saved = await downloaded(page, "#save");
      assert.doesNotMatch(saved, /king|queen/);
      const waiting = "You hold the queen. ann: check. bob: bet.";
      for (const comeBack of [
        () => press(page, "#resume-1"),
        () => page.goBack(),
        () => loadFile(page, saved),
      ]) {
        await press(page, "#new-game");
        await comeBack();
        await shown(page, waiting, "#text");
      }
      await page.reload();
      await press(page, "#move-call");
      await shown(page, "ann holds the queen, and bob the king.");
      await shown(page, "No mistake in ");
      await assertUsable(page);
    });

    await scene("two people share the screen", `${dealt}&for-bob=human`, async (page) => {
      await assertCovered(page, "ann");
      await assertUsable(page);
      await takeOver(page);
      await shown(page, "You hold the queen.");
      const asked = [];
      page.on("request", (request) => asked.push([request.url(), request.postData() ?? ""]));
      await slowDoubleClick(page, "#move-bet");
      await page.keyboard.press("Enter");
      await assertCovered(page, "bob");
      const about = asked.filter(([, body]) => body.includes(field(page, "sealed")));
      assert.deepEqual(
        about.map(([url]) => url.split("/").at(-1)),
        ["play"],
      );
      await takeOver(page);
      await shown(page, "You hold the king. ann: bet.");
      await press(page, "#new-game");
      await page.goBack();
      await assertCovered(page, "bob");
      await takeOver(page);
      await page.reload();
      await assertCovered(page, "bob");
      await takeOver(page);
      await press(page, "#move-fold");
      await shown(page, "2 mistakes in ");
    });

    const link = `game?game=battleship&sealed=${KEPT_SEAL}`;
    await scene("a kept link opens, and its board takes clicks", link, async (page) => {
      const cells = await page.locator(".cell").allTextContents();
      assert.deepEqual(cells, ["", "x", "", "", "#", "#", "", "o"]);
      await assertUsable(page);
      assert.equal(await page.inputValue("#for-bob"), "random");
      await press(page, "#cell-1-3");
      await shown(page, "Winner: ann.");
      await page.selectOption("#for-bob", "human");
      await shown(page, "Press New game");
      await press(page, "#new-game");
      await assertCovered(page, "ann");
    });

    for (const [game, ending] of [
      ["goofspiel", "A percentage is"],
      ["small_mastermind&for-maker=perfect&for-breaker=human", "A percentage is"],
      ["rock_paper_scissors&for-ann=random", "A percentage is"],
      ["tricks", "This game cannot be solved here"],
    ]) {
      async function whole(page) {
        await playOut(page);
        await shown(page, ending);
        await assertUsable(page);
      }
      await scene(`${game} is played on a phone`, `game?game=${game}`, whole, PHONE);
    }
  },
  ...GAMES,
);
