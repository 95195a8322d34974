// The form for joining, as a player or as a spectator.

import { ask, send, signIn } from "./link.js";
import { box, button, element, levels, note, toast, words } from "./parts.js";
import { newSecret } from "./secrets.js";

export function joinForm() {
  // The phone proposes its own secrets, so that an application which is sent again makes no second guest.
  const proposed = { token: newSecret(), key: newSecret() };
  const application = { mathematician: false, token: proposed.token };
  const field = (label, properties) => {
    const input = element("input", { required: true, spellcheck: false, autocomplete: "off", ...properties });
    return [input, box("label", note(label), input)];
  };
  const scanned = location.pathname.slice(1);
  const [code, codeField] = field(words.code, { name: "code", value: scanned, maxLength: 2 * words.longest.code });
  const [name, nameField] = field(words.name, { name: "name", dir: "auto", maxLength: words.longest.name });
  codeField.hidden = scanned.length === words.longest.code;
  // The address may be an earlier evening's.
  if (codeField.hidden) send({ code: scanned }).then(({ error }) => {
    if (error && code.value === scanned) [code.value, codeField.hidden] = ["", false];
  });
  const onchange = event => (application.mathematician = event.target.checked);
  const degree = box("label.tick", element("input", { type: "checkbox", onchange }), words.mathematician);

  let sending = false;
  async function join(plays) {
    if (sending || !form.reportValidity()) return;
    if (plays && !application.level) return toast(words.chooseLevel);
    sending = true;
    const answer = await ask({ join: { code: code.value, application: { ...application, name: name.value, plays } } }, proposed);
    sending = false;
    if (!answer) codeField.hidden = false;
    else signIn(answer);
  }

  // Enter only puts the keyboard away: the level is still to be chosen.
  const onsubmit = event => {
    event.preventDefault();
    document.activeElement.blur();
  };
  const form = element("form", { onsubmit }, codeField, nameField, levels(application), degree,
    button("primary", words.play, () => join(true)), button("", words.watch, () => join(false)),
    element("button", { hidden: true }));
  // That scanner's own browser forgets everything when it is closed, and a page cannot tell it from Safari.
  return [box("h1", words.game), /iPhone|iPad/.test(navigator.userAgent) && note(words.inSafari), form];
}
