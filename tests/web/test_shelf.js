// The examples on the front page, their settings, and saved games that outlive an edit.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import {
  act,
  downloaded,
  enter,
  field,
  loadFile,
  press,
  root,
  shown,
  siteTest,
  startServer,
} from "./browser.js";

const EXAMPLES = readdirSync(join(root, "examples/games"))
  .filter((file) => file.endsWith(".pl"))
  .map((file) => file.slice(0, -3));

const folder = mkdtempSync(join(tmpdir(), "parlour-"));
after(() => rmSync(folder, { recursive: true }));

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const sample = (name) => readFileSync(join(root, "tests/samples/game", name), "utf8");
const record = (...lines) => ["Parlour game file record, version 1", ...lines].join("\n");

// Its start hands the settings on, and looks one up without a default.
const heap = (title, most, count = 10) => `/* ${title}

   Take up to ${most} of <b>. There are {count}. */
  start(Settings, Count-ann) :- count(Settings, Count), ignore(memberchk(odd(_), Settings)).
  count(Settings, Count) :- option(count(Count), Settings, ${count}).
  turn(_-Player, Player).
  result(0-ann, win(bob)). result(0-bob, win(ann)).
  move(Count-Player, Taken, Left-Other) :-
      between(1, ${most}, Taken), Left is Count - Taken, Left >= 0,
      select(Player, [ann, bob], [Other]).`;

const CALLER = `start(Settings, Count) :-
      option(count(Count), Settings, 1), option(goal(Goal), Settings, true), call(Goal).
  turn(_, ann). result(0, draw). move(Count, on, Left) :- Left is Count - 1.`;

