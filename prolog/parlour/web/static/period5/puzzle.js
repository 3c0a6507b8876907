// A position to win in so many plies, against the best defence.
import { items } from "../common/address.js";
import { Refusal } from "../common/api.js";
import {
  aside,
  button,
  card,
  columns,
  field,
  form,
  numberInput,
  row,
  select,
  shelf,
  submit,
} from "../common/controls.js";
import { begin, fresh, go, link, switchGame } from "../common/page.js";
import { counted } from "../common/words.js";
import { ask, ends, gameName, resized, SIDE_NAMES } from "./game.js";
import { changedRules, helpCard } from "./help.js";
import { solutionCard } from "./solution.js";
import { boardCard, boardChoice } from "./table.js";

const DIFFICULTIES = [
  { plies: 1, name: "Beginner" },
  { plies: 3, name: "Easy" },
  { plies: 5, name: "Medium" },
  { plies: 7, name: "Hard" },
  { plies: 11, name: "Very hard" },
];

/** @param {string | undefined} plies */
function newPuzzle(plies) {
  return begin(fresh({ view: "puzzle", plies }));
}

/** @param {number} length */
function difficultyChoice(length) {
  const known = DIFFICULTIES.some(({ plies }) => plies === length);
  const all = known ? DIFFICULTIES : [...DIFFICULTIES, { plies: length, name: "Your own" }];
  const choices = all.map(({ plies, name }) => ({
    value: String(plies),
    label: `${name}: ${counted(Math.ceil(plies / 2), "move")} to find`,
  }));
  return field("Difficulty", select("difficulty", choices, String(length), newPuzzle));
}

/** @type {View["open"]} */
export async function puzzle(scope) {
  const { address } = scope;
  if (!address.position) {
    const { position, plies } = await ask(scope, "puzzle", { plies: address.plies });
    return { redirect: { position, plies } };
  }
  const other = resized(address, address.position);
  if (other) return other;
  const moves = items(address.moves);
  /** @type {[import("./game.js").Game, any, import("./game.js").State]} */
  const [game, solution, state] = await Promise.all([
    ask(scope, "game"),
    ask(scope, "solution"),
    ask(scope, "state", { moves }),
  ]);
  const length = Number(address.plies) || 3;
  const plies = length - moves.length;
  const solved = state.result !== "open";

  /** @type {(move: string, scope: Scope) => Promise<void>} */
  async function answer(move, scope) {
    const { correct, reason, reply } = await ask(scope, "answer", { move, plies, moves });
    if (!correct) throw new Refusal(`${reason} Try again.`);
    const { played } = await ask(scope, "state", {
      moves: [...moves, move, reply].filter(Boolean),
    });
    await go({ moves: played.join(",") });
  }

  let advice = "";
  /** @param {Scope} scope */
  async function hint(scope) {
    const analysis = await ask(scope, "analyse", { moves, depth: Math.min(plies, 60) });
    advice = `Move what stands on ${ends(analysis.moves[0].move).from}.`;
  }

  const task = `${SIDE_NAMES[state.side]} move and win in ${counted(plies, "ply", "plies")}.`;
  const after = moves.length > 0 ? `Right. After ${moves.at(-1)}: ` : "";
  const analyse = { position: address.position, circle: "human", analysis: "on" };
  const draw = () => [
    changedRules(game),
    columns(
      [
        boardCard(game, state, solved ? null : answer, {
          standing: solved ? "Solved." : after + task,
          remark: advice,
          buttons: [
            button("hint", "Hint", hint, { errors: "move", disabled: solved }),
            button("again", "Start again", () => go({ moves: null }), { disabled: !address.moves }),
            link(fresh(analyse), { id: "analyse", class: "button" }, "Analyse it"),
          ],
        }),
      ],
      [
        card(
          "Puzzle",
          row(
            difficultyChoice(length),
            boardChoice(game, (board) => switchGame({ ...board, plies: length })),
          ),
          form(
            "plies",
            ({ plies: wanted }) => newPuzzle(wanted),
            row(field("Plies", numberInput("plies", length)), submit("new-puzzle", "New puzzle")),
          ),
          aside(
            "Plies count the moves of both sides, so a win in 3 is your move, a reply, and your " +
              "winning move.",
          ),
          shelf(),
        ),
        helpCard(game),
        solutionCard(game, solution),
      ],
    ),
  ];
  return { draw, kind: gameName(game), progress: !solved && `a win in ${length}` };
}
