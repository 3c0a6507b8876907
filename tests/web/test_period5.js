import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  act,
  clickMove,
  downloaded,
  drag,
  enter,
  field,
  loadFile,
  press,
  root,
  shown,
  startSite,
} from "./browser.js";

test("Period 5", async (t) => {
  const site = await startSite();
  const scene = (name, ...visit) => t.test(name, () => site.visit(...visit));

  await scene("click, drag, keys and typing all move", "period5?circle=human", async (page) => {
    await page.click("#cell-a2");
    assert.equal(await page.locator(".cell.target").count(), 5);
    await page.click("#cell-b1");
    await shown(page, /row or (a )?column/, "#move-error");
    await clickMove(page, "d5d4");
    await drag(page, "#cell-c2", "#cell-c1");
    await act(page, () => page.mouse.up());
    await page.focus("#cell-c3");
    for (const key of ["Enter", "ArrowUp"]) await page.keyboard.press(key);
    await act(page, () => page.keyboard.press("Enter"));
    await shown(page, "has just left c3");
    assert.match(await page.textContent("#cell-c3"), /barred/);
    await enter(page, "#move", "E4 E5");
    assert.equal(field(page, "moves"), "d5d4,c2c1,c3c2,e4e5");
    await press(page, "#undo");
    await press(page, "#ply-1");
    assert.match(await page.textContent("#cell-c2"), /circle/);
  });

  await scene(
    "a game is saved and loaded",
    "period5?circle=human&board=iggc&moves=a2a1,b1c1",
    async (page) => {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
      const text = readFileSync(await download.path(), "utf8");
      await act(page, () => page.selectOption("#board", "standard 5"));
      const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
      await act(page, () =>
        page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer }),
      );
      assert.deepEqual([field(page, "board"), field(page, "moves")], ["iggc", "a2a1,b1c1"]);
      const latin = Buffer.from("Square: Zoë\n\nd5d4", "latin1");
      await page.setInputFiles("#file", { name: "b.txt", mimeType: "text/plain", buffer: latin });
      await shown(page, /b\.txt is not UTF-8 text/i, "#storage-error");
    },
  );

  await scene("the computer answers, and wins", "period5?circle=expert", async (page) => {
    await clickMove(page, "b3b2");
    await page.locator("#ply-2").waitFor();
    await act(page, () => page.selectOption("#square", "easy"));
    await shown(page, "Circles win.", "#status");
  });

  await scene(
    "a locked cube and a pass",
    "period5?position=sssso/cooo./...../...../.....+s+-",
    async (page) => {
      await shown(page, "The cube is locked");
      await press(page, "#pass");
      await shown(page, "Circles win.", "#status");
    },
  );

  await scene("the solution is built and analysed", "period5?size=4&circle=human", async (page) => {
    await page.locator("#solution").waitFor({ state: "detached" });
    await page.click("#hint");
    await shown(page, /Try \w{4}: a loss in 6 plies/);
    assert.equal(await page.locator(".hinted").count(), 2);
    await press(page, "#analysis");
    await shown(page, "For square: a loss in 6 plies");
    assert.match(await page.textContent("#cell-a1 .values"), /L6/);
    await page.click("#play-line");
    await shown(page, "ply 6 of 6. Circles win.", "#status");
    await press(page, "#leave-line");
    await shown(page, "Squares to move.", "#status");
  });

  await scene(
    "a puzzle is solved",
    "period5?view=puzzle&position=.ssso/c...o/o..../....s/..o..+s+-&plies=3",
    async (page) => {
      await page.fill("#move", "e4e5");
      await page.press("#move", "Enter");
      await shown(page, "Try again.", "#move-error");
      await clickMove(page, "c1c3");
      await shown(page, "win in 1 ply", "#status");
      const position = field(page, "position");
      const query = new URLSearchParams({ position, moves: field(page, "moves"), level: "hard" });
      const { move } = await page.evaluate(
        (url) => fetch(url).then((r) => r.json()),
        `/api/period5/best?${query}`,
      );
      await clickMove(page, move);
      await shown(page, "Solved.", "#status");
      await press(page, "#new-puzzle");
      assert.notEqual(field(page, "position"), position);
    },
  );

  const BARRED = "c.oso/...../...s./os..o/..s.. o b1";
  await scene("set-up keeps the bar", `period5?circle=human&position=${BARRED}`, async (page) => {
    await press(page, "#edit-position");
    assert.match(await page.textContent("#cell-b1"), /barred/);
    await press(page, "#analyse-layout");
    assert.equal(await page.inputValue("#position"), BARRED);
    await press(page, "#edit-position");
    await press(page, "#cell-b1");
    assert.equal(field(page, "layout"), BARRED.replace("b1", "-"));
    await press(page, "#cell-a2");
    await act(page, () => page.selectOption("#side", "s"));
    assert.equal(field(page, "layout"), BARRED.replace("o b1", "s a2"));
    for (const cell of ["a1", "a2"]) await press(page, `#cell-${cell}`);
    assert.equal(field(page, "layout"), "..oso/c..../...s./os..o/..s.. s -");
  });

  await scene("a position brings its size", "period5?circle=human&size=5", async (page) => {
    const small = "ss../..sc/..../ooo. o -";
    await enter(page, "#position", small);
    await press(page, "#edit-position");
    assert.deepEqual([await page.locator(".cell").count(), field(page, "layout")], [16, small]);
    await press(page, "#tab-play");
    await press(page, "#new-game");
    assert.equal(await page.locator(".cell").count(), 16);
  });

  await scene("names and seats are loaded and saved", "period5", async (page) => {
    await loadFile(page, "Square: Zoë van Dijk\nCircle: perfect\n\na2a1");
    await shown(page, "The perfect level needs the solution");
    assert.equal(await page.textContent("#square option:checked"), "Zoë van Dijk");
    assert.equal(await page.inputValue("#circle"), "perfect");
    assert.match(await downloaded(page, "#save"), /^square: Zoë van Dijk\ncircle: perfect$/m);
    await press(page, "#new-game");
    assert.equal(field(page, "square_name"), "Zoë van Dijk");
  });

  await scene(
    "a name that would load as a move is not saved",
    "period5?circle=human&square_name=a2a1",
    async (page) => {
      await page.click("#save");
      await shown(page, "cannot be saved as the square player's name", "#storage-error");
    },
    { refusals: 1 },
  );

  const files = ["rows", "blocked", "heavy_cube"];
  await site.serve(...files.flatMap((name) => ["--rules", `${root}examples/period5/${name}.pl`]));

  await scene("chips and set-up follow the rule files", "period5?view=setup", async (page) => {
    assert.equal(await page.locator("#place-barred").count(), 0);
    await press(page, "#cell-a2");
    await page.click("#cell-a1");
    await shown(page, "a1 is blocked", "#move-error");
    await press(page, "#cell-a3");
    await press(page, "#analyse-layout");
    const squares = page.locator(".holdings").first();
    assert.match(await squares.getAttribute("title"), /^Squares hold rows 3, 4 and 5, and colours/);
    assert.equal(await squares.textContent(), "12345KRYBG");
  });

  await scene(
    "a piece that a link puts on a blocked cell must go",
    "period5?view=setup&layout=so.../..o../.sco./..s.o/...s.+s",
    async (page) => {
      await shown(page, "Clear a1, which nothing can enter.", "#status");
      assert.ok(await page.isDisabled("#play-layout"));
    },
  );
  await site.stop();
});
