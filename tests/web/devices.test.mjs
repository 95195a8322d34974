// Devices and browsers that differ from the usual one, each imitated in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./driver.mjs";
import { visit } from "./program.mjs";

/** `imitation` runs in every page before the page's own scripts. */
const check = (name, imitation, use, options = {}) => test(name, () => visit("chromium", options, async (program, browser, site) => {
  await browser.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${imitation})()` });
  await use(program, browser, site);
}));
const nothing = () => {};
const loseTheGraphics = () => document.getElementById("stage").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

function smallTextures() {
  const { prototype } = WebGL2RenderingContext;
  const answer = prototype.getParameter;
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 4096 : answer.call(this, name);
  };
}

check("a dense phone with small textures starts, and so does a screen that is larger than they are", smallTextures, async (program, browser) => {
  await program.open();
  await program.tap("Judge a lay", "Card 5");
  assert.equal(await browser.run(() => document.getElementById("stage").height), 3.5 * 844);

  await browser.resize([300, 1400]);
  await until("the canvas follows", () => browser.run(() => document.getElementById("stage").height > 4000));
  await program.frames(6);
  const [pixels, shown] = await browser.run(() => [stage.height, Math.round(stage.getBoundingClientRect().height)]);
  assert.ok(pixels <= 4096 && shown === 1400, `${pixels} pixels are shown ${shown} high`);
  const [left, top, right, bottom] = (await program.widgets()).find(widget => widget.label === "Card 3").corners;
  const scale = await browser.run(() => innerHeight / stage.offsetHeight);
  await browser.tapAt((scale * (left + right)) / 2, (scale * (top + bottom)) / 2);
  await program.titled("53");
}, { density: 3.5 });

check("a page that keeps losing its graphics stops reloading, however slowly it starts", nothing, async (program, browser) => {
  await program.open("441");
  for (let restart = 0; restart < 2; restart++) await program.through(() => browser.run(loseTheGraphics));
  await browser.run(loseTheGraphics);
  await until("it gives up", async () => (await browser.run(() => document.body.innerText)).includes("The program has stopped"));
});

check("an address with a doubled slash opens its link", nothing, async (program, browser, site) => {
  site.serveAt("//");
  await browser.open(`${site.url}?inspect#441`);
  await program.started();
  await program.titled("441");
});

function clipboard() {
  delete Navigator.prototype.share;
  navigator.clipboard.writeText = async text => (window.isDenied ? Promise.reject(new Error()) : void (window.copied = text));
}

check("a link is only said to be copied if it is", clipboard, async (program, browser, site) => {
  await program.open("441");
  await program.tap("Share", "Copy the link");
  await program.says("The link is copied");
  assert.equal(await browser.run(() => ((window.isDenied = true), copied)), `${site.url}#441`);
  await program.tap("Share", "Copy the link");
  await program.says("could not be copied");
  assert.ok(!(await program.labels()).some(label => label.includes("The link is copied")));
});

function iphone() {
  navigator.audioSession = { type: "auto" };
  navigator.storage.persist = async () => !(window.hasAskedToPersist = true);
  navigator.wakeLock.request = async () => {
    if (!window.event?.isTrusted || !/pointer|touch/.test(window.event.type)) throw new DOMException("", "NotAllowedError");
    return (window.lock = Object.assign(new EventTarget(), { release() {} }));
  };
}

check("an iPhone stays awake after a link, sounds the metronome while silent, and is led to a backup", iphone, async (program, browser) => {
  await program.open("lesson=441");
  assert.deepEqual(await browser.run(() => [!!window.lock, navigator.audioSession.type]), [false, "auto"]);
  await program.tap("Metronome");
  await until("both are on", () => browser.run(() => !!window.lock && navigator.audioSession.type === "playback"));
  await program.tap("Back");
  await until("the silent switch counts again", () => browser.run(() => navigator.audioSession.type === "auto"));
  assert.ok(await browser.run(() => window.hasAskedToPersist));
  await program.tap(/may delete your games/);
  await program.says("home screen");
});

function android() {
  navigator.canShare = () => true;
  navigator.share = async () => {};
  navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
}

check("Android downloads our own formats, and a refused camera is called that", android, async (program, browser) => {
  await program.open("/saved-games");
  await program.tap("Save everything as one file");
  await until("it is downloaded", () => browser.downloads().includes("siteswap-rummy-backup.json"));
  await browser.run(() => (location.hash = "/review"));
  await program.tap("Record a clip");
  await program.says("does not let this page use the camera");
  assert.ok(!(await program.labels()).some(label => label.includes("Permission denied")));
});

check("a tab writes only in its turn, and a screen reader is told what is asked", nothing, async (program, browser) => {
  await program.open("/new-game");
  await program.tap("Start the game");
  await until("the prompt is announced", () => browser.run(() => announcement.textContent.includes("lay a siteswap")));
  const steps = async () => {
    const [[name]] = JSON.parse(await browser.run(() => siteswapPage.listStored("games")));
    return (await program.stored(`games/${name}`)).trim().split("\n").length - 1;
  };
  // The lock is taken as another tab would take it.
  await browser.run(() => new Promise(isHeld => navigator.locks.request("siteswap-rummy/", () => new Promise(release => isHeld(!!(window.release = release))))));
  await program.tap("Pass");
  await program.titled("Turn 2");
  assert.equal(await steps(), 0);
  await browser.run(() => release());
  await until("the step is stored", async () => (await steps()) === 1);
});

check("a name on a laptop takes an input method", nothing, async (program, browser) => {
  await program.open("/new-game");
  await program.tap("Player 1");
  await browser.devtools("Input.imeSetComposition", { text: "ゆき", selectionStart: 2, selectionEnd: 2 });
  await browser.devtools("Input.insertText", { text: "雪" });
  await program.tap("Start the game");
  await program.says("雪");
}, { size: [1280, 720], byTouch: false });
