// The encrypted connection to the host: a WebRTC data channel. Its other end is src/phones/channel.rs.

// A channel that is not open after this long counts as blocked.
const HANDSHAKE_MS = 8000;
// Every request is filled up to this size, so that its length tells a listener nothing.
const REQUEST_BYTES = 1024;
// Each tap on a card asks for a verdict, so a listener could count the cards of a lay. These questions therefore
// leave on a steady beat, and the last one is repeated for a while.
const BEAT_MS = 150;
const REPEATS = 40;

/**
 * Opens a channel that lasts until `signal` aborts, and returns the function that asks through it. The result is null
 * if no channel comes about. `exchange` takes the offer to the host, and returns the host's answer or null.
 */
export async function openChannel(exchange, signal, { onNews = () => {}, onClosed = () => {} } = {}) {
  let connection;
  try {
    connection = new RTCPeerConnection();
    signal.addEventListener("abort", () => connection.close());
    const channel = Object.assign(connection.createDataChannel("game"), { binaryType: "arraybuffer" });
    // The host learns this phone's address from its packets, so the offer need not wait for one.
    const offer = await connection.createOffer();
    const answer = await exchange(offer.sdp);
    if (answer) {
      await connection.setLocalDescription(offer);
      await connection.setRemoteDescription(answer);
      if (await opens(channel, signal)) {
        channel.onclose = () => signal.aborted || onClosed();
        return withSteadyVerdicts(converse(channel, signal, onNews));
      }
    }
  } catch {
    // A browser can have WebRTC and still forbid it.
  }
  connection?.close();
  return null;
}

function opens(channel, signal) {
  return new Promise(resolve => {
    if (channel.readyState === "open") resolve(true);
    channel.onopen = () => resolve(true);
    setTimeout(() => resolve(false), HANDSHAKE_MS);
    signal.addEventListener("abort", () => resolve(false));
  });
}

/** The function that is returned gives `{ status, answer }` for a request, or null if the channel ends first. */
function converse(channel, signal, onNews) {
  const [unanswered, decoder] = [new Map(), new TextDecoder()];
  let [latestId, unfinished] = [0, ""];
  signal.addEventListener("abort", () => unanswered.forEach(resolve => resolve(null)));
  channel.onmessage = ({ data }) => {
    const lines = (unfinished + decoder.decode(data, { stream: true })).split("\n");
    unfinished = lines.pop();
    // A piece of a long line is a sign of life too.
    onNews({});
    for (const news of lines.map(line => JSON.parse(line))) {
      unanswered.get(news.id)?.(news);
      if (!unanswered.delete(news.id) && !signal.aborted) onNews(news);
    }
  };
  return request => new Promise(resolve => {
    if (signal.aborted || channel.readyState !== "open") return resolve(null);
    unanswered.set(++latestId, resolve);
    channel.send(padded(JSON.stringify({ id: latestId, ...request })));
  });
}

function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const filled = new Uint8Array(Math.ceil(bytes.length / REQUEST_BYTES) * REQUEST_BYTES).fill(" ".charCodeAt(0));
  filled.set(bytes);
  return filled;
}

function withSteadyVerdicts(ask) {
  let question, onAnswer, repeatsLeft, timer;
  function beat() {
    timer = repeatsLeft-- > 0 ? setTimeout(beat, BEAT_MS) : null;
    ask(question).then(onAnswer);
    onAnswer = null;
  }
  return request => {
    if (!request.message?.judge) return ask(request);
    // A question that has not left yet gives way to the newer one.
    onAnswer?.({ status: 200, answer: { isStale: true } });
    return new Promise(resolve => {
      [question, onAnswer, repeatsLeft] = [request, resolve, REPEATS];
      if (!timer) beat();
    });
  };
}
