import test from "node:test";
import { startHost } from "./static_site.js";
import { chromium, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";
import { WHOLE_GAMES } from "./whole_games.js";

test("every game, on a static site, in Chromium", async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const { "Mastermind, guessing": Mastermind, "Period 5": Period5, Tempo } = WHOLE_GAMES;
  const games = { Mastermind, "Period 5": Period5, Tempo, ...exampleGames({ onSite: true }) };
  await playAll(t, await chromium(t), host.url, games);
});
