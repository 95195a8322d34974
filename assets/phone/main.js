// Draws each view that the host sends.

import { builder, correct, correcting, followGame, resumeCorrection } from "./builder.js";
import { chooseClip } from "./clip.js";
import { chooseFigure, portrait } from "./figure.js";
import { preview } from "./film.js";
import { guessPad } from "./guess.js";
import { joinForm } from "./join.js";
import { ask, forget, link, listen, play } from "./link.js";
import { box, button, byId, card, cardButton, cards, closeSheet, element, fill, levels, note, openSheet, section, toast, toggle, words } from "./parts.js";
import { drawQuiz } from "./quiz.js";
import { signal } from "./signal.js";
import { settle } from "./taps.js";
import { drawTournament } from "./tournament.js";

function draw() {
  const { room: { table, title, standings, guessers, quiz, lessons, contest, tournament } } = link.view;
  // The number pad is the quiz's while that is open, and the game's again afterwards.
  const isQuizOpen = !!quiz && !link.view.you.quiz.answer;
  const you = isQuizOpen ? { ...link.view.you, guess: null } : link.view.you;
  resumeCorrection();
  fill(byId("join"));
  byId("game").hidden = false;

  // While the number pad is up, news goes below it, so that no key moves under a thumb.
  document.body.classList.toggle("guessing", !!you.guess && !correcting);
  const headline = correcting?.title ?? you.headline ?? table?.headline ?? (title || words.game);
  document.title = you.isDue ? `● ${headline}` : words.game;
  section("situation", [headline, you.isDue], () => box(you.isDue ? "h1.due" : "h1", headline));
  const news = table ? [table.rounds, table.news].filter(Boolean).join(" · ") : !tournament && words.noGame;
  section("status", [news, you.status, you.bet, !you.guess, table?.clues, table?.score, !correcting], () => !correcting && [
    table?.clues && box("p.good", table.clues),
    you.bet && !you.guess && box(you.bet.right === null ? "p" : you.bet.right ? "p.good" : "p.bad", you.bet.text),
    note(news),
    note(table?.score),
    you.status && box("p.panel", you.status),
  ]);
  section("contest", contest, () => contest && box("div.panel", note(contest.heading),
    contest.headline && [box(contest.isYes ? "h1.good" : "h1.bad", contest.headline), box("p", contest.sentence)]));
  section("unencrypted", you.unencrypted, () => you.unencrypted && [
    box(you.unencrypted.isAllowed ? "p.note" : "p.panel.bad", you.unencrypted.text),
    you.unencrypted.mayJoinAgain && button("primary", words.joinAgain, signOut),
  ]);
  drawTournament(tournament, you.ownTable);
  drawQuiz(quiz, you.quiz);
  drawTask(you, table);
  const cancel = () => button("", words.cancel, () => correct(null));
  if (section("offers", [you.offers, you.tricks?.label, !correcting], () => (correcting ? cancel() : offers(you.offers ?? [], you.tricks)))) settle();
  section("table", table && [table.seats, table.melds, table.played, table.stock, table.topDiscard], () => table && board(table));
  section("standings", [standings, guessers], () => [ranking(words.standings, standings), ranking(words.guessers, guessers)]);
  section("self", [you.name, you.mayAskToPlay, you.corrections, you.figure, you.clips, you.contestable, table?.stamp.game, lessons, you.agreesToVideo], () => [
    you.contestable?.length > 0 && button("", words.contest, () => chooseContest(you.contestable, table.stamp.game)),
    lessons && button("", words.takeHome, () => takeHome(lessons)),
    you.figure && button("own", [you.figure.own && portrait(you.figure.own), words.figure], () => chooseFigure(you.figure)),
    you.corrections?.length > 0 && button("", words.correct, () => chooseCorrection(you.corrections)),
    you.clips?.length > 0 && button("", words.sendClip, () => chooseClip(you.clips, table.stamp.game)),
    you.agreesToVideo !== undefined && toggle(`${you.agreesToVideo ? "☑" : "☐"} ${words.agreeToVideo}`, you.agreesToVideo, () => ask({ "agree-to-video": !you.agreesToVideo })),
    you.mayAskToPlay && button("", words.play, askToPlay),
    button("quiet", `${words.leave} (${you.name})`, leave),
  ]);
}

let guessNote, unfolded, signalled;

function drawTask(you, table) {
  const isGuessing = !!you.guess;
  const isFolded = !!you.builder?.folded && unfolded !== table.performance;
  const builds = !!correcting || (!!you.builder && !isFolded);
  // While the keys stay, so does what has been typed on them.
  const task = builds ? "builder" : [isGuessing && [table.stamp.game, table.performance], you.hand, you.discard, you.faceDown, isFolded];
  const unfold = () => {
    unfolded = table.performance;
    settle();
    draw();
  };
  section("task", task, () => {
    if (builds) return builder;
    if (you.discard) return discard(you.hand, you.discard);
    guessNote = box("p.note");
    return [
      isGuessing && [...guessPad(`guess ${table.performance}`, text => play("guess", { text })), guessNote],
      isFolded && button("quiet.action", you.builder.folded, unfold),
      you.faceDown && [box("p.panel", you.faceDown.text), button("", words.preview, () => preview(you.faceDown.film))],
      you.hand && !isGuessing && [note(words.hand), cards(you.hand)],
    ];
  });
  if (isGuessing && !builds) {
    fill(guessNote, you.guess);
    // The answer to a guess stands where the guess stood.
    Object.assign(byId("task").querySelector("output").dataset, { last: you.bet?.text ?? "", right: you.bet?.right });
  }
  section("held", isGuessing && you.hand, () => isGuessing && you.hand && [note(words.hand), cards(you.hand, "small")]);
  callAttention(you, table);
  followGame();
}

