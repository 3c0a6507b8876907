// A newcomer needs no manual.
import assert from "node:assert/strict";
import { act, holdBack, PHONE, press, settled, shown, siteTest } from "./browser.js";

async function refused(page, selector, text, errors) {
  await page.fill(selector, text);
  await page.press(selector, "Enter");
  await page.locator(`${errors}:not(:empty)`).waitFor();
  return page.textContent(errors);
}

async function assertRulesInView(page) {
  const { y, height } = await page.locator("#rules").boundingBox();
  const inView = y > -1 && y + height < page.viewportSize().height + 1;
  assert.ok(inView, `the rules of ${page.url()} lie from ${y} to ${y + height}`);
}

siteTest("a newcomer needs no manual", async (scene) => {
  await scene("the pictures are links, and every view has its rules", "", async (page) => {
    await shown(page, "Play the colour game");
    for (const [game, rules] of Object.entries({ mastermind: 3, period5: 6, tempo: 5 })) {
      await press(page, `img[src^="${game}/"]`);
      for (const tab of await page.locator("#tabs a").all()) {
        await tab.click();
        await settled(page);
        assert.equal(await page.locator("#rules li").count(), rules);
      }
      await page.click("#to-rules");
      await assertRulesInView(page);
      await act(page, () => page.click(".brand"));
    }
  });

  for (const [screen, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
    await scene(
      `the rules stay in view when a result arrives above them, on a ${screen}`,
      "mastermind?variant=classic",
      async (page) => {
        const release = await holdBack(page, "mastermind/solve");
        await press(page, "#tab-strategy");
        await page.click("#to-rules");
        release();
        await shown(page, "Guesses needed");
        await assertRulesInView(page);
      },
      settings,
    );
  }

  await scene(
    "a refusal cites a rule on the page",
    "period5?circle=human&moves=d5d4,c2c1,c3c2",
    async (page) => {
      const [, number] = (await refused(page, "#move", "c2c3", "#move-error")).match(/rule (\d)/);
      assert.match(await page.textContent(`#rules li:nth-child(${number})`), /straight back/);
      await shown(page, /A filled chip is a column, or a colour \(K black/);
    },
  );

  await scene(
    "Tempo's terms and errors are the page's",
    "tempo?view=sweep&simple=true",
    async (page) => {
      await shown(page, "reads the same from either end", "#setups");
      await shown(page, "“rearmost” moves the fish nearest the boat");
      assert.match(await refused(page, "#max_tie", "x", "#max_tie-error"), /^“Ties below” takes/);
      await press(page, "#tab-design");
      const words = await refused(page, "#setup", "6,6,6,13", "#game-error");
      assert.equal(words, "A fish on cell 13 would be in the sea: the river ends at cell 11.");
      assert.equal(await page.inputValue("#setup"), "6,6,6,13");
    },
    { refusals: 2 },
  );

  await scene(
    "so are Mastermind's",
    "mastermind?view=crack&variant=classic",
    async (page) => {
      await shown(page, "1A2B: 1 exact, 2 misplaced");
      assert.equal(await page.textContent("#variant option:checked"), "The colour game (classic)");
      await press(page, "#tab-strategy");
      const words = await refused(page, "#max_guesses", "x", "#max_guesses-error");
      assert.match(words, /^“Most guesses”.* takes/);
    },
    { refusals: 1 },
  );
});
