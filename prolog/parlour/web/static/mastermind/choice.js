// The card that chooses the game.
import { only } from "../common/address.js";
import {
  aside,
  card,
  field,
  form,
  labelled,
  numberInput,
  row,
  select,
  shelf,
  submit,
  toggle,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { go, switchGame } from "../common/page.js";
import { errorSlot } from "../common/problems.js";
import { replaces } from "../common/rules.js";
import { address } from "../common/screen.js";
import { counted } from "../common/words.js";
import { ANSWER_KINDS, GAME_FIELDS, VARIANT_NAMES, worded } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const LIST = "list ";

/**
 * @param {Game} game
 * @param {Changes} carried
 */
function sizeForm(game, carried) {
  /** @param {Address} typed */
  async function resize(typed) {
    const edits = Object.entries(typed).filter(
      ([name, value]) => value !== undefined && value !== String(Reflect.get(game, name)),
    );
    if (edits.length === 0) return;
    const settings = { ...only(address(), GAME_FIELDS), ...Object.fromEntries(edits) };
    if (edits.some(([name]) => name === "symbols")) delete settings.alphabet;
    await switchGame(settings, carried);
  }
  const repeats = labelled({ true: "yes", false: "no" });
  return form(
    "size",
    resize,
    row(
      field("Pegs", numberInput("pegs", game.pegs, { size: 2 })),
      field("Symbols", numberInput("symbols", game.symbols, { size: 2 })),
      field("Repeats", select("repeats", repeats, String(game.repeats))),
      submit("resize", "Set", {}),
    ),
    errorSlot("size"),
  );
}

/**
 * @param {Game} game
 * @param {Changes} carried
 * @param {Child} more
 */
function twists(game, carried, more) {
  const { answer_kind: kind = "usual", hard = false, lies = 0 } = game;
  /** @type {(changes: Changes, kept?: Changes) => Promise<void>} */
  const change = (changes, kept) =>
    switchGame({ ...only(address(), GAME_FIELDS), ...changes }, kept);
  const kinds = labelled(ANSWER_KINDS).map((it) => ({ ...it, label: worded(game, it.label) }));
  if (replaces(game, "reveal", "answer")) kinds[0].label = "as the rule file says";
  const answers = select("answers", kinds, kind, (chosen) =>
    change({ answers: chosen === "usual" && !game.secrets ? null : chosen, hard: null }),
  );
  const counts = [...new Set([0, 1, 2, 3, lies])].map(String);
  const lying = select("lies", counts, String(lies), (count) =>
    change({ lies: count === "0" ? null : count, hard: null }, carried),
  );
  return html(
    "details",
    { id: "twists" },
    html("summary", {}, "More ways to play"),
    html(
      "div",
      { class: "stack" },
      row(field("Answers", answers), field("Lies", lying)),
      aside(
        worded(game, "Contained pegs are right ones, in any place."),
        " Lies is how many answers may be false.",
      ),
      kind === "marks" &&
        toggle("hard", "Hard: every guess must use what is known", hard, (on) =>
          change({ hard: on ? "true" : null, lies: null }, carried),
        ),
      more,
    ),
  );
}

/**
 * @param {Game} game
 * @param {Changes} carried what has been played and still holds in another game
 * @param {Child} more further ways to play, in this view alone
 */
export function gameCard(game, carried = {}, more = null) {
  const { variant, list, codes, summary } = game;
  const named = list ? LIST + list.name : (variant ?? "");
  const sizing = !list && (variant === null || address().sizing !== undefined);
  /** @param {string} name */
  function choose(name) {
    if (name === named || name === "") {
      if (game.secrets && name === "") return switchGame({ sizing: "true" });
      return go({ sizing: name ? null : "true" }, { replace: true });
    }
    const alike = !game.secrets && name !== "words";
    if (!name.startsWith(LIST)) return switchGame({ variant: name }, alike ? carried : {});
    return switchGame({ words: name.slice(LIST.length), answers: "marks" });
  }
  const choices = [
    ...game.variants.map((value) => ({ value, label: VARIANT_NAMES[value] ?? value })),
    ...game.lists.map(({ name, title }) => ({ value: LIST + name, label: title })),
    { value: "", label: "Another size…" },
  ];
  return card(
    "The game",
    field("Variant", select("variant", choices, sizing ? "" : named, choose)),
    sizing && sizeForm(game, carried),
    aside(`${summary}.`, !game.secrets && ` ${counted(codes, "code")}.`),
    twists(game, carried, more),
    shelf(),
  );
}
