// The pieces that every view is built from. Text only ever becomes text nodes.

import { settle } from "./taps.js";

export const words = {};

export const byId = id => document.getElementById(id);

/** `element("p.note", {title}, ...children)`. Children that are null or false are left out. */
export function element(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("aria-")) made.setAttribute(key, value);
    else made[key] = value;
  }
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  const shown = children.flat(Infinity).filter(child => child !== null && child !== undefined && child !== false && child !== "");
  parent.replaceChildren(...shown.map(child => (typeof child === "string" ? contained(child) : child)));
  return parent;
}

// No language puts more than three marks on one letter, and a taller stack would cover the rows above.
const STACKED_MARKS = /([\p{Mn}\p{Me}]\p{Cf}*[\p{Mn}\p{Me}]\p{Cf}*[\p{Mn}\p{Me}])[\p{Mn}\p{Me}\p{Cf}]+/gu;
// These are the blocks of Unicode whose scripts run from right to left.
const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const RIGHT_TO_LEFT_WORDS = new RegExp(`${RIGHT_TO_LEFT}+(?:[ .'\\u200c\\u200d-]+${RIGHT_TO_LEFT}+)*`, "gu");

/** Any text may hold a name. This keeps the name from covering other rows, and from reordering what stands beside it. */
function contained(text) {
  return text.replace(STACKED_MARKS, "$1").replace(RIGHT_TO_LEFT_WORDS, "\u2067$&\u2069");
}

export const box = (name, ...children) => element(name, {}, ...children);
export const note = text => text && box("p.note", text);

export function button(kind, label, onclick, more = {}) {
  return element(`button.${kind}`, { type: "button", onclick, ...more }, label);
}

export const toggle = (label, on, onclick) => button("", label, onclick, { "aria-pressed": on });

/** A card shows its number as patterns spell it. An ace and a ten have their face in the corner. */
function withFace(made, digit) {
  if (words.faces[digit] !== String(digit)) made.dataset.face = words.faces[digit];
  return made;
}

export const card = (digit, kind = "") => withFace(box(`span.card.${kind}`, String(digit)), digit);
export const cardButton = (kind, digit, onclick, more) => withFace(button(kind, String(digit), onclick, more), digit);
export const cards = (digits, kind = "") => box(`div.cards.${kind}`, [...digits].map(digit => card(digit)));

/** A choice of level that keeps itself drawn; `chosen.level` holds it. */
export function levels(chosen) {
  const grid = box("div.grid");
  const draw = () => fill(grid, words.levels.map(level => toggle(level, level === chosen.level, () => {
    chosen.level = level;
    draw();
  })));
  return box("div.stack", note(words.level), draw());
}

const shown = new Map();

/** Builds a section anew only if what it shows has changed, so that no tap lands on a vanished button. */
export function section(id, state, build) {
  const key = JSON.stringify(state);
  if (shown.get(id) === key) return false;
  shown.set(id, key);
  fill(byId(id), build());
  return true;
}

export function openSheet(...content) {
  fill(byId("sheet"), box("div.stack", box("div.stack.content", ...content), button("", words.close, closeSheet)));
  byId("sheet").hidden = false;
  settle();
}

export function closeSheet() {
  if (!byId("sheet").hidden) settle();
  fill(byId("sheet")).hidden = true;
}

let toastTimer;

export function toast(text) {
  fill(byId("toast"), text).hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), 3000 + 40 * text.length);
}
