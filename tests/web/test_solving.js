// Games are solved behind their pages, and until then no page claims to know them.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertUsable, holdBack, press, shown, siteTest, startServer } from "./browser.js";

// Each player adds a binary digit, so there are 2 ** (digits + 1) - 1 states. Ann moves last. Every
// move takes so many steps as `toil` says, once the states that need no solving have been passed.
const DIGITS = `
start(Settings, at(1, ann, End, Toil)) :-
    option(digits(Digits), Settings, 15), option(toil(Toil), Settings, 0), End is 1 << Digits.
turn(at(_, Player, _, _), Player).
result(at(N, _, End, _), win(Name)) :- N >= End, ( N mod 2 =:= 0 -> Name = ann ; Name = bob ).
move(at(N, Player, End, Toil), Digit, at(M, Other, End, Toil)) :-
    member(Digit, [0, 1]), M is 2 * N + Digit, ( Player == ann -> Other = bob ; Other = ann ),
    ( N > 100000, N < 1000000 -> \\+ ( between(1, Toil, Step), Step * N < 0 ) ; true ).
`;
const SECRETS = `${DIGITS} sees(at(N, _, _, _), Player, Player-N).`;
const ENDLESS = { game: "digits", set: "digits=41,toil=100000" };

const folder = mkdtempSync(join(tmpdir(), "parlour-"));
after(() => rmSync(folder, { recursive: true }));

function offer(name, text) {
  writeFileSync(join(folder, `${name}.pl`), text);
  return ["--game", join(folder, `${name}.pl`)];
}

function children(pid) {
  const read = (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8");
  return readdirSync(`/proc/${pid}/task`).flatMap((task) => read(task).match(/\d+/g) ?? []);
}

test("the server solves games", async (t) => {
  const impure = DIGITS.replace("member(Digit", "flag(asked, K, K + 1), member(Digit");
  const server = await startServer(...offer("digits", DIGITS), ...offer("impure", impure));
  let stopped;
  t.after(() => stopped ?? server.stop());
  async function ask(route, fields) {
    const request = { method: "POST", body: JSON.stringify(fields) };
    return (await fetch(`${server.url}api/${route}`, request)).json();
  }
  async function until(fields, holds = ({ building }) => !building) {
    for (; ; await sleep(50)) {
      const status = await ask("game/solution", fields);
      if (holds(status)) return status;
    }
  }
  async function solved(fields) {
    await ask("game/solve", { ...fields, automatic: true });
    return until(fields);
  }

  await t.test("an automatic solve gives way to the next, and stays cancelled", async () => {
    assert.ok((await ask("game/solve", { ...ENDLESS, automatic: true })).building);
    const { progress } = await until(ENDLESS, (status) => status.progress?.detail);
    assert.match(progress.detail, /\d states/);
    assert.ok((await solved({ game: "digits" })).built);
    assert.ok((await ask("game/solution", ENDLESS)).automatic);
    await ask("game/solve", { ...ENDLESS, automatic: true });
    await ask("game/solve", { ...ENDLESS, cancel: true });
    const { building, automatic } = await ask("game/solve", { ...ENDLESS, automatic: true });
    assert.deepEqual([building, automatic], [false, false]);
  });

  await t.test("one that was asked for goes on beside it, and refuses a second", async () => {
    await ask("game/solve", ENDLESS);
    assert.match((await ask("period5/solve", { size: 4 })).error, /Another solution/);
    assert.ok((await solved({ game: "eight_puzzle" })).built);
    await ask("period5/solve", { size: 4, cancel: true });
    assert.ok((await ask("game/solution", ENDLESS)).building);
  });

  await t.test("an edit ends it, and what was solved is solved no longer", async () => {
    offer("digits", DIGITS.replace("mod 2", "mod 4"));
    const { built, building, automatic } = await ask("game/solution", { game: "digits" });
    assert.deepEqual([built, building, automatic], [false, false, true]);
    assert.equal((await ask("period5/solve", { size: 4 })).error, null);
  });

  await t.test("what cannot be solved says why", async () => {
    assert.match((await ask("game/solution", { game: "impure" })).unavailable, /cannot be kept/);
    assert.match((await solved({ game: "pig", set: "players=3" })).unavailable, /third side/);
  });

  await t.test("a game that is too large is not tried again unasked", async () => {
    const { note, automatic, unavailable } = await solved({ game: "digits", set: "digits=41" });
    assert.match(note, /too large/);
    assert.deepEqual([automatic, unavailable], [false, null]);
  });

  await t.test("hints solve the eight puzzle, and a detour is a mistake", async () => {
    const game = { game: "eight_puzzle", moves: [] };
    while (game.moves.length < 31) game.moves.push((await ask("game/best", game)).move);
    const { headline, winner } = await ask("game/replay", game);
    assert.equal(winner, "you");
    assert.equal(headline, "No mistake in 31 choices: none gave away a win or lengthened it.");
    game.moves.unshift(game.moves[0], game.moves[0]);
    assert.equal((await ask("game/replay", game)).headline, "1 mistake in 33 choices.");
  });

  await t.test("no solve outlives the server", async () => {
    await ask("game/solve", { ...ENDLESS, automatic: true });
    await until(ENDLESS, (status) => status.progress);
    const processes = children(server.pid);
    assert.equal(await (stopped = server.stop()), 130);
    const state = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8");
    const running = (pid) => readdirSync("/proc").includes(pid) && !/\) Z/.test(state(pid));
    assert.ok(processes.length > 0);
    for (let look = 0; look < 200 && processes.some(running); look++) await sleep(50);
    assert.deepEqual(processes.filter(running), []);
  });
});

