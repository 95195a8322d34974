// The page that phones get at an event, against the real window, in both browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, until } from "./driver.mjs";

const SECRETS = { token: "00112233445566778899aabbccddeeff", key: "0123456789abcdef0123456789abcdef" };
const HAND = "11355799";
// WebRTC is to work on loopback, and to announce nothing on the network.
const FLAGS = ["--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns"];

/** An evening at which the phone with those secrets holds 91597531, and is to play. */
function prepare(folder, { names = ["Player 1", "Player 2"], guest = {}, tournament }) {
  let deck = "91597531";
  for (const digit of "0123456789") deck += digit.repeat(9 - deck.split(digit).length);
  const players = names.map(name => ({ name, level: 4, kind: "human", mathematician: false }));
  const rules = { fewest_cards: 3, repeats_any_time: false, rounds: 20, draw: 1, going_out: "at-once", hints: true };
  const joined = [{ number: 1, ...SECRETS, name: names[0], level: 4, mathematician: false, role: "player", points: 0, ...guest }];
  mkdirSync(join(folder, "games"));
  writeFileSync(join(folder, "games/a.jsonl"), JSON.stringify({ format: "siteswap-rummy-game", version: 1, setup: { players, starter: 0, rules, deck } }));
  writeFileSync(join(folder, "evening.json"), JSON.stringify({ version: 1, guests: { code: "BCDF", last_number: 1, joined }, playing: "games/a.jsonl" }));
  if (tournament) writeFileSync(join(folder, "tournament.json"), JSON.stringify(tournament));
}

/** Passes connections and packets on to the host's port, and keeps their bytes. It can lose answers, and block UDP. */
async function relay(port, event) {
  const hear = bytes => (event.heard += bytes.toString("latin1"));
  const connections = createServer(phone => phone.on("error", () => {}).on("data", hear).once("data", first => {
    const upstream = connect(port, "127.0.0.1").on("error", () => phone.destroy()).on("data", hear);
    upstream.write(first);
    phone.on("close", () => upstream.destroy()).pipe(upstream);
    const isLost = String(first).startsWith("POST /api/message") && event.answersToLose-- > 0;
    if (isLost) upstream.once("data", () => phone.destroy());
    else upstream.pipe(phone);
  }));
  await once(connections.listen(0, "127.0.0.1"), "listening");

  const pass = (socket, bytes, port, address) => {
    hear(bytes);
    if (!event.blocksUdp) socket.send(bytes, port, address);
  };
  const bound = (port, onMessage) => createSocket("udp4", onMessage).bind(port, "127.0.0.1").unref();
  const backs = new Map();
  const front = bound(connections.address().port, (bytes, phone) => {
    if (!backs.has(phone.port)) backs.set(phone.port, bound(0, answer => pass(front, answer, phone.port, phone.address)));
    pass(backs.get(phone.port), bytes, Number(port), "127.0.0.1");
  });
  return connections;
}

