import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { act, drag, enter, field, fishPlaces, press, shown, startSite } from "./browser.js";

test("Tempo", async (t) => {
  const site = await startSite();
  const scene = (name, ...visit) => t.test(name, () => site.visit(...visit));

  await scene("a race by keyboard alone", "tempo?bet=boat", async (page) => {
    assert.equal(await page.textContent("#odds-boat"), "52.9%");
    await page.focus("#roll");
    while (!/ rolls\./.test(await page.textContent("#status"))) {
      await act(page, () => page.keyboard.press("Enter"));
    }
    assert.match(await fishPlaces(page), /^((free|caught),?){4}$/);
    await shown(page, "100.0%", ".odds");
  });

  await scene(
    "a free fish gives a choice",
    "tempo?boat=5&places=free,8,caught,10&rolled=blue",
    async (page) => {
      assert.equal(await page.locator(".choice").count(), 2);
      await press(page, "#choose-2");
      assert.equal(await fishPlaces(page), "free,8,caught,11");
      await page.click("#automatic");
      await shown(page, / rolls?\./, "#status");
    },
  );

  await scene(
    "a race is its moves, which can be looked through and taken back",
    "tempo?setup=10,11&moves=orange,red,orange",
    async (page) => {
      assert.equal(await fishPlaces(page), "11,free");
      await press(page, "#ply-1");
      await shown(page, "Looking back, ply 1 of 3.", "#status");
      assert.equal(await fishPlaces(page), "10,free");
      await press(page, "#leave-line");
      await press(page, "#undo");
      assert.equal(field(page, "moves"), "orange,red");
      assert.equal(await page.getAttribute(".die", "data-colour"), "red");
      assert.equal(
        await page.getAttribute("[aria-label^='The boat']", "aria-label"),
        "The boat is on cell 1",
      );
    },
  );

  await scene(
    "the designer follows the fish",
    "tempo?view=design",
    async (page) => {
      await page.focus("#fish-4");
      await act(page, () => page.keyboard.press("ArrowRight"));
      await drag(page, "#fish-3", ".river > span:nth-child(8)");
      await shown(page, "41.2%", "#odds-boat");
      await act(page, () => page.mouse.up());
      assert.equal(field(page, "setup"), "6,6,7,7");
      await shown(page, "27.3", ".figures");
      await page.fill("#setup", "0,6,7,7");
      await page.press("#setup", "Enter");
      await shown(page, /boat/, "#game-error");
    },
    { refusals: 1 },
  );

  await scene("the sweep filters, sorts and loads a setup", "tempo?view=sweep", async (page) => {
    const setupAt = (rank) => page.textContent(`tbody tr:nth-child(${rank}) a`);
    assert.equal(await page.locator(".chart circle").count(), 1001);
    await enter(page, "#max_tie", "20%");
    assert.deepEqual([await setupAt(1), await setupAt(20)], ["0100001100010", "0000002200000"]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#csv")]);
    const lines = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n");
    assert.equal(lines.length - 1, await page.locator(".chart circle").count());
    await press(page, "#sort-boat");
    assert.equal(await setupAt(1), "0000000000040");
    await press(page, '[data-setup="0000004000000"]');
    assert.equal(await page.textContent("#odds-boat"), "52.9%");
  });
  await site.stop();
});
