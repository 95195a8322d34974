// Files in, by dialog or drop, and files out, as downloads or through the share sheet.

import { addressOf } from "./blobs.js";
import { tell } from "./news.js";

/** Just beyond the program's limit, so that it refuses a huge file without the page having read it. */
const MOST_BYTES = (16 << 20) + 1;
const TYPES = { png: "image/png", gif: "image/gif", mp4: "video/mp4", json: "application/json", html: "text/html" };

const chooser = document.getElementById("file");
const read = [];
let openedAt = -Infinity;

/** Both the tap's handler and the program ask, a frame apart. */
export function chooseFile() {
  if (performance.now() - openedAt < 1500) return;
  openedAt = performance.now();
  chooser.click();
}

export const fileBytes = () => read.shift();

async function open(file) {
  if (!file) return;
  // A clip is never read whole: the browser plays it from where it is.
  if (file.type.startsWith("video/") || /\.(mov|mkv|mp4|webm)$/i.test(file.name) || location.hash === "#/review") {
    return tell({ clip: [file.name, addressOf(file)] });
  }
  try {
    read.push(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    tell({ file: file.name });
  } catch {
    tell({ "unreadable-file": file.name });
  }
}

chooser.addEventListener("change", async () => {
  await open(chooser.files[0]);
  // So that the same file can be chosen again.
  chooser.value = "";
});
addEventListener("dragover", event => event.preventDefault());
addEventListener("drop", event => {
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});

const sheet = document.getElementById("saving");
const [picture, share, save, close] = sheet.children;

/** The share sheet opens only on a tap, and the tap that began an export is long over. So it is asked for. */
export function saveFile(name, bytes, hasShareSheet, words) {
  const file = new File([bytes], name, { type: TYPES[name.split(".").pop()] ?? "application/octet-stream" });
  URL.revokeObjectURL(save.href);
  Object.assign(save, { href: URL.createObjectURL(file), download: name, textContent: words.save });
  // Android says that it can share our own formats too, and then does nothing.
  if (!hasShareSheet || !/^(image|video)\//.test(file.type) || !navigator.canShare?.({ files: [file] })) return save.click();
  picture.hidden = !file.type.startsWith("image/");
  if (!picture.hidden) picture.src = save.href;
  [share.textContent, close.textContent] = [words.share, words.close];
  share.onclick = () => navigator.share({ files: [file] }).then(hide, () => {});
  sheet.hidden = false;
}

const hide = () => (sheet.hidden = true);
save.addEventListener("click", hide);
close.addEventListener("click", hide);
addEventListener("popstate", hide);
