// A reload loses nothing that the user has entered, and Back still leads where it led. In Chromium as a phone.

import { test } from "node:test";
import { visit } from "./program.mjs";

const check = (name, use) => test(name, () => visit("chromium", {}, use));
const cards = faces => [...faces].map(face => `Card ${face}`);
const lay = faces => ["Juggle a lay", "20 rounds done", ...cards(faces)];

check("a reload keeps the names in New game, a contested repeat, and the way back", async (program, browser) => {
  await program.open();
  await program.tap("New game", "Player 1");
  await browser.type("Zoë");
  await browser.tapElement("#typing button");
  await program.frames(10);
  await program.through();
  await program.tap("Start the game");
  await program.says("Zoë");

  await program.tap(...lay("53A"), "Lay it", ...lay("53A"), "It goes back", "Contest", "The cards");
  await program.says("A repeat needs a modification");
  await program.through();
  await program.says("A repeat needs a modification");
  await program.says("The cards go back");
  await browser.ask("/back", {});
  await program.titled("Turn 3");
});

check("a reload keeps a correction that waits for a later turn's", async program => {
  await program.open("/new-game");
  await program.tap("Start the game", ...lay("53A"), "Lay it", ...lay("44A"), "Lay it", "Menu", "Log", "Correct turn 1");
  await program.tap("Start again", ...cards("44A"), "Save the correction", "Correct turn 2 too", "Start again", ...cards("42"));
  await program.through();
  await program.says("The correction of turn 1 is saved together with this one");
  await program.tap(...cards("3"), "Save the correction");
  await program.says("Turn 2 is corrected");
});

check("a reload keeps an opened list, and the column that was chosen", async (program, browser) => {
  await program.open();
  await browser.run(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Tuesday tower\t531\t441\nTuesday fountain\t4\t42\n"], "list.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await program.tap("Column 3");
  await program.says("Tuesday fountain");
  await program.through();
  await program.says("Tuesday fountain");
});

check("a reload keeps a lesson's step, and a drill", async (program, browser) => {
  await program.open("lesson=numbers");
  await program.tap("Go on", "Go on");
  const step = (await program.labels()).toSorted((a, b) => b.length - a.length)[0];
  await program.through();
  await program.says(step);

  await browser.run(() => (location.hash = "/trainer"));
  await program.tap("Patterns …", "Or type some");
  await browser.type("441 531 423");
  await browser.tapElement("#typing button");
  await program.says("3 chosen patterns");
  await program.tap(/^Show/);
  await program.says("0 of 1");
  await program.through();
  await program.says("0 of 1");
});

check("a tournament goes from a typed roster to a result, and outlasts a reload", async (program, browser) => {
  await program.open("/tournament");
  await program.tap("Paste a list, or type a name and a level");
  await browser.type("A 3, B 4, C 5, D 6, E 7, F 8, G 9");
  await browser.tapElement("#typing button");
  await program.tap("Draw the tables", "Table 1: On the big screen", "Start: Round 1", "Table 1: Enter the result", "Cards left, in this order");
  await program.tap("0", "1", "2", "3", "OK", "Save the result");
  await program.through();
  await program.says("★ 0 cards");
});
