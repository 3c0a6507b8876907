import test from "node:test";
import { startServer } from "./browser.js";
import { firefox, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";
import { WHOLE_GAMES } from "./whole_games.js";

test("every game, served, in Firefox", async (t) => {
  const host = await startServer();
  t.after(() => host.stop());
  const games = { ...WHOLE_GAMES, ...exampleGames({ onSite: false }) };
  await playAll(t, await firefox(t), host.url, games);
});
