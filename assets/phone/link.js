// The line to the host: messages go up, and a stream of views comes down.

import { byId, toast, words } from "./parts.js";

const TOKEN = "siteswap-rummy-token";
// The host sends a sign of life every five seconds.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;
const SETTLING_MS = 450;

// Private browsing may refuse storage; the seat then lasts until the page is closed.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const link = { token: stored(storage => storage.getItem(TOKEN)), view: null, onView() {}, onSignedOut() {} };

/** The answer, which has `error` if the request was refused or the host is out of reach. */
export async function send(message) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), SILENCE_MS);
  try {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${link.token}` };
    const response = await fetch("/api/message", { method: "POST", headers, body: JSON.stringify(message), signal: abort.signal });
    if (response.status === 401) signIn(null);
    return await response.json();
  } catch {
    return { error: words.offline };
  } finally {
    clearTimeout(timer);
  }
}

/** The same, but an error is shown and the answer is then null. */
export async function ask(message) {
  const answer = await send(message);
  if (answer.error) toast(answer.error);
  return answer.error ? null : answer;
}

let settlingTimer;

export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MS);
}

/** Sends something that is about the game as it is shown now. */
export function play(kind, content) {
  settle();
  return ask({ [kind]: { stamp: link.view.room.table.stamp, ...content } });
}

export function signIn(token) {
  link.token = token;
  stored(storage => (token ? storage.setItem(TOKEN, token) : storage.removeItem(TOKEN)));
  listen();
}

let source, watchdog, offlineTimer;

function expectNews(within) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    showOffline(true);
    listen();
  }, within);
}

/** A short gap is not worth a warning. */
function showOffline(offline) {
  if (offline) {
    offlineTimer ??= setTimeout(() => (byId("offline").hidden = false), 1500);
  } else {
    clearTimeout(offlineTimer);
    offlineTimer = null;
    byId("offline").hidden = true;
  }
}

export function listen() {
  source?.close();
  clearTimeout(watchdog);
  if (!link.token) {
    showOffline(false);
    link.view = null;
    return link.onSignedOut();
  }
  source = new EventSource(`/api/views?token=${encodeURIComponent(link.token)}`);
  expectNews(SILENCE_MS);
  source.addEventListener("alive", () => expectNews(SILENCE_MS));
  source.onmessage = event => {
    expectNews(SILENCE_MS);
    showOffline(false);
    link.view = JSON.parse(event.data);
    link.onView();
  };
  // A stream does not say why it failed; a message finds out whether the token is still good.
  source.onerror = () => {
    source.close();
    expectNews(RETRY_MS);
    send({ hello: {} });
  };
}

// After sleep, the stream may be dead without knowing it.
const wake = () => link.token && !document.hidden && link.view && listen();
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
