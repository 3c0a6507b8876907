// A lock puzzle, the day's or another: clues that leave one code.
import { items, only } from "../common/address.js";
import { newSeed } from "../common/api.js";
import { button, result, status } from "../common/controls.js";
import { html } from "../common/dom.js";
import { begin, fresh, go } from "../common/page.js";
import { capitalised, playedWords } from "../common/words.js";
import { guessForm } from "./entry.js";
import { ask, loadGame, secretsNoun } from "./game.js";
import { PASTE_FIELDS, pasteCard } from "./paste.js";
import { answerWords, code } from "./pegs.js";
import { screen, tableCard } from "./table.js";

/** @typedef {import("./game.js").Clue & { sentence: string }} Clue */

const PART =
  "In a puzzle the guesses have been made and answered. Only one secret fits them all, and every " +
  "clue is needed. The daily puzzle is the same for everyone who plays the same game that day.";

/**
 * The first clue that a code does not fit, in words.
 * @param {Scope} scope
 * @param {Clue[]} clues
 * @param {string} tried
 */
async function objection(scope, clues, tried) {
  for (const [at, { guess, answer }] of clues.entries()) {
    const score = await ask(scope, "score", { secret: tried, guess });
    if (score.answer === answer) continue;
    return `Not ${tried}: clue ${at + 1} would then say “${score.marks ?? answerWords(score)}”.`;
  }
  return `${tried} fits every clue too, but is not one of the listed secrets.`;
}

/**
 * A link to the view asks for the daily puzzle, whose days are those of UTC.
 * @param {Address} address
 */
export function isTodays({ puzzle: seed, date }) {
  return seed === undefined && date === new Date().toISOString().slice(0, 10);
}

/** @type {View["open"]} */
export async function puzzle(scope) {
  const { address } = scope;
  const { puzzle: seed, date, shown } = address;
  const daily = seed === undefined && date === undefined;
  /** @type {[import("./game.js").Game, { clues: Clue[], secret: string, date: string | null }]} */
  const [game, { clues, secret, date: day }] = await Promise.all([
    loadGame(scope),
    ask(scope, "puzzle", { seed, date, daily: daily || undefined }),
  ]);
  // With its date in the address, a puzzle under way does not change at midnight.
  if (daily) return { redirect: { date: day } };
  const tries = items(address.guesses);
  const last = tries.at(-1);
  const over = last === secret || shown !== undefined;
  const wrong = last && !over && (await objection(scope, clues, last));

  /** @type {(typed: string, scope: Scope) => Promise<void>} */
  async function guess(typed, scope) {
    const read = await ask(scope, "score", { secret: typed, guess: typed });
    await go({ guesses: [...tries, read.guess].join(",") });
  }

  function standing() {
    if (!over) return wrong || `Which ${secretsNoun(game)} fits every clue?`;
    return [result(last === secret ? "Solved:" : "The answer is"), code(game, secret, "small")];
  }
  const rows = clues.map((clue, at) =>
    html(
      "li",
      {},
      html("span", { class: "number" }, at + 1),
      code(game, clue.guess, "", clue.marks),
      !clue.marks && html("span", { class: "sentence" }, `${capitalised(clue.sentence)}.`),
    ),
  );
  const another = (/** @type {string | null} */ next) =>
    begin(fresh({ view: "puzzle", puzzle: next, ...only(address, PASTE_FIELDS) }));
  const title = day ? `Puzzle of ${day}` : `Puzzle ${seed}`;
  const main = () => [
    tableCard(
      title,
      [
        button("give-up", "Give up", () => go({ shown: "true" }), { disabled: over }),
        button("daily", "Today’s", () => another(null)),
        button("new-game", "New", () => another(newSeed()), { "aria-label": "New puzzle" }),
      ],
      html("ol", { class: "clues given", style: { "--pegs": game.pegs } }, rows),
      status(standing()),
      !over && guessForm(game, clues, guess),
    ),
  ];
  const begun = tries.length > 0 || address.pasted !== undefined;
  const pasted = address.pasted ? ", and a pasted puzzle" : "";
  const progress = begun && `${title}, ${playedWords(tries, "try", "tries")}${pasted}`;
  return screen(game, { part: PART, main, side: () => pasteCard(game, address), progress });
}
