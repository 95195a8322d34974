// The video referee in the browser, on a clip that the desktop program makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { until } from "./driver.mjs";
import { drop, visit } from "./program.mjs";

const folder = mkdtempSync(join(tmpdir(), "siteswap-rummy-"));
const [clip, camera, upright] = ["741.mp4", "741.y4m", "upright.mp4"].map(name => join(folder, name));
execFileSync(`${process.env.PROGRAM}-bench`, ["clips", "--size", "240x320", "--only", "741", "--folder", folder]);
execFileSync("ffmpeg", ["-v", "error", "-i", clip, camera]);
// A phone stores an upright clip on its side, and says in the track's matrix how to turn it.
execFileSync("ffmpeg", ["-v", "error", "-i", clip, "-vf", "transpose=1", "-c:v", "libvpx-vp9", "-deadline", "realtime", "-b:v", "1M", upright]);
const turned = readFileSync(upright);
[0, -0x10000, 0, 0x10000, 0].forEach((number, index) => turned.writeInt32BE(number, turned.lastIndexOf("tkhd") + 44 + 4 * index));
writeFileSync(upright, turned);
after(() => rmSync(folder, { recursive: true }));

test("chromium: a clip is read, and a file that is none is refused", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open();
    await drop(browser, "broken.mp4", Buffer.from("no video"));
    await program.says("This is no video");
    await drop(browser, "741.mp4", readFileSync(clip));
    await program.says("It shows 741");
    await program.says("4 balls seen");
    await program.says("8 rounds");
    await program.tap("Claims", "Claimed pattern", "7", "1", "4", "OK");
    await program.says("No, it was 741");
  }));

/** Taps a button that saves a video, and returns what ffprobe says of each of its streams. */
async function savedStreams(program, browser, button, name) {
  await browser.run(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = file => createObjectURL((window.lastFile = file));
  });
  await program.tap(button);
  await until(`${name} is saved`, async () => (await program.frames(5), (await browser.run(() => document.querySelector("#saving a").download)) === name), 5);
  const address = await browser.run(async () => {
    const reader = new FileReader();
    reader.readAsDataURL(lastFile);
    await new Promise(done => (reader.onload = done));
    return reader.result;
  });
  const file = join(process.env.KEEP_IN ?? folder, name);
  writeFileSync(file, Buffer.from(address.split(",")[1], "base64"));
  return JSON.parse(execFileSync("ffprobe", ["-v", "error", "-count_frames", "-show_streams", "-of", "json", file])).streams;
}

for (const kind of ["chromium", "firefox", "webkit"]) {
  test(`${kind}: a clip is read the right way up, as a phone saves it`, () =>
    visit(kind, {}, async (program, browser) => {
      await program.open();
      await drop(browser, "upright.mp4", readFileSync(upright));
      await program.says("It shows 741");
    }));
}

test("chromium: a clip is read without being played, and is saved with its verdict", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open();
    await browser.run(() => (HTMLMediaElement.prototype.play = () => new Promise(() => {})));
    await drop(browser, "741.mp4", readFileSync(clip));
    await program.says("It shows 741");
    const [video, ...others] = await savedStreams(program, browser, "Save with the verdict", "juggling-741-reviewed.mp4");
    assert.deepEqual([video.width, video.height, others.length], [1280, 720, 0]);
    assert.ok(video.nb_read_frames > 200 && Math.abs(video.duration - video.nb_read_frames / 30) < 0.1, JSON.stringify(video));
  }));

test("chromium: the figure is exported as an MP4 that loops for six seconds, with sound", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open("3");
    await program.tap("Share");
    const streams = await savedStreams(program, browser, "Save a video", "siteswap-3.mp4");
    assert.deepEqual(streams.map(stream => stream.codec_type), ["video", "audio"]);
    assert.ok(streams.every(stream => stream.duration >= 6 && stream.duration < 9), JSON.stringify(streams));
  }));

test("chromium: without a decoder, and in an iPhone's Low Power Mode, a clip is played after a tap", () =>
  visit("chromium", {}, async (program, browser) => {
    await program.open();
    await browser.run(() => {
      // The worker cannot be reached from here. So it gets a clip that it cannot decode, and the page the real one.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        postMessage.call(this, message.blob ? { ...message, blob: new Blob(["no video"]) } : message, ...rest);
      };
    });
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
    // There are 16 high throws and eight 1s. A 1 counts only if the frames that the page had time for show it.
    await until("most 1s are counted", async () => (await program.labels()).some(label => /Best run: 2[1-4] catches/.test(label)));
    await program.through();
    await program.titled("Learn 741");
    assert.deepEqual(JSON.parse(await program.stored("lessons.json")).known, ["40"]);
    assert.equal(JSON.parse(await program.stored("practice.json")).runs[0].pattern, "741");
  }));
