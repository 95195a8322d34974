// A player's own table in a tournament, and the form for its result.

import { ask } from "./link.js";
import { box, button, closeSheet, element, note, openSheet, section, words } from "./parts.js";

export function drawTournament(line, own) {
  section("tournament", [line, own], () => (line || own) && box("div.panel.stack",
    own && box("h2", own.heading),
    note(line),
    own?.seats?.length > 0 && box("div", own.seats.map(({ name, detail }) => box("div.line", box("span", name), box("span", detail)))),
    own?.note && box("p", own.note),
    own?.report && button("primary", words.sendResult, () => askForResult(own))));
}

function askForResult({ heading, seats, report }) {
  const rows = seats.map(({ number, name, hasLeft }) => {
    const input = element("input", { inputMode: "numeric", pattern: "[0-9]{1,2}", maxLength: 2, required: !hasLeft, disabled: hasLeft, autocomplete: "off" });
    const onchange = ({ target }) => Object.assign(input, { disabled: target.checked, required: !target.checked, value: "" });
    const gone = box("label.tick.note", element("input", { type: "checkbox", checked: hasLeft, onchange }), words.didNotFinish);
    return { number, input, row: box("div.result", box("label", name, input), gone) };
  });
  const onsubmit = async event => {
    event.preventDefault();
    const cards = rows.map(({ number, input }) => [number, input.disabled ? null : Number(input.value)]);
    if (await ask({ result: { table: report, cards } })) closeSheet();
  };
  const send = element("button.primary", { type: "submit" }, words.sendResult);
  openSheet(box("h2", heading), note(words.cardsLeft), element("form", { onsubmit }, rows.map(({ row }) => row), send));
}
