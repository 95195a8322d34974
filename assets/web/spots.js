// Taps that need the browser's help: its keyboard, its file dialog, its share sheet. Phones give those only
// within the tap's own handler, so the program says beforehand where such a tap may fall.

import { chooseFile } from "./files.js";
import { tell } from "./news.js";

/** Further than this, it was a drag. */
const SLOP = 8;

const stage = document.getElementById("stage");
const form = document.getElementById("typing");
const input = form.querySelector("input");
let spots = [];
let shares = false;
let start = null;
let field = null;
/** What stands between the lines of a list, if the field takes one. */
let lineMark = null;
let copying = null;

export function setSpots(all, hasShareSheet) {
  [spots, shares] = [all, hasShareSheet];
}

function tapped({ clientX, clientY }) {
  if (!start || Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP) return;
  const holdsTheTap = ([left, top, right, bottom]) => left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  const [corners, spot] = spots.findLast(([corners]) => holdsTheTap(onThePage(corners))) ?? [];
  if (spot?.kind === "field") startTyping(spot, onThePage(corners));
  else stopTyping(false);
  if (spot?.kind === "file") chooseFile();
  // Closing the sheet counts as a failure too.
  if (spot?.kind === "link" && shares) navigator.share({ url: spot.url }).catch(() => {});
  else if (spot?.kind === "link") copying = { link: spot.url, outcome: writeToClipboard(spot.url) };
}

/** The canvas may be shown enlarged. */
function onThePage([left, top, right, bottom]) {
  const frame = stage.getBoundingClientRect();
  const scale = frame.width / stage.offsetWidth;
  return [frame.left + scale * left, frame.top + scale * top, frame.left + scale * right, frame.top + scale * bottom];
}

async function writeToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** After a tap the copying has begun already, since Safari allows it only within the tap's handler. */
export function copyLink(link, remark) {
  const outcome = copying?.link === link ? copying.outcome : writeToClipboard(link);
  copying = null;
  outcome.then(isCopied => tell({ copied: [link, remark, isCopied] }));
}

stage.addEventListener("pointerdown", event => (start = event));
stage.addEventListener("pointerup", event => event.pointerType !== "touch" && tapped(event));
stage.addEventListener("touchend", event => {
  // The click that would follow takes the keyboard away again.
  if (event.cancelable) event.preventDefault();
  tapped(event.changedTouches[0]);
});

/** With a mouse, the page's field lies right on the program's. On a phone it is at the top, clear of the keyboard. */
function startTyping(spot, [left, top, right, bottom]) {
  const isInPlace = !matchMedia("(pointer: coarse)").matches;
  form.classList.toggle("in-place", isInPlace);
  form.style.cssText = isInPlace ? `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px` : "";
  input.ariaLabel = spot.name;
  [field, lineMark] = [spot.id, spot.lineMark];
  form.querySelector("span").textContent = spot.name;
  Object.assign(input, { value: spot.text, maxLength: spot.limit });
  form.hidden = false;
  input.focus();
  input.select();
}

function stopTyping(entered) {
  if (field === null) return;
  if (entered) tell({ typed: { id: field, text: input.value, entered } });
  field = null;
  form.hidden = true;
  stage.focus();
}

input.addEventListener("input", () => field !== null && tell({ typed: { id: field, text: input.value, entered: false } }));
// A field of one line would run the lines of a pasted list together.
input.addEventListener("paste", event => {
  const lines = event.clipboardData.getData("text").trim().split(/\r\n?|\n/);
  if (!lineMark || lines.length < 2) return;
  event.preventDefault();
  input.value = lines.join(lineMark);
  stopTyping(true);
});
form.addEventListener("submit", event => {
  event.preventDefault();
  stopTyping(true);
});
addEventListener("popstate", () => stopTyping(false));
input.addEventListener("keydown", event => {
  if (event.isComposing || !["Tab", "Escape"].includes(event.key)) return;
  event.preventDefault();
  stopTyping(false);
});
// The program listens on the whole document for these, and would take them for its own.
for (const kind of ["keydown", "keyup", "paste", "copy", "cut", "touchstart", "touchend"]) {
  form.addEventListener(kind, event => event.stopPropagation());
}
