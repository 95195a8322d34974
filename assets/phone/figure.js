// A figure, put together from the one picture of its parts that the host paints.

import { ask } from "./link.js";
import { box, button, closeSheet, element, openSheet, words } from "./parts.js";

// These follow src/phones/figures.rs: pixels for a millimetre, and the side of a square.
const [DETAIL, CELL] = [0.4, 160];
const sheets = new Map();

export function sheetOf(figure) {
  if (!sheets.has(figure)) sheets.set(figure, element("img", { src: `/figures/${figure}` }));
  return sheets.get(figure);
}

export function portrait(figure) {
  const made = box("span.portrait");
  Object.assign(made.style, { backgroundColor: words.colours[figure - 1], backgroundImage: `url(/figures/${figure})` });
  return made;
}

export function chooseFigure({ own, free }) {
  const pick = async figure => (await ask({ figure })) && closeSheet();
  const option = figure => button("", portrait(figure), () => pick(figure), { "aria-label": figure, "aria-pressed": figure === own });
  openSheet(box("h2", words.figure), box("div.grid.figures", free.map(option)));
}

/** The pen works in millimetres, with y downwards from the floor. Returns what paints the hands, which lie over the props. */
export function paintFigure(pen, sheet, [sway, ...joints], closed) {
  if (!sheet.naturalWidth) return () => {};
  const part = ([column, row, columns, rows], [left, top], [x, y], turn = 0, [across, along] = [1, 1]) => {
    pen.save();
    pen.translate(x, -y);
    pen.rotate(turn);
    pen.scale(across / DETAIL, along / DETAIL);
    // Without its edge, where the next part would show through.
    pen.drawImage(sheet, column * CELL + 1, row * CELL + 1, columns * CELL - 2, rows * CELL - 2, 1 - left, 1 - top, columns * CELL - 2, rows * CELL - 2);
    pen.restore();
  };
  const limb = (row, from, to, length) => {
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    // One that points at the viewer is hidden by its hand.
    if (Math.hypot(x, y) > 0.2 * length) part([2, row, 1, 1], [80, 28], from, Math.atan2(-x, -y), [1, Math.hypot(x, y) / length]);
  };
  part([0, 0, 2, 5], [160, 196], [sway[0], 1500 + sway[1]]);
  const arms = [joints.slice(0, 3), joints.slice(3)];
  arms.forEach(([shoulder, elbow]) => limb(0, shoulder, elbow, 268));
  arms.forEach(([, elbow, hand]) => limb(1, elbow, hand, 250));
  return () => arms.forEach(([, , hand], side) => part([2, closed[side] ? 3 : 2, 1, 1], [80, 80], hand, 0, [side ? 1 : -1, 1]));
}
