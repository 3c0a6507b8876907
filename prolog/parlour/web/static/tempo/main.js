import { startPage } from "../common/page.js";
import { design } from "./design.js";
import { GAME_FIELDS } from "./game.js";
import { play, stopRolling } from "./play.js";
import { sweep, SWEEP_FIELDS } from "./sweep.js";

startPage(
  [
    { name: "play", label: "Play", open: play, forget: stopRolling },
    { name: "design", label: "Design", open: design },
    { name: "sweep", label: "All setups", open: sweep, keeps: SWEEP_FIELDS },
  ],
  GAME_FIELDS,
);
