// Putting a lay together. The page only keeps the row of cards; every verdict comes from the host.

import { keepDraft, keptDraft } from "./draft.js";
import { preview } from "./film.js";
import { ask, link, play, send } from "./link.js";
import { box, button, cardButton, closeSheet, element, fill, note, openSheet, toggle, words } from "./parts.js";
import { settle } from "./taps.js";

/** `row` holds `{digit, own, place}`: the player's own cards with their place in the hand, and those of the meld. */
const blank = () => ({ row: [], cursor: 0, target: "open", thrown: null, first: null, shown: {}, other: "" });
let draft = blank();
let verdict = null;
/** Counts the questions, so that a late answer is not taken for the latest. */
let asked = 0;
/** The past turn that is being corrected, as the host describes it. */
export let correcting = null;

const [rowPart, verdictPart, modificationPart, submitPart] = Array.from({ length: 4 }, () => box("section"));
const melds = () => (correcting ?? link.view.room.table).melds;
const isOpen = () => !!link.view && !!(correcting ?? link.view.you.builder);

/** The parts stay the same elements, so that a new view leaves a field's focus alone. */
export const builder = [rowPart, verdictPart, modificationPart, submitPart];

/** After a reload. */
export function resumeCorrection() {
  const kept = !correcting && link.view.you.corrections && keptDraft("correction");
  if (kept) ({ correcting, draft } = kept);
}

/** The slot whose changed draft the host has yet to be told, so that the laptop can go on with it. */
let unsentSlot = null;

function keep() {
  if (correcting) return keepDraft("correction", { correcting, draft });
  const { slot, fromLaptop } = link.view.you.builder;
  keepDraft(slot, { ...draft, fromLaptop: JSON.stringify(fromLaptop) });
  unsentSlot = slot;
}

/** The phone's own draft, unless the laptop has changed it since. */
function currentDraft({ slot, readySlot, start, fromLaptop }) {
  const own = keptDraft(slot);
  if (own && (!fromLaptop || own.fromLaptop === JSON.stringify(fromLaptop))) return own;
  if (start) return laidOut(start);
  return keptDraft(readySlot) ?? blank();
}

/** To be called for each view: a draft lasts until its cards are gone. */
export function followGame() {
  const { builder, corrections } = link.view.you;
  if (correcting && !corrections?.some(({ turn }) => turn === correcting.turn)) return correct(null);
  if (!isOpen()) return;
  if (!correcting) draft = currentDraft(builder);
  const old = draft.row.filter(card => !card.own).length;
  draft = (old === (melds()[draft.target.meld]?.length ?? 0) && fromTheHand(draft)) || blank();
  judge();
}

export function correct(turn) {
  correcting = turn && { ...turn };
  if (turn) draft = laidOut(turn.start);
  if (link.view.room.table) keepDraft("correction", turn && { correcting, draft });
  verdict = null;
  settle();
  scrollTo(0, 0);
  link.onView();
}

/** The draft with each own card at a place of the hand that holds it, or null if one is not there. */
function fromTheHand(draft) {
  const left = [...(link.view.you.hand ?? "")];
  if (!left.length) return draft;
  const row = draft.row.map(card => {
    if (!card.own) return card;
    const place = left[card.place] === card.digit ? card.place : left.indexOf(card.digit);
    left[place] = null;
    return { ...card, place };
  });
  return row.some(card => card.place < 0) ? null : { ...draft, row };
}

function laidOut({ draft: { cards, target, thrown = null, first = null, modification }, added }) {
  const row = [...cards].map((digit, place) => ({ digit, own: added.includes(place) }));
  return { ...blank(), ...modification, row, cursor: row.length, target, thrown, first };
}

function change(changes) {
  draft = fromTheHand({ ...draft, ...changes }) ?? blank();
  keep();
  judge();
}

/** What was said about the old cards does not hold for the new ones. */
const rearrange = (row, cursor) => change({ row, cursor, thrown: null, first: null, target: draft.target.meld === undefined ? "open" : draft.target });
const adopt = row => change(laidOut(row));
const digits = () => draft.row.map(card => card.digit).join("");

