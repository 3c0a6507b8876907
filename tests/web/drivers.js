// Chromium and Firefox behind the one small interface that whole_games.js describes.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { launchChromium, program } from "./browser.js";

const VIEWPORT = { width: 1100, height: 800 };
const OFFLINE = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};
const LIGHT = { "ui.prefersReducedMotion": 1, "dom.ipc.processPrelaunch.enabled": false };

export async function firefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? program("firefox-esr", "firefox"),
    extraPrefsFirefox: { ...OFFLINE, ...LIGHT },
    defaultViewport: VIEWPORT,
    networkEnabled: false,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  return (await browser.pages())[0];
}

export async function chromium(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  return browser.newPage({ reducedMotion: "reduce", viewport: VIEWPORT });
}

/** Runs each game as a subtest on the page, and fails it on any error in the console. */
export async function playAll(t, page, site, games) {
  page.setDefaultTimeout(120_000);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));

  const settled = () =>
    page.evaluate(async () => {
      while (!document.querySelector("#view[aria-busy=false]")) {
        await new Promise((resolve) => setTimeout(resolve, 10));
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
    open: (path) => page.goto(site + path).then(settled),
    read: (look, argument) => page.evaluate(look, argument),
    async press(selector) {
      const [x, y] = await page.evaluate(middle, selector);
      // Two clicks on one pixel would be a double click.
      await page.mouse.click(x + (clicks++ % 2) * 6 - 3, y);
      await settled();
    },
  };
  for (const [name, play] of Object.entries(games)) {
    await t.test(name, async () => {
      await play(driver);
      assert.deepEqual(problems.splice(0), []);
    });
  }
}
