// The second of a double tap must not hit the button that has just taken the first one's place.

const SETTLING_MS = 450;
const NEAR = 40;

let last = null;
let timer;

/** To be called whenever buttons change their meaning. */
export function settle() {
  if (last) last.hasMovedOn = true;
  // That may also come of another player's step, just as a thumb comes down.
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MS);
}

addEventListener("click", event => {
  const { timeStamp, clientX: x, clientY: y } = event;
  const isSecond = last?.hasMovedOn && timeStamp - last.timeStamp < SETTLING_MS && Math.hypot(x - last.x, y - last.y) < NEAR;
  if (!isSecond) return void (last = { timeStamp, x, y });
  event.stopPropagation();
  event.preventDefault();
}, { capture: true });
