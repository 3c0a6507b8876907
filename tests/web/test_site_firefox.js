import test from "node:test";
import { startHost } from "./static_site.js";
import { firefox, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";
import { WHOLE_GAMES } from "./whole_games.js";

test("every game, on a static site, in Firefox", async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const games = { ...WHOLE_GAMES, ...exampleGames(["goofspiel"], true) };
  await playAll(t, await firefox(t), host.url, games);
});
