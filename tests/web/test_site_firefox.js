import test from "node:test";
import { startHost } from "./static_site.js";
import { firefox, playAll } from "./drivers.js";
import { exampleGames } from "./example_games.js";

test("every example, on a static site, in Firefox", async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const games = exampleGames({ onSite: true });
  await playAll(t, await firefox(t), host.url, games);
});
