// The line to the host: messages go up, and a stream of views comes down.

import { byId, toast, words } from "./parts.js";
import { settle } from "./taps.js";
import { storedToken, storeToken } from "./token.js";

// The host sends a sign of life every five seconds.
const SILENCE_MS = 12000;
const RETRY_MS = 1000;

export const link = { token: storedToken(), view: null, onView() {}, onSignedOut() {} };

/** The status and the answer, or null if the host is out of reach. */
async function post(message, token) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), SILENCE_MS);
  try {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const response = await fetch("/api/message", { method: "POST", headers, body: JSON.stringify(message), signal: abort.signal });
    return { status: response.status, answer: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The answer, which has `error` if the request was refused. While the host is out of reach, the message is
 * sent again for as long as it is wanted. That is safe: the host counts no message twice.
 */
export async function send(message, isWanted = () => true) {
  const token = link.token;
  for (let tries = 0; ; tries++) {
    const { status, answer } = (await post(message, token)) ?? {};
    if (answer) {
      if (tries > 0) showOffline(false);
      if (status === 401) forget(token);
      // The first try arrived after all.
      return tries > 0 && status === 409 ? { isStale: true } : answer;
    }
    showOffline(true);
    await new Promise(resume => setTimeout(resume, Math.min(RETRY_MS, 100 * 2 ** tries)));
    if (token !== link.token || !isWanted()) return { isStale: true };
  }
}

/** The same, but an error is shown and the answer is then null. */
export async function ask(message) {
  const answer = await send(message);
  if (answer.error) toast(answer.error);
  return answer.error || answer.isStale ? null : answer;
}

/** Sends something that is about the game as it is shown now. */
export function play(kind, content) {
  settle();
  return ask({ [kind]: { stamp: link.view.room.table.stamp, ...content } });
}

export function signIn(token) {
  link.token = token;
  storeToken(token);
  listen();
}

/** A token that is no longer good. Another tab may have joined anew since, and then this one follows it. */
export function forget(token) {
  if (token === link.token) signIn(storedToken() === token ? null : storedToken());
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
  // A browser has only six connections to one host, and every scan opens another tab.
  if (document.hidden) return;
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
    send({ hello: {} }, () => false);
  };
}

// After sleep, the stream may be dead without knowing it.
function wake() {
  if (!words.lang) return;
  link.token ??= storedToken();
  listen();
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
