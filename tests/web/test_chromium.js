import test from "node:test";
import { startServer } from "./browser.js";
import { chromium, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";

test("every example, served, in Chromium", async (t) => {
  const host = await startServer();
  t.after(() => host.stop());
  const games = exampleGames({ onSite: false });
  await playAll(t, await chromium(t), host.url, games);
});
