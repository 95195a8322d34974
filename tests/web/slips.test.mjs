// What happens to a page on a phone: other tabs, a full storage, lost graphics, updates. In Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./driver.mjs";
import { SITE, visit } from "./program.mjs";

const check = (name, use, options = {}) => test(name, () => visit("chromium", options, use));
const loseTheGraphics = () => document.getElementById("stage").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

async function startGame(program) {
  await program.open();
  await program.tap("New game", "Start the game", "Pass");
  await program.titled("Turn 2");
}

check("two tabs keep each other's favourites, and follow each other's game", async (program, browser) => {
  await program.open("531");
  const first = await browser.newTab();
  await program.open("441");
  await program.tap("☆", "Back", "New game", "Start the game", "Pass");
  const second = await browser.ask("/window");
  await browser.toTab(first);
  await program.tap("☆", "Back", "Continue", "Pass");
  await program.titled("Turn 3");
  await browser.toTab(second);
  await program.titled("Turn 3");
  assert.deepEqual(JSON.parse(await program.stored("favourites.json")).lists[0].entries.map(own => own.text), ["441", "531"]);
  assert.equal(JSON.parse(await browser.run(() => siteswapPage.listStored("games"))).length, 1);
});

check("a game outlasts a full storage together with lost graphics, and is saved when there is room", async (program, browser) => {
  await startGame(program);
  await browser.run(() => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await program.tap("Pass");
  await program.says("storage is full");
  await until("the history holds the game", () => browser.run(() => history.state.resume.unsaved.length > 0));
  await program.through(() => browser.run(loseTheGraphics));
  await program.titled("Turn 3");
  await program.tap("Back", "Continue");
  await program.titled("Turn 3");
  await browser.run(() => Object.keys(localStorage).filter(key => key.startsWith("filler")).forEach(key => localStorage.removeItem(key)));
  await program.says("Saving works again");
  await until("the history lets go of it", () => browser.run(() => history.state.resume.unsaved.length === 0));
  await program.through();
  await program.titled("Turn 3");
  assert.equal(JSON.parse(await browser.run(() => siteswapPage.listStored("games"))).length, 1);
});

check("a tab that slept, was turned and lost its graphics comes back with its game", async (program, browser) => {
  await startGame(program);
  await browser.devtools("Page.setWebLifecycleState", { state: "frozen" });
  await browser.devtools("Page.setWebLifecycleState", { state: "active" });
  const tab = await browser.newTab();
  await browser.toTab(tab);
  await browser.resize([844, 390]);
  await program.tap("Pass");
  await program.through(() => browser.run(loseTheGraphics));
  await program.titled("Turn 3");
});

check("an update leaves a running game alone, and is there after the next start", async (program, browser, site) => {
  await startGame(program);
  await browser.run(() => navigator.serviceWorker.ready.then(() => (window.isUntouched = true)));
  const release = readdirSync(SITE).find(name => name.startsWith("release-"));
  site.locate = name => name.replace("release-2", release);
  site.edit = (name, bytes) => (["index.html", "worker.js"].includes(name) ? String(bytes).replaceAll(release, "release-2") : bytes);
  await browser.run(async () => {
    const changed = new Promise(done => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await program.tap("Pass");
  assert.ok(await browser.run(() => window.isUntouched));
  site.stop();
  await program.through();
  await program.titled("Turn 3");
  assert.match(await browser.run(() => document.querySelector("script").src), /release-2\//);
});

check("games and favourites come from the desktop as files, and go back", async (program, browser) => {
  const open = async name => {
    const chooser = Object.values(await browser.ask("/element", { using: "css selector", value: "#file" }))[0];
    await browser.ask(`/element/${chooser}/value`, { text: resolve("tests/data", name) });
  };
  await program.open("/saved-games");
  await browser.run(() => document.getElementById("file").addEventListener("click", event => {
    window.wasAskedInATap = navigator.userActivation.isActive;
    event.preventDefault();
  }));
  await program.tap("Open a file …");
  assert.ok(await browser.run(() => window.wasAskedInATap));
  await open("game-v1-real.jsonl");
  await program.says("among the saved");
  await program.tap("Close", "More", "Save as a file");
  const game = await until("the game is downloaded", () => readdirSync(browser.folder).find(name => name.endsWith(".jsonl")));
  const replayed = file => JSON.parse(execFileSync(process.env.PROGRAM, ["replay", file, "--json"]));
  assert.deepEqual(replayed(join(browser.folder, game)), replayed("tests/data/game-v1-real.jsonl"));

  await open("favourites-v1.json");
  await program.says("added");
  await program.tap("Close", "Favourites", "More …", "Save as a file");
  const favourites = join(browser.folder, "list-Favourites.json");
  await until("the favourites are downloaded", () => existsSync(favourites));
  assert.deepEqual(JSON.parse(readFileSync(favourites)).lists[0].entries, [{ name: "Box", text: "(4,2x)(2x,4)", minutes: 0 }]);
});

check("links and pictures go through a phone's share sheet, from within a tap", async (program, browser) => {
  const source = `navigator.canShare = () => true;
    navigator.share = async what => (window.shared ??= []).push([what.url ?? what.files[0].name, window.event?.type]);`;
  await browser.devtools("Page.addScriptToEvaluateOnNewDocument", { source });
  await program.open("441;prop=club");
  await program.tap("Share", "Send the link", "Share", "Save a picture");
  await browser.tapElement("#saving .share");
  const shared = await until("both are shared", () => browser.run(() => shared.length === 2 && shared));
  assert.deepEqual(shared, [[`${program.site.url}#441;prop=club`, "touchend"], ["siteswap-441-half-box-with-clubs.png", "click"]]);
});

check("a page that has come to rest draws nothing, and takes the first tap", async (program, browser) => {
  await program.open("/new-game");
  // The page reports its widgets anew in every frame.
  await until("it rests", async () => {
    await browser.run(() => (window.before = siteswapPage.widgets));
    await sleep(4000);
    return browser.run(() => before === siteswapPage.widgets);
  });
  const [left, top] = (await program.widgets()).find(widget => widget.label === "Start the game").corners;
  await browser.devtools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: left + 20, y: top + 20 }] });
  await until("the touch wakes it", () => browser.run(() => before !== siteswapPage.widgets));
  await browser.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await program.titled("Turn 1");
});

check("it can be installed to the home screen, and keeps clear of a notch", async (program, browser) => {
  await browser.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await program.open();
  assert.deepEqual((await browser.devtools("Page.getInstallabilityErrors")).installabilityErrors, []);
  const { top, bottom } = await browser.run(() => document.getElementById("stage").getBoundingClientRect().toJSON());
  assert.deepEqual([top, bottom], [47, 844 - 34]);
});

check("a browser without WebGL2 is told so, in its language, before anything large is fetched", async (program, browser, site) => {
  await browser.open(site.url);
  await until("the message", async () => (await browser.run(() => document.body.innerText)).includes("WebGL2 fehlt"));
  assert.ok(!site.asked.some(path => path.includes("wasm")));
}, { lang: "de", flags: ["--disable-webgl2", "--disable-3d-apis"] });