/** Nobody should miss their part behind a preview or further down the page, and a hand goes with its seat. */
function callAttention(you, table) {
  const part = you.isDue ? [table.stamp.turn, you.headline] : you.guess ? [table.performance] : you.tricks && [table.stamp.turn];
  const now = { seat: JSON.stringify([you.seat, table?.stamp.game]), part: JSON.stringify(part) };
  const isCalled = !!part && now.part !== signalled?.part;
  if (isCalled || now.seat !== signalled?.seat) closeSheet();
  if (isCalled) {
    scrollTo(0, 0);
    signal(you.isDue);
  }
  signalled = now;
}

function chooseCorrection(turns) {
  openSheet(box("h2", words.correct), turns.map(turn => button("wide", turn.label, () => {
    closeSheet();
    correct(turn);
  })));
}

/** Asks which turn and what about it. The table then settles it on the laptop or the big screen. */
function chooseContest(turns, game) {
  const send = async (turn, topic) => {
    if (!(await ask({ contest: { game, turn, topic } }))) return;
    closeSheet();
    scrollTo(0, 0);
    toast(words.contestSent);
  };
  const chooseTopic = ({ turn, label }) =>
    openSheet(box("h2", words.contestWhat), note(label), words.topics.map(([topic, name]) => button("wide", name, () => send(turn, topic))));
  openSheet(box("h2", words.contestWhich), turns.map(turn => button("wide", turn.label, () => chooseTopic(turn))));
}

/** Each opens beside this page, which keeps its place in the game. */
function takeHome({ site, sheet }) {
  const anchor = (label, properties) => element("a.button", { target: "_blank", rel: "noreferrer", ...properties }, label);
  openSheet(box("h2", words.takeHome), site && anchor(words.openLessons, { href: site }), anchor(words.readSheet, { href: sheet }),
    anchor(words.saveSheet, { href: sheet, download: `${words.sheetFile}.html` }));
}

function discard(hand, { count, label }) {
  let picked = [];
  const held = [...hand].map((digit, place) => cardButton("card", digit, () => {
    picked = (picked.includes(place) ? picked.filter(other => other !== place) : [...picked, place]).slice(-count);
    held.forEach((card, own) => card.setAttribute("aria-pressed", picked.includes(own)));
    confirm.disabled = picked.length !== count;
  }));
  const action = () => ({ discard: picked.map(place => Number(hand[place])) });
  const confirm = button("primary.action", words.discard, () => play("act", { action: action() }), { disabled: true });
  return [box("h2", label), box("div.cards.hand", held), confirm];
}

function offers(all, tricks) {
  const offer = ({ label, action, primary }) => button(primary ? "action.primary" : "action", label, () => play("act", { action }));
  const pick = ({ label, action }) => button("", label, () => {
    closeSheet();
    play("act", { action });
  });
  const list = tricks && button("action", tricks.label, () => openSheet(box("h2", tricks.label), box("div.grid.tricks", tricks.options.map(pick))));
  return (all.length > 0 || list) && box("div.row.even", [...all.map(offer), list]);
}

const line = (kind, ...cells) => box(`div.line.${kind}`, cells.map(cell => box("span", cell)));

function seatLine({ name, level, cards, lit, figure }) {
  const made = line(lit ? "lit" : "", [portrait(figure), name], level, cards);
  made.style.setProperty("--own", words.colours[figure - 1]);
  return made;
}

function board({ seats, melds, played, stock, topDiscard }) {
  return [
    box("h2", words.table),
    box("div", seats.map(seatLine)),
    box("div.row.small", note(`${words.stock}: ${stock}`), topDiscard !== null && [note(`· ${words.discards}:`), card(topDiscard)]),
    melds.length > 0 && box("div.row.melds", melds.map(meld => cards(meld, "small"))),
    played.length > 0 && note(`${words.played} ${played.join(", ")}`),
  ];
}

function ranking(heading, rows) {
  return rows.length > 0 && [box("h2", heading), box("div.ranking", rows.map(row => line("", ...row)))];
}

function askToPlay() {
  const chosen = {};
  const apply = async () => (chosen.level ? (await ask({ "ask-to-play": chosen })) && closeSheet() : toast(words.chooseLevel));
  openSheet(levels(chosen), button("primary", words.play, apply));
}

function leave() {
  openSheet(box("p", words.leaveReally), button("", words.leave, signOut));
}

async function signOut() {
  const secrets = link.secrets;
  if (await ask({ leave: {} })) forget(secrets);
}

link.onView = draw;
link.onSignedOut = () => {
  closeSheet();
  section("reveal", false, () => null);
  byId("game").hidden = true;
  if (!byId("join").firstChild) fill(byId("join"), joinForm());
};

async function start() {
  try {
    Object.assign(words, await (await fetch("/api/words")).json());
  } catch {
    return setTimeout(start, 1000);
  }
  document.documentElement.lang = words.lang;
  document.title = words.game;
  fill(byId("offline"), words.offline);
  listen();
}

start();