siteTest(
  "a page solves its game",
  async (scene) => {
    await scene("a guess and a review are renewed by the solution", "", async (page) => {
      const release = await holdBack(page, "game/solve");
      const pig = { game: "pig", set: "target=30", "for-bob": "human", review: 5 };
      const query = new URLSearchParams({ ...pig, moves: "roll\n2\nhold\nroll\n2" });
      await page.goto(`${page.url()}game.html?${query}`);
      await shown(page, "The only choice could not be judged.", "#mistakes");
      await page.click("#hint");
      await shown(page, "This is a guess: the move is not proved to be best.");
      release();
      await shown(page, /^Try roll: ann [\d.]+% and bob [\d.]+%\.$/);
      await shown(page, "1 mistake in 1 choice.", "#mistakes");
      await shown(page, /3. hold by ann cost [\d.]+%. Better: roll./);
      assert.equal(await page.locator("#solution").count(), 0);
    });

    const endless = `game.html?${new URLSearchParams({ ...ENDLESS, "for-bob": "perfect" })}`;
    await scene("a perfect seat waits, and Cancel leaves a button", endless, async (page) => {
      await press(page, "#move-0");
      await shown(page, "The perfect level needs the solution, and is waiting for it.");
      await page.click("#stop-building");
      await shown(page, "Build it, or choose another level.");
      await assertUsable(page);
      await page.click("#build");
      await page.click("#stop-building");
      await page.locator("#build").waitFor();
      assert.equal(await page.inputValue("#for-bob"), "perfect");
      assert.equal(await page.locator("#ply-2").count(), 0);
    });

    const period4 = "period5.html?size=4&square=perfect&circle=human";
    await scene("and then it moves", period4, (page) => page.locator("#ply-1").waitFor());

    const secrets = "game.html?game=secrets&for-bob=perfect";
    async function withSecrets(page) {
      await page.click("#hint");
      await shown(page, /^Try /);
      assert.equal(await page.inputValue("#for-bob"), "perfect");
      // The seats are now in the seal, and an edit leaves the game unsolved again.
      offer("secrets", `${SECRETS} % edited`);
      const release = await holdBack(page, "game/solve");
      await page.reload();
      await shown(page, "The perfect level needs the solution", "#status");
      release();
      await page.locator("#hint").waitFor();
    }
    await scene("so it does in a game with secrets", secrets, withSecrets, { refusals: 1 });

    await scene("no button is offered in vain", "game.html?game=pig&set=players%3D3", (page) =>
      shown(page, "cat is a third side", "#solution:not(:has(button))"),
    );
  },
  ...offer("digits", DIGITS),
  ...offer("secrets", SECRETS),
);
