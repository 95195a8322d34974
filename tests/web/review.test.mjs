// The video referee in the browser, on a clip that the desktop program makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { until } from "./driver.mjs";
import { visit } from "./program.mjs";

const folder = mkdtempSync(join(tmpdir(), "siteswap-rummy-"));
const [clip, camera] = ["741.mp4", "741.y4m"].map(name => join(folder, name));
execFileSync(`${process.env.PROGRAM}-bench`, ["clips", "--size", "240x320", "--only", "741", "--folder", folder]);
execFileSync("ffmpeg", ["-v", "error", "-i", clip, camera]);
after(() => rmSync(folder, { recursive: true }));

const drop = (browser, name, bytes) =>
  browser.run((name, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), letter => letter.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, name, bytes.toString("base64"));

test("chromium: a clip is read, and a file that is none is refused", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open();
    await drop(browser, "broken.mp4", Buffer.from("no video"));
    await program.says("This is no video");
    await drop(browser, "741.mp4", readFileSync(clip));
    await program.says("It shows 741");
    await program.says("8 rounds");
    await program.tap("Claims", "Claimed pattern", "7", "1", "4", "OK");
    await program.says("No, it was 741");
  }));

test("chromium: in an iPhone's Low Power Mode, a clip is read after a tap", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open();
    await browser.run(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        this.isAllowed ||= window.event?.type === "click";
        return this.isAllowed ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
      };
    });
    await drop(browser, "741.mp4", readFileSync(clip));
    await browser.tapElement("#play", "Tap to read the clip");
    await program.says("It shows 741");
    // The clip waits while the user is elsewhere.
    await program.tap("Back", "Review a clip");
    await program.says("It shows 741");
  }));

const flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${camera}`];

test("chromium: the camera records a clip, and is switched off again", () =>
  visit("chromium", { flags }, async (program, browser) => {
    await program.open("/review");
    await program.tap("Record a clip");
    await program.says("Camera on");
    await until("there is a picture", async () => !(await program.labels()).some(label => label.startsWith("Starting")));
    await program.tap("Start recording");
    await program.says("0:1");
    await program.tap("Stop and review");
    await program.says("It shows 741");
    assert.equal(await browser.run(() => [...document.querySelectorAll("video")].filter(video => video.srcObject).length), 0);
  }));

test("chromium: a lesson's link opens it, the camera counts a run, and both outlast a reload", () =>
  visit("chromium", { flags }, async program => {
    await program.open("lesson=741");
    await program.tap("I can do this", "All steps", /Keep it running$/, "Metronome", "Camera");
    await program.says("Best run: 24 catches");
    await program.through();
    await program.titled("Learn 741");
    assert.deepEqual(JSON.parse(await program.stored("lessons.json")).known, ["1"]);
  }));
