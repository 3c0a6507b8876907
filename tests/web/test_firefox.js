import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { program, startServer, withGames } from "./browser.js";
import { WHOLE_GAMES } from "./whole_games.js";

const OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};
const LIGHT = { "ui.prefersReducedMotion": 1, "dom.ipc.processPrelaunch.enabled": false };

test("in Firefox", async (t) => {
  const server = await startServer(...withGames("noughts_and_crosses"));
  t.after(() => server.stop());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? program("firefox-esr", "firefox"),
    extraPrefsFirefox: { ...OFFLINE, ...LIGHT },
    defaultViewport: { width: 1100, height: 800 },
    networkEnabled: false,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));

  const settled = () =>
    page.evaluate(async () => {
      while (!document.querySelector("#view[aria-busy=false]")) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
  const middle = (selector) => {
    const control = document.querySelector(selector);
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  let clicks = 0;
  const driver = {
    open: (path) => page.goto(server.url + path).then(settled),
    read: (look, argument) => page.evaluate(look, argument),
    async press(selector) {
      const [x, y] = await page.evaluate(middle, selector);
      // Two clicks on one pixel would be a double click.
      await page.mouse.click(x + (clicks++ % 2) * 6 - 3, y);
      await settled();
    },
  };
  for (const [name, play] of Object.entries(WHOLE_GAMES)) {
    await t.test(name, async () => {
      await play(driver);
      assert.deepEqual(problems.splice(0), []);
    });
  }
});
