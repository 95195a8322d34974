// How long the browser version and the desktop program take to review one clip. See docs/performance.md.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drop, visit } from "./program.mjs";

const { PROGRAM } = process.env;
const RUNS = 3;
const PHONE = { size: [390, 844], density: 1 };
const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const folder = mkdtempSync(join(tmpdir(), "siteswap-rummy-"));
const clip = join(folder, "clip.mp4");
execFileSync(`${PROGRAM}-bench`, ["clips", "--size", "1280x720", "--only", "741", "--folder", folder]);
execFileSync("ffmpeg", ["-v", "error", "-stream_loop", "2", "-i", join(folder, "741.mp4"), "-c", "copy", clip]);

function onTheDesktop() {
  const start = performance.now();
  execFileSync(PROGRAM, ["review", clip]);
  return (performance.now() - start) / 1000;
}

/** The page's title gives the answer as soon as it is there. */
const inTheBrowser = () =>
  visit("chromium", PHONE, async (program, browser) => {
    await program.open("/review");
    await drop(browser, "clip.mp4", readFileSync(clip));
    return browser.run(async () => {
      while (!document.title.includes("It shows 741")) await new Promise(done => setTimeout(done, 50));
      return (performance.now() - droppedAt) / 1000;
    });
  });

const [desktop, browser] = [[], []];
while (desktop.length < RUNS) {
  desktop.push(onTheDesktop());
  browser.push(await inTheBrowser());
}
rmSync(folder, { recursive: true });
const [own, other] = [browser, desktop].map(median);
console.log(`reviewing 24 s at 720p: ${own.toFixed(1)} s in the browser, ${other.toFixed(1)} s on the desktop; ${(own / other).toFixed(1)} times`);
