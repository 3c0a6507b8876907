// Writes the site that the other test_site files visit.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { root } from "./browser.js";
import { OWN_GAMES, SHARED_SITE, writeSite } from "./static_site.js";

test("a site has the small games solved, and tells nothing of this machine", async () => {
  rmSync(SHARED_SITE, { recursive: true, force: true });
  const { games, bytes } = await writeSite(SHARED_SITE, ...OWN_GAMES);
  assert.ok(bytes < 4e6);
  assert.deepEqual(
    games.filter(({ unsolved }) => unsolved).map(({ name }) => name),
    ["scratch_board", "connect_four", "othello", "pig"],
  );
  for (const path of readdirSync(SHARED_SITE, { recursive: true })) {
    const file = join(SHARED_SITE, path);
    if (!statSync(file).isFile()) continue;
    const content = path.endsWith(".bin") ? gunzipSync(readFileSync(file)) : readFileSync(file);
    assert.ok(!content.includes(root), path);
  }
});

test("a game that needs more than its Prolog files is refused", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = join(folder, "clock.pl");
  const rules = "start(1). turn(_, ann). move(1, go, 0). result(0, win(ann)).";
  writeFileSync(game, `:- use_module(library(process)).\n${rules}\n`);
  await assert.rejects(writeSite(join(folder, "site"), "--game", game), /clock does not run in a/);
  assert.deepEqual(readdirSync(folder), ["clock.pl"]);
});
