// Parlour's knowledge reaches the player.
import assert from "node:assert/strict";
import {
  act,
  enter,
  field,
  fishPlaces,
  PHONE,
  press,
  settled,
  shown,
  siteTest,
} from "./browser.js";

// Each side lets the other win, and the circles take the chance.
const BLUNDERS = "period5?circle=human&moves=a2a1,b1c1,a1a2,c1b1,a2a1";

siteTest("Parlour's knowledge reaches the player", async (scene) => {
  await scene("a Period 5 game is reviewed", BLUNDERS, async (page) => {
    await press(page, "#review");
    await shown(page, "5 of 5 choices could not be judged.", "#mistakes");
    await shown(page, "1. a2a1 by square is not judged: it may have allowed a loss.");
    await shown(page, "it may have missed a win, as c2a2 is a win in 5 plies.");
    assert.doesNotMatch(await page.textContent("#review-card"), /Better|No mistake/);
    assert.equal(await page.locator(".chart .ply").count(), 5);
    await press(page, "#better-2");
    assert.deepEqual([field(page, "ply"), field(page, "line")], ["1", "c2a2"]);
    assert.match(await page.textContent("#cell-a2"), /circle/);
    await press(page, ".chart .ply >> nth=2");
    await shown(page, "Looking back, ply 3 of 5.", "#status");
  });

  await scene(
    "the best line is stepped through beside the board",
    "period5?circle=human&moves=a2a1&analysis=on",
    async (page) => {
      await act(page, () => page.tap("#step-line"));
      for (const part of [".board", "#next-ply", "#status"]) {
        const { y, height } = await page.locator(part).first().boundingBox();
        assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${part} is out of view`);
      }
      for (let step = 2; step <= 5; step++) await act(page, () => page.tap("#next-ply"));
      await shown(page, "ply 5 of 5. Circles win.", "#status");
      assert.equal(field(page, "moves"), "a2a1");
    },
    PHONE,
  );

  await scene("a position is set up piece by piece", "period5?view=setup&size=4", async (page) => {
    await press(page, "#clear");
    assert.ok(await page.isDisabled("#analyse-layout"));
    for (const cell of ["a1", "b1", "c1", "a4", "b4", "c4", "d2", "c1", "c2"]) {
      await press(page, `#cell-${cell}`);
    }
    await act(page, () => page.selectOption("#side", "o"));
    await press(page, "#analyse-layout");
    assert.equal(await page.inputValue("#position"), "ss../..sc/..../ooo. o -");
  });

  await scene("a puzzle is chosen by difficulty", "period5?view=puzzle", async (page) => {
    await act(page, () => page.selectOption("#difficulty", { label: "Medium: 3 moves to find" }));
    await shown(page, "win in 5 plies", "#status");
  });

  await scene(
    "Mastermind's review names the weakest guess",
    "mastermind?game=7&guesses=1234,5678,1357&shown=true",
    async (page) => {
      await shown(page, "The weakest was guess 2, 5678: with 1256 instead");
      await shown(page, "the choice and not the luck");
    },
  );

  await scene("a parent is led to the fair start", "tempo", async (page) => {
    await shown(page, "favours the boat: boat 53%, fish 36%", "#fair");
    const drawn = page.locator(".small .token[data-place]");
    assert.deepEqual(await drawn.evaluateAll((all) => all.map((it) => it.dataset.place)), [
      ..."6677",
    ]);
    await press(page, "#play-fair");
    assert.equal(await page.textContent("#odds-boat"), "41.2%");
    await press(page, "#box");
    assert.equal(await page.textContent("#odds-boat"), "52.9%");
  });

  await scene("the ranking says what it ranks", "tempo?view=design", async (page) => {
    await enter(page, "#fish", "3");
    assert.equal(field(page, "setup"), "6,6,6");
    await press(page, "#tab-sweep");
    await shown(page, "3 fish on a river of 11 cells, with 2 anglers", "#ranked");
    await press(page, "#box");
    await shown(page, "The box’s setup is number 140");
    assert.equal(await page.textContent("tbody .where"), "1, 6, 7, 11");
    await enter(page, "#max_spread", "0");
    await shown(page, "6, 6, 6, 6 the box", "tbody");
  });

  await scene(
    "a fish is chosen by clicking it",
    "tempo?boat=5&places=free,8,8,10&rolled=blue",
    async (page) => {
      await page.click("#fish-1");
      await settled(page);
      await press(page, "#fish-4");
      assert.equal(await fishPlaces(page), "free,8,8,11");
      await shown(page, "Blue: pink swims to 11.", "#status");
    },
  );
});
