// The computer breaks the person's code.
import { aside, button, card, status } from "../common/controls.js";
import { html } from "../common/dom.js";
import { counted } from "../common/words.js";
import { answerForm, markButtons } from "./answers.js";
import {
  addressClues,
  cluesToTheEnd,
  contradiction,
  setClues,
  suspicion,
  withClue,
} from "./clues.js";
import { ask, codeWord, loadGame } from "./game.js";
import { strategyWords } from "./help.js";
import { clueRows, code } from "./pegs.js";
import { reviewCard } from "./review.js";
import { guessCount, newGameButton, screen, tableCard } from "./table.js";

/** @typedef {import("./clues.js").Hint} Hint */
/** @typedef {import("./game.js").Game} Game */

/**
 * @param {Game} game
 * @param {Hint} hint
 */
export function itsRows(game, hint) {
  return clueRows(game, hint.clues, "The computer’s guesses", (at) => suspicion(game, hint, at));
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
export function itsGuess(game, hint) {
  const show = game.answer_kind === "marks" ? markButtons : code;
  return html("span", { id: "its-guess", class: "row" }, "It guesses", show(game, hint.guess));
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
export function yourAnswer(game, hint) {
  return answerForm(game, (answer, scope) =>
    setClues(scope, withClue(hint, hint.clues.length, hint.guess, answer)),
  );
}

/** @param {Hint} hint */
export function undoButton({ clues }) {
  return button("undo", "Undo", (scope) => setClues(scope, clues.slice(0, -1)), {
    disabled: clues.length === 0,
    title: "Take back your last answer",
  });
}

/**
 * If an answer is mended to say that the code was found, the game ended there.
 * @param {import("../common/api.js").Scope} scope
 * @param {Hint} hint
 */
export function endedEarlier({ address }, hint) {
  const { length } = hint.solved ? cluesToTheEnd(hint) : hint.clues;
  const clues = address.clues?.split(",").slice(0, length).join(",");
  return length < hint.clues.length && { redirect: { clues } };
}

/** @type {import("../common/page.js").View["open"]} */
export async function crack(scope) {
  const [game, hint] = await Promise.all([
    loadGame(scope),
    /** @type {Promise<Hint>} */ (ask(scope, "hint", { clues: addressClues(scope) })),
  ]);
  const { clues, candidates, solved } = hint;
  const shorter = endedEarlier(scope, hint);
  if (shorter) return shorter;

  function standing() {
    if (candidates === 0) return contradiction(hint);
    return solved ? `Found in ${guessCount(clues)}.` : itsGuess(game, hint);
  }
  const main = () => [
    tableCard(
      `Think of a ${codeWord(game)}`,
      [undoButton(hint), newGameButton()],
      itsRows(game, hint),
      status(standing()),
      candidates > 0 && !solved && yourAnswer(game, hint),
    ),
    solved && reviewCard(game, hint.guess, clues),
  ];
  const left = html("p", {}, `${counted(candidates, codeWord(game))} left.`);
  return screen(game, {
    part: "Here you think of the code, and answer each of the computer’s guesses.",
    main,
    side: () => candidates > 0 && card("What it knows", left, aside(strategyWords(hint.strategy))),
    carried: { clues: scope.address.clues },
    progress: clues.length > 0 && guessCount(clues),
  });
}