async function judge() {
  const question = ++asked;
  const { row, target, thrown, first, shown, other } = draft;
  const hasCards = row.some(card => card.own);
  // The last verdict stays in sight for the moment, but cannot be acted on.
  verdict = hasCards && verdict ? { ...verdict, isOld: true } : null;
  draw();
  if (!hasCards && !unsentSlot) return;
  const message = {
    draft: { cards: digits(), target, thrown, first, modification: { shown, other } },
    correcting: correcting && { turn: correcting.turn, recogniser: correcting.recogniser },
    keep: !correcting && JSON.stringify(unsentSlot) === JSON.stringify(link.view.you.builder.slot) ? unsentSlot : null,
  };
  const answer = await send({ judge: message }, () => question === asked);
  if (question !== asked || answer.isStale || !isOpen()) return;
  unsentSlot = null;
  if (!hasCards) return;
  verdict = answer.error ? { text: answer.error } : answer;
  draw();
}

function start(meld) {
  const row = [...(melds()[meld] ?? "")].map(digit => ({ digit, own: false }));
  change({ ...blank(), row, cursor: row.length, target: meld === undefined ? "open" : { meld } });
}

const drawn = new Map();

function drawPart(part, state, build) {
  const key = JSON.stringify(state);
  if (drawn.get(part) !== key) fill(part, build());
  drawn.set(part, key);
}

function draw() {
  const { hand, builder } = link.view.you;
  const hints = !correcting && builder.hints;
  drawPart(rowPart, [draft.row, draft.cursor, draft.target, hand, hints, melds(), correcting], () => rowAndHand(hand, hints));
  markVerdict();
  drawPart(verdictPart, verdict, () => verdict && verdictLines(verdict));
  drawPart(modificationPart, verdict?.modifications ?? null, () => verdict?.modifications && modifications(verdict.modifications));
  drawPart(submitPart, [verdict?.submit, verdict?.question, verdict?.alternatives, verdict?.isOld], () => verdict && decision(verdict));
}

/** The cards at fault, and the meld that the cards turn out to extend. */
function markVerdict() {
  const atFault = verdict?.isOld ? null : verdict?.atFault;
  rowPart.querySelectorAll(".lay .card").forEach((card, place) => card.classList.toggle("fault", !!atFault?.includes(place)));
  const target = verdict && !verdict.isOld ? verdict.target : draft.target;
  const strip = rowPart.querySelector(".targets");
  [...(strip?.children ?? [])].forEach((chip, place) => {
    const isOn = !!target && place === (target.meld ?? -1) + 1;
    chip.setAttribute("aria-pressed", isOn);
    if (isOn) strip.scrollLeft = chip.offsetLeft - (strip.clientWidth - chip.offsetWidth) / 2;
  });
}

function rowAndHand(hand, hints) {
  const { row, cursor, target } = draft;
  const moveCursor = cursor => change({ cursor });
  const laid = row.map(({ digit, own }, place) => own
    ? cardButton("card", digit, () => rearrange(row.filter((_, other) => other !== place), place))
    : cardButton("card.old", digit, () => moveCursor(place + 1)));
  laid.splice(cursor, 0, row.length ? box("span.cursor") : note(words.rowEmpty));

  const held = [...(hand ?? words.cards)].map((digit, place) => {
    const insert = () => rearrange([...row.slice(0, cursor), { digit, own: true, place }, ...row.slice(cursor)], cursor + 1);
    return cardButton("card", digit, insert, { disabled: !!hand && row.some(card => card.own && card.place === place) });
  });
  const chips = melds().map((cards, index) => toggle(`+ ${cards}`, false, () => start(index)));
  const hasCards = row.some(card => card.own);
  return [
    correcting && [recognisers(), note(correcting.guesses)],
    chips.length > 0 && box("div.chips.targets", toggle(words.newLay, false, () => start()), chips),
    box("div.cards.panel.lay", laid),
    element(`div.cards.hand.${hand ? "" : "keys"}`, { "aria-label": words.hand }, held),
    box("div.row.even",
      button("", "←", () => moveCursor(cursor - 1), { "aria-label": words.left, disabled: cursor === 0 }),
      button("", "→", () => moveCursor(cursor + 1), { "aria-label": words.right, disabled: cursor === row.length }),
      button("", words.clear, () => start(target.meld), { disabled: !hasCards }),
      hints && button("", words.hints, showHints)),
    !hasCards && note(row.length ? words.rowHelp : hand ? words.handTap : words.cardsTap),
  ];
}

