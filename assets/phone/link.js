// The line to the host: messages go up, and a stream of views comes down. Both use the encrypted channel, and
// plain HTTP only where that cannot be had.

import { openChannel } from "./channel.js";
import { byId, toast, words } from "./parts.js";
import { afterReveal } from "./reveal.js";
import { storedSecrets, storeSecrets } from "./secrets.js";
import { settle } from "./taps.js";

// The host sends a sign of life every two seconds.
const SILENCE_MS = 7000;
// The host answers within ten seconds.
const ANSWER_MS = 12000;
const RETRY_MS = 1000;
const PROBE_MS = 15000;

export const link = { secrets: storedSecrets(), view: null, onView() {}, onSignedOut() {} };

const hasNoKey = () => !!link.secrets && !link.secrets.key;
const pause = ms => new Promise(resume => setTimeout(resume, ms));

/** Why this phone can open no channel, or null. One that has no key failed when it joined, and has yet to do better. */
let obstacle = hasNoKey() ? "blocked" : null;
if (!window.RTCPeerConnection) obstacle = "no-webrtc";

/** Aborting it ends the present connection. */
let connection = new AbortController();
/** A promise of the function that takes a message and the secrets to the host, or of null without a connection. */
let carrier = null;
let watchdog, offlineTimer, isProbing;

/** The status and the answer, or null if the host is out of reach. */
async function post(path, content, moreHeaders) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_MS);
  try {
    const headers = { "Content-Type": "application/json", ...moreHeaders };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(content), signal: abort.signal });
    return { status: response.status, answer: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

const postUnencrypted = (message, { token }) => post("/api/message", message, { Authorization: `Bearer ${token}` });

/**
 * The answer, which has `error` if the request was refused. While the host is out of reach, the message is
 * sent again for as long as it is wanted. That is safe: the host counts no message twice.
 */
export async function send(message, isWanted = () => true, proposedSecrets = {}) {
  const secrets = link.secrets;
  for (let tries = 0; ; tries++) {
    const carry = await carrier;
    const { status, answer } = (await carry?.(message, secrets ?? proposedSecrets)) ?? {};
    if (answer) {
      if (tries > 0) showOffline(false);
      if (status === 401) forget(secrets);
      // The first try arrived after all.
      return tries > 0 && status === 409 ? { isStale: true } : answer;
    }
    showOffline(true);
    await pause(Math.min(RETRY_MS, 100 * 2 ** tries));
    if (secrets !== link.secrets || !isWanted()) return { isStale: true };
  }
}

/** The same, but an error is shown and the answer is then null. */
export async function ask(message, proposedSecrets) {
  const answer = await send(message, () => true, proposedSecrets);
  if (answer.error) toast(answer.error);
  return answer.error || answer.isStale ? null : answer;
}

/** Sends something that is about the game as it is shown now. */
export function play(kind, content) {
  settle();
  return ask({ [kind]: { stamp: link.view.room.table.stamp, ...content } });
}

export function signIn(secrets) {
  link.secrets = secrets;
  storeSecrets(secrets);
  listen();
}

/** Drops secrets that are no longer good. Another tab may have joined anew since, and then this one follows it. */
export function forget(secrets) {
  if (!secrets || secrets !== link.secrets) return;
  const stored = storedSecrets();
  signIn(stored?.token === secrets.token ? null : stored);
}

function expectNews(within) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    showOffline(true);
    listen();
  }, within);
}

function reconnectSoon() {
  connection.abort();
  expectNews(RETRY_MS);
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

function show(view) {
  showOffline(false);
  afterReveal(view, shown => {
    link.view = shown;
    link.onView();
  });
}

/** Ends the present connection and makes a new one. */
export function listen() {
  connection.abort();
  connection = new AbortController();
  clearTimeout(watchdog);
  // A browser has only six connections to one host, and every scan opens another tab.
  carrier = document.hidden ? null : connect(link.secrets, connection.signal);
  if (!link.secrets) {
    showOffline(false);
    link.view = null;
    link.onSignedOut();
  }
}

async function connect(secrets, signal) {
  if (!obstacle && !hasNoKey()) {
    const carry = await connectEncrypted(secrets, signal);
    if (carry || signal.aborted) return carry;
    obstacle = "blocked";
  }
  if (secrets) streamUnencrypted(secrets, signal);
  probe();
  return postUnencrypted;
}

/** Gives the host's answer to an offer, or null if the host refuses. A host that is out of reach is waited for. */
async function exchange(sdp, signal) {
  while (!signal.aborted) {
    const reply = await post("/api/offer", { sdp });
    if (signal.aborted) break;
    showOffline(!reply);
    if (reply) return reply.status === 200 ? reply.answer : null;
    await pause(RETRY_MS);
  }
  return null;
}

async function connectEncrypted(secrets, signal) {
  const onNews = news => {
    expectNews(SILENCE_MS);
    if (news.room) show(news);
    // Asking for them again finds out whether the key is still good.
    if (news.viewsHaveEnded) listen();
  };
  const request = await openChannel(sdp => exchange(sdp, signal), signal, { onNews, onClosed: reconnectSoon });
  if (!request || signal.aborted) return null;
  expectNews(SILENCE_MS);
  // A request without a message asks for the views.
  if (secrets) request({ key: secrets.key }).then(reply => {
    if (reply?.status === 401) forget(secrets);
    else if (reply && reply.status !== 200) reconnectSoon();
  });
  return (message, { key = "" }) => request({ key, message });
}

function streamUnencrypted({ token }, signal) {
  const source = new EventSource(`/api/views?${new URLSearchParams({ token, obstacle: obstacle ?? "no-key" })}`);
  signal.addEventListener("abort", () => source.close());
  expectNews(SILENCE_MS);
  source.addEventListener("alive", () => expectNews(SILENCE_MS));
  source.onmessage = event => {
    expectNews(SILENCE_MS);
    show(JSON.parse(event.data));
  };
  // A stream does not say why it failed; a message finds out whether the token is still good.
  source.onerror = () => {
    reconnectSoon();
    send({ hello: {} }, () => false);
  };
}

/** Tries a blocked channel again from time to time, since the host may have opened the firewall. */
async function probe() {
  if (isProbing) return;
  isProbing = true;
  while (obstacle === "blocked" && !document.hidden) {
    const trial = new AbortController();
    const hasOpened = await openChannel(sdp => exchange(sdp, trial.signal), trial.signal);
    trial.abort();
    if (hasOpened) {
      obstacle = null;
      listen();
    } else {
      await pause(PROBE_MS);
    }
  }
  isProbing = false;
}

// After sleep, the connection may be dead without knowing it.
function wake() {
  if (!words.lang) return;
  link.secrets ??= storedSecrets();
  listen();
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
