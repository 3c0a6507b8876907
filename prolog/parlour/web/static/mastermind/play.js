// The person breaks the computer's code.
import { items } from "../common/address.js";
import { newSeed } from "../common/api.js";
import { button, notice, result, status, toggle } from "../common/controls.js";
import { html } from "../common/dom.js";
import { begin, fresh, go } from "../common/page.js";
import { capitalised, listed } from "../common/words.js";
import { contradiction, fitting } from "./clues.js";
import { guessForm, pegsWord } from "./entry.js";
import { ask, loadGame, worded } from "./game.js";
import { answerWords, clueRows, code } from "./pegs.js";
import { reviewCard } from "./review.js";
import { guessCount, guessesWords, newGameButton, screen, tableCard } from "./table.js";

/** @typedef {import("./game.js").Clue} Clue */
/** @typedef {{ turns: Clue[], solved: boolean, secret: string | null, lied?: number[] }} Round */

const PART = "Here the computer has picked the secret, and you guess.";
const EVASIVE_PART =
  "Here the computer dodges: it picks no secret, and gives each guess the answer that leaves it " +
  "the most to choose from.";

/**
 * @param {Scope} scope
 * @param {string[]} guesses
 * @returns {Promise<Round>}
 */
function round(scope, guesses) {
  const { game: seed, evasive, shown } = scope.address;
  return ask(scope, "play", { seed, guesses, evasive, give_up: shown });
}

/**
 * @param {Scope} scope
 * @param {Clue[]} before
 * @param {string} guess
 */
export async function addGuess(scope, before, guess) {
  const { turns } = await round(scope, [...before.map((turn) => turn.guess), guess]);
  await go({ guesses: turns.map((turn) => turn.guess).join(",") });
}

/** @type {View["open"]} */
export async function play(scope) {
  const { game: seed, guesses } = scope.address;
  const evasive = ![undefined, "false"].includes(scope.address.evasive);
  if (!seed) return { redirect: { game: newSeed() } };
  const [game, { turns, secret, solved, lied = [] }] = await Promise.all([
    loadGame(scope),
    round(scope, items(guesses)),
  ]);

  /** @type {import("./clues.js").Hint | undefined} */
  let hint;
  /** @param {Scope} scope */
  async function askHint(scope) {
    const clues = turns.map(({ guess, answer }) => `${guess}=${answer}`);
    hint = await ask(scope, "hint", { clues });
  }

  function standing() {
    if (secret) {
      const lead = solved ? `Solved in ${guessCount(turns)}:` : worded(game, "The code was");
      return [result(lead), code(game, secret, "small")];
    }
    if (hint && !hint.guess) return contradiction(hint);
    if (hint) {
      const left = `${fitting(hint)} Try`;
      return html("span", { class: "notice" }, left, " ", code(game, hint.guess, "small"));
    }
    const last = turns.at(-1);
    return last ? `${capitalised(answerWords(last))}.` : `Choose ${pegsWord(game)}, then Guess.`;
  }

  const twist = () =>
    toggle("evasive", "The computer dodges", evasive, (on) =>
      begin(fresh({ evasive: on ? "true" : null })),
    );
  const whilePlaying = { disabled: secret !== null, class: secret !== null && "spent" };
  const main = () => [
    tableCard(
      "Find it",
      [
        button("hint", "Hint", askHint, whilePlaying),
        button("give-up", "Give up", () => go({ shown: "true" }), whilePlaying),
        newGameButton(),
      ],
      clueRows(game, turns, "Your guesses"),
      status(standing()),
      !secret && guessForm(game, turns, (guess, scope) => addGuess(scope, turns, guess)),
      lied.length > 0 && notice(`It lied about guess ${listed(lied)}.`),
    ),
    secret && turns.length > 0 && reviewCard(game, secret, turns),
  ];
  const progress = turns.length > 0 && guessesWords(turns) + (evasive ? ", dodging" : "");
  return screen(game, { part: evasive ? EVASIVE_PART : PART, main, twist, progress });
}
