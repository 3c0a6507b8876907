// A game of a user's own, between any mix of people and levels.
import { only } from "../common/address.js";
import { api, routesOf } from "../common/api.js";
import { aside, button } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { storageCard } from "../common/files.js";
import { linesOf, makeMove, statesOf } from "../common/lines.js";
import { begin } from "../common/page.js";
import { CHANCE, playLoop } from "../common/play.js";
import { playView } from "../common/table.js";
import { capitalised, counted } from "../common/words.js";
import { helpCard, rulesCard, stateCard, statusWords } from "./cards.js";
import { seatChoices, seatField, seatsOf } from "./seats.js";
import { playWithSecrets } from "./secrets.js";

/** @typedef {import("./board.js").State} State */

const RECENT_MOVES = 4;
/** A move's text may hold commas and spaces, so in the address each has a line of its own. */
const SEPARATOR = "\n";

const ask = routesOf("game", ["game"]);

/** @param {State} state */
function recentMoves({ played }) {
  const recent = played.slice(-RECENT_MOVES).map(({ player, move }) => `${player}: ${move}`);
  return recent.length > 0 && aside(played.length > RECENT_MOVES && "… ", recent.join(" · "));
}

/**
 * @param {Play} play
 * @param {State} state
 * @param {Surround} surround
 */
function openTable({ lines, seats, turn, yourTurn, best }, state, surround) {
  const roll = button("roll", "Roll", async (scope) => makeMove(lines, (await best(scope)).move), {
    errors: "move",
    class: "primary",
    disabled: !yourTurn || turn !== CHANCE,
  });
  return stateCard(
    state,
    yourTurn ? (move) => makeMove(lines, move) : null,
    { ...surround, buttons: [surround.buttons, seats[CHANCE] === "human" && roll] },
    recentMoves(state),
  );
}

/**
 * @param {string} text
 * @param {Scope} scope
 */
async function loadGame(text, scope) {
  /** @type {State & { seats: Record<string, string> }} */
  const { name, played, seats } = await ask(scope, "load", { text });
  const fields = Object.entries(seats ?? {}).map(([player, who]) => [seatField(player), who]);
  const moves = played.map(({ move }) => move).join(SEPARATOR);
  await begin({ game: name, moves, ...Object.fromEntries(fields) });
}

const NO_GAME = helpCard(
  html("p", {}, "Write a game’s rules in one Prolog file, and it is played here. To begin:"),
  html("pre", {}, "parlour game new mine.pl\nparlour serve --game mine.pl"),
);

/**
 * @param {string} name the game's
 * @param {import("../common/page.js").Screen} screen
 */
function titled(name, screen) {
  const title = capitalised(name.replaceAll("_", " "));
  function draw() {
    document.title = `${title} · Parlour`;
    byId("name").textContent = title;
    return screen.draw();
  }
  return { ...screen, draw, kind: title };
}

/** @type {View["open"]} */
export async function play(scope) {
  const { address } = scope;
  /** @type {{ games: { name: string, file: string }[] }} */
  const { games } = await api(scope, "game/list");
  if (games.length === 0) return { draw: () => NO_GAME };
  if (!address.game) return { redirect: { game: games[0].name } };
  const lines = linesOf(address, SEPARATOR);
  const { moves } = lines;
  /** @type {[State, State]} */
  const [state, whole] = await statesOf(lines, (moves) => ask(scope, "state", { moves }));
  const { name, turn, about } = state;
  const file = games.find((game) => game.name === name)?.file;
  if (state.secrets) {
    const opened = await playWithSecrets(scope, ask, whole, moves, rulesCard(about, file));
    return "redirect" in opened ? opened : titled(name, opened);
  }
  const { players } = whole;
  const seats = seatsOf(whole, address);
  const loop = playLoop({
    address,
    lines,
    seats,
    turn,
    key: [name, state.solved],
    movers: whole.played.map(({ player }) => player),
    best: (scope, level) =>
      ask(scope, "best", { moves: lines.shown, level: turn === CHANCE ? undefined : level }),
    restart: () => begin(only(address, ["game", "analysis", ...Object.keys(seats).map(seatField)])),
  });

  const saved = { moves, players: players.map((player) => seats[player]) };
  const view = playView(loop, {
    ask,
    sides: whole.sides,
    over: whole.result !== "open",
    unsolved: "If the game is small enough, “parlour game solve” finds every value.",
    standing: statusWords(state),
    table: (surround) => openTable(loop, state, surround),
    settings: () => seatChoices(loop, whole),
    cards: () => [
      rulesCard(about, file),
      storageCard(`${name}.txt`, (scope) => ask(scope, "save", saved), loadGame),
    ],
  });
  return titled(name, { draw: view, progress: moves.length > 0 && counted(moves.length, "move") });
}
