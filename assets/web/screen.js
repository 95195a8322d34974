// The page's title and colour, the canvas's size, full screen, what a screen reader is told, and keeping the display on.

let last = {};
let wakeLock = null;
let isAwake = false;

/** A canvas with more pixels than the largest texture cannot be drawn. It is then made smaller, and shown enlarged. */
export function keepCanvasWithin(largestSide) {
  const frame = document.getElementById("frame");
  const fit = () => {
    // One pixel less, for rounding.
    const most = (largestSide - 1) / devicePixelRatio;
    const { width, height } = frame.parentElement.getBoundingClientRect();
    const scale = Math.max(1, width / most, height / most);
    const share = `min(${100 / scale}%, ${most}px)`;
    Object.assign(frame.style, { width: share, height: share, transform: scale > 1 ? `scale(${scale})` : "" });
  };
  fit();
  addEventListener("resize", fit);
}

export function toggleFullscreen() {
  setFullscreen(!document.fullscreenElement);
}

/** The whole page and not the canvas, so that our forms can be seen too. A browser is free to refuse. */
function setFullscreen(wanted) {
  if (wanted === !!document.fullscreenElement) return;
  (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
}

export function dress(report) {
  document.title = report.title;
  document.documentElement.lang = report.lang;
  document.documentElement.style.background = report.background;
  document.querySelector("meta[name=theme-color]").content = report.background;
  const before = last;
  last = report;
  if (report.announcement !== before.announcement) document.getElementById("announcement").textContent = report.announcement;
  if (report.isBigScreen !== !!before.isBigScreen) setFullscreen(report.isBigScreen);
  if (report.keepsAwake !== !!before.keepsAwake) keepAwake();
}

function keepAwake() {
  wakeLock?.then(lock => lock?.release());
  wakeLock = last.keepsAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  isAwake = false;
  wakeLock?.then(lock => {
    isAwake = !!lock;
    lock?.addEventListener("release", () => (isAwake = false));
  });
}

// After a link or a reload, Safari gives the lock only from within a tap.
for (const event of ["pointerup", "touchend", "keydown"]) {
  addEventListener(event, () => last.keepsAwake && !isAwake && keepAwake(), { capture: true });
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", keepAwake);
