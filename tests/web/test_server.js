import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { root, startServer } from "./browser.js";

const JUNK = [
  null,
  "",
  "halt(0)",
  "~w%s\u0000",
  -1,
  1e300,
  true,
  [],
  [[1]],
  { a: 1 },
  "9".repeat(500),
];

test("the server", async (t) => {
  const server = await startServer("--game", join(root, "examples/games/noughts_and_crosses.pl"));
  const local = { host: "127.0.0.1", port: server.port };

  async function send(path, { body, ...options } = {}) {
    const call = request({ ...local, path, method: body ? "POST" : "GET", ...options });
    const [response] = await once(call.end(body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async function refused(status, reason, path, options) {
    const response = await send(path, options);
    assert.equal(response.status, status, `${path}: ${response.body}`);
    assert.match(JSON.parse(response.body).error, reason);
  }

  await t.test("answers the same to a query and to a body", async () => {
    const byQuery = await send("/api/period5/state?moves=a2a1,b1c1");
    const byBody = await send("/api/period5/state", { body: '{"moves": ["a2a1", "b1c1"]}' });
    assert.equal(byQuery.body, byBody.body);
    assert.equal(JSON.parse(byBody.body).position, "s.o../..o../.sco./..s.o/...s. s -");
  });

  await t.test("checks Host and Origin", async () => {
    await refused(403, /Host/, "/", { headers: { host: "example.invalid" } });
    for (const origin of ["http://example.invalid", "null", "http://127.0.0.1:1"]) {
      await refused(403, /other sites/, "/api/tempo/odds", { headers: { origin } });
    }
    await refused(403, /other sites/, "/api/tempo/odds", {
      headers: { "sec-fetch-site": "cross-site" },
    });
    const own = await send("/api/tempo/odds", { headers: { origin: server.url.slice(0, -1) } });
    assert.equal(own.status, 200);
  });

  await t.test("serves only its own files", async () => {
    for (const path of ["/../server.pl", "/%2e%2e/server.pl", "/common/../../api.pl", "/common/"]) {
      await refused(404, /no such page/, path);
    }
    assert.match((await send("/")).headers["content-security-policy"], /default-src 'self'/);
  });

  await t.test("gives a reason for each bad request", async () => {
    await refused(404, /tempo\/odds/, "/api/tempo/ods");
    await refused(405, /POST/, "/api/period5/solve");
    await refused(405, /GET/, "/", { method: "DELETE" });
    await refused(400, /JSON/, "/api/tempo/odds", { body: "{" });
    await refused(400, /object/, "/api/tempo/odds", { body: "[1]" });
    await refused(400, /setup/, "/api/tempo/odds?setpu=1");
    await refused(400, /guess is missing/, "/api/mastermind/score?secret=1234");
    await refused(400, /limit/, "/api/mastermind/game?pegs=8&symbols=8&repeats=true");
    await refused(400, /limit here/, "/api/tempo/sweep?river=15&fish=7");
    await refused(413, /limit/, "/api/tempo/odds", {
      method: "POST",
      headers: { "content-length": 1e9 },
    });
    await refused(411, /Length/, "/api/tempo/odds", {
      body: "{}",
      headers: { "transfer-encoding": "chunked" },
    });
  });

  await t.test("refuses a malformed request in JSON", async () => {
    const socket = connect(local).end("nonsense\r\n\r\n");
    assert.match(await text(socket), /^HTTP\/1.1 400.*"error"/s);
  });

  /** All that the server says to these bytes, until it closes the connection. */
  function exchange(bytes) {
    const socket = connect(local);
    socket.write(bytes);
    return text(socket);
  }
  const head = (line, ...fields) => [line, "Host: localhost", ...fields, "", ""].join("\r\n");
  const statuses = (replies) => replies.match(/(?<=HTTP\/1.1 )\d+/g).map(Number);
  const last = head("GET /api/period5/state HTTP/1.1", "Connection: close");

  await t.test("says which methods are allowed", async () => {
    for (const [path, allowed] of [
      ["/", "GET, HEAD"],
      ["/api/tempo/odds", "GET, POST, HEAD"],
      ["/api/period5/solve", "POST"],
    ]) {
      const { status, headers } = await send(path, { method: "PUT" });
      assert.deepEqual([status, headers.allow], [405, allowed]);
    }
  });

  await t.test("answers HEAD as GET, without the body", async () => {
    for (const path of ["/tempo", "/api/tempo/odds", "/api/tempo/odds?x=1", "/nothing"]) {
      const whole = await send(path);
      const reply = await exchange(head(`HEAD ${path} HTTP/1.1`, "Connection: close"));
      assert.deepEqual(statuses(reply), [whole.status]);
      assert.match(reply, new RegExp(`Content-Length: ${Buffer.byteLength(whole.body)}\r\n`));
      assert.equal(reply.split("\r\n\r\n")[1], "");
    }
  });

  await t.test("takes Host in any case, but only once", async () => {
    const headers = { host: "LocalHost:80", origin: "HTTP://localhost:80" };
    assert.equal((await send("/api/tempo/odds", { headers })).status, 200);
    assert.deepEqual(statuses(await exchange(head("GET / HTTP/1.1", "Host: localhost"))), [400]);
  });

  await t.test("takes a trailing slash", async () => {
    assert.equal((await send("/api/tempo/odds/?fish=2")).status, 200);
    const { status, headers } = await send("/tempo/?view=sweep");
    assert.deepEqual([status, headers.location], [308, "/tempo?view=sweep"]);
  });

  await t.test("asks for an expected body only if it will read it", async () => {
    const post = (path, length, expect = "100-Continue") =>
      head(`POST ${path} HTTP/1.1`, `Content-Length: ${length}`, `Expect: ${expect}`);
    const socket = connect(local);
    socket.write(post("/api/tempo/odds", 2));
    await once(socket, "readable");
    socket.write(`{}${last}`);
    assert.deepEqual(statuses(await text(socket)), [100, 200, 200]);
    assert.deepEqual(statuses(await exchange(post("/api/tempo/ods", 2))), [404]);
    assert.deepEqual(statuses(await exchange(post("/api/tempo/odds", 1e6))), [413]);
    assert.deepEqual(statuses(await exchange(post("/api/tempo/odds", 2, "wonders"))), [417]);
  });

  await t.test("never takes a body for a request", async () => {
    const body = head("GET /nothing HTTP/1.1");
    const page = head("GET /icon.svg HTTP/1.1", `Content-Length: ${body.length}`);
    assert.deepEqual(statuses(await exchange(page + body + last)), [200, 200]);
    for (const lengths of [["-1"], ["0", "5"], ["1.5"]]) {
      const odd = head("GET / HTTP/1.1", ...lengths.map((length) => `Content-Length: ${length}`));
      assert.deepEqual(statuses(await exchange(odd + last)), [400]);
    }
  });

  await t.test("a refusal reaches a client that is still sending", async () => {
    const length = 8e6;
    const socket = connect(local);
    socket.write(head("POST /api/tempo/odds HTTP/1.1", `Content-Length: ${length}`));
    await promisify(socket.write).call(socket, " ".repeat(length));
    assert.deepEqual(statuses(await text(socket)), [413]);
  });

  await t.test("no junk in any field brings a 5xx", async () => {
    const choices = async (path) =>
      JSON.parse((await send(path, { method: "POST" })).body)
        .error.match(/Choose (.*)\./)[1]
        .split(/, | or /);
    const valid = {
      secret: "1234",
      guess: "1234",
      guesses: "1234",
      level: "easy",
      move: "a2a1",
      plies: 1,
      seed: 1,
      text: "a2a1",
      depth: 1,
    };
    const building = ["period5/solve", "game/solve"];
    const routes = (await choices("/api/x")).filter((route) => !building.includes(route));
    assert.ok(routes.length > 20);
    // Junk of the wrong type never reaches a route, so it is tried once for each field of a game.
    const illTyped = new Set();
    for (const route of routes) {
      const names = await choices(`/api/${route}?x=1`);
      const base = Object.fromEntries(
        Object.entries(valid).filter(([name]) => names.includes(name)),
      );
      if (route.startsWith("mastermind/") && names.includes("pegs")) base.symbols = 4;
      for (const name of names) {
        for (const junk of JUNK) {
          const trial = JSON.stringify([route.split("/")[0], name, junk]);
          if (illTyped.has(trial)) continue;
          const body = JSON.stringify({ ...base, [name]: junk });
          const response = await send(`/api/${route}`, { body });
          const expected = [200, 400, ...(name === "game" ? [404] : [])];
          assert.ok(expected.includes(response.status), `${route} ${body}: ${response.body}`);
          if (response.body.includes(`"${name} takes `)) illTyped.add(trial);
        }
      }
    }
  });

  await t.test("a slow request and idle clients hold up no other", async () => {
    const idle = Array.from({ length: 20 }, () => connect(local));
    const slow = connect(local);
    slow.write(head("GET /api/period5/best?level=expert&time=10000 HTTP/1.1"));
    await sleep(100);
    assert.equal((await send("/api/tempo/odds")).status, 200);
    assert.equal(slow.bytesRead, 0);
    for (const socket of [slow, ...idle]) socket.destroy();
  });

  await t.test("keeps an idle connection for as long as it says", async () => {
    const socket = connect(local);
    const ask = "GET /api/period5/state HTTP/1.1\r\nHost: localhost\r\n";
    socket.write(`${ask}\r\n`);
    const [head] = await once(socket, "data");
    socket.pause();
    await sleep(1000 * /Keep-Alive: timeout=(\d+)/.exec(head)[1]);
    socket.write(`${ask}Connection: close\r\n\r\n`);
    assert.match(await text(socket), /HTTP\/1.1 200/);
  });

  await t.test("ends on Ctrl-C", async () => assert.equal(await server.stop(), 130));
});
