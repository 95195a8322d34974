// The page around the program. `src/platform/browser/page.rs` declares what is offered here.

import { deleteTakes, keepTake, openCamera, record, setPictureArea, takes, watch } from "./camera.js";
import { readClip, showClip, steerClip, stepThroughClip } from "./clips.js";
import { addVideoFrame, closeVideo, finishVideo, isVideoBusy, startVideo, takeVideo } from "./encoder.js";
import { chooseFile, fileBytes, saveFile } from "./files.js";
import { drawGlyph } from "./glyphs.js";
import { arrivalPlace, follow } from "./history.js";
import { keepKeys } from "./keys.js";
import { fail, finishLoading, load, lost } from "./loading.js";
import { nextNews, onNews } from "./news.js";
import { dress, toggleFullscreen } from "./screen.js";
import { keepSound, playSound, soundDespiteSilentSwitch } from "./sound.js";
import { closeSource, frameFacts, framePixels, playButton, sourceState, takeObservations } from "./sources.js";
import { copyLink, setSpots } from "./spots.js";
import { listStored, mayWrite, readStored, writeStored } from "./storage.js";

const byTouch = matchMedia("(pointer: coarse)").matches;
const hasShareSheet = byTouch && !!navigator.share;
const stage = document.getElementById("stage");
let words = {};

window.siteswapPage = {
  arrival: () => JSON.stringify({
    byTouch,
    hasShareSheet,
    // Asking for a codec this early crashes WebKit on Linux, so that waits until a video is made.
    hasVideoEncoder: "VideoEncoder" in window,
    hasFullscreen: !!document.fullscreenEnabled,
    site: new URL(".", location.href).href,
    isInspected: new URLSearchParams(location.search).has("inspect"),
    size: [Math.max(1, stage.offsetWidth), Math.max(1, stage.offsetHeight)],
    place: arrivalPlace,
  }),
  report(json) {
    const report = JSON.parse(json);
    words = Object.fromEntries(report.words);
    follow(report.place);
    setSpots(report.spots, hasShareSheet);
    dress(report);
    soundDespiteSilentSwitch(report.hasMetronome);
    playButton.textContent = words.readClip;
    finishLoading();
  },
  inspect: json => (siteswapPage.widgets = JSON.parse(json)),
  saveFile: (name, bytes) => saveFile(name, bytes, hasShareSheet, words),
  nextNews, onNews, fileBytes, chooseFile, copyLink, toggleFullscreen, lost, readStored, writeStored, listStored, mayWrite,
  keepSound, playSound, drawGlyph,
  readClip, showClip, stepThroughClip, steerClip, openCamera, setPictureArea, watch, record, takes, deleteTakes, keepTake,
  closeSource, sourceState, frameFacts, framePixels, takeObservations,
  startVideo, addVideoFrame, isVideoBusy, finishVideo, takeVideo, closeVideo,
};

keepKeys();
load().then(keepForOffline, fail);

/** Only now, so that the worker finds the program in the browser's cache instead of downloading it again. */
function keepForOffline() {
  // Without https there is none, and the page then needs the network.
  navigator.serviceWorker?.register("worker.js").then(worker => worker.update()).catch(() => {});
}
