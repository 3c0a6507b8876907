import { startPage } from "../common/page.js";
import { play, PREFERENCES } from "./play.js";
import { puzzle } from "./puzzle.js";
import { setup } from "./setup.js";

startPage(
  [
    { name: "play", label: "Play and analyse", open: play, keeps: PREFERENCES },
    { name: "puzzle", label: "Puzzles", open: puzzle },
    { name: "setup", label: "Set up a position", open: setup },
  ],
  ["board", "size"],
);
