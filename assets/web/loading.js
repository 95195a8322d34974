// Getting the program to run, saying why when it cannot, and starting it again when its picture is lost.
// These few words are needed when the program, which has all others, is not there.

import { align } from "./history.js";
import { keepCanvasWithin } from "./screen.js";

const WORDS = {
  en: {
    name: "Siteswap Rummy",
    loading: "Loading, only this once …",
    starting: "Starting …",
    again: "Try again",
    noWebGl: "This browser cannot draw the figure: it has no WebGL2, or that is switched off. Try a current Chrome, Firefox or Safari.",
    tooOld: "This browser is too old. Update it; an iPhone needs iOS 16.4 or later.",
    noNetwork: "The download broke off. The first visit needs a network; after that, none is needed.",
    stopped: "The program has stopped. Your game is saved.",
  },
  de: {
    name: "Site-Swap-Rommé",
    loading: "Lädt, nur dieses eine Mal …",
    starting: "Startet …",
    again: "Noch einmal versuchen",
    noWebGl: "Dieser Browser kann die Figur nicht zeichnen: WebGL2 fehlt oder ist ausgeschaltet. Versuche ein aktuelles Chrome, Firefox oder Safari.",
    tooOld: "Dieser Browser ist zu alt. Aktualisiere ihn; ein iPhone braucht mindestens iOS 16.4.",
    noNetwork: "Das Laden ist abgebrochen. Der erste Besuch braucht ein Netz, danach geht es ohne.",
    stopped: "Das Programm ist stehen geblieben. Deine Partie ist gespeichert.",
  },
};
/** A page that loses its picture so often in a row would do so for ever. */
const MOST_RESTARTS = 2;
/** After running for so long, the program has started well, and the count begins again. */
const STEADY_MS = 30_000;
const RESTARTS = "siteswap-rummy restarts";

const words = navigator.languages.map(tag => WORDS[tag.slice(0, 2)]).find(Boolean) ?? WORDS.en;
const curtain = document.getElementById("loading");
const [, heading, progress, message, again] = curtain.children;
let isStopped = false;

export async function load() {
  heading.textContent = words.name;
  if (!window.DecompressionStream || !window.WebAssembly) throw words.tooOld;
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) throw words.noWebGl;
  keepCanvasWithin(probe.getParameter(probe.MAX_TEXTURE_SIZE));
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  message.textContent = navigator.serviceWorker?.controller ? words.starting : words.loading;
  const [glue, module] = await Promise.all([import("./program.js"), compile()]).catch(error => {
    throw error instanceof WebAssembly.CompileError ? words.tooOld : words.noNetwork;
  });
  message.textContent = words.starting;
  document.getElementById("stage").addEventListener("webglcontextlost", lost);
  addEventListener("error", event => event.error instanceof WebAssembly.RuntimeError && fail());
  await glue.default({ module_or_path: module });
}

/** The program is shipped packed and unpacked here, as not every host packs what it sends. */
async function compile() {
  const response = await fetch(new URL("program.wasm.gz", import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  const reader = response.body.getReader();
  let chunk = await reader.read();
  // A host may have declared the packing, and the browser undone it.
  const isPacked = chunk.value[0] === 0x1f;
  const arriving = new ReadableStream({
    async pull(stream) {
      if (chunk.done) return stream.close();
      stream.enqueue(chunk.value);
      chunk = await reader.read();
    },
  });
  let bytes = 0;
  const counting = new TransformStream({
    transform(part, stream) {
      progress.value = (bytes += part.length) / document.body.dataset.programBytes;
      stream.enqueue(part);
    },
  });
  const unpacked = (isPacked ? arriving.pipeThrough(new DecompressionStream("gzip")) : arriving).pipeThrough(counting);
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

export function finishLoading() {
  if (curtain.hidden || isStopped) return;
  curtain.hidden = true;
  document.getElementById("stage").focus();
  setTimeout(() => isStopped || countRestart(0), STEADY_MS);
}

export function fail(reason) {
  if (reason instanceof Error) console.error(reason);
  isStopped = true;
  message.textContent = typeof reason === "string" ? reason : words.stopped;
  Object.assign(again, { textContent: words.again, hidden: false, onclick: restart });
  [progress.hidden, curtain.hidden, curtain.className] = [true, false, "stopped"];
}

function restart() {
  align();
  location.reload();
}

/** Adds one restart to this tab's count, or with 0 clears it. Where nothing can be counted, no restart is allowed. */
function countRestart(more) {
  try {
    const count = more && Number(sessionStorage.getItem(RESTARTS)) + more;
    sessionStorage.setItem(RESTARTS, count);
    return count;
  } catch {
    return Infinity;
  }
}

/** Phones take the graphics away from tabs that sleep. The game is in the storage and the place in the history. */
export function lost() {
  if (isStopped) return;
  if (countRestart(1) > MOST_RESTARTS) return fail();
  [isStopped, curtain.hidden, message.textContent] = [true, false, words.starting];
  if (document.hidden) document.addEventListener("visibilitychange", restart, { once: true });
  else restart();
}
