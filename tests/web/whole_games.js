// Each game played to its end with nothing but presses, in any browser. A driver has `open(path)`,
// `press(selector)`, which returns once the page has settled, and `read(function, argument)`.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export function marksOf(secret, guess) {
  const spare = [...secret].filter((letter, at) => letter !== guess[at]);
  return [...guess].map((letter, at) => {
    if (letter === secret[at]) return "G";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "B";
  });
}

export function answerLabel(secret, guess) {
  const count = (code, symbol) => [...code].filter((other) => other === symbol).length;
  const exact = [...guess].filter((symbol, at) => symbol === secret[at]).length;
  const contained = [...new Set(guess)].reduce(
    (sum, symbol) => sum + Math.min(count(guess, symbol), count(secret, symbol)),
    0,
  );
  return `${exact} exact, ${contained - exact} misplaced`;
}

export function attribute({ read }, selector, name) {
  return read(([at, of]) => document.querySelector(at)?.getAttribute(of) ?? null, [selector, name]);
}

export function status({ read }) {
  return read(() => document.querySelector("#status").textContent);
}

export async function has(driver, selector) {
  return (await attribute(driver, selector, "id")) !== null;
}

export async function until(condition) {
  const deadline = Date.now() + 120_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `still waiting for ${condition}`);
    await sleep(100);
  }
}

/** Asks a route as the page does, be it served or static. Runs in the page. */
export async function reply([route, fields]) {
  const { send } = await import(new URL("common/transport.js", location.href).href);
  return send(route, fields, new AbortController().signal);
}

async function enterCode(driver, code) {
  for (const symbol of code) await driver.press(`#peg-${symbol}`);
  await driver.press("#submit-guess");
}

async function answerItsGuess(driver, secret) {
  const guess = await attribute(driver, "#its-guess .pegs", "data-code");
  await driver.press(`.answers [aria-label="${answerLabel(secret, guess)}"]`);
}

export const WHOLE_GAMES = {
  async "Mastermind, guessing"(driver) {
    await driver.open("mastermind.html?variant=classic&game=3");
    while (await has(driver, "#submit-guess")) {
      await driver.press("#hint");
      await enterCode(driver, await attribute(driver, ".notice .pegs", "data-code"));
    }
    assert.match(await status(driver), /^Solved in [1-6] guess/);
    await until(() => has(driver, "#weakest"));
  },

  async "Mastermind, a duel"(driver) {
    await driver.open("mastermind.html?view=duel&variant=classic&game=3");
    while (await has(driver, "#submit-guess")) {
      await enterCode(driver, "1111");
      await answerItsGuess(driver, "3526");
    }
    assert.equal(await status(driver), "The computer wins.");
  },

  async "a word game"(driver) {
    await driver.open("mastermind.html?words=common&answers=marks&game=3");
    while (await has(driver, "#submit-guess")) {
      await driver.press("#hint");
      await enterCode(driver, await attribute(driver, ".notice .pegs", "data-code"));
    }
    assert.match(await status(driver), /^Solved in [1-6] guess/);
  },

  async "a game file"(driver) {
    await driver.open("game.html?game=noughts_and_crosses&for-o=random");
    while (!/Winner|draw/.test(await status(driver))) {
      await driver.press(`#${await attribute(driver, ".cell.open", "id")}`);
      await until(async () => !/thinking/.test(await status(driver)));
    }
    await until(() => has(driver, "#mistakes"));
  },

  async "Period 5"(driver) {
    await driver.open("period5.html?circle=hard");
    while (!/win\.|draw/.test(await status(driver))) {
      const moves = await driver.read(() => new URL(location).searchParams.get("moves") ?? "");
      const question = ["period5/best", { level: "expert", time: 100, moves }];
      const { move } = (await driver.read(reply, question)).body;
      const cells = [move.slice(0, 2), move.slice(2)].map((cell) => `#cell-${cell}`);
      for (const selector of move === "pass" ? ["#pass"] : cells) await driver.press(selector);
      await until(async () => !/thinking/.test(await status(driver)));
    }
    await until(() => has(driver, "#mistakes"));
  },

  async Tempo(driver) {
    await driver.open("tempo.html");
    await driver.press("#bet-fish");
    while (!/ rolls\./.test(await status(driver))) {
      const fish = await attribute(driver, ".token[data-pressable]", "id");
      await driver.press(`#${fish ?? "roll"}`);
    }
    assert.match(await status(driver), /^A tie|^The fish win.*You win|^The boat wins.*You lose/);
  },
};
