// Person and computer break each other's code, a guess each per round.
import { items } from "../common/address.js";
import { newSeed } from "../common/api.js";
import { row, status } from "../common/controls.js";
import { html } from "../common/dom.js";
import { addressClues, contradiction } from "./clues.js";
import { endedEarlier, itsGuess, itsRows, undoButton, yourAnswer } from "./crack.js";
import { guessForm } from "./entry.js";
import { ask, loadGame } from "./game.js";
import { clueRows, code } from "./pegs.js";
import { addGuess } from "./play.js";
import { reviewCard } from "./review.js";
import { guessCount, newGameButton, screen, tableCard } from "./table.js";

/** @type {Record<string, string>} */
const OUTCOMES = { person: "You win.", computer: "The computer wins.", draw: "A draw." };

const PART =
  "In a duel you each have a code, and guess once a round. The first to find the other’s wins. " +
  "If both do in the same round, it is a draw.";

/** @type {import("../common/page.js").View["open"]} */
export async function duel(scope) {
  const { game: seed, guesses } = scope.address;
  if (!seed) return { redirect: { game: newSeed() } };
  const [game, round] = await Promise.all([
    loadGame(scope),
    ask(scope, "duel", { seed, guesses: items(guesses), clues: addressClues(scope) }),
  ]);
  const { person, computer } = round;
  const shorter = endedEarlier(scope, computer);
  if (shorter) return shorter;
  // With a false answer among them, nobody has won and nobody goes on.
  const honest = computer.candidates > 0;
  const { turn, winner } = honest ? round : { turn: null, winner: null };

  function standing() {
    if (!honest) return contradiction(computer);
    if (winner) return OUTCOMES[winner];
    if (turn === "computer") return itsGuess(game, computer);
    return person.turns.length > 0 ? "Your guess." : "Think of a code, then guess first.";
  }
  const side = (/** @type {string} */ name, /** @type {import("../common/dom.js").Tag} */ rows) =>
    html("div", {}, html("h3", {}, name), rows);
  const main = () => [
    tableCard(
      "Duel",
      [undoButton(computer), newGameButton()],
      html(
        "div",
        { class: "pair" },
        side("You", clueRows(game, person.turns, "Your guesses")),
        side("The computer", itsRows(game, computer)),
      ),
      status(standing()),
      turn === "person" &&
        guessForm(game, person.turns, (guess, s) => addGuess(s, person.turns, guess)),
      turn === "computer" && yourAnswer(game, computer),
      winner && row("Its code was", code(game, person.secret)),
    ),
    winner && reviewCard(game, person.secret, person.turns, "Your review"),
  ];
  const progress = person.turns.length > 0 && guessCount(person.turns);
  return screen(game, { part: PART, main, progress });
}
