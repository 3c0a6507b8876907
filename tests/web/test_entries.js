// What is half entered belongs to one game, and Mastermind's labels and reviews say what is so.
import assert from "node:assert/strict";
import { act, enter, field, press, settled, shown, siteTest } from "./browser.js";

const WORDS = "mastermind?variant=words";

async function assertBlank(page, selector) {
  await settled(page);
  assert.equal(await page.inputValue(selector), "");
}

/** Passes a route's answers through a function that may change them. */
function alter(page, route, change) {
  return page.route(`**/api/${route}`, async (request) => {
    const json = await (await request.fetch()).json();
    await request.fulfill({ json: { ...json, ...change(json) } });
  });
}

siteTest("entries and claims", async (scene) => {
  await scene("a half-entered guess ends with its game", "mastermind?game=1", async (page) => {
    const ways = [
      () => page.click("#new-game"),
      () => page.selectOption("#variant", "classic"),
      () => page.goBack(),
      async () => {
        await press(page, "#tab-puzzle");
        await act(page, () => page.selectOption("#variant", "bulls"));
        await page.click("#tab-play");
      },
    ];
    for (const leave of ways) {
      await page.fill("#guess", "12");
      await act(page, leave);
      await page.locator("#hint").waitFor();
      await assertBlank(page, "#guess");
    }
  });

  await scene("marks end with their guess", `${WORDS}&view=crack`, async (page) => {
    for (const control of ["#all-absent", "#undo", "#submit-answer"]) {
      await page.click("#mark-1");
      await press(page, control);
      await assertBlank(page, "#answer");
    }
    await page.click("#mark-1");
    await press(page, "#new-game");
    assert.equal(await page.locator("#its-guess [data-mark]").count(), 0);
  });

  await scene("a word is not taken without its marks", `${WORDS}&view=assistant`, async (page) => {
    await page.keyboard.type("crane\n");
    await shown(page, "Mark the letters first.", "#answer-error");
    assert.equal(field(page, "clues"), null);
    await act(page, () => page.keyboard.type("bbbyb\n"));
    await page.keyboard.type("moist");
    await press(page, "#all-absent");
    await page.fill("#guess", "funky");
    await page.click("#mark-2");
    await act(page, () => page.keyboard.press("Enter"));
    assert.equal(field(page, "clues"), "crane:0.0.0.1.0,moist:0.0.0.0.0,funky:0.1.0.0.0");
  });

  await scene("Enter sends pegs that were clicked", "mastermind?variant=classic", async (page) => {
    for (const symbol of "1233") await page.click(`#peg-${symbol}`);
    await act(page, () => page.keyboard.press("Enter"));
    assert.equal(field(page, "guesses"), "1233");
    await page.press("#peg-5", "Enter");
    assert.equal(await page.inputValue("#guess"), "5");
  });

  for (const [variant, order, read] of [
    ["digits", "contained, then exact", "0 exact, 2 misplaced"],
    ["classic", "exact, then misplaced", "2 exact, 0 misplaced"],
  ]) {
    const path = `mastermind?view=crack&variant=${variant}`;
    await scene(`bare numbers are read as the label says in ${variant}`, path, async (page) => {
      await shown(page, `Bare numbers are ${order}.`, ".typed");
      await enter(page, "#answer", "2 0");
      await shown(page, read, ".clues");
    });
  }

  await scene(
    "a refused puzzle shows only the refusal",
    "mastermind?view=puzzle&pasted=682+1+1",
    async (page) => {
      assert.equal(await page.inputValue("#order"), "contained,exact");
      await shown(page, "682: 1 exact, 0 misplaced");
      await page.fill("#pasted", "682 9A9B");
      await page.click("#solve-pasted");
      await shown(page, /^Line 1: "9A9B" is not an answer/, "#pasted-error");
      assert.equal(await page.locator("#solution").count(), 0);
      await press(page, "#new-game");
      assert.equal(await page.inputValue("#pasted"), "682 9A9B");
      assert.equal(await page.locator("#solution").count(), 0);
      await page.fill("#pasted", "682 3A0B");
      await press(page, "#solve-pasted");
      await shown(page, "The only code that fits is 682", "#solution");
    },
    { refusals: 1 },
  );

  await scene(
    "a review says which guesses it could not judge",
    "mastermind?variant=classic&game=7&guesses=1123&shown=true",
    async (page) => {
      await shown(page, "Every guess was as good as the best.", "#weakest");
      for (const [method, cost, headline, note] of [
        ["playout", 0, /^No better guess was found, but 1 of 1 guess could not/, "not against"],
        ["estimate", 0.5, /tells more on average\. 1 of 1 guess could not/, "only estimated"],
      ]) {
        await alter(page, "mastermind/review", ({ turns }) => ({
          turns: [{ ...turns[0], method, cost, strategy: "entropy" }],
        }));
        await page.reload();
        assert.match(await page.textContent("#weakest"), headline);
        await shown(page, note);
      }
    },
  );

  await scene(
    "a search that stopped claims no count and no code",
    "mastermind?view=assistant&variant=classic",
    async (page) => {
      const stopped = { complete: false, candidates: 1, possible: true, worst: null };
      await alter(page, "mastermind/hint", () => ({ ...stopped, expected: null }));
      await press(page, "#answer-1");
      await shown(page, "At least 1 code fits: the search stopped early.", "#status");
    },
  );

  await scene(
    "a strategy that falls short proves nothing of others",
    "mastermind?view=strategy&variant=classic&strategy=entropy&max_guesses=5",
    (page) => shown(page, "needs up to 6 guesses. Another may finish within 5 guesses."),
  );

  await scene(
    "a view does without the routes that it can",
    "mastermind?view=puzzle",
    async (page) => {
      const json = { error: "This needs Parlour's C library." };
      const routes = /api\/\w+\/(variants|lists|review|solve|lengths|policies|sweep)$/;
      await page.route(routes, (request) => request.fulfill({ status: 400, json }));
      for (const [path, rest] of [
        ["mastermind?game=7&guesses=1234&shown=true", "The code was"],
        ["mastermind?view=strategy", "The strategy"],
        ["tempo?view=design", "Gets free"],
        ["tempo?view=play", "Place your bet"],
      ]) {
        await page.goto(new URL(path, page.url()).href);
        await shown(page, json.error);
        await shown(page, rest);
      }
    },
    { refusals: "any" },
  );
});
