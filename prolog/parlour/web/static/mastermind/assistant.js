// Help with a game that is played elsewhere.
import { Refusal } from "../common/api.js";
import { aside, button, card, field, figures, select, status } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { draft, dropDrafts, takeDrafts } from "../common/drafts.js";
import { go } from "../common/page.js";
import { byTouch } from "../common/screen.js";
import { counted, grouped } from "../common/words.js";
import { answerForm, markButtons } from "./answers.js";
import {
  addressClues,
  cluesToTheEnd,
  contradiction,
  setClues,
  suspicion,
  withClue,
} from "./clues.js";
import { codeEntry, pegsWord } from "./entry.js";
import { ask, codeWord, loadGame } from "./game.js";
import { strategyWords } from "./help.js";
import { clueRows, code } from "./pegs.js";
import { reviewCard } from "./review.js";
import { newGameButton, screen, tableCard } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./clues.js").Hint} Hint */

const PART =
  "Here you play elsewhere. Enter each guess that you made and the answer that it got, and " +
  "Parlour finds the best next guess.";

/** @param {number | null} number */
async function edit(number) {
  await go({ edit: number }, { replace: true });
  dropDrafts("guess", "answer");
  if (number && !byTouch()) byId("guess").focus();
}

/**
 * A new clue starts from the best guess, since that is most often what was played.
 * @param {Game} game
 * @param {Hint} hint
 * @param {number} index
 */
function clueEditor(game, hint, index) {
  const clue = hint.clues.at(index);
  const offered = clue?.guess ?? hint.guess ?? "";
  const typed = draft("guess") ?? offered;
  const used = takeDrafts("guess", "answer");
  /** @type {Parameters<typeof answerForm>[1]} */
  async function save(answer, scope) {
    if (typed.trim() === "") throw new Refusal(`Choose ${pegsWord(game)} first.`, "guess");
    await setClues(scope, withClue(hint, index, typed, answer));
    used();
  }
  const preview = game.answer_kind === "marks" ? markButtons(game, typed, clue) : undefined;
  return answerForm(game, save, {
    above: codeEntry(game, hint.clues, { label: "The guess that you made", offered, preview }),
    beside: clue && button("cancel", "Cancel", () => edit(null)),
    given: clue,
  });
}

/**
 * @param {Hint} hint
 * @param {number} index
 */
function clueTools({ clues }, index) {
  const others = clues.filter((_, at) => at !== index);
  /** @type {(label: string, action: Action) => any} */
  const tool = (label, action) =>
    button(`${label.toLowerCase()}-${index + 1}`, label, action, {
      // The keyboard must not stay on the button of the clue that moves up.
      key: `${label} ${clues.length}`,
      class: "plain",
      "aria-label": `${label} clue ${index + 1}`,
    });
  return html(
    "span",
    { class: "tools" },
    tool("Edit", () => edit(index + 1)),
    tool("Remove", (scope) => setClues(scope, others)),
  );
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function bestGuess(game, hint) {
  if (hint.candidates === 0) return contradiction(hint);
  const word = codeWord(game);
  const lead =
    hint.candidates === 1 ? `The ${word} is` : `${counted(hint.candidates, word)} fit. Play`;
  return html("span", { id: "best", class: "row" }, lead, code(game, hint.guess, "small"));
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function reasons(game, hint) {
  const known = hint.candidates === 1;
  const reason = hint.possible
    ? "The best guess could be the code."
    : "The best guess cannot be the code, but it tells most.";
  const toGo = hint.guesses_to_go && ` Expect ${hint.guesses_to_go.toFixed(2)} more guesses.`;
  const candidates = hint.codes?.map((candidate) => code(game, candidate, "small"));
  return [
    figures([
      [known ? "code fits" : "codes fit", grouped(hint.candidates)],
      ["left on average", hint.expected.toFixed(1)],
      ["left at worst", grouped(hint.worst)],
    ]),
    !known && [
      aside(reason, toGo || null),
      aside(strategyWords(hint.strategy), hint.sampled && " It tried a sample of the guesses."),
      candidates && html("div", { class: "candidates row" }, candidates),
    ],
  ];
}

/** @type {View["open"]} */
export async function assistant(scope) {
  const { strategy, edit: number, clues } = scope.address;
  const [game, hint] = await Promise.all([
    loadGame(scope),
    /** @type {Promise<Hint>} */ (ask(scope, "hint", { clues: addressClues(scope), strategy })),
  ]);
  const editing = Number(number) - 1 in hint.clues;
  const index = editing ? Number(number) - 1 : hint.clues.length;
  const finished = hint.solved && !editing;
  const strategies = [{ value: "", label: "the strongest that is quick" }, ...game.strategies];

  const main = () => [
    tableCard(
      editing ? `Change clue ${index + 1}` : "Enter each clue",
      [newGameButton()],
      clueRows(game, hint.clues, "Clues", (at) => ({
        tools: clueTools(hint, at),
        ...suspicion(game, hint, at),
      })),
      status(bestGuess(game, hint)),
      !finished && clueEditor(game, hint, index),
    ),
    finished && reviewCard(game, hint.guess, cluesToTheEnd(hint)),
  ];
  function side() {
    const menu = select("strategy", strategies, strategy ?? "", (name) => go({ strategy: name }));
    return card(
      "The best guess",
      field("Strategy", menu),
      hint.candidates > 0 && reasons(game, hint),
    );
  }
  const progress = hint.clues.length > 0 && counted(hint.clues.length, "clue");
  return screen(game, { part: PART, main, side, carried: { clues }, progress });
}
