// A link or a tab leads where it says, and what comes of an action is in view.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { sentence } from "../../prolog/parlour/web/static/common/words.js";
import {
  act,
  enter,
  field,
  loadFile,
  PHONE,
  press,
  root,
  settled,
  shown,
  siteTest,
  withGames,
} from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-"));
after(() => rmSync(folder, { recursive: true }));
const second = join(folder, "second.pl");
const PIG = readFileSync(`${root}examples/games/pig.pl`, "utf8");
writeFileSync(second, PIG);

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const PLAYED = "game.html?game=second&for-bob=human&for-chance=human&moves=roll";

async function open(page, path) {
  await page.goto(new URL(path, page.url()).href);
  await settled(page);
}

async function assertInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${selector} lies at ${y}`);
}

test("a message that begins with a name keeps its case", () => {
  for (const named of [
    "pig.pl, line 3: no",
    "move/3 fails",
    "ann is given two seats",
    "a is out",
  ]) {
    assert.equal(sentence(named), named);
  }
  assert.deepEqual(["a fish is out", "line 3: no"].map(sentence), ["A fish is out", "Line 3: no"]);
});

siteTest(
  "places",
  async (scene) => {
    await scene(
      "All setups stays as it was left",
      "tempo?view=sweep&simple=true&sort=tie&order=descending",
      async (page) => {
        const table = await page.textContent("tbody");
        await press(page, '[data-setup="0000004000000"]');
        await press(page, "#tab-sweep");
        assert.equal(await page.textContent("tbody"), table);
        assert.equal(await page.inputValue("#simple"), "true");
      },
    );

    await scene("another race waits for its bet", "tempo", async (page) => {
      await shown(page, "2 for the anglers (red and green)", "#rules");
      for (const controls of [["#play-fair"], ["#box"], ["#tab-design", "#play-setup"]]) {
        await act(page, () => page.click("#automatic"));
        for (const control of controls) await page.click(control);
        await shown(page, "Place your bet", "#status");
        assert.equal(await page.isChecked("#automatic"), false);
      }
    });

    await scene("the daily puzzle is today's", "mastermind?view=puzzle", async (page) => {
      await enter(page, "#guess", "1234");
      const today = field(page, "date");
      for (const other of ["puzzle=1&guesses=5678", "date=2020-01-01&guesses=5678"]) {
        await open(page, `mastermind.html?view=puzzle&${other}`);
        await open(page, "mastermind.html?view=puzzle");
        assert.deepEqual([field(page, "date"), field(page, "guesses")], [today, "1234"]);
      }
    });

    await scene("games set aside read differently", "mastermind", async (page) => {
      for (const guess of ["1234", "1234", "5678"]) {
        await enter(page, "#guess", guess);
        await press(page, "#new-game");
      }
      const labels = await page.locator(".shelf a").allTextContents();
      assert.equal(new Set(labels).size, 3);
      assert.match(labels[0], /1 guess \(5678\)/);
    });

    await scene("a tab keeps to the game file that is shown", PLAYED, async (page) => {
      await open(page, "game.html?game=noughts_and_crosses&for-o=human&moves=1");
      await open(page, "game.html?game=second&view=study");
      await press(page, "#tab-play");
      assert.deepEqual([field(page, "game"), field(page, "moves")], ["second", "roll"]);
    });

    await scene(
      "an edit that spoils a game traps no link",
      PLAYED,
      async (page) => {
        const spoilt = PIG.replace(/\broll\b/g, "toss");
        writeFileSync(second, spoilt);
        await page.reload();
        await press(page, "#afresh");
        assert.deepEqual([field(page, "game"), field(page, "moves")], ["second", null]);

        writeFileSync(second, PIG);
        await open(page, PLAYED);
        await open(page, "game.html?game=noughts_and_crosses");
        writeFileSync(second, spoilt);
        for (const told of [true, false]) {
          await open(page, "game.html?game=second");
          await page.locator("#move-toss").waitFor();
          assert.equal(/no longer opens.*roll/.test(await page.textContent("#news")), told);
          await open(page, "game.html?game=noughts_and_crosses");
        }

        writeFileSync(second, "start(");
        await open(page, PLAYED);
        await page.click("#afresh");
        await settled(page);
        await shown(page, /second\.pl/, "#tabs-error");
        writeFileSync(second, PIG);
        await open(page, "game.html?game=second&set=nonsense=1");
        await press(page, "#afresh");
        assert.deepEqual([field(page, "game"), field(page, "set")], ["second", null]);
      },
      { refusals: "any" },
    );

    await scene(
      "a fresh start keeps the settings that are good",
      "tempo?setup=nonsense&policy=random",
      async (page) => {
        await press(page, "#afresh");
        assert.deepEqual([field(page, "setup"), field(page, "policy")], [null, "random"]);
      },
      { refusals: "any" },
    );

    await scene(
      "a result is in view on a small phone",
      "period5?circle=human",
      async (page) => {
        await page.locator("#load").scrollIntoViewIfNeeded();
        await loadFile(page, "a2a1 b1c1");
        await assertInView(page, "#status");
        await open(page, "game.html?game=noughts_and_crosses&for-o=human&moves=1%0A2%0A5%0A3");
        await page.tap("#all-moves summary");
        await page.evaluate(() => scrollBy(0, 400));
        await act(page, () => page.tap("#listed-9"));
        await assertInView(page, "#status");
        await open(page, "mastermind.html?view=puzzle&pasted=682+1A0B");
        await assertInView(page, "#solution");
        await open(page, "mastermind.html?view=strategy&variant=classic&strategy=minimax");
        await assertInView(page, ".figures");
      },
      SMALL_PHONE,
    );
  },
  ...withGames("noughts_and_crosses"),
  ...["--game", second],
);
