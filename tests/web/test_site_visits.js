// What is particular to a static site: its size, its start, use offline, and its workers.
import assert from "node:assert/strict";
import test from "node:test";
import { assertUsable, press, settled, shown } from "./browser.js";
import { chromium } from "./drivers.js";
import { startHost } from "./static_site.js";
import { reply } from "./whole_games.js";

test("a static site", async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const page = await chromium(t);
  page.setDefaultTimeout(120_000);
  const elsewhere = [];
  page.context().on("request", (request) => {
    if (!request.url().startsWith(host.url)) elsewhere.push(request.url());
  });
  const open = (path) => page.goto(host.url + path).then(() => settled(page));

  await t.test("shows progress while it starts, and transfers under 4 MB", async () => {
    await page.goto(`${host.url}game.html?game=noughts_and_crosses`);
    await page.locator("#starting progress").waitFor();
    await settled(page);
    await shown(page, "works offline", "footer");
    assert.equal(await page.locator("#starting").count(), 0);
    assert.equal(await page.inputValue("#for-o"), "perfect");
    await open("");
    await shown(page, "works offline", "footer");
    assert.ok(host.sent > 2e6 && host.sent < 4e6, `${host.sent} bytes`);
    await assertUsable(page);
  });

  await t.test("says what it does without the C library", async () => {
    await open("period5.html");
    await shown(page, "needs Parlour’s C library", "#solution");
    await open("game.html?game=pig");
    await shown(page, "too large for a site", "#solution");
  });

  await t.test("solves a game under other settings, and cancels that", async () => {
    await open("game.html?game=connect_four&set=columns=5,rows=4");
    await page.click("#stop-building");
    await page.locator("#build").waitFor();
    await open("game.html?game=connect_four&set=columns=4,rows=3&analysis=on");
    await page.locator("#for-yellow [value=perfect]:checked").waitFor({ state: "attached" });
    await shown(page, "a draw", "#value");
  });

  await t.test("gives rules that are not pure a fresh start each time", async () => {
    await open("game.html?game=scratch_board&for-o=human");
    await press(page, ".options button");
    const study = await page.evaluate(reply, ["game/study", { game: "scratch_board" }]);
    assert.match(study.body.error, /not pure/);
  });

  await t.test("a quick question does not wait for a slow one", async () => {
    const first = await page.evaluate(async () => {
      const { send } = await import(new URL("common/transport.js", location.href).href);
      const stop = new AbortController();
      const slow = send("period5/best", { level: "expert", time: 10_000 }, stop.signal);
      const quick = send("tempo/game", {}, stop.signal);
      const { body } = await Promise.race([slow, quick]);
      stop.abort();
      return [body.anglers, (await slow).body.error];
    });
    assert.deepEqual(first, [2, "Cancelled."]);
  });

  await t.test("works with its host gone, even where it has not been", async () => {
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await open("");
    await page.click(".boxes [href*=eight_puzzle]");
    await page.click("#hint");
    await shown(page, "a win in 31");
    await open("tempo.html?view=design");
    await shown(page, "52.9%");
  });

  assert.deepEqual([...elsewhere, ...host.missing], []);
});
