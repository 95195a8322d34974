// Plays the frames that the host has worked out. Nothing here knows how a ball flies.

import { paintFigure, sheetOf } from "./figure.js";
import { ask } from "./link.js";
import { box, element, fill, openSheet, toggle, words } from "./parts.js";

// These follow src/widgets/theme.rs.
const BALLS = ["#ffa91f", "#5cc0f5", "#f4f4f0", "#f5693a", "#24c79a", "#e891c3", "#f5e94d", "#6d8dff", "#a9cc4e", "#b59aff", "#a8f0ea"];
const INK = "#141a26";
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

function paint(canvas, film, { joints, closed, props, heads, throws }) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  // From the hips to the highest throw. Room to spare goes to the legs.
  const ceiling = Math.max(film.top + (film.kind === "balls" ? 200 : 400), 2080);
  const scale = Math.min(height / (ceiling - 700), width / 1200);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(width / 2, Math.max(ceiling * scale, height));
  pen.scale(scale, scale);
  const line = (colour, thickness, ...points) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, lineCap: "round" });
    pen.beginPath();
    points.forEach(([x, y]) => pen.lineTo(x, -y));
    pen.stroke();
  };
  const paintHands = paintFigure(pen, sheetOf(film.figure), joints, closed);

  const radius = Math.min(Math.max(45, 10 / scale), 110);
  const lifted = props.map(([x, y]) => [x, y + (film.kind === "balls" ? 0.8 * (radius - 35) : 0)]);
  lifted.forEach(([x, y], index) => {
    const colour = BALLS[film.colours[index] % BALLS.length];
    // It sets a white prop off from a pale curtain.
    Object.assign(pen, { shadowColor: INK, shadowBlur: 3 });
    if (film.kind === "rings") {
      line(colour, 0.5 * radius);
      pen.ellipse(x, -y, 40, 150, 0, 0, 2 * Math.PI);
      return pen.stroke();
    }
    if (heads) {
      const along = share => [x + share * heads[index][0], y + share * heads[index][1]];
      line("#eef0f5", 0.6 * radius, along(-1), along(0));
      pen.shadowBlur = 0;
      for (let share = 0; share < 0.9; share += 0.05) line(colour, radius * (1.75 - 2.2 * Math.abs(share - 0.48)), along(share), along(share + 0.05));
      return;
    }
    const shading = pen.createRadialGradient(x - 0.35 * radius, -y - 0.4 * radius, 0, x, -y, radius);
    [[0, "#fff8"], [0.35, "#fff0"], [0.7, "#1020"], [1, "#1025"]].forEach(stop => shading.addColorStop(...stop));
    for (pen.fillStyle of [colour, shading]) {
      pen.beginPath();
      pen.arc(x, -y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  });
  pen.shadowBlur = 0;
  paintHands();
  Object.assign(pen, { font: `bold ${1.4 * radius}px system-ui`, textAlign: "center", textBaseline: "middle" });
  lifted.forEach(([x, y], index) => {
    const isBall = film.kind === "balls";
    pen.fillStyle = isBall ? INK : BALLS[film.colours[index] % BALLS.length];
    pen.fillText(throws[index], x + (isBall ? 0 : 2.4 * radius), 0.08 * radius - y);
  });
}
