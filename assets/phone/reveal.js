// While the big screen turns a lay over, the page keeps the view that it had, so that no phone tells the result first.
// The game does not wait for that, and a player in a hurry need not either.

import { box, button, section, words } from "./parts.js";
import { settle } from "./taps.js";

let latest;
let isSkipped = false;

/** Passes the view on to `show`, unless it is to be held back. The host sends another when the reveal is over. */
export function afterReveal(view, show) {
  latest = view;
  if (!view.room.isRevealing) isSkipped = false;
  // Whoever is playing at another table has not been watching.
  const isHeld = view.room.isRevealing && !isSkipped && !view.you.ownTable?.report;
  const skip = () => {
    isSkipped = true;
    afterReveal(latest, show);
  };
  if (section("reveal", isHeld, () => isHeld && [box("h1", words.revealing), button("quiet.action", words.skipReveal, skip)])) settle();
  if (!isHeld) show(view);
}
