// No click loses or spoils a game.
import assert from "node:assert/strict";
import {
  act,
  clickMove,
  enter,
  field,
  focused,
  holdBack,
  middle,
  press,
  settled,
  shown,
  siteTest,
  slowDoubleClick,
} from "./browser.js";

const GAME = "d5d4,c2c1,c3c2,e4e5";
const CLUES = "1234:1.0,5678:2.1,2579:1.1";

siteTest("no click loses or spoils a game", async (scene) => {
  await scene("a double click guesses once, and wins once", "mastermind?game=7", async (page) => {
    await page.fill("#guess", "1234");
    await act(page, () => page.dblclick("#submit-guess"));
    assert.equal(field(page, "guesses"), "1234");
    await page.fill("#guess", "6439");
    await slowDoubleClick(page, "#submit-guess");
    await shown(page, "Solved in 2 guesses");
    await page.keyboard.press("Enter");
    await settled(page);
    assert.equal(field(page, "guesses"), "1234,6439");
  });

  await scene("a double click answers once", "mastermind?view=crack", async (page) => {
    await slowDoubleClick(page, "#answer-1");
    assert.equal(field(page, "clues"), "1234:1.0");
  });

  await scene("clues survive", `mastermind?view=assistant&clues=${CLUES}`, async (page) => {
    await page.fill("#guess", "98");
    await page.click("#tab-assistant");
    await press(page, "#tab-play");
    await press(page, "#tab-assistant");
    assert.equal(await page.inputValue("#guess"), "98");
    await act(page, () => page.selectOption("#variant", ""));
    await page.click("#resize");
    await settled(page);
    await page.selectOption("#repeats", "true");
    await press(page, "#resize");
    await shown(page, "6,561 codes");
    assert.equal(field(page, "clues"), CLUES);
    await slowDoubleClick(page, "#remove-1");
    assert.equal(field(page, "clues"), "5678:2.1,2579:1.1");
  });

  await scene(
    "another variant sets a game aside",
    "mastermind.html?game=7&guesses=1234",
    async (page) => {
      const game = page.url();
      await act(page, () => page.selectOption("#variant", "classic"));
      await shown(page, "The number game (digits): 1 guess", ".shelf");
      await act(page, () => page.selectOption("#variant", "digits"));
      assert.equal(page.url(), game);
      await press(page, "#new-game");
      await press(page, "#resume-1");
      for (const name of ["Tempo", "Mastermind"]) {
        await act(page, () => page.click(`header >> text=${name}`));
      }
      await page.waitForURL(game);
    },
  );

  await scene(
    "a race and a design both last",
    "tempo?boat=1&places=6,6,6,6&rolls=1",
    async (page) => {
      await press(page, "#tab-design");
      await enter(page, "#setup", "5,6,7,8");
      await press(page, "#tab-play");
      assert.equal(field(page, "rolls"), "1");
      await press(page, "#tab-design");
      assert.equal(await page.inputValue("#setup"), "5,6,7,8");
    },
  );

  await scene("the keyboard never lands on New game", "period5?circle=human", async (page) => {
    await enter(page, "#move", "a2a1");
    assert.equal(await focused(page), "move");
    await press(page, "#undo");
    assert.equal(await focused(page), "status");
    await page.click("#analysis");
    await page.focus("#try-d5d4");
    await act(page, () => page.keyboard.press("Enter"));
    await page.keyboard.press("Enter");
    await settled(page);
    assert.equal(field(page, "moves"), "d5d4");
  });

  await scene(
    "Roll stays under the finger",
    "tempo?boat=10&places=free,free,11,11",
    async (page) => {
      const place = await middle(page, "#roll");
      while (!/ rolls?\./.test(await page.textContent("#status"))) {
        if (await page.isVisible("#choose-1")) await press(page, "#choose-1");
        else await act(page, () => page.mouse.click(...place));
      }
      const end = page.url();
      assert.deepEqual(await middle(page, "#roll"), place);
      await page.mouse.click(...place);
      await page.keyboard.press("Enter");
      await settled(page);
      assert.equal(page.url(), end);
    },
  );

  await scene(
    "controls stay while computers play",
    "period5?square=easy&circle=easy",
    async (page) => {
      const nextMove = () => act(page, () => {});
      await page.fill("#position", "half typed");
      const menu = await page.locator("#square").elementHandle();
      await menu.evaluate((element) => {
        element.changes = 0;
        const all = { subtree: true, childList: true, attributes: true };
        new MutationObserver(() => element.changes++).observe(element, all);
      });
      await page.mouse.move(...(await middle(page, "#pause")));
      await page.mouse.down();
      await nextMove();
      await nextMove();
      await page.mouse.up();
      await shown(page, "Go on", "#pause");
      assert.equal(await page.inputValue("#position"), "half typed");
      assert.deepEqual(await menu.evaluate((it) => [it.isConnected, it.changes]), [true, 0]);
    },
  );

  await scene(
    "a move from the past opens a side line",
    `period5?circle=human&moves=${GAME}`,
    async (page) => {
      await page.click("#set-position");
      await press(page, "#tab-setup");
      await press(page, "#tab-play");
      await act(page, () => page.selectOption("#board", "iggc 5"));
      await press(page, "#ply-1");
      await clickMove(page, "b1a1");
      await clickMove(page, "a2a3");
      await shown(page, "Side line, ply 2 of 2.", "#status");
      assert.equal(field(page, "moves"), GAME);
      await press(page, "#play-on");
      assert.equal(field(page, "moves"), "d5d4,b1a1,a2a3");
      await press(page, "#resume-1");
      await press(page, "#leave-line");
      assert.equal(field(page, "moves"), GAME);
    },
  );

  await scene(
    "a failed request keeps the view, and can be tried again",
    "mastermind?game=7&guesses=1234",
    async (page) => {
      await page.route("**/api/mastermind/play", (request) => request.abort(), { times: 1 });
      await page.fill("#guess", "5678");
      await page.click("#submit-guess");
      await shown(page, "Parlour does not answer. Is “parlour serve” still running?", "#news");
      assert.equal(await page.locator(".clues li").count(), 1);
      assert.equal(await page.inputValue("#guess"), "5678");
      await press(page, "#retry");
      assert.equal(field(page, "guesses"), "1234,5678");

      const broken = { status: 500, json: { error: "Out of order." } };
      await page.route("**/api/mastermind/review", (it) => it.fulfill(broken), { times: 1 });
      await press(page, "#give-up");
      await shown(page, "Out of order.");
      await shown(page, "The code was");
      await page.click("#retry-review");
      await shown(page, "The weakest was");
    },
    { failures: 2 },
  );

  await scene("slow work says so, and stops", "period5?view=setup", async (page) => {
    await press(page, "#tab-puzzle");
    const puzzle = page.url();
    const release = await holdBack(page, "period5/puzzle");
    const dropped = page.waitForEvent("requestfailed");
    await page.click("#new-puzzle");
    await shown(page, "Working…", "#news");
    await page.click("#stop");
    await dropped;
    await settled(page);
    assert.equal(page.url(), puzzle);

    await page.click("#new-puzzle");
    await press(page, "#tab-play");
    release();
    await page.click("#cell-a2");
    await page.locator(".target").first().waitFor();
    assert.equal(field(page, "view"), "play");
  });

  await scene("so does building the solution", "period5", async (page) => {
    await page.click("#build");
    await page.click("#stop-building");
    await page.locator("#build").waitFor();
    const { building, error } = await page.evaluate(() =>
      fetch("/api/period5/solution").then((reply) => reply.json()),
    );
    assert.deepEqual([building, error], [false, null]);
  });

  await scene("the computer's move waits for its own view", "period5", async (page) => {
    const release = await holdBack(page, "period5/best");
    await clickMove(page, "d5d4");
    await page.click("#cancel-computer");
    await page.click("#retry-computer");
    const dropped = page.waitForEvent("requestfailed");
    await press(page, "#tab-setup");
    await dropped;
    release();
    await page.click("#tab-play");
    await page.locator("#ply-2").waitFor();
    assert.match(field(page, "moves"), /^d5d4,\w+$/);
  });
});
