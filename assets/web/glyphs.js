// Letters that the program's fonts lack, as this device draws them.

/** Red, green, blue and opacity of each pixel of a square. */
export function drawGlyph(letter, side, em, baseline) {
  const pen = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { font: `600 ${em}px system-ui, sans-serif`, fillStyle: "#fff" });
  pen.fillText(letter, 0, baseline);
  return new Uint8Array(pen.getImageData(0, 0, side, side).data.buffer);
}
