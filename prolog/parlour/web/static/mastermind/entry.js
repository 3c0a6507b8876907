// Entering a code by mouse, touch or keyboard.
import { Refusal } from "../common/api.js";
import { form, key, submit, textInput } from "../common/controls.js";
import { byId, html } from "../common/dom.js";
import { draft, setDraft } from "../common/drafts.js";
import { complain, errorSlot } from "../common/problems.js";
import { worded } from "./game.js";
import { MARKS, peg, symbolName } from "./pegs.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Clue} Clue */

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_ACROSS = 10;

/** A letter or a digit that is typed outside any field goes to the guess. */
export function typeAnywhere() {
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const inField = target instanceof Element && target.matches("input, select, textarea");
    if (inField || ctrlKey || metaKey || altKey || !/^[\p{L}\d]$/u.test(key)) return;
    document.getElementById("guess")?.focus();
  });
}

/** After a peg or a mark is clicked, Enter sends its form instead of pressing it again. */
export function enterAfterClicks() {
  /** @type {HTMLButtonElement | null} */
  let clicked = null;
  addEventListener("click", ({ target, detail }) => {
    const pointed = detail > 0 && target instanceof Element;
    clicked = pointed ? target.closest("#table button[data-repeatable]") : null;
  });
  addEventListener("keydown", (event) => {
    // Safari does not give a clicked button the focus.
    const stayed = event.target instanceof Node && event.target.contains(clicked);
    if (event.key !== "Enter" || !stayed) clicked = null;
    if (!clicked) return;
    event.preventDefault();
    if (!event.repeat) byId("table").querySelector("form")?.requestSubmit();
  });
}

/** @param {Game} game */
function symbolsOf({ alphabet, blanks }) {
  return [...alphabet, ...(blanks ? "_" : "")];
}

/**
 * The game's symbols in a text, in either case. A word may have letters that no listed one has.
 * @param {Game} game
 * @param {string} text
 */
export function symbolsIn(game, text) {
  const symbols = symbolsOf(game);
  return [...text.normalize()].flatMap(
    (typed) =>
      [typed, typed.toLowerCase(), typed.toUpperCase()].find((it) => symbols.includes(it)) ??
      (game.word_game && /\p{L}/u.test(typed) ? typed.toLowerCase() : []),
  );
}

/** @param {Game} game */
export function pegsWord(game) {
  return `${game.pegs} ${worded(game, "pegs")}`;
}

/**
 * Letters stand as on a keyboard, and those that it lacks follow in rows of their own.
 * @param {Game} game
 */
function keyRows(game) {
  const symbols = symbolsOf(game);
  if (!game.secrets) return [symbols];
  const rows = KEYBOARD.map((row) => [...row].filter((letter) => symbols.includes(letter)));
  const others = symbols.filter((symbol) => !rows.flat().includes(symbol));
  while (others.length > 0) rows.push(others.splice(0, KEYS_ACROSS));
  return rows.filter((row) => row.length > 0);
}

/**
 * The best mark that a symbol has had.
 * @param {Clue[]} clues
 * @param {string} symbol
 */
function bestMark(clues, symbol) {
  const marks = clues.flatMap(({ guess, marks = "" }) =>
    [...marks].filter((_, at) => [...guess.replace("ς", "σ")][at] === symbol),
  );
  return Object.keys(MARKS).findLast((mark) => marks.includes(mark));
}

/**
 * A field named `guess`, with pegs to press that type into it.
 * @param {Game} game
 * @param {Clue[]} clues whose marks colour the keys
 * @param {object} parts
 * @param {string} parts.label
 * @param {string} [parts.offered] what the field holds until something else is entered
 * @param {Child} [parts.beside]
 * @param {Child} [parts.preview] shown in place of the pegs entered
 */
export function codeEntry(game, clues, { label, offered = "", beside, preview }) {
  const typed = symbolsIn(game, draft("guess") ?? offered);

  /** @param {string} symbol */
  function add(symbol) {
    const kept = draft("guess") === undefined ? [] : typed;
    if (kept.length < game.pegs) return setDraft("guess", [...kept, symbol].join(""));
    complain("guess", new Refusal(`All ${pegsWord(game)} are set. Erase takes one back.`));
  }
  /** @param {string} symbol */
  function choice(symbol) {
    // A mark that may be a lie says nothing for certain.
    const mark = game.lies ? undefined : bestMark(clues, symbol);
    return key(`peg-${symbol}`, peg(game, symbol, mark), () => add(symbol), {
      "aria-label": symbolName(game, symbol) + (mark ? `, ${MARKS[mark]}` : ""),
    });
  }
  /** @param {{ target: HTMLInputElement }} event what is typed replaces what was only offered */
  const onfocus = ({ target }) => draft("guess") === undefined && target.select();
  const pegs = Array.from({ length: game.pegs }, (_, at) => peg(game, typed[at]));
  const rows = keyRows(game).map((symbols, at, { length }) =>
    html("div", { class: "palette row" }, symbols.map(choice), at === length - 1 && beside),
  );
  return html(
    "div",
    { class: "entry", style: { "--pegs": game.pegs } },
    html(
      "div",
      { class: "draft row" },
      preview ?? html("span", { class: "pegs", "aria-hidden": true }, pegs),
      textInput("guess", offered, {
        size: game.pegs + 1,
        class: "code",
        placeholder: "or type",
        "aria-label": label,
        "data-focus": true,
        onfocus,
      }),
      key("erase", "Erase", () => setDraft("guess", typed.slice(0, -1).join(""))),
    ),
    html(
      "div",
      { class: game.secrets && "keyboard", role: "group", "aria-label": worded(game, "Pegs") },
      rows,
    ),
    errorSlot("guess"),
  );
}

/**
 * @param {Game} game
 * @param {Clue[]} clues
 * @param {(guess: string, scope: Scope) => Promise<void>} action
 */
export function guessForm(game, clues, action) {
  /** @type {FormAction} */
  function send({ guess }, scope) {
    if (!guess) throw new Refusal(`Choose ${pegsWord(game)} first.`);
    return action(guess, scope);
  }
  const beside = submit("submit-guess", "Guess");
  return form("guess", send, codeEntry(game, clues, { label: "Your guess", beside }));
}