async function atAnEvent(kind, use, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "siteswap-rummy-"));
  prepare(folder, options);
  const env = { ...process.env, SITESWAP_RUMMY_DATA: folder };
  const host = spawn(process.env.PROGRAM, ["host", "--bind", "127.0.0.1", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const { port } = new URL(String((await once(host.stdout, "data"))[0]).trim());
  const event = { answersToLose: 0, blocksUdp: false, heard: "", guests: () => JSON.parse(readFileSync(join(folder, "evening.json"))).guests.joined };
  event.tournament = () => JSON.parse(readFileSync(join(folder, "tournament.json")));
  const line = await relay(port, event);
  event.url = `http://127.0.0.1:${line.address().port}/BCDF`;
  const browser = await Browser.start(kind, { flags: FLAGS, size: options.size });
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

async function takeSeat(browser) {
  await browser.run(secrets => localStorage.setItem("siteswap-rummy-secrets", secrets), JSON.stringify(SECRETS));
  await browser.ask("/refresh", {});
}

async function joinAsSpectator(browser, event, name) {
  await browser.tapElement("input[name=name]");
  await browser.type(name);
  await browser.tapElement("form button", "I only");
  await event.says(`(${name})`);
}

for (const kind of ["chromium", "webkit"]) {
  test(`${kind}: without encryption, a join, a verdict and a move whose answers are lost arrive, and count once`, () => atAnEvent(kind, async (browser, event) => {
    event.blocksUdp = true;
    await browser.open(event.url);
    event.answersToLose = 3;
    await joinAsSpectator(browser, event, "Guest");
    assert.deepEqual(event.guests().map(guest => guest.name), ["Player 1", "Guest"]);

    await takeSeat(browser);
    for (const face of "91") await browser.tapElement(".hand button", face);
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
    assert.ok(event.heard.includes(HAND) && !event.heard.includes(SECRETS.key));
  }, { guest: { may_play_unencrypted: true } }));
}

test("chromium: a listener hears no secret, and cannot count the cards that are tapped", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await joinAsSpectator(browser, event, "Guest");
  await takeSeat(browser);
  await event.says("Your turn");
  await browser.run(() => {
    const send = RTCDataChannel.prototype.send;
    window.sizes = [];
    RTCDataChannel.prototype.send = function (bytes) {
      window.sizes.push(bytes.length);
      send.call(this, bytes);
    };
  });
  for (const face of "915") await browser.tapElement(".hand button", face);
  await event.says("612");
  await until("the question is repeated", () => browser.run(() => window.sizes.length > 20));
  await browser.tapElement("button", "Watch");
  await until("the preview plays", () => browser.run(() => !!document.querySelector("canvas")));
  await browser.tapElement("#sheet button", "Close");
  await browser.tapElement("button", "Put face down");
  await event.says("Face down");
  assert.equal(await browser.run(() => new Set(window.sizes).size), 1);
  const secrets = [...event.guests().flatMap(({ token, key }) => [token, key]), HAND, '"cards":"', '"frames":', "Face down"];
  assert.deepEqual(secrets.filter(secret => event.heard.includes(secret)), []);
}));

test("chromium: the hints say where a phone's cards fit into the meld that it has picked", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  for (const face of "753") await browser.tapElement(".hand button", face);
  await browser.tapElement("button", "Put face down");
  await browser.tapElement("button", "20 rounds done");
  await browser.tapElement(".targets button", "+ 753");
  await browser.tapElement("button", "Hints");
  await event.says("Where your cards fit into 753");
  await browser.tapElement("#sheet button", "753 → 7531");
  await until("the 1 is added", () => browser.run(() => document.querySelectorAll(".lay .card").length === 4));
}));

test("chromium: a phone whose packets are blocked says so, and has its hand again when they pass", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  await event.says("Your turn");
  event.blocksUdp = true;
  await event.says("does not get through");
  assert.ok(await browser.run(() => !document.querySelector("#task .card")));
  event.blocksUdp = false;
  await browser.tapElement("#offers button", "Pass");
  await event.says("Player 2’s turn");
  assert.ok(!event.heard.includes(HAND) && !event.heard.includes(SECRETS.key));
}));

test("chromium: a phone from an earlier release is led to join again, with a key and another token", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await browser.run(token => localStorage.setItem("siteswap-rummy-token", token), SECRETS.token);
  await browser.ask("/refresh", {});
  await browser.tapElement("#unencrypted button", "Join again");
  await joinAsSpectator(browser, event, "Player 1");
  const [{ token, key }, ...others] = event.guests();
  assert.ok(others.length === 0 && token !== SECRETS.token && key && !event.heard.includes(key));
}, { guest: { key: undefined } }));

const ODD_NAMES = ["W".repeat(24), "M".repeat(24), `Z${"\u0301".repeat(23)}`, "\u0646\u0648\u0631 \u0639\u0644\u064a"];

