import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { act, clickMove, drag, enter, field, press, shown, startSite } from "./browser.js";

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
    assert.ok(await page.isDisabled("#square option[value=perfect]"));
    await page.click("#build");
    await page.locator("#square option[value=perfect]:enabled").waitFor({ state: "attached" });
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
  await site.stop();
});