test("the routes of the shelf", async (t) => {
  const own = [written("othello.pl", heap("Mine", 2)), written("caller.pl", CALLER)];
  const server = await startServer(...own.flatMap((file) => ["--game", file]), "--set", "count=4");
  t.after(() => server.stop());
  async function ask(route, fields = {}) {
    const body = JSON.stringify(fields);
    return (await fetch(`${server.url}api/game/${route}`, { method: "POST", body })).json();
  }

  await t.test("given files come first, and take an example's name", async () => {
    const { games } = await ask("list");
    assert.deepEqual(
      games.map(({ name, given }) => [name, given]),
      [
        ["othello", true],
        ["caller", true],
        ...EXAMPLES.filter((name) => name !== "othello").map((name) => [name, false]),
      ],
    );
    assert.deepEqual([games[0].title, games[0].summary], ["Mine", "Take up to 2 of <b>."]);
    assert.equal(games[1].title, "Caller");
  });

  await t.test("every example has a picture, and a start/2 for its placeholders", () => {
    for (const name of EXAMPLES) {
      const path = join(root, "examples/games", name);
      const source = readFileSync(`${path}.pl`, "utf8");
      const names = (pattern) => new Set([...source.matchAll(pattern)].map(([, word]) => word));
      assert.deepEqual(names(/\{(\w+)\}/g), names(/option\((\w+)\(/g), name);
      assert.ok(existsSync(`${path}.svg`), name);
    }
  });

  await t.test("a request's settings replace the server's by name", async () => {
    const [usual, other] = [await ask("state"), await ask("state", { set: "count=3" })];
    assert.deepEqual(other.settings, [
      { name: "count", value: "3", usual: "4" },
      { name: "odd", value: "", usual: "" },
    ]);
    assert.equal(other.about, "Take up to 2 of <b>. There are 3.");
    assert.notEqual(other.version, usual.version);
    assert.equal((await ask("analyse", { set: "count=3" })).value, "loss");
    assert.equal((await ask("state", { set: "odd=yes" })).state, "4-ann");
    const { error, field } = await ask("state", { set: "count=e" });
    assert.deepEqual([error, field], ['the setting "count" must be a number, such as 10.', "set"]);
  });

  await t.test("no setting is run, whichever way it comes", async () => {
    const trace = join(folder, "trace");
    const set = `goal=tell('${trace}')`;
    for (const [route, fields] of [
      ["state", { set }],
      ["study", { set: [set] }],
      ["load", { text: record(`set: ${set}`) }],
      ["load", { text: record("set: goal=true", `set: ${set}`) }],
    ]) {
      assert.match((await ask(route, { game: "caller", ...fields })).error, /only .* a number/);
    }
    assert.ok(!existsSync(trace));
    assert.equal((await ask("state", { game: "caller", set: "count=2,goal=true" })).state, "2");
  });

  await t.test("a save opens under its own settings, and not the server's", async () => {
    const plain = await ask("load", { text: record("move: 2", "state: 8-bob") });
    assert.deepEqual([plain.set, plain.state, plain.changed], ["count=10", "8-bob", false]);
    assert.equal((await ask("load", { text: record("set: count=6,count=7") })).set, "count=6");
    const { error } = await ask("load", { text: record("game: chess", "move: e4") });
    assert.equal(error, 'this is a saved game of "chess", and its moves do not fit "othello".');
  });
});

const mine = written("mine.pl", heap("Heap", 3));
written("mine.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');

siteTest(
  "the shelf",
  async (scene) => {
    await scene("the front page shows every game", "", async (page) => {
      assert.equal(await page.locator(".boxes li").count(), EXAMPLES.length + 2);
      await shown(page, "Take up to 3 of <b>.");
      await shown(page, "Three men's morris");
      const widths = await page
        .locator(".boxes img")
        .evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth));
      assert.equal(widths[0], 7);
      assert.ok(widths.every((width) => width > 0));
      await press(page, "text=A game of your own");
      await shown(page, "parlour game new");
    });

    await scene(
      "settings start a new game, and a bad one is refused beside its field",
      "game.html?game=pig&set=target=8&for-chance=human&moves=roll",
      async (page) => {
        await page.fill("#set-target", "9");
        await page.fill("#set-head", "two");
        await page.click("#apply-settings");
        await shown(page, "must be a number", "#set-head-error");
        await page.fill("#set-head", "0");
        await page.fill("#set-players", "4");
        await page.click("#apply-settings");
        await shown(page, "The rules do not allow players=4.", "#set-players-error");
        await enter(page, "#set-players", "2");
        assert.deepEqual([field(page, "set"), field(page, "moves")], ["target=9", null]);
        await shown(page, "The first to reach 9 points wins.", "#rules");
        await press(page, "text=Pig (target=8): 1 move");
        await press(page, "#new-game");
        assert.equal(await page.inputValue("#set-target"), "8");
      },
      { refusals: 2 },
    );

    await scene("a save opens its own game, with its seats", "game.html", async (page) => {
      assert.equal(field(page, "game"), "mine");
      await loadFile(page, sample("record-3.txt"));
      await shown(page, "ann needs 8, with 3 this turn.");
      assert.equal(await downloaded(page, "#save"), sample("record-3.txt"));
    });

    await scene(
      "no seat is given to a person in silence",
      "game.html?game=connect_four&for-red=nobody&for-yellow=perfect",
      async (page) => {
        await shown(page, '"nobody" is not a level');
        assert.equal(await page.inputValue("#for-red"), "nobody");
        assert.equal(await page.inputValue("#for-yellow"), "perfect");
      },
      { refusals: 1 },
    );

    const analysed = "game.html?game=mine&for-bob=human&analysis=on";
    await scene("an edit shows in a new game, and in a loaded one", analysed, async (page) => {
      await shown(page, /win in 5/, "#value");
      const saved = await downloaded(page, "#save");
      written("mine.pl", heap("Pile", 4));
      await page.click("#new-game");
      await shown(page, /loss in 4/, "#value");
      await shown(page, "Take up to 4", "#rules");
      assert.equal(await page.textContent("h1"), "Pile");
      written("mine.pl", heap("Pile", 4, 11));
      await act(page, () => page.selectOption("#for-bob", "random"));
      await loadFile(page, saved);
      await shown(page, "The saved moves now lead to another position");
    });
  },
  "--game",
  mine,
);
