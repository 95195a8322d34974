// Plays the frames that the host has worked out. Nothing here knows how a ball flies.

import { ask } from "./link.js";
import { box, element, fill, openSheet, toggle, words } from "./parts.js";

// These follow src/ui/theme.rs.
const BALLS = ["#ffa91f", "#5cc0f5", "#f4f4f0", "#f5693a", "#24c79a", "#e891c3", "#f5e94d", "#6d8dff", "#a9cc4e", "#b59aff", "#a8f0ea"];
const [SKIN, SHIRT, SLEEVE, TROUSERS, TRIM, INK] = ["#eab48c", "#2f7188", "#4690a6", "#5a6491", "#d8453e", "#141a26"];
const SPEEDS = [["1×", 1], ["½×", 0.5], ["¼×", 0.25]];
let speed = 0.5;

export async function preview(order) {
  const film = await ask({ film: order });
  if (!film) return;
  const canvas = element("canvas", { "aria-label": film.pattern });
  const numbers = [...film.pattern].map(number => box("span", number));
  const speeds = element("div.row.even", { "aria-label": words.slower });
  const drawSpeeds = () => fill(speeds, SPEEDS.map(([label, own]) => toggle(label, own === speed, () => {
    speed = own;
    drawSpeeds();
  })));
  openSheet(box("output", numbers), canvas, drawSpeeds());

  let [seconds, before] = [0, null];
  requestAnimationFrame(function tick(now) {
    if (!canvas.isConnected) return;
    seconds = (seconds + (Math.min(now - (before ?? now), 250) / 1000) * speed) % film.seconds;
    before = now;
    const place = (seconds / film.seconds) * (film.frames.length - 1);
    const frame = between(film.frames[Math.floor(place)], film.frames[Math.ceil(place)], place % 1);
    numbers.forEach((number, index) => number.classList.toggle("due", index === frame.lit));
    paint(canvas, film, frame);
    requestAnimationFrame(tick);
  });
}

function between(from, to, share) {
  const mix = key => from[key]?.map((point, index) => point.map((value, axis) => value + (to[key][index][axis] - value) * share));
  return { ...from, joints: mix("joints"), props: mix("props"), heads: mix("heads") };
}

function paint(canvas, film, { joints: [sway, ...arms], props, heads, throws }) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  // Pixels per millimetre.
  const scale = Math.min((height - 24) / Math.max(film.top + 250, 2000), width / 1450);
  const at = ([x, y]) => [width / 2 + x * scale, height - 8 - y * scale];
  const line = (colour, thickness, ...points) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness * scale, lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    points.forEach(point => pen.lineTo(...at(point)));
    pen.stroke();
  };
  const dot = (colour, radius, point) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(...at(point), radius * scale, 0, 2 * Math.PI);
    pen.fill();
  };
  const body = (x, y) => [x + sway[0], y + sway[1]];

  for (const side of [-1, 1]) {
    line(TROUSERS, 140, body(85 * side, 900), [150 * side, 110]);
    line(TRIM, 90, [140 * side, 45], [210 * side, 45]);
  }
  line(SKIN, 90, body(0, 1450), body(0, 1600));
  line(SHIRT, 330, body(0, 1010), body(0, 1330));
  line(SHIRT, 120, arms[0], arms[3]);
  dot(SKIN, 125, body(0, 1660));
  line(TROUSERS, 130, body(-45, 1810), body(45, 1810));
  line(TROUSERS, 36, body(-160, 1755), body(160, 1755));
  [-45, 45].forEach(x => dot(INK, 14, body(x, 1675)));
  line(INK, 10, body(-40, 1610), body(0, 1595), body(40, 1610));
  for (const [shoulder, elbow, hand] of [arms.slice(0, 3), arms.slice(3)]) {
    line(SLEEVE, 105, shoulder, elbow);
    line(SKIN, 75, elbow, hand);
    dot(SKIN, 52, hand);
  }

  const radius = Math.max(45, 10 / scale);
  Object.assign(pen, { font: `bold ${1.4 * radius * scale}px system-ui`, textAlign: "center", textBaseline: "middle" });
  props.forEach(([x, y], index) => {
    const colour = BALLS[film.colours[index] % BALLS.length];
    if (film.kind === "rings") line(colour, radius, [x, y - 130], [x, y + 130]);
    if (heads) {
      const [dx, dy] = heads[index];
      line(colour, radius * 0.6, [x - dx, y - dy], [x, y]);
      line(colour, radius * 1.5, [x, y], [x + 0.8 * dx, y + 0.8 * dy]);
    }
    dot(INK, radius + 1 / scale, [x, y]);
    dot(colour, radius, [x, y]);
    pen.fillStyle = INK;
    pen.fillText(throws[index], at([x, y])[0], at([x, y])[1] + 1);
  });
}