test("chromium: wide, stacked and right-to-left names stay in their places at 320 pixels", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  for (const face of "915") await browser.tapElement(".hand button", face);
  await browser.tapElement("button", "Put face down");
  await event.says("Recognised by");
  const faults = await browser.run(() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isOutOfPlace = part => {
      const { font, lineHeight } = getComputedStyle(part);
      pen.font = font;
      const isTooTall = pen.measureText(part.textContent).actualBoundingBoxAscent > 1.2 * parseFloat(lineHeight);
      return isTooTall || part.scrollWidth > part.clientWidth || part.getBoundingClientRect().right > 320;
    };
    return [...document.querySelectorAll("#game :is(h1, p, button, .line > span)")].filter(isOutOfPlace).map(part => part.textContent);
  });
  assert.deepEqual(faults, []);

  // The name's words run from the right, and what follows the name stays on its right.
  const lefts = await browser.run(async name => {
    const { box } = await import("/parts.js");
    const text = document.body.appendChild(box("p", `${name} · 531`)).firstChild;
    return [...name.split(" ").reverse(), "531"].map(word => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  }, ODD_NAMES[3]);
  assert.deepEqual(lefts, lefts.toSorted((left, right) => left - right));
}, { names: ODD_NAMES, size: [320, 640] }));

test("chromium: a result waits for the big screen, unless the player asks for it", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  await event.says("Your turn");
  const shown = await browser.run(async () => {
    const [{ link }, { afterReveal }] = [await import("/link.js"), await import("/reveal.js")];
    const shown = [];
    const send = (title, isRevealing) => afterReveal({ ...link.view, room: { ...link.view.room, title, isRevealing } }, view => shown.push(view.room.title));
    send("held", true);
    send("over", false);
    send("held again", true);
    send("asked for", true);
    document.querySelector("#reveal button").click();
    return shown;
  });
  assert.deepEqual(shown, ["over", "asked for"]);
}));

test("chromium: an open quiz has the only number pad, and the game's comes back after it", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  await event.says("Your turn");
  const pads = await browser.run(async () => {
    const { link } = await import("/link.js");
    const { room, you } = link.view;
    return [null, "It was 531."].map(answer => {
      link.view = { room: { ...room, quiz: { number: 1, seconds: 9 } }, you: { ...you, builder: null, guess: "Guess", quiz: { answer } } };
      link.onView();
      return [...document.querySelectorAll(".pad")].map(pad => pad.parentElement.id);
    });
  });
  assert.deepEqual(pads, [["quiz"], ["task"]]);
}));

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
  await takeSeat(browser);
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
  await takeSeat(browser);
  for (const face of "915") await browser.tapElement(".hand button", face);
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

test("a seated phone asks for a contest, and shows that it is open", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  for (const face of "915") await browser.tapElement(".hand button", face);
  await event.says("612");
  await browser.tapElement("button", "Put face down");
  await event.says("Face down");
  await browser.tapElement("button", "20 rounds done");
  await event.says("Player 1 lays 915");
  await browser.tapElement("button", "Contest");
  await browser.tapElement("#sheet button", "Turn 1");
  await event.says("What is contested?");
  await browser.tapElement("#sheet button", "The cards");
  await event.says("Turn 1 is being contested");
}));

const roster = [1, 2, 3, 4, 5, 6, 7].map(number => ({ id: `Player ${number}`, name: `Player ${number}`, level: 4, enters: 0 }));
const round = { tables: [{ players: [1, 2, 3, 4] }, { players: [5, 0, 6] }], on_screen: null, clock: { "runs-until": 0 }, entitled: [0, 1, 2, 3, 4, 5, 6] };
const tournament = { version: 1, roster, minutes: 60, plan: { rounds: 2, game_minutes: 19 }, seed: 1, rounds: [round] };

test("chromium: a phone shows its table in a tournament, and sends the result", () => atAnEvent("chromium", async (browser, event) => {
  await browser.open(event.url);
  await takeSeat(browser);
  await event.says("Table 2");
  await browser.tapElement("button", "Send the result");
  for (const [seat, cards] of [..."305"].entries()) {
    await browser.tapElement(`.result:nth-child(${seat + 1}) input[inputmode]`);
    await browser.type(cards);
  }
  await browser.tapElement("form button", "Send the result");
  await event.says("has sent the result");
  assert.deepEqual(event.tournament().rounds[0].tables[1].report, [0, { winners: [0], cards: [[5, 3], [0, 0], [6, 5]] }]);
}, { tournament }));
