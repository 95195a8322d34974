// Sending a clip of a turn. On plain HTTP a page gets no camera, so the clip comes as a file.

import { ask } from "./link.js";
import { box, button, byId, closeSheet, element, note, openSheet, toast, words } from "./parts.js";

export function chooseClip(turns, game) {
  const choose = ({ performance }) => {
    const chooser = byId("clip");
    chooser.value = "";
    chooser.onchange = () => chooser.files[0] && send(chooser.files[0], { game, performance });
    chooser.click();
  };
  openSheet(box("h2", words.sendClip), note(words.clipOf), turns.map(turn => button("wide", turn.label, () => choose(turn))));
}

/** Not by `fetch`, which tells no progress. It goes on when the sheet is closed. */
async function send(file, of) {
  if (file.size > words.longest.clip) return toast(words.clipTooBig);
  const allowed = await ask({ "clip-ticket": {} });
  if (!allowed) return;
  const [request, bar] = [new XMLHttpRequest(), element("progress", { max: file.size, value: 0 })];
  openSheet(box("p", words.clipSending), bar);
  request.open("POST", `/api/clip?${new URLSearchParams({ ...of, ticket: allowed.ticket })}`);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded }) => (bar.value = loaded);
  request.onloadend = () => {
    if (bar.isConnected) closeSheet();
    toast(request.status === 200 ? words.clipSent : request.response?.error ?? words.clipFailed);
  };
  request.send(file);
}
