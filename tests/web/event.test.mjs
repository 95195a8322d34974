// The page that phones get at an event, against the real window, in both browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, until } from "./driver.mjs";

const TOKEN = "00112233445566778899aabbccddeeff";

/** An evening at which the phone with that token holds 9 A 5 9 7 5 3 A, and is to play. */
function prepare(folder) {
  let deck = "91597531";
  for (const digit of "0123456789") deck += digit.repeat(9 - deck.split(digit).length);
  const players = ["Player 1", "Player 2"].map(name => ({ name, level: 4, kind: "human", mathematician: false }));
  const rules = { fewest_cards: 3, repeats_any_time: false, rounds: 20, draw: 1, going_out: "at-once", hints: true };
  const joined = [{ number: 1, token: TOKEN, name: "Player 1", level: 4, mathematician: false, role: "player", points: 0 }];
  mkdirSync(join(folder, "games"));
  writeFileSync(join(folder, "games/a.jsonl"), JSON.stringify({ format: "siteswap-rummy-game", version: 1, setup: { players, starter: 0, rules, deck } }));
  writeFileSync(join(folder, "evening.json"), JSON.stringify({ version: 1, guests: { code: "BCDF", last_number: 1, joined }, playing: "games/a.jsonl" }));
}

/** The host, behind a line that can lose the answers to messages. */
async function atAnEvent(kind, use) {
  const folder = mkdtempSync(join(tmpdir(), "siteswap-rummy-"));
  prepare(folder);
  const env = { ...process.env, SITESWAP_RUMMY_DATA: folder };
  const host = spawn(process.env.PROGRAM, ["host", "--bind", "127.0.0.1", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const { port } = new URL(String((await once(host.stdout, "data"))[0]).trim());
  const event = { answersToLose: 0, guests: () => JSON.parse(readFileSync(join(folder, "evening.json"))).guests.joined };
  const line = createServer(phone => phone.on("error", () => {}).once("data", first => {
    const upstream = connect(port, "127.0.0.1").on("error", () => phone.destroy());
    upstream.write(first);
    phone.on("close", () => upstream.destroy()).pipe(upstream);
    const isLost = String(first).startsWith("POST") && event.answersToLose-- > 0;
    if (isLost) upstream.once("data", () => phone.destroy());
    else upstream.pipe(phone);
  }));
  await once(line.listen(0, "127.0.0.1"), "listening");
  event.url = `http://127.0.0.1:${line.address().port}/BCDF`;
  const browser = await Browser.start(kind);
  event.says = part => until(part, async () => (await browser.run(() => document.body.innerText)).includes(part));
  try {
    await use(browser, event);
  } finally {
    await browser.stop();
    line.close();
    host.kill();
    await once(host, "exit");
    rmSync(folder, { recursive: true });
  }
}

async function joinAsSpectator(browser, event, name) {
  await browser.tapElement("input[name=name]");
  await browser.type(name);
  await browser.tapElement("form button", "I only");
  await event.says(`(${name})`);
}

for (const kind of ["chromium", "webkit"]) {
  test(`${kind}: a join, a verdict and a move whose answers are lost arrive, and count once`, () => atAnEvent(kind, async (browser, event) => {
    await browser.open(event.url);
    event.answersToLose = 3;
    await joinAsSpectator(browser, event, "Guest");
    assert.deepEqual(event.guests().map(guest => guest.name), ["Player 1", "Guest"]);

    await browser.run(token => localStorage.setItem("siteswap-rummy-token", token), TOKEN);
    await browser.ask("/refresh", {});
    for (const face of "9A") await browser.tapElement(".hand button", face);
    event.answersToLose = 3;
    await browser.tapElement(".hand button", "5");
    await event.says("612");
    event.answersToLose = 1;
    await browser.tapElement("button", "Put face down");
    await event.says("Face down");
    await browser.tapElement("button", "20 rounds done");
    await event.says("Player 2");
    assert.ok(await browser.run(() => document.getElementById("toast").hidden && document.documentElement.scrollWidth <= innerWidth));

    await browser.run(() => localStorage.clear());
    await browser.ask("/refresh", {});
    await event.says("(Guest)");
  }));
}

test("chromium: nine scans of the code all work, and an old tab takes no seat from a newer one", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await joinAsSpectator(browser, event, "Early");
  const oldest = await browser.ask("/window");
  for (let scan = 0; scan < 8; scan++) {
    await browser.newTab();
    await browser.open(event.url);
    await event.says("(Early)");
  }
  await browser.tapElement("button.quiet");
  await browser.tapElement("#sheet .content button");
  await joinAsSpectator(browser, event, "Later");
  await browser.toTab(oldest);
  await event.says("(Later)");
  await browser.ask("/refresh", {});
  await event.says("(Later)");
}));

test("chromium: a trick is picked from the list on a phone, and its name is told when it ends", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await browser.run(token => localStorage.setItem("siteswap-rummy-token", token), TOKEN);
  await browser.ask("/refresh", {});
  await browser.tapElement("#offers button", "Trick");
  await browser.tapElement("#offers button", "Tell the program");
  await browser.tapElement("#sheet .tricks button", "Chops");
  await event.says("has told the program");
  assert.ok(await browser.run(() => !document.body.innerText.includes("Chops") && document.documentElement.scrollWidth <= innerWidth));
  await browser.tapElement("#offers button", "Not recognised");
  await event.says("The trick was “Chops”");
}));

test("chromium: a pattern that has been laid is taken home as a sheet", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await browser.run(token => localStorage.setItem("siteswap-rummy-token", token), TOKEN);
  await browser.ask("/refresh", {});
  for (const face of "9A5") await browser.tapElement(".hand button", face);
  await event.says("612");
  await browser.tapElement("button", "Put face down");
  await browser.tapElement("button", "20 rounds done");
  await browser.tapElement("#self button", "Take the patterns home");
  await event.says("Read the steps");
  await browser.open(await browser.run(() => document.querySelector("#sheet a:not([download])").href));
  await event.says("Learn 612");
  const look = () => [getComputedStyle(document.querySelector("li")).display, document.documentElement.scrollWidth <= innerWidth];
  assert.deepEqual(await browser.run(look), ["flex", true]);
}));
