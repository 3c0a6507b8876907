// The front page's links to the game files that the server was given.
import { linkTo } from "../common/address.js";
import { api, Refusal } from "../common/api.js";
import { byId, html, patch } from "../common/dom.js";
import { titleOf } from "../game/game.js";

const scope = { address: {}, signal: new AbortController().signal };

/** @type {{ games: { name: string }[] }} */
const { games } = await api(scope, "game/list").catch((error) => {
  if (error instanceof Refusal) return { games: [] };
  throw error;
});
const links = games.map(({ name }) =>
  html("a", { href: `/game${linkTo({ game: name })}` }, `Play ${titleOf(name)}`),
);
if (links.length === 0) links.push(html("a", { href: "/game" }, "See how to begin"));
patch(
  byId("own-games"),
  links.map((link) => html("li", {}, link)),
);
