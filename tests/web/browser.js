// Starts `parlour serve` and headless Chromium, and fails a test on any error in the console.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = join(process.env.PARLOUR_NATIVE ?? join(root, "build"), "parlour");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

// The first four draw a toolbar that nobody sees, at a third of the tests' cost. The list replaces
// Playwright's, whose part that matters here follows.
const UNWANTED = [
  ...["InitialWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton"],
  ...["MediaRouter", "OptimizationHints", "PaintHolding", "RenderDocument", "Translate"],
];

/** The options of a server that has these example games too. */
export function withGames(...names) {
  return names.flatMap((name) => ["--game", `${root}examples/games/${name}.pl`]);
}

export async function startServer(...options) {
  const cache = mkdtempSync(join(tmpdir(), "parlour-"));
  const server = spawn(binary, ["serve", "--port", "0", "--json", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, XDG_CACHE_HOME: cache },
  });
  const [line] = await once(server.stdout, "data");
  const exited = once(server, "exit");
  async function stopBy(signal, pid = server.pid) {
    if (server.exitCode === null && server.signalCode === null) process.kill(pid, signal);
    const [status] = await exited;
    rmSync(cache, { recursive: true });
    return status;
  }
  return { ...JSON.parse(line), pid: server.pid, stopBy, stop: () => stopBy("SIGINT") };
}

/** The first of these programs that is installed. */
export function program(...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return execSync(search).toString().trim();
}

export function launchChromium() {
  return chromium.launch({
    // The shell is the same engine without a browser around it, and takes less time.
    executablePath: process.env.CHROMIUM ?? program("chromium-headless-shell", "chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      `--disable-features=${UNWANTED}`,
    ],
  });
}

/** Makes a page forget its games, and stop playing them. Runs in the page. */
function retire() {
  globalThis.fetch = () => new Promise(() => {});
  sessionStorage.clear();
  Storage.prototype.setItem = () => {};
}

/** One page for each kind of screen, since a new one costs more than most tests. */
export async function startSite(...options) {
  let server = await startServer(...options);
  const browser = await launchChromium();
  const pages = new Map();
  let problems = [];

  async function newPage(settings) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("request", (request) => {
      if (!request.url().includes(server.url.slice(0, -1))) problems.push(request.url());
    });
    return page;
  }

  /**
   * Runs `use` on a page that remembers nothing. `refusals` counts the 400s that the test provokes
   * on purpose, or is "any"; `failures` counts the requests that it breaks.
   */
  async function visit(path, use, { refusals = 0, failures = 0, ...settings } = {}) {
    const screen = JSON.stringify(settings);
    if (!pages.has(screen)) pages.set(screen, await newPage(settings));
    const page = pages.get(screen);
    problems = [];
    try {
      await page.goto(server.url + path);
      await settled(page);
      await use(page);
    } finally {
      await page.evaluate(retire);
      await page.unrouteAll({ behavior: "ignoreErrors" });
    }
    const refused = problems.filter((problem) => /status of 400/.test(problem));
    const failed = problems.filter((problem) => /ERR_FAILED|status of 500/.test(problem));
    const others = problems.filter((problem) => ![...refused, ...failed].includes(problem));
    assert.deepEqual(others, []);
    assert.equal(failed.length, failures);
    if (refusals !== "any") assert.equal(refused.length, refusals);
  }

  /** Goes on in the same browser with another server. */
  async function serve(...others) {
    await server.stop();
    server = await startServer(...others);
  }

  async function stop() {
    await browser.close();
    await server.stop();
  }
  return { visit, serve, stop };
}

/** A test of one site. Its body gets a function that adds a subtest, with visit's arguments. */
export function siteTest(name, body, ...options) {
  test(name, async (t) => {
    const site = await startSite(...options);
    try {
      await body((title, ...visit) => t.test(title, () => site.visit(...visit)), site);
    } finally {
      await site.stop();
    }
  });
}

export function settled(page) {
  return page.locator("#view[aria-busy=false], .games").waitFor();
}

/** Does something that changes the address, and waits for the page to follow. */
export async function act(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
  await settled(page);
}

export function press(page, selector) {
  return act(page, () => page.click(selector));
}

export async function enter(page, selector, text) {
  await page.fill(selector, text);
  await act(page, () => page.press(selector, "Enter"));
}

export function shown(page, text, selector = "main") {
  return page.locator(selector).getByText(text).first().waitFor();
}

export function field(page, name) {
  return new URL(page.url()).searchParams.get(name);
}

export async function drag(page, from, to) {
  await page.locator(from).hover();
  await page.mouse.down();
  const box = await page.locator(to).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 8 });
}

export async function clickMove(page, move) {
  await page.click(`#cell-${move.slice(0, 2)}`);
  await press(page, `#cell-${move.slice(2)}`);
}

export function codeIn(page, selector) {
  return page.getAttribute(`${selector} .pegs`, "data-code");
}

/** Where each fish of a race is drawn. */
export function fishPlaces(page) {
  return page.locator("[id^=fish-]").evaluateAll((all) => `${all.map((it) => it.dataset.place)}`);
}

export function focused(page) {
  return page.evaluate(() => document.activeElement.id);
}

/** The middle of an element, for clicks that hit whatever is there by then. */
export async function middle(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A double click so slow that the page has answered its first half before the second. */
export async function slowDoubleClick(page, selector) {
  const place = await middle(page, selector);
  await act(page, () => page.mouse.click(...place));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
}

/** Holds back the answers of a route until the function that it returns is called. */
export async function holdBack(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${route}`, (request) => released.then(() => request.continue()));
  return release;
}

export function loadFile(page, text) {
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  return act(page, () => page.setInputFiles("#file", file));
}

export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFileSync(await download.path(), "utf8");
}

export async function assertUsable(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    return (await globalThis.axe.run({ resultTypes: ["violations"], preload: false })).violations;
  });
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} pixels wide`);
}
