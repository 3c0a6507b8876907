// The marks on the board of a game file, and the Study tab.
import assert from "node:assert/strict";
import {
  act,
  assertUsable,
  downloaded,
  field,
  holdBack,
  PHONE,
  press,
  root,
  shown,
  siteTest,
} from "./browser.js";

function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

/** The cells that have a shape drawn on them, in the part that the style sheet uses for it. */
function marked(page, part) {
  return page
    .locator(".cell")
    .evaluateAll(
      (cells, part) =>
        cells.filter((it) => getComputedStyle(it, part).content !== "none").map((it) => it.id),
      part,
    );
}

siteTest(
  "boards and studies",
  async (scene) => {
    await scene(
      "a finger sees where a disc would land, and the last one",
      "game?game=connect_four&set=columns=3,rows=2&for-yellow=human",
      async (page) => {
        await act(page, () => page.tap("#cell-1-2"));
        assert.deepEqual(await texts(page, ".files span"), ["1", "2", "3"]);
        assert.deepEqual(await marked(page, "::before"), ["cell-2-2"]);
        assert.deepEqual(await marked(page, "::after"), ["cell-1-2", "cell-2-1", "cell-2-3"]);
        assert.match(await page.getAttribute("#cell-2-2", "aria-label"), /red, last move/);
      },
      PHONE,
    );

    await scene(
      "cells have the names that moves give them",
      "game?game=noughts_and_crosses&for-o=human&moves=6",
      async (page) => {
        assert.equal((await texts(page, ".cell .name")).join(""), "123456789");
        assert.equal((await texts(page, ".files, .ranks")).join(""), "");
        assert.equal(await page.getAttribute("#cell-2-3", "aria-label"), "Cell 6, x, last move");
        await assertUsable(page);
      },
    );

    await scene("a user's file has its own letters", "game?game=served_othello", async (page) => {
      assert.deepEqual(await texts(page, ".files, .ranks"), ["abcd", "1234"]);
    });

    await scene(
      "the suggested study is run, kept, downloaded and played",
      "game?game=pig&view=study",
      async (page) => {
        assert.equal(await page.inputValue("#try-target"), "5,10,15");
        await press(page, "#run-study");
        await shown(page, "The fairest setting is target=15", "#report");
        await page.reload();
        await shown(page, "Who wins", "#report");
        assert.deepEqual(await texts(page, "#report tbody th"), ["15", "10", "5"]);
        const line = page.locator("#report polyline").first();
        assert.equal(await line.evaluate((it) => getComputedStyle(it).stroke), "rgb(0, 114, 178)");
        await assertUsable(page);
        assert.match(await downloaded(page, "#study-csv"), /^target,.*\r?\n15,/);
        await press(page, "#report tbody tr:nth-child(2) a");
        assert.equal(await page.inputValue("#set-target"), "10");
        await press(page, "#tab-study");
        assert.equal(field(page, "try-target"), "5,10,15");
      },
      PHONE,
    );

    await scene(
      "a study is cancelled or refused, and its text stays text",
      "game?game=pig&view=study",
      async (page) => {
        const release = await holdBack(page, "game/study");
        await page.fill("#try-target", "2,'<b>'");
        await press(page, "#run-study");
        await page.click("#cancel-study");
        await shown(page, "Cancelled.", "#outcome");
        release();
        await page.click("#retry-study");
        await shown(page, "<b>", "#report tbody");
        await page.fill("#try-target", "9..3");
        await press(page, "#run-study");
        await shown(page, "is empty, since 9 is above 3", "#outcome");
        assert.equal(await page.locator("#report").count(), 0);
      },
      { refusals: 1 },
    );

    await scene(
      "a game without settings",
      "game?game=three_mens_morris&view=study",
      async (page) => {
        await shown(page, "This game has no settings");
        await press(page, "#run-study");
        await shown(page, "The game as it stands.", "#status");
        await shown(page, "exact", "#report tbody");
      },
    );
  },
  "--game",
  `${root}tests/samples/game/cases/served_othello.pl`,
);
