// The browser version's size, start, memory and rest, in Chromium as a phone. See docs/performance.md.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { until } from "./driver.mjs";
import { SITE, visit } from "./program.mjs";

const BARE = process.env.BARE_SITE;
const PHONE = { size: [390, 844], density: 3 };
const STARTS = 5;

/** Runs in the page. It counts draw calls, and notes the first frame that has the colour of our first ball. */
function watchThePage() {
  window.draws = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      // A frame can be read until its task ends.
      if (!window.firstPicture && !window.isLooking) window.isLooking = Promise.resolve(this.canvas).then(look);
      draws++;
      return draw.apply(this, args);
    };
  }
  function look(canvas) {
    const paper = new OffscreenCanvas(195, 422).getContext("2d", { willReadFrequently: true });
    paper.drawImage(canvas, 0, 0, 195, 422);
    const pixels = new Uint32Array(paper.getImageData(0, 0, 195, 422).data.buffer);
    const isOrange = pixel => (pixel & 255) > 200 && Math.abs(((pixel >> 8) & 255) / (pixel & 255) - 0.66) < 0.04 && ((pixel >> 16) & 255) < 50;
    if (pixels.some(isOrange)) window.firstPicture = performance.now();
    window.isLooking = null;
  }
}

const watch = browser => browser.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchThePage})()` });
const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function megabytes(folder) {
  const files = readdirSync(folder, { recursive: true }).map(name => join(folder, name)).filter(file => statSync(file).isFile());
  return (files.reduce((sum, file) => sum + Math.min(statSync(file).size, gzipSync(readFileSync(file)).length), 0) / 1e6).toFixed(2);
}

/** In a new browser, with nothing cached. Ours counts only once its loading picture has gone too. */
function secondsToStart(folder) {
  return visit("chromium", PHONE, async (program, browser, site) => {
    await watch(browser);
    await browser.devtools("Page.addScriptToEvaluateOnNewDocument", {
      source: `new MutationObserver(() => (window.uncovered ??= document.getElementById("loading")?.hidden ? performance.now() : null))
        .observe(document, { subtree: true, attributeFilter: ["hidden"] })`,
    });
    await browser.open(`${site.url}#441`);
    const isOurs = folder === SITE;
    const time = isOurs => window.firstPicture && (isOurs ? window.uncovered && Math.max(firstPicture, uncovered) : firstPicture);
    return (await until("a first picture", () => browser.run(time, isOurs))) / 1000;
  }, folder);
}

/** The highest resident memory so far of the browser's largest process of this type, in MiB. */
function peak(browser, type) {
  const read = (id, file) => {
    try {
      return readFileSync(`/proc/${id}/${file}`, "utf8");
    } catch {
      return "";
    }
  };
  const own = readdirSync("/proc").filter(id => [browser.folder, `--type=${type}`].every(part => read(id, "cmdline").includes(part)));
  return Math.round(Math.max(...own.map(id => read(id, "status").match(/VmHWM:\s*(\d+)/)[1] / 1024)));
}

console.log(`the whole site, gzipped: ${megabytes(SITE)} MB; the bare app: ${megabytes(BARE)} MB`);

const [ours, bare] = [[], []];
while (ours.length < STARTS) {
  ours.push(await secondsToStart(SITE));
  bare.push(await secondsToStart(BARE));
}
const stated = times => `${median(times).toFixed(2)} s (${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)})`;
console.log(`first figure: ${stated(ours)}; the bare app: ${stated(bare)}; ${(median(ours) / median(bare)).toFixed(2)} times`);

await visit("chromium", PHONE, async (program, browser) => {
  const memory = after => console.log(`peak memory after ${after}: page ${peak(browser, "renderer")} MiB, software graphics ${peak(browser, "gpu-process")} MiB`);
  await watch(browser);
  await program.open("441");
  await program.tap("Pause");
  const draws = () => browser.run(() => draws);
  const moving = await draws();
  await sleep(5000);
  const before = await draws();
  await sleep(30_000);
  console.log(`draw calls before the pause: ${moving}; in 30 s from 5 s after it: ${(await draws()) - before}`);
  memory("Watch");
  await program.tap("Back", "Judge a lay", /^915 for/, "Back", "Learn a pattern", "Back", "Find patterns", "Generator", "Back", "Rules", "Back", "New game", "Start the game");
  await program.tap("Juggle a lay", "20 rounds done", "Card 5", "Card 3", "Card A", "Lay it", "Contest", "The cards", "Back", "Back");
  memory("the other screens and a turn");
  await program.tap("Judge a lay", "Share", "Save a GIF");
  for (let frames = 0; !(await browser.run(() => document.querySelector("#saving a").download)); frames += 20) {
    if (frames > 5000) throw new Error("the GIF was never made");
    await program.frames(20);
  }
  memory("a GIF");
});
