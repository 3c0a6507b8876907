// One race, roll by roll.
import { attempt } from "../common/actions.js";
import { items, only } from "../common/address.js";
import { aside, button, columns, panel, result, row, status, toggle } from "../common/controls.js";
import { html, motionWanted } from "../common/dom.js";
import { progressOf } from "../common/jobs.js";
import { linesOf, makeMove, waysBack, whereWords } from "../common/lines.js";
import { begin, fresh, go, link } from "../common/page.js";
import { gameCard, playLoop } from "../common/play.js";
import { capitalised, counted, listed, percent, sentence } from "../common/words.js";
import { fairCard } from "./fair.js";
import { ask, hasBoxSize, isBox, oddsBar, policyChoice, sizeWords } from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { choiceMove, fieldsAt, nextMove, raceAfter } from "./race.js";
import { boatPicture, fishPicture, riverView } from "./river.js";

/** @typedef {import("./game.js").Position} Position */
/** @typedef {import("./game.js").Side} Side */
/** @typedef {import("./race.js").Choice} Choice */

/** @type {Record<string, string>} */
const OUTCOMES = { boat: "The boat wins", fish: "The fish win", tie: "A tie" };
const BETS = { boat: "Boat", fish: "Fish" };

// Not in the address, or Back and a shared link would set the die rolling.
let automatic = false;

export function stopRolling() {
  automatic = false;
}

/**
 * A colour is a word. A name such as fish8, or a rule file's own, keeps its small letter.
 * @param {{ name: string, kind?: string }} side
 */
function sideWord({ name, kind }) {
  return kind === "other" || /\d/.test(name) ? name : capitalised(name);
}

/**
 * @param {Side | undefined} side
 * @param {number} count which roll it shows, so that each one tumbles
 */
function die(side, count) {
  const pictures = { fish: () => fishPicture(side?.name ?? ""), angler: boatPicture };
  const face = side ? (Reflect.get(pictures, side.kind)?.() ?? side.name[0].toUpperCase()) : "?";
  const attributes = { key: count, class: side ? "die rolled" : "die", "aria-hidden": true };
  return html("div", { ...attributes, "data-colour": side?.name }, face);
}

/**
 * @param {Position} position
 * @param {number} rolls
 * @param {string | undefined} bet
 */
function outcomeWords({ result: winner, free, caught }, rolls, bet) {
  const counts = `${free} free and ${caught} caught, in ${counted(rolls, "roll")}`;
  const tally = `${OUTCOMES[winner ?? "tie"]}: ${counts}.`;
  if (!bet || winner === "tie") return tally;
  return `${tally} You ${bet === winner ? "win" : "lose"} your bet.`;
}

/**
 * @param {Choice[]} choices
 * @param {(choice: Choice) => unknown} choose
 */
function choiceButtons(choices, choose) {
  const choice = (/** @type {Choice} */ option, /** @type {number} */ at) =>
    button(
      `choose-${at + 1}`,
      [
        option.fish === null ? html("span", { class: "picture" }) : fishPicture(option.name),
        html(
          "span",
          {},
          option.fish === null ? sentence(option.text) : `${sideWord(option)}, on ${option.cell}`,
        ),
        html("span", { class: "aside" }, `fish win ${percent(option.worth.fish)}`),
      ],
      () => choose(option),
      { class: option.best ? "choice best" : "choice", "data-focus": true },
    );
  return [
    html("div", { class: "choices" }, choices.map(choice)),
    aside("Each figure assumes the best play from there on. The framed choice is best."),
  ];
}

/** @param {string | undefined} bet */
function betButtons(bet) {
  const choice = (/** @type {string[]} */ [side, label]) =>
    button(
      `bet-${side}`,
      [side === "boat" ? boatPicture() : fishPicture("blue"), label],
      () => go({ bet: side === bet ? null : side }, { replace: true }),
      { class: "named", "aria-pressed": side === bet },
    );
  const attributes = { class: "row", role: "group", "aria-label": "Your bet" };
  return html("div", attributes, "Your bet:", Object.entries(BETS).map(choice));
}

