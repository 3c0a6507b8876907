// Word games, puzzles, and games from a user's file.
import assert from "node:assert/strict";
import {
  act,
  codeIn,
  downloaded,
  enter,
  field,
  loadFile,
  press,
  settled,
  shown,
  siteTest,
  slowDoubleClick,
  withGames,
} from "./browser.js";
import { marksOf } from "./whole_games.js";

const WORDS = "words=common&answers=marks";
const LOCK = `Can you open the lock?
682 one digit is correct and well placed
614 one digit is correct but wrongly placed
206 two digits are correct but wrongly placed
738 nothing is correct
780 one digit is correct but wrongly placed`;

const marksIn = (page, selector) =>
  page.locator(selector).evaluateAll((pegs) => pegs.map((peg) => peg.dataset.mark));
const moves = (page) => field(page, "moves")?.split("\n") ?? [];

siteTest(
  "the new games are here",
  async (scene, site) => {
    await scene("a word is typed anywhere, and colours tiles and keys", "", async (page) => {
      await press(page, "text=Play the word game");
      await page.keyboard.type("SHEEP");
      await act(page, () => page.keyboard.press("Enter"));
      const tiles = await marksIn(page, ".clues .peg");
      const [key] = await marksIn(page, "#peg-s .peg");
      await enter(page, "#guess", "glyph");
      await page.click("#hint");
      await shown(page, /fits?\b.* Try/);
      await press(page, "#give-up");
      assert.deepEqual(tiles, marksOf(await codeIn(page, "#status"), "sheep"));
      assert.equal(key, tiles[0]);
      await shown(page, "the choice and not the luck");
    });

    await scene(
      "the computer finds a word from clicked marks",
      `mastermind?view=crack&${WORDS}`,
      async (page) => {
        while (await page.isVisible("#its-guess")) {
          for (const [at, mark] of marksOf("house", await codeIn(page, "#its-guess")).entries()) {
            for (let clicks = "BYG".indexOf(mark); clicks > 0; clicks--)
              await page.click(`#mark-${at + 1}`);
          }
          await press(page, "#submit-answer");
        }
        assert.equal(await codeIn(page, ".clues li:last-child"), "house");
        await shown(page, /Found in [1-6] guess/);
      },
    );

    await scene(
      "other answers, and lies",
      "mastermind?view=assistant&variant=classic",
      async (page) => {
        await page.click("#twists summary");
        await act(page, () => page.selectOption("#answers", "exact"));
        await page.fill("#guess", "1111");
        await press(page, '[aria-label="0 exact"]');
        await shown(page, "625 codes fit", "#status");
        await act(page, () => page.selectOption("#lies", "1"));
        await shown(page, /1,29[56] codes fit/, "#status");
        await shown(page, "Up to 1 answer may be false.", "#rules");
      },
    );

    await scene("the daily puzzle, and a pasted one", "mastermind?view=puzzle", async (page) => {
      const date = field(page, "date");
      assert.ok(Math.abs(Date.now() - Date.parse(date) - 12 * 3600e3) < 13 * 3600e3);
      const { secret, text } = await page.evaluate(
        (url) => fetch(url).then((reply) => reply.json()),
        `/api/mastermind/puzzle?date=${date}`,
      );
      await enter(page, "#guess", [...secret].reverse().join(""));
      await shown(page, /clue \d+ would then say/, "#status");
      await enter(page, "#guess", secret);
      await shown(page, "Solved:", "#status");

      await page.fill("#pasted", LOCK);
      await press(page, "#solve-pasted");
      await shown(page, "The only code that fits is 042");
      await shown(page, "line 1, “Can you open the lock?”");
      await page.fill("#pasted", text);
      await page.selectOption("#codes", "game");
      await press(page, "#solve-pasted");
      await shown(page, `The only code that fits is ${secret}`);
    });

    await scene("a file's board is played, saved and reviewed", "", async (page) => {
      await press(page, ".boxes >> text=Noughts and crosses");
      await act(page, () => page.selectOption("#for-o", "human"));
      await slowDoubleClick(page, "#cell-1-1");
      for (const cell of ["1-2", "2-2", "1-3"]) await press(page, `#cell-${cell}`);
      await page.click("#cell-1-1");
      await shown(page, "No move starts there.");
      await page.click("#hint");
      await shown(page, "Try 9: a win in 1 ply.");
      await press(page, ".hinted");
      await shown(page, "Winner: x.", "#status");
      await shown(page, "2. 2 by o threw away a draw. Better: 5, a draw.");
      const saved = await downloaded(page, "#save");
      await press(page, "#undo");
      assert.deepEqual(moves(page), [..."1253"]);
      await loadFile(page, saved);
      assert.deepEqual(moves(page), [..."12539"]);
      assert.equal(await page.inputValue("#for-o"), "human");
      for (const name of ["Pig", "Noughts and crosses"]) {
        await press(page, "header >> text=More games");
        await press(page, `.boxes h3 >> text=${name}`);
      }
      await shown(page, "Winner: x.", "#status");
    });

    await scene(
      "a column is clicked anywhere, and the computer replies",
      "game?game=connect_four",
      async (page) => {
        await page.locator("#view select").last().selectOption("random");
        await settled(page);
        await press(page, "#cell-1-3");
        await page.locator("#ply-2").waitFor();
        assert.equal(await page.locator(".mark").count(), 2);
        assert.equal(await page.locator("#cell-6-3 .mark").count(), 1);
        await press(page, "#undo");
        assert.deepEqual(moves(page), []);
      },
    );

    await scene(
      "a piece is moved with two clicks",
      "game?game=three_mens_morris&for-o=human",
      async (page) => {
        for (const cell of ["1-1", "1-2", "2-3", "2-1", "3-2", "3-3"])
          await press(page, `#cell-${cell}`);
        await page.click("#cell-1-1");
        await press(page, "#cell-2-2.target");
        assert.equal(await page.locator("#cell-1-1 .mark").count(), 0);
        assert.equal(await page.locator("#cell-2-2 .mark").count(), 1);
      },
    );

    await scene(
      "a game without a grid has its text, its moves and a die",
      "game?game=pig&for-bob=human",
      async (page) => {
        await shown(page, "Roll a die as often as you dare", "#rules");
        await page.click("#move-roll");
        await page.locator("#ply-2").waitFor();
        assert.match(moves(page).join(), /^roll,[1-6]$/);
        await press(page, "#undo");
        await act(page, () => page.selectOption("#for-chance", "human"));
        for (const move of ["roll", "5", "hold"]) await press(page, `#move-${move}`);
        assert.equal(await page.textContent("#status"), "bob to move.");
        await shown(page, "95", "#text");
      },
    );

    await scene(
      "a level of the file's own is seated, and given its number",
      "game?game=pig&for-chance=human&for-bob=human&moves=roll",
      async (page) => {
        await act(page, () => page.selectOption("#for-ann", "hold(_)"));
        await enter(page, "#level-ann", "hold(2)");
        await page.click("#move-3");
        await shown(page, "bob to move.", "#status");
        assert.deepEqual(moves(page), ["roll", "3", "hold"]);
        assert.equal(await page.inputValue("#for-ann"), "hold(2)");
      },
    );

    await site.serve(...withGames("shut_the_box"), "--set", "aim=points,tiles=3");
    // Either way a second 3 shuts the box, but with 1 and 2 open, a roll of 2 scores as well.
    await scene(
      "a game of points is analysed, scored and reviewed",
      "game?game=shut_the_box&for-chance=human&analysis=on&moves=3",
      async (page) => {
        await shown(page, "Points with best play: ann 3.", "#value");
        await page.click("#cell-1-2");
        await press(page, "#cell-1-1");
        await press(page, "#move-7");
        await shown(page, "Final score: ann 3.", "#status");
        await shown(page, "1+2 by ann cost 0.0556 in points. Better: 3, ann 3.222.");
      },
    );
  },
  ...withGames("noughts_and_crosses", "connect_four", "three_mens_morris", "pig"),
);
