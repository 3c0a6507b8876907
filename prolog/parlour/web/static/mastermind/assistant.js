// Help with a game that is played elsewhere.
import { Refusal } from "../common/api.js";
import { aside, button, card, field, figures, result, select, status } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { draft, dropDrafts } from "../common/drafts.js";
import { go } from "../common/page.js";
import { byTouch } from "../common/screen.js";
import { grouped, listed } from "../common/words.js";
import { answerForm, markButtons } from "./answers.js";
import {
  addressClues,
  cluesToTheEnd,
  contradiction,
  fitting,
  isCertain,
  setClues,
  suspicion,
  withClue,
} from "./clues.js";
import { codeEntry, pegsWord } from "./entry.js";
import { ask, loadGame, othersNoun, secretsNoun, worded } from "./game.js";
import { strategyWords } from "./help.js";
import { clueRows, code } from "./pegs.js";
import { reviewCard } from "./review.js";
import { guessesWords, newGameButton, screen, tableCard } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./clues.js").Hint} Hint */

const PART =
  "Here you play elsewhere. Enter each guess that you made and the answer that it got, and " +
  "Parlour suggests the next guess.";

/** @param {number | null} number */
async function edit(number) {
  await go({ edit: number }, { replace: true });
  dropDrafts("guess", "answer");
  if (number && !byTouch()) byId("guess").focus();
}

/**
 * A new clue starts from the suggested guess, since that is most often what was played.
 * @param {Game} game
 * @param {Hint} hint
 * @param {number} index
 */
function clueEditor(game, hint, index) {
  const clue = hint.clues.at(index);
  const offered = clue?.guess ?? hint.guess ?? "";
  const typed = draft("guess") ?? offered;
  /** @type {Parameters<typeof answerForm>[1]} */
  async function save(answer, scope) {
    if (typed.trim() === "") throw new Refusal(`Choose ${pegsWord(game)} first.`, "guess");
    await setClues(scope, withClue(hint, index, typed, answer));
    if (document.activeElement?.id === "answer") document.getElementById("guess")?.focus();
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
  if (!hint.guess) return contradiction(hint);
  const lead = isCertain(hint) ? worded(game, "The code is") : `${fitting(hint)} Play`;
  const advice = html("span", { id: "best", class: "row" }, lead, code(game, hint.guess, "small"));
  return hint.solved ? result(advice) : advice;
}

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function reasons(game, hint) {
  const { among, other_words: others, spellings, rarer_words: rarer, guesses_to_go: toGo } = hint;
  /** @type {(codes: string[] | undefined, caption?: string) => Child} */
  const shelf = (codes = [], caption = "") =>
    codes.length > 0 && [
      caption && aside(caption),
      html(
        "div",
        { class: "candidates row" },
        codes.map((candidate) => code(game, candidate, "small")),
      ),
    ];
  if (among === "spellings") {
    return [
      aside(hint.possible ? "It could be the word." : "It helps to find the letters of the word."),
      shelf(spellings, "These spellings fit:"),
    ];
  }
  const count = others?.length ?? hint.candidates;
  const noun = others ? othersNoun(game) : secretsNoun(game);
  const reason = hint.possible
    ? "This guess could be the code."
    : "This guess cannot be the code. It is played for what its answer tells.";
  const provided = others || game.default_list ? ", if the secret is one of these" : "";
  return [
    figures([
      [count === 1 ? `${noun} fits` : `${noun}s fit`, grouped(count) + (hint.complete ? "" : "+")],
      ["left on average", hint.expected?.toFixed(1) ?? "–"],
      ["left at worst", hint.worst === null ? "–" : grouped(hint.worst)],
    ]),
    !isCertain(hint) && [
      aside(
        worded(game, reason),
        toGo ? ` Expect ${toGo.toFixed(2)} more guesses, counting it${provided}.` : null,
      ),
      aside(
        strategyWords(game, hint.strategy),
        hint.sampled && " It tried a sample of the guesses.",
      ),
      shelf(others ?? hint.codes),
      shelf(rarer, "These rarer words fit too:"),
    ],
  ];
}

/** @param {Hint} hint */
function unlistedNote({ unlisted = [] }) {
  return (
    unlisted.length > 0 && aside(`Not in the lists, but taken as played: ${listed(unlisted)}.`)
  );
}

/** @param {string} strategy */
async function chooseStrategy(strategy) {
  await go({ strategy });
  // Marks on the guess that was suggested do not hold for the one that is suggested now.
  if (draft("guess") === undefined) dropDrafts("answer");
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
      unlistedNote(hint),
    ),
    finished && reviewCard(game, hint.guess, cluesToTheEnd(hint)),
  ];
  function side() {
    const menu = select("strategy", strategies, strategy ?? "", chooseStrategy);
    return card("The next guess", field("Strategy", menu), hint.guess && reasons(game, hint));
  }
  const progress = hint.clues.length > 0 && guessesWords(hint.clues, "clue", "clues");
  return screen(game, { part: PART, main, side, carried: { clues }, progress });
}
