// A game with hidden information or joint turns. The page never has its moves. The address holds
// the game `sealed`, and the server tells only what the person to move knows. While the screen is
// being handed over, the page has not even asked for their view.
import { acting } from "../common/actions.js";
import { only } from "../common/address.js";
import { Refusal } from "../common/api.js";
import {
  aside,
  button,
  card,
  columns,
  notice,
  panel,
  result,
  row,
  shelf,
  status,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { storageCard } from "../common/files.js";
import { begin, go } from "../common/page.js";
import { orRefusal } from "../common/problems.js";
import { solving } from "../common/solution.js";
import { counted } from "../common/words.js";
import { stateCard, statusWords, viewText } from "./cards.js";
import { hintWords, mixCard, reviewCard } from "./mixes.js";
import { GAME_FIELDS } from "./routes.js";
import { loadGame } from "./saved.js";
import { seatChoices, seatField, seatsOf } from "./seats.js";
import { settingsForm } from "./settings.js";

/** @typedef {import("../common/api.js").Ask} Ask */
/** @typedef {{ move?: string, player?: string, text?: string }} Sighting a move, or a view */
/** @typedef {import("./board.js").State & { seen?: Sighting[] }} State */
/** @typedef {{ sealed: string, turn: string | null, seats: Record<string, string> }} Rest */

const ABOUT =
  "Hints, a review and the perfect level need an equilibrium. It is found once, and kept.";

// The sealed game whose player has taken a shared screen. It is not in the address, so a game is
// covered again after Back or a reload, and when a link or a file is opened.
let uncovered = "";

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
  const entries = (seen ?? played).flatMap((sighting) => sightingWords(sighting) || []);
  /** @param {HTMLElement} mark */
  const created = ({ parentElement: list }) => list?.scrollTo(0, list.scrollHeight);
  const items = entries.map((words, at) =>
    html(
      "li",
      { key: at, created: at === entries.length - 1 ? created : undefined },
      viewText(words),
    ),
  );
  const label = seen ? `What ${turn} has seen` : "The whole game";
  return [
    html("h3", {}, label),
    html("ol", { id: "seen", class: "seen", "aria-label": label, tabindex: 0 }, items),
  ];
}

/**
 * @param {string} player
 * @param {string} sealed
 */
function handOver(player, sealed) {
  function take() {
    uncovered = sealed;
    return go({}, { replace: true });
  }
  return panel(
    "table",
    "The board",
    status(`Pass the screen to ${player}.`),
    aside("Nobody else should look until this turn is over."),
    row(button("take-over", `${player} is ready`, take, { class: "primary" })),
  );
}

/**
 * The view of a game in which the perfect level sits, until the game is solved.
 * @param {ReturnType<typeof solving>} solution
 * @param {Child} choices the way to other seats
 * @param {Child} rules
 */
function awaitingSolution({ waiting, card: solution }, choices, rules) {
  return columns(
    [panel("table", "The board", status(waiting)), solution],
    [card("Game", choices, shelf()), rules],
  );
}

/**
 * @param {Scope} scope
 * @param {Ask} ask
 * @param {import("./play.js").State} opening
 * @param {string[]} moves with which a link lets the game begin
 * @param {Child} rules
 * @returns {import("../common/page.js").Opening}
 */
export async function playWithSecrets(scope, ask, opening, moves, rules) {
  const { address } = scope;
  const { sealed } = address;
  const { name: game, version, players, solved } = opening;
  const solution = () => solving(ask, [game, version], ABOUT);
  if (!sealed) {
    const chosen = seatsOf(opening, address);
    if (!solved && Object.values(chosen).includes("perfect")) {
      const choices = () => seatChoices({ seats: chosen }, { ...opening, chance: false });
      return { draw: () => awaitingSolution(solution(), choices(), rules) };
    }
    const begun = await ask(scope, "play", { players: players.map((name) => chosen[name]), moves });
    const inTheSeal = ["moves", ...players.map(seatField)].map((name) => [name, null]);
    return { redirect: { ...Object.fromEntries(inTheSeal), sealed: begun.sealed } };
  }
  /** @type {Rest | Refusal} */
  const rest = await orRefusal(ask(scope, "play", { sealed }));
  if (rest instanceof Refusal) {
    if (solved || rest.field !== "players") throw rest;
    const another = row(button("new-game", "New game", () => begin(only(address, GAME_FIELDS))));
    const draw = () => awaitingSolution(solution(), another, rules);
    return { draw, progress: "waiting for the solution" };
  }
  const { turn, seats: seated } = rest;
  const sitting = Object.fromEntries(players.map((name) => [seatField(name), seated[name]]));
  const seating = { ...sitting, ...only(address, Object.keys(sitting)) };
  const seats = seatsOf(opening, seating);
  if (uncovered !== sealed) uncovered = "";
  const shared = Object.keys(seated).some((name) => seated[name] === "human" && name !== turn);
  /** @type {State | null} */
  const state = turn && shared && !uncovered ? null : await ask(scope, "state", { sealed });
  /** @type {import("./mixes.js").Hint | undefined} */
  let hint;

  /** @param {string} move */
  async function makeMove(move) {
    /** @type {Rest} */
    const next = await ask(acting(), "play", { sealed, move });
    if (next.turn === turn) uncovered = next.sealed;
    // The earlier address is replaced, since Back must not take a move back.
    await go({ sealed: next.sealed }, { replace: true });
  }

  /** @param {State} shown */
  function table(shown) {
    const askHint = async (/** @type {Scope} */ asking) =>
      (hint = await ask(asking, "best", { sealed }));
    const buttons = turn
      ? solved && button("hint", "Hint", askHint, { errors: "move" })
      : button("again", "Play again", restart, { class: "primary" });
    const surround = {
      standing: turn ? statusWords(shown) : result(statusWords(shown)),
      buttons,
      remark: hint && hintWords(hint),
      hinted: hint?.move,
    };
    return stateCard(shown, turn ? makeMove : null, surround, news(shown));
  }

  const kept = { ...only(address, [...GAME_FIELDS, "analysis"]), ...seating };
  const restart = () => begin(kept);

  const reseated = players.some((name) => seating[seatField(name)] !== seated[name]);
  function advice() {
    if (!solved) return solution().card;
    return turn ? mixCard(ask, address, version) : reviewCard(ask, address, version);
  }
  const draw = () =>
    columns(
      [state ? table(state) : handOver(turn ?? "", sealed), state && !turn && advice()],
      [
        card(
          "Game",
          seatChoices({ seats }, { ...opening, chance: false }),
          reseated && notice("Press New game to seat these players."),
          settingsForm(opening, kept),
          state && pastList(state),
          row(button("new-game", "New game", restart)),
          shelf(),
        ),
        turn && (state || !solved) && advice(),
        rules,
        storageCard(`${opening.name}.txt`, (saving) => ask(saving, "save", { sealed }), loadGame),
      ],
    );
  const own = state?.played.length ?? 0;
  return { draw, progress: state ? own > 0 && counted(own, "move") : `waiting for ${turn}` };
}
