// A game of a user's own, between any mix of people and levels.
import { only } from "../common/address.js";
import { api } from "../common/api.js";
import { aside, button } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { storageCard } from "../common/files.js";
import { linesOf, makeMove, statesOf } from "../common/lines.js";
import { begin } from "../common/page.js";
import { CHANCE, playLoop } from "../common/play.js";
import { playView } from "../common/table.js";
import { IN_BROWSER } from "../common/transport.js";
import { playedWords } from "../common/words.js";
import { helpCard, rulesCard, stateCard, statusWords } from "./cards.js";
import { ask, GAME_FIELDS } from "./routes.js";
import { loadGame, SEPARATOR } from "./saved.js";
import { seatChoices, seatField, seatsOf } from "./seats.js";
import { playWithSecrets } from "./secrets.js";
import { settingsForm } from "./settings.js";

/**
 * @typedef {{ title: string, version: string, settings: import("./settings.js").Setting[] }} About
 * @typedef {import("./board.js").State & About} State
 */

const RECENT_MOVES = 4;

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

function ownGame() {
  const steps = IN_BROWSER
    ? html("p", {}, "That needs Parlour on your own computer. This site has only its own games.")
    : html("pre", {}, "parlour game new mine.pl\nparlour serve --game mine.pl");
  return helpCard(
    html("p", {}, "Write a game’s rules in one Prolog file, and Parlour plays it."),
    steps,
    html("p", {}, html("a", { href: "index.html#shelf" }, "Or choose a game from the shelf")),
  );
}

/**
 * @param {string} title
 * @param {Address} address
 * @param {import("../common/page.js").Screen} screen
 */
export function titled(title, address, screen) {
  function draw() {
    document.title = `${title} · Parlour`;
    byId("name").textContent = title;
    return screen.draw();
  }
  return { ...screen, draw, kind: address.set ? `${title} (${address.set})` : title };
}

/** @type {View["open"]} */
export async function play(scope) {
  const { address } = scope;
  /** @type {{ games: { name: string, file: string, given: boolean }[] }} */
  const { games } = await api(scope, "game/list");
  if (!address.game) {
    const own = !address.help && games.find(({ given }) => given);
    if (own) return { redirect: { game: own.name } };
    return titled("A game of your own", address, { draw: ownGame });
  }
  const lines = linesOf(address, SEPARATOR);
  const { moves } = lines;
  /** @type {[State, State]} */
  const [state, whole] = await statesOf(lines, (moves) => ask(scope, "state", { moves }));
  const { name, title, turn, about } = state;
  const file = games.find((game) => game.name === name)?.file;
  if (state.secrets) {
    const opened = await playWithSecrets(scope, ask, whole, moves, rulesCard(about, file));
    return "redirect" in opened ? opened : titled(title, address, opened);
  }
  const { players } = whole;
  const seats = seatsOf(whole, address);
  const kept = only(address, [...GAME_FIELDS, "analysis", ...Object.keys(seats).map(seatField)]);
  const loop = playLoop({
    address,
    lines,
    seats,
    turn,
    key: [name, state.version, state.solved],
    movers: whole.played.map(({ player }) => player),
    best: (scope, level) =>
      ask(scope, "best", { moves: lines.shown, level: turn === CHANCE ? undefined : level }),
    restart: () => begin(kept),
  });

  const chance = whole.chance && seats[CHANCE] === "human" ? "human" : undefined;
  const saved = { moves, players: players.map((player) => seats[player]), chance };
  const view = playView(loop, {
    ask,
    sides: whole.sides,
    over: whole.result !== "open",
    solved: whole.solved,
    standing: statusWords(state),
    table: (surround) => openTable(loop, state, surround),
    settings: () => [seatChoices(loop, whole), settingsForm(whole, kept)],
    cards: () => [
      rulesCard(about, file),
      storageCard(`${name}.txt`, (scope) => ask(scope, "save", saved), loadGame),
    ],
  });
  const progress = moves.length > 0 && playedWords(moves, "move");
  return titled(title, address, { draw: view, progress });
}
