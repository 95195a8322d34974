// Each file is one item of the local storage: the time of its writing, a line break, and its text.

import { tell } from "./news.js";

const PREFIX = "siteswap-rummy/";
/** A tab keeps its turn to write for so long after a tap, which is enough for a slow frame to answer the tap. */
const TURN_MS = 2000;
/** Time for a write to reach the other tabs, before one of them gets the turn. */
const SETTLING_MS = 100;
/** The files that someone would miss. Settings alone are no reason to ask for anything. */
const WORTH_KEEPING = /^(games\/|favourites|lessons|trainer)/;

let hasTurn = false;
let isAsking = false;
let isAwaited = false;
let hasAskedToPersist = false;

const sleep = ms => new Promise(done => setTimeout(done, ms));

/** The tabs take turns at writing, so that none writes between another's reading of a file and its writing. */
function askForTurn() {
  if (isAsking || !navigator.locks) return;
  isAsking = true;
  const turn = navigator.locks.request(PREFIX, async () => {
    hasTurn = true;
    if (isAwaited) tell("look-again");
    isAwaited = false;
    // The timers of a tab that is put away may stop, so it must not wait for one.
    const leaving = new AbortController();
    const hidden = new Promise(done => document.addEventListener("visibilitychange", done, { signal: leaving.signal }));
    await Promise.race([sleep(TURN_MS), hidden]);
    leaving.abort();
    hasTurn = false;
    if (!document.hidden) await sleep(SETTLING_MS);
  });
  turn.then(
    () => {
      isAsking = false;
      if (isAwaited) askForTurn();
    },
    // A browser that refuses locks refuses the storage too, and the program must find that out by writing.
    () => {
      hasTurn = true;
      tell("look-again");
    },
  );
}

/** Without https there are no locks. */
export function mayWrite() {
  if (hasTurn || !navigator.locks) return true;
  isAwaited = true;
  askForTurn();
  return false;
}

// So that a tap's step is stored in the very frame in which it is made.
for (const event of ["pointerdown", "keydown"]) addEventListener(event, askForTurn, { capture: true });

/** Asks the browser to keep the storage for good. A page on the home screen keeps it anyway. */
async function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  if (matchMedia("(display-mode: standalone)").matches || navigator.standalone) return void navigator.storage?.persist?.();
  // Firefox asks the user, and answers only when they have.
  if (!(await navigator.storage?.persisted?.())) tell({ "may-lose-data": true });
  if (await navigator.storage?.persist?.()) tell({ "may-lose-data": false });
}

export function readStored(name) {
  const item = localStorage.getItem(PREFIX + name);
  if (item && WORTH_KEEPING.test(name)) askToPersist().catch(() => {});
  return item?.slice(item.indexOf("\n") + 1);
}

export function writeStored(name, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, `${Date.now()}\n${text}`);
    if (WORTH_KEEPING.test(name)) askToPersist().catch(() => {});
    return true;
  } catch (error) {
    if (error.name !== "QuotaExceededError") throw error;
    return false;
  }
}

export function listStored(folder) {
  const start = `${PREFIX}${folder}/`;
  const age = key => Math.max(0, Date.now() - (parseInt(localStorage.getItem(key)) || 0));
  return JSON.stringify(Object.keys(localStorage).filter(key => key.startsWith(start)).map(key => [key.slice(start.length), age(key)]));
}

const lookAgain = () => document.hidden || tell("look-again");
addEventListener("storage", event => event.key?.startsWith(PREFIX) && lookAgain());
addEventListener("pageshow", lookAgain);
document.addEventListener("visibilitychange", lookAgain);
