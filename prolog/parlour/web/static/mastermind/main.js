import { startPage } from "../common/page.js";
import { assistant } from "./assistant.js";
import { crack, duel } from "./crack.js";
import { typeAnywhere } from "./entry.js";
import { GAME_FIELDS } from "./game.js";
import { play } from "./play.js";
import { puzzle } from "./puzzle.js";
import { strategy } from "./strategy.js";

typeAnywhere();
startPage(
  [
    { name: "play", label: "You guess", open: play },
    { name: "crack", label: "It guesses", open: crack },
    { name: "duel", label: "Duel", open: duel },
    { name: "assistant", label: "Assistant", open: assistant },
    { name: "puzzle", label: "Puzzles", open: puzzle },
    { name: "strategy", label: "Strategy", open: strategy },
  ],
  GAME_FIELDS,
);
