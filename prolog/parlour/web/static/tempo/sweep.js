// Every setup: fairness against ties in a plot, and a table to sort.
import { attempt } from "../common/actions.js";
import { only } from "../common/address.js";
import { latestAnswer } from "../common/api.js";
import { legend, plot } from "../common/charts.js";
import {
  aside,
  button,
  card,
  columns,
  field,
  form,
  labelled,
  panel,
  row,
  select,
  submit,
  terms,
  textInput,
} from "../common/controls.js";
import { html, svg } from "../common/dom.js";
import { download } from "../common/files.js";
import { begin, go } from "../common/page.js";
import { errorSlot } from "../common/problems.js";
import { counted, grouped, listed, percent } from "../common/words.js";
import { fairCard } from "./fair.js";
import { ask, cellsOf, hasBoxSize, isBox, oddsWords, policyChoice, sizeWords } from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { csv, designAddress, ranking, sorted } from "./ranking.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./ranking.js").Row} Row */

const FILTERS = ["max_tie", "max_spread", "max_fate", "simple", "favour"];
export const SWEEP_FIELDS = [...FILTERS, "sort", "order", "rows"];
const TERMS = {
  Spread: "The cells from the rearmost fish to the foremost.",
  "Surest fate":
    "The highest chance that one fish ends free, or ends caught. The lower, the more every fish " +
    "stays in play.",
};
const SIMPLE = "The pattern reads the same from either end, and never skips two cells in a row.";
const GAP = "The difference between the two sides’ chances. The smaller, the fairer.";

// Sorting and showing more need no new sweep.
const sweeps = latestAnswer();

/**
 * @param {Game} game
 * @param {Row[]} rows
 */
function scatter(game, rows) {
  const lead = (/** @type {Row} */ { boat, fish }) => fish - boat;
  const reach = rows.reduce((most, row) => Math.max(most, Math.abs(lead(row))), 0.01) * 1.05;
  const ties = rows.reduce((most, row) => Math.max(most, row.tie), 0.01) * 1.05;
  const text = (/** @type {number} */ chance) => percent(Math.abs(chance), reach < 0.1 ? 1 : 0);
  const { figure, x, y } = plot(
    "Each setup’s lead for one side against its chance of a tie. The table has the same setups.",
    { low: -reach, high: reach, title: "← the boat leads · the fish lead →", text },
    { low: 0, high: ties, title: "Chance of a tie", text: (chance) => percent(chance, 0) },
    { width: 1020, height: 380 },
  );
  /** @type {(row: Row, more?: object) => Tag} */
  const point = (row, more) =>
    svg(
      "circle",
      {
        class: lead(row) > 0 ? "fish" : "boat",
        cx: x(lead(row)),
        cy: y(row.tie),
        r: 4,
        "data-setup": row.setup,
        onclick: () => attempt("plot", () => begin(designAddress(game, row))),
        ...more,
      },
      svg("title", {}, `Fish on ${listed(cellsOf(row.setup))}\n${oddsWords(row)}`),
    );
  const box = rows.find((row) => isBox(game, cellsOf(row.setup)));
  return figure(
    svg("line", { class: "fair", x1: x(0), x2: x(0), y1: y(0), y2: y(ties) }),
    rows.map((row) => row !== box && point(row)),
    box && [
      point(box, { class: "box", r: 6 }),
      svg("text", { class: "tag", x: x(lead(box)), y: y(box.tie) + 21 }, "the box"),
    ],
  );
}

/** @param {Address} address */
function filterForm(address) {
  /** @type {(name: string, label: string, example: string) => Tag} */
  const limit = (name, label, example) =>
    field(label, textInput(name, address[name], { size: 9, placeholder: `e.g. ${example}` }));
  const patterns = labelled({ "": "any", true: "simple" });
  const rankings = labelled({ "": "fairness", boat: "the boat’s lead", fish: "the fish’s lead" });
  return form(
    "filter",
    (chosen) => go({ ...chosen, sort: null, order: null, rows: null }),
    row(
      limit("max_tie", "Ties below", "20%"),
      limit("max_spread", "Spread at most", "4"),
      limit("max_fate", "Surest fate below", "75%"),
      field("Pattern", select("simple", patterns, address.simple ?? "")),
      field("Rank by", select("favour", rankings, address.favour ?? "")),
      submit("filter", "Filter"),
    ),
    errorSlot("filter"),
  );
}

/** @type {View["open"]} */
export async function sweep(scope) {
  const { address } = scope;
  /** @type {Game} */
  const game = await ask(scope, "game");
  const filters = only(address, FILTERS);
  const { setups } = await sweeps([game, filters], () => ask(scope, "sweep", filters));
  const rows = sorted(setups, address);
  const boxRank = rows.findIndex((row) => isBox(game, cellsOf(row.setup))) + 1;
  // Described once: the patcher passes over them while the filters are being typed.
  const points = scatter(game, setups);
  const rankingTable = ranking(game, rows, address);
  const ranked = `Ranked here: ${sizeWords(game)}, under the policy “${game.policy}”.`;
  const toBox = () => go({ setup: null, river: null, anglers: null });

  const draw = () => [
    changedRules(game),
    columns([fairCard(game)], [helpCard(game)]),
    panel(
      "setups",
      "The setups",
      html("h2", {}, counted(rows.length, "setup")),
      row(
        html("p", { id: "ranked" }, ranked),
        !hasBoxSize(game) && button("box", "Back to the box", toBox),
      ),
      filterForm(address),
      terms({ ...TERMS, Simple: SIMPLE }),
      points,
      legend([
        { name: "boat", label: "Favours the boat" },
        { name: "fish", label: "Favours the fish" },
      ]),
      aside("The fairest setups lie on the dashed line. Click one to open it in the designer."),
    ),
    card(
      "Ranking",
      policyChoice(game),
      row(
        button("csv", "Download CSV", () => download("tempo-sweep.csv", csv(rows)), {
          disabled: rows.length === 0,
        }),
        boxRank > 0 && aside(`The box’s setup is number ${grouped(boxRank)} in this order.`),
      ),
      rankingTable,
      terms({
        Gap: GAP,
        ...TERMS,
        Rolls: "How many it takes on average until the result is certain.",
      }),
    ),
  ];
  return { draw };
}
