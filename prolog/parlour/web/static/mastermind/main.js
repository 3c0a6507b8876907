import { startPage } from "../common/page.js";
import { assistant } from "./assistant.js";
import { crack, duel } from "./crack.js";
import { enterAfterClicks, typeAnywhere } from "./entry.js";
import { GAME_FIELDS } from "./game.js";
import { PASTE_FIELDS } from "./paste.js";
import { play } from "./play.js";
import { isTodays, puzzle } from "./puzzle.js";
import { strategy } from "./strategy.js";

typeAnywhere();
enterAfterClicks();
startPage(
  [
    { name: "play", label: "You guess", open: play, keeps: ["evasive"] },
    { name: "crack", label: "It guesses", open: crack },
    { name: "duel", label: "Duel", open: duel },
    { name: "assistant", label: "Assistant", open: assistant },
    { name: "puzzle", label: "Puzzles", open: puzzle, keeps: PASTE_FIELDS, resumes: isTodays },
    { name: "strategy", label: "Strategy", open: strategy },
  ],
  GAME_FIELDS,
);
