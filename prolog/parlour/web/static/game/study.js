// A study of a game's settings. The address holds the values to try, and `effort` once it is run.
import { api } from "../common/api.js";
import {
  aside,
  button,
  card,
  field,
  form,
  labelled,
  panel,
  result,
  row,
  select,
  shelf,
  status,
  submit,
  textInput,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { download } from "../common/files.js";
import { job, progressOf } from "../common/jobs.js";
import { begin, fresh } from "../common/page.js";
import { errorSlot } from "../common/problems.js";
import { redraw } from "../common/screen.js";
import { IN_BROWSER } from "../common/transport.js";
import { capitalised, counted } from "../common/words.js";
import { rulesCard } from "./cards.js";
import { titled } from "./play.js";
import { reportView } from "./report.js";
import { ask } from "./routes.js";

/** @typedef {import("./settings.js").Setting} Setting */
/** @typedef {{ report: import("./report.js").Report, csv: string }} Answer */

const PREFIX = "try-";
const EFFORTS = labelled({ quick: "Quick", full: "Full" });
/** With one seed, a link gives everyone the same simulated figures. */
const SEED = 1;

/**
 * The last answer outlasts a visit to another tab, such as to play one of its rows.
 * @type {{ key: string, answer: Answer } | undefined}
 */
let latest;
/** How long the study under way has run. */
let seconds = 0;

/**
 * Three values of a number. They are no larger than it need be, since small games are quick to
 * solve, and an even number stays even, as the size of a board often must.
 * @param {number} value
 */
function nearby(value) {
  if (value >= 40) return [1, 2, 3].map((times) => times * Math.round(value / 20)).join();
  if (value >= 6 && value % 2 === 0) return [value - 4, value - 2, value].join();
  const first = value === 0 ? 0 : Math.max(1, value - 2);
  return `${first}..${first + 2}`;
}

/**
 * The settings as they are played, but for the first whole number, which is varied.
 * @param {Setting[]} settings
 * @returns {Address}
 */
function suggestion(settings) {
  const numbers = settings.filter(({ value }) => /^\d{1,9}$/.test(value));
  const varied = numbers.find(({ value }) => value !== "0") ?? numbers[0];
  return Object.fromEntries(
    settings.map(({ name, value }) => [
      PREFIX + name,
      name === varied?.name ? nearby(Number(value)) : value,
    ]),
  );
}

/**
 * @param {Setting[]} settings
 * @param {Address} shown
 */
function studyForm(settings, shown) {
  const inputs = settings.map(({ name, usual }) => {
    const value = shown[PREFIX + name] ?? "";
    const size = Math.max(8, Math.min(value.length, 24));
    const input = textInput(PREFIX + name, value, { size, placeholder: usual });
    return field(capitalised(name.replaceAll("_", " ")), input);
  });
  const players = textInput("players", shown.players, { size: 10, placeholder: "best play" });
  return form(
    "study",
    (values) => begin(fresh({ view: "study", ...values })),
    row(
      inputs,
      field("Played by", players),
      field("Effort", select("effort", EFFORTS, shown.effort ?? "quick")),
      submit("run-study", "Run the study"),
    ),
    errorSlot("study"),
  );
}

/** @param {Setting[]} settings */
function advice(settings) {
  const values =
    settings.length > 0
      ? "Give a setting one value, a list such as 4,6, or a range such as 0..10, or 0..100..20 " +
        "for steps of 20. Every combination is tried, up to 200."
      : "This game has no settings to vary, so the study measures it as it stands: who wins, how " +
        "long it lasts, and how much skill counts. A game file gets settings by reading them in " +
        "start/2.";
  const limit = IN_BROWSER
    ? "In a browser, Prolog works without its C library, so more rows are simulated, and a full " +
      "study can take minutes."
    : "The server gives a study 20 seconds. For a longer one, run “parlour game study”.";
  return [
    aside(values),
    aside(
      "It may be played by one level, such as random, or by one for each seat, with commas. " +
        "A full study gives each row ten times the work, so that more rows are exact. ",
      limit,
    ),
  ];
}

/** @param {Promise<Answer>} answer */
function timed(answer) {
  seconds = 0;
  const clock = setInterval(() => {
    seconds++;
    redraw();
  }, 1000);
  return answer.finally(() => clearInterval(clock));
}

/**
 * The study's job, and what has come of it.
 * @param {import("./play.js").State} state
 * @param {Address} address
 * @param {string[]} set
 */
function outcome({ name, version }, { effort, players }, set) {
  const fields = { set, players, quick: effort !== "full", seed: SEED, format: "report" };
  const key = JSON.stringify([name, version, fields]);
  const work = job("study", key, async (scope) => {
    if (latest?.key !== key) latest = { key, answer: await timed(ask(scope, "study", fields)) };
    return latest.answer;
  });
  if (!work.value) {
    const clock = work.slow && work.running && aside(`${counted(seconds, "second")} so far.`);
    return panel("outcome", "The results", progressOf(work, "Studying…"), clock);
  }
  const { report, csv } = work.value;
  return panel(
    "outcome",
    "The results",
    status(result(String(report.summary))),
    row(button("study-csv", "Download as CSV", () => download(`${name}-study.csv`, csv))),
    reportView(report, name, key),
  );
}

/** @type {View["open"]} */
export async function study(scope) {
  const { address } = scope;
  if (!address.game) {
    const shelfLink = html("a", { href: "index.html#shelf" }, "Choose a game from the shelf");
    return {
      draw: () => card("Study", html("p", {}, shelfLink, ", and study its settings here.")),
    };
  }
  /** @type {[import("./play.js").State, { games: { name: string, file: string }[] }]} */
  const [state, { games }] = await Promise.all([ask(scope, "state"), api(scope, "game/list")]);
  const { settings } = state;
  const tried = Object.keys(address).filter((name) => name.startsWith(PREFIX));
  const run = address.effort !== undefined;
  const shown = run || tried.length > 0 ? address : suggestion(settings);
  const set = tried.map((name) => `${name.slice(PREFIX.length)}=${address[name]}`);
  const draw = () => [
    card("Is it fair?", studyForm(settings, shown), advice(settings), shelf()),
    run && outcome(state, address, set),
    rulesCard(state.about, games.find(({ name }) => name === state.name)?.file),
  ];
  const progress = run && `a study of ${set.join(", ") || "the game as it stands"}`;
  return titled(state.title, address, { draw, progress });
}
