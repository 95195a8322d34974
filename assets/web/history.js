// The tab's history has an entry for each step that Back can take within the program. Entries are added
// right after the tap that leads deeper, since browsers skip those that a page adds by itself.

import { tell } from "./news.js";

/** Safari refuses more than a hundred changes in ten seconds. */
const PAUSE_MS = 150;
/** For the program to answer Back or a link. */
const PATIENCE_MS = 1000;

const fragment = () => location.hash.slice(1);
const depth = () => history.state?.depth ?? 0;

// After a reload the program goes back to where it was. Any other address is a link.
const isReloaded = history.state?.fragment === fragment();
export const arrivalPlace = { fragment: fragment(), resume: isReloaded ? history.state.resume : null };
if (!history.state) history.replaceState({ depth: 0 }, "");

let wanted = null;
let isTravelling = false;
let timer = null;

export function follow(place) {
  if (JSON.stringify(place) === JSON.stringify(wanted)) return;
  const isUrgent = place.depth !== wanted?.depth || place.resume.game !== wanted?.resume.game;
  wanted = place;
  if (isUrgent) align();
  else timer ??= setTimeout(align, PAUSE_MS);
}

export function align() {
  clearTimeout(timer);
  timer = null;
  if (!wanted || isTravelling) return;
  if (wanted.depth < depth()) {
    // A browser may have forgotten the entries, and then says nothing.
    isTravelling = setTimeout(() => {
      isTravelling = false;
      history.replaceState(wanted, "");
      align();
    }, 2 * PATIENCE_MS);
    return history.go(wanted.depth - depth());
  }
  // With the origin, since a path that begins with two slashes would name another host.
  const address = location.origin + location.pathname + location.search + (wanted.fragment && `#${wanted.fragment}`);
  while (depth() < wanted.depth) history.pushState({ ...wanted, depth: depth() + 1 }, "", address);
  history.replaceState(wanted, "", address);
}

addEventListener("popstate", () => {
  if (isTravelling && history.state) {
    clearTimeout(isTravelling);
    isTravelling = false;
    return align();
  }
  // A link to this very page, or a change in the address bar, makes an entry without a state.
  if (!history.state) {
    history.replaceState({ depth: (wanted?.depth ?? 0) + 1 }, "");
    tell({ link: fragment() });
  } else if (depth() < wanted?.depth) {
    tell("back");
  }
  clearTimeout(timer);
  timer = setTimeout(align, PATIENCE_MS);
});
