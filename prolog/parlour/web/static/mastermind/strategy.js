// A whole strategy: its figures, and its tree, which unfolds a branch at a time.
import { only } from "../common/address.js";
import { latestAnswer } from "../common/api.js";
import { columnChart } from "../common/charts.js";
import {
  aside,
  card,
  field,
  figures,
  form,
  labelled,
  result,
  row,
  select,
  submit,
  textInput,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { draft } from "../common/drafts.js";
import { job, progressOf } from "../common/jobs.js";
import { go } from "../common/page.js";
import { errorSlot } from "../common/problems.js";
import { redraw } from "../common/screen.js";
import { IN_BROWSER } from "../common/transport.js";
import { counted, grouped } from "../common/words.js";
import { ask, loadGame, worded } from "./game.js";
import { strategyWords } from "./help.js";
import { answerView, code } from "./pegs.js";
import { screen } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ answer?: string, guess: string, candidates: number, next: Tree[] }} Tree */

const CHOICE_FIELDS = ["strategy", "consistent", "first", "max_guesses"];
const PART =
  "A strategy says what to guess after every answer. Open an answer to see what follows.";
const SLOW_HERE =
  "This site runs without Parlour’s C library. So any aim but “first” may take minutes, and " +
  "“optimal” serves only small games.";

// The form checks a choice by solving it, and the view then wants the same again.
const solutions = latestAnswer();

/** @type {WeakSet<Tree>} */
const toggled = new WeakSet();

/**
 * @param {Scope} scope
 * @param {Game} game
 * @param {Address} choice
 */
function solve(scope, game, choice) {
  const fields = only(choice, CHOICE_FIELDS);
  return solutions([game, fields], () => ask(scope, "solve", fields));
}

/**
 * @param {Game} game
 * @param {Tree} tree
 * @returns {Tag}
 */
function branch(game, tree) {
  const { answer, guess, candidates, next } = tree;
  const told = game.answers.find((known) => known.answer === answer);
  const label = html(
    "span",
    { class: "named" },
    told && answerView(game, told),
    code(game, guess, "small"),
    html("span", { class: "aside" }, counted(candidates, worded(game, "code"))),
  );
  if (next.length === 0) return html("li", {}, html("div", { class: "leaf" }, label));
  const open = toggled.has(tree) !== (answer === undefined);
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    if (!toggled.delete(tree)) toggled.add(tree);
    redraw();
  }
  const children = open && next.map((child) => branch(game, child));
  return html(
    "li",
    {},
    html(
      "details",
      { open },
      html("summary", { onclick }, label),
      open && html("ul", {}, children),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Address} address
 * @param {string} strategy
 */
function choiceCard(game, address, strategy) {
  /** @type {FormAction} */
  async function choose(choice, scope) {
    await solve(scope, game, choice);
    await go(choice);
  }
  const strategies = strategy ? game.strategies : ["", ...game.strategies];
  const guesses = labelled({
    "": worded(game, "any code"),
    true: worded(game, "only codes that fit"),
  });
  const aim = draft("strategy") ?? strategy;
  return card(
    "The strategy",
    form(
      "solve",
      choose,
      row(
        field("Aim", select("strategy", strategies, strategy)),
        field("Guess", select("consistent", guesses, address.consistent ?? "")),
        field("First guess", textInput("first", address.first, { size: game.pegs + 3 })),
        field(
          "Most guesses",
          textInput("max_guesses", address.max_guesses, { size: 9, placeholder: "5, or least" }),
        ),
      ),
      row(submit("solve", "Solve"), aim && aside(strategyWords(game, aim))),
      errorSlot("solve"),
      IN_BROWSER && aside(SLOW_HERE),
    ),
  );
}

/**
 * @param {Game} game
 * @param {any} solved
 */
function summaryCard(game, solved) {
  const { distribution, proven, lower_bound: bound } = solved;
  const stopped = solved.strategy === "optimal" && !proven;
  const name = stopped ? "best strategy that was found" : `“${solved.strategy}” strategy`;
  const opening = [`The ${name} opens with `, code(game, solved.first, "small")];
  return card(
    "Guesses needed",
    html("p", { id: "opening" }, result(opening)),
    figures([
      ["on average", solved.mean.toFixed(3)],
      ["at worst", solved.worst],
      ["over all secrets", grouped(solved.total)],
    ]),
    proven && aside("Proven: no strategy under these conditions needs fewer on average."),
    !proven &&
      bound &&
      aside(`The search was stopped. No strategy needs under ${grouped(bound)} over all secrets.`),
    columnChart({
      description: `Secrets found in 1, 2, … guesses: ${distribution.join(", ")}`,
      series: [{ name: "found", label: "Secrets", values: distribution }],
      first: 1,
      across: "Guesses",
      up: "Secrets",
      tick: grouped,
      exact: grouped,
      width: 380,
    }),
  );
}

/** @param {{ strategy: string, max_guesses: number, needs?: number, proven: boolean }} solved */
function noneCard({ strategy, max_guesses: most, needs, proven }) {
  const within = `within ${counted(most, "guess", "guesses")}`;
  const searched = proven
    ? `Proven: under these conditions no strategy always finishes ${within}.`
    : `None was found that finishes ${within}, but the search was stopped.`;
  const own = `“${strategy}” needs up to ${needs} guesses. Another may finish ${within}.`;
  return card("No strategy found", result(needs ? own : searched));
}

/**
 * @param {Game} game
 * @param {Tree} tree
 */
function treeCard(game, tree) {
  return card(
    "After each answer, the next guess",
    html("div", { class: "scroll" }, html("ul", { class: "tree" }, branch(game, tree))),
  );
}

/** @type {View["open"]} */
export async function strategy(scope) {
  const { address } = scope;
  if (IN_BROWSER && !address.strategy) return { redirect: { strategy: "first" } };
  const game = await loadGame(scope);
  const choice = only(address, CHOICE_FIELDS);
  const solving = () => job("strategy", [game, choice], (scope) => solve(scope, game, choice));
  function main() {
    const solved = solving().value;
    return [
      choiceCard(game, address, solved?.strategy ?? address.strategy ?? ""),
      progressOf(solving(), "Solving…"),
      solved && (solved.found ? treeCard(game, solved.tree) : noneCard(solved)),
    ];
  }
  const side = () => solving().value?.found && summaryCard(game, solving().value);
  return screen(game, { part: PART, main, side });
}
