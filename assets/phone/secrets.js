// Where the phone keeps what the host knows it by: `{ token, key }`.
//
// The key plays the seat, and only ever travels encrypted. So it is never put in a cookie, which every request would
// carry. The token stands in when there is no encryption, and a phone that joined that way has no key.

const NAME = "siteswap-rummy-secrets";
// Phones that joined an earlier release have only a token, under this name.
const EARLIER_NAME = "siteswap-rummy-token";

// All tabs share the first home, and the second lasts as long as this tab. Either may be refused.
const HOMES = ["localStorage", "sessionStorage"];

function tried(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export function storedSecrets() {
  const stored = HOMES.map(home => tried(() => JSON.parse(window[home].getItem(NAME)))).find(secrets => secrets?.token);
  const earlier = tried(() => localStorage.getItem(EARLIER_NAME));
  return stored ?? (earlier ? { token: earlier } : null);
}

export function storeSecrets(secrets) {
  for (const home of HOMES) tried(() => window[home].setItem(NAME, JSON.stringify(secrets)));
  tried(() => localStorage.removeItem(EARLIER_NAME));
}

export function newSecret() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map(byte => byte.toString(16).padStart(2, "0")).join("");
}
