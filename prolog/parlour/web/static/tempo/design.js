// Move the fish, and watch the exact odds and the length of the game.
import { attempt } from "../common/actions.js";
import { Refusal } from "../common/api.js";
import { columnChart, legend } from "../common/charts.js";
import {
  aside,
  button,
  card,
  columns,
  field,
  figures,
  form,
  numberInput,
  panel,
  row,
  submit,
  table,
  terms,
  textInput,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { draft, dropDrafts } from "../common/drafts.js";
import { job, progressOf } from "../common/jobs.js";
import { begin, fresh, go } from "../common/page.js";
import { errorSlot, orRefusal, pageWords } from "../common/problems.js";
import { replaces } from "../common/rules.js";
import { redraw } from "../common/screen.js";
import { capitalised, percent } from "../common/words.js";
import { fairStart } from "./fair.js";
import {
  anglersInForce,
  ask,
  isBox,
  oddsBar,
  POLICIES,
  policyChoice,
  RESULTS,
  setupText,
} from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { editableRiver, fishPicture } from "./river.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Odds} Odds */
/** @typedef {import("./game.js").Place} Place */

const FIELDS = ["setup", "fish", "river", "anglers"];
const MOST_FISH = 99;

/**
 * Where the fish are while one is being moved, until the address has caught up.
 * @type {Place[] | undefined}
 */
let moving;

/** @param {(Odds & { rolls: number, all: number })[]} lengths */
function lengthChart(lengths) {
  const tallest = Math.max(...lengths.map(({ all }) => all));
  const visible = lengths.slice(0, lengths.findLastIndex(({ all }) => all > tallest / 500) + 1);
  const likeliest = lengths.find(({ all }) => all === tallest)?.rolls;
  return columnChart({
    description: `The chance of each length of game. The likeliest is ${likeliest} rolls.`,
    series: RESULTS.map((result) => ({ ...result, values: visible.map((at) => at[result.name]) })),
    first: visible[0].rolls,
    across: "Rolls until the result is certain",
    up: "Chance",
    tick: (chance) => percent(chance, 0),
    exact: (chance) => percent(chance, 2),
  });
}

/**
 * @param {Scope} scope
 * @param {Record<string, unknown>} fields
 */
async function findings(scope, fields = {}) {
  // The odds come first and alone: if the setup is refused, it is refused once.
  const odds = await ask(scope, "odds", fields);
  const [lengths, policies] = await Promise.all(
    ["lengths", "policies"].map((route) =>
      orRefusal(ask(scope, route, fields).then((answer) => answer[route])),
    ),
  );
  return { odds, lengths, policies };
}

/**
 * The odds are shown even if a costlier list is refused.
 * @param {any[] | Refusal} list
 * @param {(list: any[]) => Child} draw
 */
function unlessRefused(list, draw) {
  return list instanceof Refusal ? html("p", { class: "bad" }, pageWords(list)) : draw(list);
}

/**
 * @param {Game} game
 * @param {Awaited<ReturnType<typeof findings>>} found
 */
function details(game, { odds, lengths, policies }) {
  const rolls = (/** @type {string} */ result) => odds.rolls[result]?.toFixed(1) ?? "–";
  const length = card(
    "The length of a game",
    aside("Rolls are counted until the result is certain."),
    figures([
      ["rolls on average", rolls("all")],
      ["if the boat wins", rolls("boat")],
      ["if it is a tie", rolls("tie")],
      ["if the fish win", rolls("fish")],
    ]),
    unlessRefused(lengths, (all) =>
      all.length > 0 ? [lengthChart(all), legend(RESULTS)] : "This game never ends.",
    ),
  );
  const fates = game.fish.map((name, at) => [
    html("span", { class: "named" }, fishPicture(name), name),
    odds.position.places[at],
    odds.freedom ? percent(odds.freedom[at]) : "–",
  ]);
  const headings = ["Policy", ...RESULTS.map(({ label }) => label)];
  const byPolicy = (/** @type {Odds & { policy: string }} */ chances) => [
    chances.policy,
    ...RESULTS.map(({ name }) => percent(chances[name])),
  ];
  const meanings = Object.entries(POLICIES).map(([name, does]) => [name, `${capitalised(does)}.`]);
  return columns(
    [length, helpCard(game)],
    [
      card("Each fish", table("Each fish", ["Fish", "Cell", "Gets free"], fates)),
      card(
        "What choices are worth",
        unlessRefused(policies, (all) => table("Policies", headings, all.map(byPolicy))),
        terms(Object.fromEntries(meanings)),
      ),
    ],
  );
}

/**
 * The game that the fields describe. A new number of fish adds to the cells or takes from them,
 * unless those were changed too.
 * @param {Place[]} places
 * @param {Address} typed
 * @param {Address} address
 */
function typedGame(places, { setup, fish = String(places.length), river, anglers }, address) {
  const size = { river, anglers: anglers ?? address.anglers };
  if (fish === String(places.length)) return { setup, ...size };
  const count = /^\d+$/.test(fish) ? Number(fish) : 0;
  if (count < 1 || count > MOST_FISH) {
    throw new Refusal(`fish takes a whole number from 1 to ${MOST_FISH}, not "${fish}".`, "fish");
  }
  if (setup && setup !== setupText(places)) return { setup, fish, ...size };
  const cells = Array.from({ length: count }, (_, at) => places[Math.min(at, places.length - 1)]);
  return { setup: setupText(cells), ...size };
}

/**
 * @param {Game} game
 * @param {Place[]} places
 */
function gameForm(game, places) {
  /** @type {FormAction} */
  async function apply(typed, scope, pressed) {
    const { fish, ...chosen } = { fish: undefined, ...typedGame(places, typed, scope.address) };
    await ask(scope, "odds", { ...chosen, fish });
    await go(chosen);
    if (pressed === "play-setup") await begin(fresh({ view: "play" }));
  }
  const fixed = replaces(game, "die") && anglersInForce(game) !== game.anglers;
  const waiting = FIELDS.some((name) => draft(name) !== undefined);
  return form(
    "game",
    apply,
    row(
      field("The fish’s cells", textInput("setup", setupText(places), { size: 12, class: "code" })),
      field("Fish", numberInput("fish", places.length, { size: 2 })),
      field("River", numberInput("river", game.river, { size: 2 })),
      field("Anglers", numberInput("anglers", anglersInForce(game), { size: 2, disabled: fixed })),
      submit("set", "Set", { class: waiting && "primary" }),
      submit("play-setup", "Play this setup"),
    ),
    errorSlot("game"),
    aside(
      "River is its number of cells. Each angler is one side of the die. ",
      fixed && "The rule file decides how many anglers there are. ",
      waiting && html("strong", {}, "Press Set to see the odds for what you have typed."),
    ),
  );
}

/** @param {Changes} changes */
async function setGame(changes) {
  await go(changes);
  dropDrafts(...Object.keys(changes), "fish");
}

/** @type {View["open"]} */
export async function design(scope) {
  /** @type {Game} */
  const game = await ask(scope, "game");
  let shown = await findings(scope);
  /** @type {Place[]} */
  const places = shown.odds.position.places;
  const settled = shown;
  const at = (/** @type {Place[]} */ cells) => ({ setup: setupText(cells), river: game.river });

  /** @param {Place[]} cells */
  function preview(cells) {
    moving = cells;
    redraw();
  }

  /** @param {Place[]} cells */
  async function settle(cells) {
    // Of several quick presses of a key, only the last needs to be worked out.
    await attempt("game", () => moving === cells && setGame(at(cells)), `${cells}`);
    if (moving === cells) moving = undefined;
    redraw();
  }

  function draw() {
    const cells = moving;
    const previewing = cells && job("preview", cells, (scope) => findings(scope, at(cells)));
    shown = previewing ? (previewing.value ?? shown) : settled;
    const fairer = fairStart(game).value?.fairer;
    const box = { setup: null, river: null, anglers: null };
    return [
      changedRules(game),
      panel(
        "designer",
        "The setup",
        aside("Drag a fish along the river, or focus it and use the arrow keys."),
        editableRiver(game, cells ?? places, preview, settle),
        html("div", { role: "status" }, oddsBar(shown.odds)),
        gameForm(game, cells ?? places),
        row(
          button("box", "Back to the box", () => setGame(box), { disabled: isBox(game, places) }),
          button("use-fair", "Use the fairer start", () => fairer && setGame(at(fairer.cells)), {
            disabled: !fairer,
          }),
        ),
        policyChoice(game),
        previewing && progressOf(previewing),
      ),
      details(game, shown),
    ];
  }
  return { draw };
}