function recognisers() {
  const choose = seat => () => {
    correcting.recogniser = seat;
    change({});
  };
  return box("div.row", note(words.recognisedBy), correcting.recognisers.map(([seat, name]) => toggle(name, seat === correcting.recogniser, choose(seat))));
}

function verdictLines({ legal, text, remarks = [], switches = [], mend, film, isOld }) {
  const fresh = act => () => isOld || act();
  return [
    box(legal ? "p.good" : "p.bad", `${legal ? "✓" : "✕"} ${text}`),
    remarks.map(note),
    mend && button("", mend.label, fresh(() => adopt(mend.row))),
    (switches.length > 0 || film) && box("div.row.even",
      switches.map(({ label, on, thrown }) => toggle(label, on, fresh(() => change({ thrown: [digits(), thrown] })))),
      film && button("", words.preview, fresh(() => preview(film)))),
  ];
}

function modifications({ switches, trick }) {
  const choices = switches.map(({ label, on, shown }) => toggle(label, on, () => change({ shown })));
  const oninput = event => change({ other: event.target.value });
  const other = element("input", { value: draft.other, maxLength: words.longest.other, oninput });
  const pick = ([trick, label]) => button("", label, () => {
    closeSheet();
    change({ shown: { ...draft.shown, arms: { trick } } });
  });
  const openList = () => openSheet(box("h2", words.asTrick), box("div.grid.tricks", words.tricks.map(pick)));
  choices.push(toggle(trick.label, trick.on, trick.on ? () => change({ shown: { ...draft.shown, arms: undefined } }) : openList));
  return [box("div.row.even", choices), box("label", note(words.otherModification), other)];
}

async function handIn({ kind, content }) {
  if ((await play(kind, content)) && kind === "correct") correct(null);
}

function decision({ submit, question, alternatives = [], isOld }) {
  const off = { disabled: !!isOld };
  const answer = ({ label, row, submit }) => button("answer.action", label, () => {
    settle();
    adopt(row);
    if (submit) handIn(submit);
  }, off);
  // A phone cannot undo.
  const askFirst = ({ label, action, consequence }) => openSheet(box("p", consequence), button("", label, () => {
    closeSheet();
    play("act", { action });
  }));
  return [
    question && [box("h2", question.text), box("div.row.even", question.answers.map(answer))],
    submit && button("primary.action", submit.label, () => handIn(submit), off),
    alternatives.map(choice => button("action", choice.label, () => askFirst(choice), off)),
  ];
}

async function showHints() {
  const seat = link.view.you.seat;
  const hints = await ask({ hints: { meld: draft.target?.meld } });
  if (!hints || link.view?.you.seat !== seat) return;
  const offer = move => button("wide", move.label, () => {
    closeSheet();
    if (isOpen()) adopt(move.row);
  });
  const list = ({ groups, remark }, tag) => [groups.map(({ heading, moves }) => [box(tag, heading), ...moves.map(offer)]), remark && note(remark)];
  const { openings } = hints;
  // A beginner is nudged before the moves are told, unless they have picked a meld.
  const show = passed => {
    if (passed < hints.nudges.length) {
      openSheet(hints.nudges.slice(0, passed + 1).map(nudge => box("p", nudge)), button("wide", hints.more, () => show(passed + 1)));
    } else {
      openSheet(openings && [box("h2", openings.heading), list(openings, "p")], list(hints, "h2"));
    }
  };
  show(openings ? hints.nudges.length : 0);
}
