import assert from "node:assert/strict";
import { assertUsable, PHONE, settled, siteTest, withGames } from "./browser.js";
import { VIEWS } from "./views.js";

const PHONE_ONLY = /five-pegs|long-river|words-(crack|assistant)|marks|tempo-start|game-text/;
const SCREENS = { "desktop, light": {}, "phone, dark": { ...PHONE, colorScheme: "dark" } };

/** Within one page it goes as Back does, which spares loading the page and axe-core again. */
async function open(page, path) {
  const url = new URL(`/${path}`, page.url());
  if (url.pathname !== new URL(page.url()).pathname || path === "") await page.goto(url.href);
  else {
    await page.evaluate((href) => {
      history.pushState(null, "", href);
      dispatchEvent(new PopStateEvent("popstate"));
    }, url.href);
  }
  await settled(page);
  await page.locator(".working").first().waitFor({ state: "detached" });
}

/** What is cut off, or scrolls sideways, or lies below the first screen. Runs in the page. */
function misfits() {
  const parts = [...document.querySelectorAll(":is(#table, #in-play) *")];
  const cut = parts.filter(
    (part) =>
      getComputedStyle(part).overflowX !== "visible" &&
      part.clientWidth > 1 &&
      part.scrollWidth > part.clientWidth + 1,
  );
  const wrapped = parts.filter(
    (part) => part.matches(".pegs") && part.offsetHeight > 1.5 * part.firstChild.offsetHeight,
  );
  const NEEDED = ".board, .river, .answers, .entry, .toolbar, .choices, #roll, #status";
  const below = parts.filter(
    (part) => part.matches(NEEDED) && part.getBoundingClientRect().bottom + scrollY > innerHeight,
  );
  const mending = document.querySelector(".suspect");
  return [...cut, ...wrapped, ...(mending ? [] : below)].map((part) => part.className || part.id);
}

siteTest(
  "every view passes axe-core and fits the screen",
  async (scene) => {
    for (const [screen, settings] of Object.entries(SCREENS)) {
      async function check(page) {
        for (const [name, path] of Object.entries(VIEWS)) {
          // These differ from others only in what a phone has room for.
          if (!settings.isMobile && PHONE_ONLY.test(name)) continue;
          await open(page, path);
          await assertUsable(page).catch((error) => assert.fail(`${name}: ${error.message}`));
          if (settings.isMobile) assert.deepEqual([name, await page.evaluate(misfits)], [name, []]);
        }
      }
      await scene(screen, "", check, { ...settings, refusals: 1 });
    }
  },
  ...withGames("connect_four", "noughts_and_crosses", "pig"),
);