/** @type {View["open"]} */
export async function play(scope) {
  const { address } = scope;
  // Links may give a roll that awaits its choice as `rolled`.
  if (address.rolled) return { redirect: { moves: address.rolled, rolled: null } };
  /** @type {import("./game.js").Game} */
  const game = await ask(scope, "game");
  const under = address.places && { places: items(address.places), boat: address.boat };
  /** @type {[Position, Position]} */
  const [start, from] = await Promise.all([
    ask(scope, "position"),
    ask(scope, "position", under ? { ...under, river: game.river } : {}),
  ]);
  const lines = linesOf(address);
  const race = await raceAfter(scope, game, from, lines.shown);
  const { position, pending, last } = race;
  /** @type {import("./game.js").Odds} */
  const odds = pending?.odds ?? (await ask(scope, "odds", fieldsAt(game, position)));
  const rolls = (Number(address.rolls) || 0) + race.rolls;
  const begun = address.places !== undefined || lines.moves.length > 0;
  const bet = address.bet && address.bet in BETS ? address.bet : undefined;
  const endless = odds.boat + odds.tie + odds.fish === 0;
  automatic &&= !position.over && !endless;

  // One player both rolls and chooses.
  const loop = playLoop({
    address,
    lines,
    key: [game, from],
    seats: { you: automatic ? game.policy : "human" },
    movers: lines.moves.map(() => "you"),
    turn: position.over ? null : "you",
    best: (scope) => nextMove(scope, game, race),
    pace: motionWanted() ? 650 : 150,
    restart: () => begin(fresh({})),
  });
  const choosing = loop.yourTurn ? pending : undefined;
  const choose = (/** @type {Choice} */ choice) => makeMove(lines, choiceMove(choice));

  /** @param {number} at */
  function fish(at) {
    // Fish on one cell may be offered as one choice.
    const choice =
      choosing?.choices.find(({ fish }) => fish === at + 1) ??
      choosing?.choices.find(({ cell }) => cell === position.places[at]);
    const onclick = () => choice && attempt("roll", () => choose(choice), "choose");
    return { id: `fish-${at + 1}`, "data-pressable": choice && true, onclick };
  }

  function standing() {
    if (position.over) return result(outcomeWords(position, rolls, bet));
    if (endless) return "From here the race can never end.";
    const task = pending?.choices[0].fish === null ? "choose what to do" : "click the fish to move";
    if (pending) return `${sideWord(pending.side)}: ${choosing ? task : "a choice"}.`;
    if (last) return `${sideWord(last.side)}: ${last.text}.`;
    return begun || bet ? "Roll the die." : "Who will win? Place your bet, then roll.";
  }

  /** @param {boolean} on */
  function setAutomatic(on) {
    automatic = on;
    return go({ paused: null }, { replace: true });
  }

  const box = isBox(game, start.places);
  const setup = box ? "The box’s start" : `Fish on ${listed(start.places)}`;
  function draw() {
    const rolling = loop.thinking();
    const table = panel(
      "in-play",
      "The race",
      riverView(game, position, fish),
      oddsBar(odds),
      html(
        "div",
        { class: "turn" },
        die(pending?.side ?? last?.side, rolls + Number(pending !== undefined)),
        status(whereWords(lines), standing()),
      ),
      row(
        button("roll", "Roll", async (scope) => makeMove(lines, (await loop.best(scope)).move), {
          class: "primary",
          disabled: position.over || choosing !== undefined,
          "data-focus": true,
          "data-repeatable": true,
        }),
        toggle("automatic", "Roll by itself", automatic && !loop.paused, setAutomatic),
      ),
      html(
        "div",
        { class: "prompt" },
        rolling && progressOf(rolling),
        choosing && choiceButtons(choosing.choices, choose),
        !begun && betButtons(bet),
        begun && !choosing && aside(bet ? `You have bet on the ${bet}.` : "You have made no bet."),
      ),
      row(loop.historyButtons(), waysBack(lines)),
    );
    const settings = [aside(`${setup}: ${sizeWords(game)}.`), policyChoice(game)];
    const toBox = link(
      only(address, ["policy"]),
      { id: "box", class: "button" },
      "Back to the box",
    );
    return [
      changedRules(game),
      table,
      columns(
        [gameCard(loop, settings, !box && toBox), helpCard(game)],
        [fairCard(game, start.places)],
      ),
    ];
  }
  const kind = hasBoxSize(game) ? setup : `${setup}, ${sizeWords(game)}`;
  const progress = `${counted(rolls, "roll")}, ${position.free} free and ${position.caught} caught`;
  return { draw, kind, progress: begun && progress };
}
