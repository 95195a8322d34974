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
  parent.replaceChildren(...children.flat(2).filter(child => child !== null && child !== undefined && child !== false && child !== ""));
  return parent;
}

export const box = (name, ...children) => element(name, {}, ...children);
export const note = text => text && box("p.note", text);

export function button(kind, label, onclick, more = {}) {
  return element(`button.${kind}`, { type: "button", onclick, ...more }, label);
}

export const toggle = (label, on, onclick) => button("", label, onclick, { "aria-pressed": on });
export const card = (digit, kind = "") => box(`span.card.${kind}`, words.faces[digit]);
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
