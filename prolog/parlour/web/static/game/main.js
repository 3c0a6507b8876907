import { startPage } from "../common/page.js";
import { play } from "./play.js";
import { GAME_FIELDS } from "./routes.js";
import { study } from "./study.js";

startPage(
  [
    { name: "play", label: "Play", open: play },
    { name: "study", label: "Study", open: study },
  ],
  GAME_FIELDS,
  ["game"],
);
