// The built site, used as a juggler would, in Chromium as a phone, in WebKit and in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { until } from "./driver.mjs";
import { findColours, visit } from "./program.mjs";

const command = (...args) => JSON.parse(execFileSync(process.env.PROGRAM, [...args, "--json"]));
const mean = numbers => numbers.reduce((sum, number) => sum + number) / numbers.length;
const centred = points => points.map(point => point.map((value, axis) => value - mean(points.map(own => own[axis]))));
const cards = faces => [...faces].map(face => `Card ${face}`);

for (const kind of ["chromium", "webkit", "firefox"]) {
  test(`${kind}: a link shows the balls where trace puts them`, () => visit(kind, { density: 2 }, async (program, browser, site) => {
    const colours = [[255, 0, 255], [0, 255, 0], [0, 255, 255], [255, 0, 0]];
    await program.open(`534;colors=${colours.map(colour => `{${colour}}`).join("")};beat=0`);
    await program.says("4 balls");
    await program.frames(10);
    // WebKit may put the canvas on the screen later than it says.
    const found = await until("every ball is on the screen", async () => {
      const balls = await findColours(browser, colours);
      return balls.every(pixels => pixels.length > 60) && balls;
    });
    const seen = centred(found.map(pixels => [0, 1].map(axis => mean(pixels.map(pixel => pixel[axis])))));
    const traced = centred(command("trace", "534").frames[0].props.map(({ at: [x, y] }) => [x, -y]));
    // The picture may be moved and scaled, and nothing else.
    const scale = mean(seen.flat().map((value, at) => value * traced.flat()[at])) / mean(traced.flat().map(value => value ** 2));
    seen.forEach(([x, y], ball) => {
      const metres = Math.hypot(x / scale - traced[ball][0], y / scale - traced[ball][1]);
      assert.ok(scale > 50 && metres < 0.025, `ball ${ball} is ${metres} m off, at ${scale} pixels to the metre`);
    });

    const [pixels, wanted, others] = await browser.run(() => [
      document.getElementById("stage").width,
      innerWidth * devicePixelRatio,
      performance.getEntriesByType("resource").filter(entry => !entry.name.startsWith(location.origin)).length,
    ]);
    assert.deepEqual([pixels, others], [wanted, 0]);
    assert.deepEqual(site.asked.filter(path => !path.startsWith(new URL(site.url).pathname)), []);
  }));

  test(`${kind}: 915 is judged at level 4, and its link opens just that`, () => visit(kind, {}, async (program, browser) => {
    await program.open();
    await program.tap("Judge a lay", ...cards("9A5"), "Level 9", "4");
    await program.says("915 is thrown as 612");
    await until("the address names the lay", async () => (await browser.ask("/url")).endsWith("#lay=9A5;level=4"));
    await program.through();
    await program.says("915 is thrown as 612");

    await program.tap("Share");
    await browser.ask("/back", {});
    await until("Back closes the dialog", async () => !(await program.labels()).includes("Save a GIF"));
    await program.says("915 is thrown as 612");
    await browser.ask("/back", {});
    await program.says("New game");
    await browser.run(() => (location.hash = "441"));
    await program.titled("441 – Watch");
  }));

  test(`${kind}: a game is played to its end through a reload without a network`, () => visit(kind, {}, async (program, browser, site) => {
    await program.open();
    await browser.run(() => navigator.serviceWorker.ready.then(() => true));
    await program.tap("New game", "Player 1");
    await browser.type("Zoë");
    if (browser.byTouch) await browser.tapElement("#typing button");
    await program.tap("Start the game", "Juggle a lay", "20 rounds done", ...cards("53A"), "Lay it", "Pass");
    await program.titled("Turn 3");

    site.stop();
    // The driver's own reload is a forced one in Firefox, which goes past the service worker.
    await program.through(() => browser.run(() => void setTimeout(() => location.reload())));
    await program.titled("Turn 3");
    await program.says("Zoë");
    await program.tap("Juggle a lay", "20 rounds done", ...cards("424233"), "Lay it");
    await program.says("wins");
  }));

  test(`${kind}: a pattern is made by dragging, and its link keeps it`, () => visit(kind, {}, async (program, browser) => {
    await program.open();
    await program.tap("Make a pattern");
    const corners = async label => (await until(label, async () => (await program.widgets()).find(widget => widget.label === label))).corners;
    const drag = (from, to) => browser.drag(from, to, () => program.frames(3));
    // The ladder starts 0.7 beats early, and has 54 points to a beat. 531's 5 lands at 3.7, and its 3 at 2.7.
    const [left, top, right] = await corners("Ladder");
    await drag([right - 44, top + 4.4 * 54], [left + 44, top + 3.4 * 54]);
    await program.titled("441 – Make a pattern");

    // The camera stands still during a drag, and then frames the new pattern.
    await program.frames(6);
    const handle = await corners("Where it is caught");
    const [x, y] = [0, 1].map(axis => (handle[axis] + handle[axis + 2]) / 2);
    await drag([x, y], [x, y - 40]);
    await until("the address has the edit", async () => /#441;edits=.*catch/.test(await browser.ask("/url")));
    const link = await browser.ask("/url");
    await program.through();
    await program.titled("441 – Watch");
    assert.equal(await browser.ask("/url"), link);
  }));

  test(`${kind}: a GIF is exported`, () => visit(kind, {}, async (program, browser) => {
    await program.open("3");
    await browser.run(() => {
      const make = URL.createObjectURL;
      URL.createObjectURL = file => make((window.saved = file));
      // A driven WebKit would wait for someone to choose a folder.
      if (!window.chrome) document.querySelector("#saving a").addEventListener("click", event => event.preventDefault());
    });
    await program.tap("Share", "Save a GIF");
    await until("the file is made", () => browser.run(() => !!window.saved));
    const gif = await browser.run(async () => {
      const picture = await createImageBitmap(saved);
      const paper = Object.assign(document.createElement("canvas"), { width: 800, height: 600 }).getContext("2d");
      paper.drawImage(picture, 0, 0);
      const pixels = new Uint32Array(paper.getImageData(0, 0, 800, 600).data.buffer);
      const bytes = [...new Uint8Array(await saved.arrayBuffer())];
      const frames = bytes.filter((byte, at) => byte === 0x21 && bytes[at + 1] === 0xf9 && bytes[at + 2] === 4).length;
      return { name: saved.name, width: picture.width, colours: new Set(pixels).size, frames };
    });
    assert.ok(gif.name === "siteswap-3.gif" && gif.width === 800 && gif.colours > 100 && gif.frames > 40, JSON.stringify(gif));
  }));
}
