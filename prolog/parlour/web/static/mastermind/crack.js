// The computer breaks the person's code, alone or in a duel, where each guesses once a round.
import { items } from "../common/address.js";
import { newSeed } from "../common/api.js";
import { aside, button, card, result, row, status } from "../common/controls.js";
import { html } from "../common/dom.js";
import { answerForm, markButtons } from "./answers.js";
import {
  addressClues,
  cluesToTheEnd,
  contradiction,
  fitting,
  setClues,
  suspicion,
  withClue,
} from "./clues.js";
import { guessForm } from "./entry.js";
import { ask, loadGame, worded } from "./game.js";
import { strategyWords } from "./help.js";
import { clueRows, code } from "./pegs.js";
import { addGuess } from "./play.js";
import { reviewCard } from "./review.js";
import { guessCount, guessesWords, newGameButton, screen, tableCard } from "./table.js";

/** @typedef {import("./clues.js").Hint} Hint */
/** @typedef {import("./game.js").Game} Game */

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function itsRows(game, hint) {
  return clueRows(game, hint.clues, "The computer’s guesses", (at) => suspicion(game, hint, at));
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function itsGuess(game, hint) {
  const show = game.answer_kind === "marks" ? markButtons : code;
  const turned = hint.candidates === 0 ? `${fitting(hint)} ` : "";
  const guess = show(game, hint.guess);
  return html("span", { id: "its-guess", class: "row" }, `${turned}It guesses`, guess);
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function yourAnswer(game, hint) {
  return answerForm(game, (answer, scope) =>
    setClues(scope, withClue(hint, hint.clues.length, hint.guess, answer)),
  );
}

/** @param {Hint} hint */
function undoButton({ clues }) {
  return button("undo", "Undo", (scope) => setClues(scope, clues.slice(0, -1)), {
    disabled: clues.length === 0,
    title: "Take back your last answer",
  });
}

/**
 * If an answer is mended to say that the code was found, the game ended there.
 * @param {Scope} scope
 * @param {Hint} hint
 */
function endedEarlier({ address }, hint) {
  const { length } = hint.solved ? cluesToTheEnd(hint) : hint.clues;
  const clues = address.clues?.split(",").slice(0, length).join(",");
  return length < hint.clues.length && { redirect: { clues } };
}

/** @type {View["open"]} */
export async function crack(scope) {
  const [game, hint] = await Promise.all([
    loadGame(scope),
    /** @type {Promise<Hint>} */ (ask(scope, "hint", { clues: addressClues(scope) })),
  ]);
  const { clues, guess, solved } = hint;
  const shorter = endedEarlier(scope, hint);
  if (shorter) return shorter;

  function standing() {
    if (!guess) return contradiction(hint);
    return solved ? result(`Found in ${guessCount(clues)}.`) : itsGuess(game, hint);
  }
  const main = () => [
    tableCard(
      worded(game, "Think of a code"),
      [undoButton(hint), newGameButton()],
      itsRows(game, hint),
      status(standing()),
      guess && !solved && yourAnswer(game, hint),
    ),
    solved && reviewCard(game, hint.guess, clues),
  ];
  const knowledge = () => [html("p", {}, fitting(hint)), aside(strategyWords(game, hint.strategy))];
  return screen(game, {
    part: "Here you think of the code, and answer each of the computer’s guesses.",
    main,
    side: () => guess && card("What it knows", knowledge()),
    carried: { clues: scope.address.clues },
    progress: clues.length > 0 && guessesWords(clues),
  });
}

/** @type {Record<string, string>} */
const OUTCOMES = { person: "You win.", computer: "The computer wins.", draw: "A draw." };

const DUEL_PART =
  "In a duel you each have a code, and guess once a round. The first to find the other’s wins. " +
  "If both do in the same round, it is a draw.";

/** @type {View["open"]} */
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
  const honest = computer.guess !== null;
  const { turn, winner } = honest ? round : { turn: null, winner: null };

  function standing() {
    if (!honest) return contradiction(computer);
    if (winner) return result(OUTCOMES[winner]);
    if (turn === "computer") return itsGuess(game, computer);
    if (person.turns.length > 0) return "Your guess.";
    return worded(game, "Think of a code, then guess first.");
  }
  const side = (/** @type {string} */ name, /** @type {Tag} */ rows) =>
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
      winner && row(worded(game, "Its code was"), code(game, person.secret)),
    ),
    winner && reviewCard(game, person.secret, person.turns, "Your review"),
  ];
  const progress = person.turns.length > 0 && guessesWords(person.turns);
  return screen(game, { part: DUEL_PART, main, progress });
}
