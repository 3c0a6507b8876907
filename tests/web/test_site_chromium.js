import test from "node:test";
import { startHost } from "./static_site.js";
import { chromium, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";
import { WHOLE_GAMES } from "./whole_games.js";

test("every game, on a static site, in Chromium", async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const games = {
    ...WHOLE_GAMES,
    ...exampleGames(["connect_four", "othello", "pig"], ["othello"]),
  };
  await playAll(t, await chromium(t), host.url, games);
});
