// The number pad for guesses.

import { keepDraft, keptDraft } from "./draft.js";
import { box, button, fill, words } from "./parts.js";

/** What is typed is kept under `slot`, until `send` has taken it. */
export function guessPad(slot, send) {
  const typed = box("output.panel", keptDraft(slot));
  const write = text => keepDraft(slot, fill(typed, text.slice(0, words.longest.guess)).textContent);
  const key = label => button("", label, () => write(typed.textContent + label));
  const erase = button("", "⌫", () => write(typed.textContent.slice(0, -1)), { "aria-label": words.erase });
  const guess = button("primary.action", words.guess, async () => {
    if (typed.textContent && (await send(typed.textContent))) write("");
  });
  return [typed, box("div.grid.pad", [..."123"].map(key), erase, [..."456a789b0"].map(key), guess)];
}
