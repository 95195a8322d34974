// The program in a browser, used by the labels of its widgets.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, until } from "./driver.mjs";
import { host } from "./host.mjs";

export const SITE = process.env.SITE;

/** Runs `use` with a browser and a host of its own. */
export async function visit(kind, options, use, folder = SITE) {
  const [browser, site] = [await Browser.start(kind, options), await host(folder)];
  try {
    return await use(new Program(browser, site), browser, site);
  } finally {
    site.stop();
    await browser.stop();
  }
}

export class Program {
  constructor(browser, site) {
    Object.assign(this, { browser, site });
  }

  async open(fragment = "") {
    await this.browser.open(`${this.site.url}?inspect${fragment && `#${fragment}`}`);
    await this.started();
  }

  started() {
    const says = () => this.browser.run(() => document.body.innerText);
    return until(says, () => this.browser.run(() => !window.isOld && document.getElementById("loading")?.hidden).catch(() => false));
  }

  /** Does something that makes the page load again. */
  async through(reloading = () => this.browser.ask("/refresh", {})) {
    await this.browser.run(() => (window.isOld = true));
    await reloading();
    await this.started();
  }

  widgets() {
    return this.browser.run(() => siteswapPage.widgets ?? []);
  }

  async labels() {
    return (await this.widgets()).map(widget => widget.label);
  }

  says(part) {
    return until(async () => `${part} among ${await this.labels()}`, async () => (await this.labels()).some(label => label.includes(part)));
  }

  titled(part) {
    const title = () => this.browser.ask("/title");
    return until(async () => `${part} in ${await title()}`, async () => (await title()).includes(part));
  }

  frames(count) {
    return this.browser.run(async count => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** A label is a text or a regular expression. Of several, the lowest on the screen is taken. */
  async tap(...labels) {
    for (const label of labels) {
      const fits = widget => widget.role !== "Label" && (label.test?.(widget.label) ?? widget.label === label);
      const place = async () => (await this.widgets()).filter(fits).sort((a, b) => b.corners[1] - a.corners[1])[0]?.corners;
      const [left, top, right, bottom] = await until(async () => `${label} among ${await this.labels()}`, async () => {
        const before = await place();
        await this.frames(2);
        return String(before) === String(await place()) && before;
      });
      assert.ok(top >= 0 && bottom <= this.browser.size[1] + 40, `${label} is off the screen`);
      if (this.browser.byTouch) assert.ok(Math.min(right - left, bottom - top) >= 43.5, `${label} is too small for a thumb`);
      // So soon after the last, a tap at the same place would be the second of a double tap.
      await sleep(Math.max(0, (this.lastTap ?? 0) + 700 - Date.now()));
      await this.browser.tapAt((left + right) / 2, (top + bottom) / 2);
      this.lastTap = Date.now();
      await this.frames(4);
    }
  }

  stored(name) {
    return this.browser.run(name => siteswapPage.readStored(name), name);
  }
}

/** Drops a file with this name and these bytes on the page. */
export const drop = (browser, name, bytes) =>
  browser.run((name, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), letter => letter.charCodeAt(0))], name));
    window.droppedAt = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, name, bytes.toString("base64"));

/** The pixels of the screen that are close to each colour: where they are, in CSS pixels. */
export async function findColours(browser, colours) {
  const picture = (await browser.screenshot()).toString("base64");
  return browser.run(async (picture, colours) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), letter => letter.charCodeAt(0))]));
    const paper = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height }).getContext("2d");
    paper.drawImage(image, 0, 0);
    const { data } = paper.getImageData(0, 0, image.width, image.height);
    return colours.map(colour => {
      // Light only scales a colour.
      const fits = at => {
        const share = Math.max(...data.subarray(at, at + 3)) / Math.max(...colour);
        return share > 0.8 && colour.every((wanted, channel) => Math.abs(data[at + channel] - share * wanted) < 9);
      };
      const places = [];
      for (let at = 0; at < data.length; at += 4) if (fits(at)) places.push([(at / 4) % image.width, Math.floor(at / 4 / image.width)]);
      return places.map(place => place.map(pixels => (pixels * innerWidth) / image.width));
    });
  }, picture, colours);
}
