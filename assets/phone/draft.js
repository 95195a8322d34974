// What has been typed and not sent. It is kept on the phone, so that it outlasts a reload.

import { link } from "./link.js";

const KEY = "siteswap-rummy-drafts";
const MOST = 12;

let drafts = [];
try {
  drafts = [...JSON.parse(localStorage.getItem(KEY))];
} catch {
  // There are none yet, or a private window has no storage.
}

const named = slot => `${link.view.room.table?.stamp.game} ${link.view.you.seat ?? ""} ${JSON.stringify(slot)}`;

export const keptDraft = slot => drafts.find(([name]) => name === named(slot))?.[1];

export function keepDraft(slot, draft) {
  drafts = [...drafts.filter(([name]) => name !== named(slot)), [named(slot), draft]].slice(-MOST);
  try {
    localStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // It then lasts as long as the page.
  }
}
