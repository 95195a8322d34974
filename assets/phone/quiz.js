// The big screen's quiz, between games.

import { guessPad } from "./guess.js";
import { ask } from "./link.js";
import { box, byId, fill, note, section, words } from "./parts.js";

let clock;

export function drawQuiz(quiz, own) {
  const isOpen = !!quiz && !own.answer;
  const isNew = section("quiz", quiz && [quiz.number, own.answer, own.answer && own.points], () => {
    if (!quiz) return null;
    if (!isOpen) return [box("h1", own.answer), own.bet && box(own.bet.right ? "p.good" : "p.bad", own.bet.text), note(own.points)];
    clock = box("span.clock");
    const send = text => ask({ answer: { quiz: quiz.number, text } });
    return [box("div.asking", box("h1", words.quiz), clock), guessPad(`quiz ${quiz.number}`, send)];
  });
  if (!isOpen) return;
  if (isNew) scrollTo(0, 0);
  fill(clock, `${quiz.seconds}`).classList.toggle("late", quiz.seconds <= 5);
  byId("quiz").querySelector("output").dataset.last = own.bet?.text ?? "";
}
