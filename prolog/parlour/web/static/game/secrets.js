// A game with hidden information or joint turns. The page never has its moves. The address holds the
// game `sealed`, and the server tells only what the person to move knows. While the screen is being
// handed over, `pass` names who is to get it, and the page has not even asked for their view.
import { acting } from "../common/actions.js";
import { only } from "../common/address.js";
import {
  aside,
  button,
  card,
  columns,
  notice,
  panel,
  row,
  shelf,
  status,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { storageCard } from "../common/files.js";
import { begin, go } from "../common/page.js";
import { capitalised, counted } from "../common/words.js";
import { stateCard, statusWords } from "./cards.js";
import { hintWords, mixCard, reviewCard } from "./mixes.js";
import { seatChoices, seatField, seatsOf } from "./seats.js";

/** @typedef {import("../common/api.js").Ask} Ask */
/** @typedef {{ move?: string, player?: string, text?: string }} Sighting a move, or a view */
/**
 * @typedef {import("./board.js").State & { seats: Record<string, string>, seen?: Sighting[] }} State
 */

/**
 * The address after an answer of the route `play`.
 * @param {{ sealed: string, turn: string | null, seats: Record<string, string> }} answer
 * @param {string | null} [viewer] who has the screen
 */
function resting({ sealed, turn, seats }, viewer) {
  const others = Object.keys(seats).some((name) => seats[name] === "human" && name !== turn);
  return { sealed, pass: others && turn !== viewer ? turn : null, moves: null };
}

/** @param {Sighting} sighting */
function sightingWords({ move, player, text }) {
  return move === undefined ? text : `${player}: ${move}`;
}

/**
 * Where all moves come out, those from the last turn of the player to move on.
 * @param {State} state
 */
function news({ seen = [], turn, secrets }) {
  if (secrets === "views") return false;
  const last = seen.findLastIndex(({ player }) => player === turn);
  const earlier = seen.slice(0, Math.max(last, 0)).findLastIndex(({ move }) => move === undefined);
  const moves = seen.slice(earlier + 1).filter(({ move }) => move !== undefined);
  return moves.length > 0 && aside(moves.map(sightingWords).join(" · "));
}

/** @param {State} state */
function pastList({ seen, played, turn }) {
  const entries = (seen ?? played).map(sightingWords).filter(Boolean);
  /** @param {HTMLElement} mark */
  const created = ({ parentElement: list }) => list?.scrollTo(0, list.scrollHeight);
  const items = entries.map((words, at) =>
    html("li", { key: at, created: at === entries.length - 1 ? created : undefined }, words),
  );
  const label = seen ? `What ${turn} has seen` : "The whole game";
  return [
    html("h3", {}, label),
    html("ol", { id: "seen", class: "seen", "aria-label": label, tabindex: 0 }, items),
  ];
}

/** @param {string} player */
function handOver(player) {
  const take = () => go({ pass: null }, { replace: true });
  return panel(
    "table",
    "The board",
    status(`Pass the screen to ${player}.`),
    aside("Nobody else should look until this turn is over."),
    row(button("take-over", `${capitalised(player)} is ready`, take, { class: "primary" })),
  );
}

/**
 * @param {Scope} scope
 * @param {Ask} ask
 * @param {import("./board.js").State} opening
 * @param {string[]} moves with which a link lets the game begin
 * @param {Child} rules
 * @returns {import("../common/page.js").Opening}
 */
export async function playWithSecrets(scope, ask, opening, moves, rules) {
  const { address } = scope;
  const { sealed, pass } = address;
  const seats = seatsOf(opening, address);
  if (!sealed) {
    const players = opening.players.map((player) => seats[player]);
    return { redirect: resting(await ask(scope, "play", { players, moves })) };
  }
  /** @type {State | null} */
  const state = pass ? null : await ask(scope, "state", { sealed });
  /** @type {import("./mixes.js").Hint | undefined} */
  let hint;

  /** @param {State} shown */
  function table(shown) {
    const { turn } = shown;
    // The earlier address is replaced, since Back must not show a view again or take a move back.
    const makeMove = async (/** @type {string} */ move) =>
      go(resting(await ask(acting(), "play", { sealed, move }), turn), { replace: true });
    const askHint = async (/** @type {Scope} */ asking) =>
      (hint = await ask(asking, "best", { sealed }));
    const buttons = turn
      ? button("hint", "Hint", askHint, { errors: "move" })
      : button("again", "Play again", restart, { class: "primary" });
    const surround = {
      standing: statusWords(shown),
      buttons,
      remark: hint && hintWords(hint),
      hinted: hint?.move,
    };
    return stateCard(shown, turn ? makeMove : null, surround, news(shown));
  }

  const restart = () =>
    begin(only(address, ["game", "analysis", ...opening.players.map(seatField)]));

  /** @type {(text: string, scope: Scope) => Promise<void>} */
  async function loadGame(text, loading) {
    const answer = await ask(loading, "load", { text });
    const fields = Object.entries(answer.seats).map(([player, who]) => [seatField(player), who]);
    await begin({ game: address.game, ...resting(answer), ...Object.fromEntries(fields) });
  }

  const reseated = state && opening.players.some((name) => seats[name] !== state.seats[name]);
  const draw = () =>
    columns(
      [state ? table(state) : handOver(pass ?? "")],
      [
        card(
          "Game",
          seatChoices({ seats }, { ...opening, chance: false }),
          reseated && notice("These players take their seats in the next game."),
          state && pastList(state),
          row(button("new-game", "New game", restart)),
          shelf(),
        ),
        state && (state.turn ? mixCard(ask, address) : reviewCard(ask, sealed)),
        rules,
        storageCard(`${opening.name}.txt`, (saving) => ask(saving, "save", { sealed }), loadGame),
      ],
    );
  const own = state?.played.length ?? 0;
  return { draw, progress: state ? own > 0 && counted(own, "move") : `waiting for ${pass}` };
}
