//! The panel that always says who must do what now, with one obvious button.

use super::draft::Draft;
use super::{lone_human, play};
use crate::rummy::game::{Action, Entry, Event, Kind, Phase, Pile, PublicView, Seat, Setup, Table, Views};
use crate::rummy::read_throws;
use crate::text::{name_of, tr};
use crate::ui::cards::{self, Mark, TALL};
use crate::ui::screens::Screen;
use crate::ui::theme::{BODY, LARGE, bold, regular};
use crate::ui::widgets::{self, command, say};
use crate::ui::{Cx, Intent};
use egui::{Id, Key, Rect, Sense, TextEdit, Ui, vec2};

#[derive(Default)]
pub struct Prompt {
    /// As it was drawn last, since it grows upwards.
    pub height: f32,
    /// A guess, or a masked lay.
    text: String,
    mistake: Option<String>,
    guesser: Option<Seat>,
    rounds: usize,
    turn: usize,
}

const DIGITS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

impl Prompt {
    pub fn is_guessing(&self) -> bool {
        !self.text.trim().is_empty()
    }

    pub fn follow(&mut self, view: &PublicView) {
        let same_turn = std::mem::replace(&mut self.turn, view.table.turns) == view.table.turns;
        if !(same_turn
            && matches!(view.last_step.first(), Some(Event::WrongGuess(..) | Event::TypedLay(_) | Event::Drew(..))))
        {
            *self = Self { height: self.height, turn: self.turn, ..Self::default() };
        }
    }

    /// Returns the seat whose curtain is to open.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, rect: Rect, views: &Views, refusal: Option<&str>) -> Option<Seat> {
        let (view, palette) = (&views.public, cx.palette());
        let mut opens = None;
        let panel = widgets::panel(palette).show(&mut widgets::column(ui, rect.with_max_y(rect.top() + 400.0)), |ui| {
            ui.set_width(ui.available_width());
            say(ui, news(cx, view), regular(BODY), palette.text);
            say(ui, headline(cx, view), bold(LARGE + 2.0), palette.highlight);
            opens = self.controls(ui, cx, view);
            if let Some(mistake) = refusal.or(self.mistake.as_deref()) {
                say(ui, mistake, regular(BODY), palette.bad);
            }
            if let Some(own) = lone_human(view).filter(|_| view.table.winners().is_none()) {
                own_hand(ui, cx, views, own);
            }
        });
        if std::mem::replace(&mut self.height, panel.response.rect.height()) != self.height {
            ui.ctx().request_discard("the prompt changed its height");
        }
        opens
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) -> Option<Seat> {
        let (table, lang) = (&view.table, cx.lang);
        if let Phase::Performing { lay_known, .. } = table.phase {
            self.performance(ui, cx, view, lay_known);
            return None;
        }
        let (actor, mut opens) = (table.actor(), false);
        // Not Enter, which the last player may still be pressing.
        let open_key = if lone_human(view).is_some() { Key::Enter } else { Key::O };
        let open_hand = if lone_human(view).is_some() {
            tr!(lang, "choose-cards")
        } else {
            tr!(lang, "open-hand", name = name_of(table, actor))
        };
        ui.horizontal_wrapped(|ui| {
            let mut offer = |ui: &mut Ui, text: String, key, actions: &[Action]| {
                if command(ui, text, key) {
                    // Each action is made on the view that the one before it leads to.
                    cx.intents.extend(
                        actions
                            .iter()
                            .zip(view.version..)
                            .map(|(action, version)| Intent::Play(Entry::Do(action.clone()), version)),
                    );
                }
            };
            let unnamed = |count| Action::Discard(vec![None; count]);
            match table.phase {
                Phase::Over { .. } => after_the_game(ui, cx, table),
                _ if !table.player(actor).is_human() => {
                    cx.intents.extend(command(ui, tr!(lang, "go-on"), Key::Enter).then_some(Intent::Hurry))
                }
                Phase::Choosing => {
                    if table.real_cards {
                        offer(ui, tr!(lang, "juggles"), Key::Enter, &[Action::Perform]);
                    } else {
                        opens = command(ui, open_hand, open_key);
                    }
                    offer(ui, tr!(lang, "pass"), Key::P, &[Action::Pass]);
                    if table.may_do_trick() {
                        offer(ui, tr!(lang, "trick"), Key::T, &[Action::Trick]);
                    }
                    if table.real_cards {
                        opens = command(ui, tr!(lang, "behind-curtain"), Key::V);
                        self.masked_lay(ui, cx, view);
                    }
                }
                Phase::Trick => {
                    recognisers(ui, cx, view, true);
                    if command(ui, tr!(lang, "not-recognised"), Key::N) {
                        play(cx, view, Action::NotRecognised);
                    }
                }
                Phase::Swapping { has_taken: false, .. } if table.real_cards => {
                    offer(ui, tr!(lang, "no-swap"), Key::Enter, &[Action::Decline]);
                    offer(ui, tr!(lang, "swap-discards"), Key::Num1, &[Action::Take(Pile::Discards), unnamed(1)]);
                    if table.stock > 0 {
                        offer(ui, tr!(lang, "swap-stock"), Key::Num2, &[Action::Take(Pile::Stock), unnamed(1)]);
                    }
                }
                Phase::Swapping { .. } if table.real_cards => {
                    offer(ui, tr!(lang, "has-discarded"), Key::Enter, &[unnamed(1)])
                }
                Phase::Swapping { has_taken: true, .. } => opens = command(ui, open_hand, open_key),
                Phase::TrickSwap | Phase::Swapping { .. } => {
                    if table.real_cards {
                        offer(
                            ui,
                            tr!(lang, "swap-cards", cards = lang.cards(table.trick_swap_size())),
                            Key::Enter,
                            &[unnamed(table.trick_swap_size())],
                        );
                    } else {
                        opens = command(ui, open_hand, open_key);
                    }
                    offer(ui, tr!(lang, "no-swap"), Key::N, &[Action::Decline]);
                }
                Phase::DrawOffered => {
                    offer(ui, tr!(lang, "no-draw"), Key::Enter, &[Action::Decline]);
                    offer(
                        ui,
                        tr!(lang, "draw-cards", cards = lang.cards(table.rules.draw)),
                        Key::D,
                        &[Action::AcceptDraw],
                    );
                }
                Phase::Performing { .. } | Phase::Showing { .. } => {}
            }
        });
        opens.then_some(actor)
    }

    /// A small field that takes the keyboard when a digit is typed. Returns its text on Enter.
    fn entry(&mut self, ui: &mut Ui, hint: String, masked: bool, any_digit: bool) -> Option<String> {
        let id = Id::new(("prompt", masked));
        if any_digit
            && widgets::stray_typing(ui)
                .is_some_and(|typed| typed.starts_with(|c: char| c.is_ascii_digit() || "abAB".contains(c)))
        {
            widgets::focus_at_end(ui, id, &self.text);
        }
        let field = TextEdit::singleline(&mut self.text)
            .id(id)
            .password(masked)
            .hint_text(&hint)
            .font(bold(BODY))
            .margin(vec2(10.0, 7.0));
        let field = ui.add_sized(vec2(190.0, 36.0), field.background_color(ui.visuals().widgets.inactive.bg_fill));
        field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, &hint));
        (widgets::entered(ui, &field) && self.is_guessing()).then(|| std::mem::take(&mut self.text))
    }

    /// Typed in front of everyone, so a mistake is not explained here.
    fn masked_lay(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
        let choosing = view.table.phase == Phase::Choosing;
        let entered = self.entry(ui, tr!(cx.lang, "masked-lay"), true, choosing);
        if self.is_guessing() {
            ui.end_row();
            widgets::note(ui, tr!(cx.lang, "masked-subtractions"));
        }
        let Some(text) = entered else { return };
        let level = view.table.player(view.table.turn).level;
        match Draft::of_masked(&text, level).and_then(|draft| draft.assess(&view.table, None).ok()) {
            Some(assessed) => play(cx, view, Action::Declare(assessed.proposal)),
            None => self.mistake = Some(tr!(cx.lang, "masked-unreadable")),
        }
    }

    fn performance(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, lay_known: bool) {
        let (table, lang) = (&view.table, cx.lang);
        let guessers: Vec<Seat> = table.humans().filter(|&seat| seat != table.turn).collect();
        let guesser = self.guesser.filter(|seat| guessers.contains(seat)).or(guessers.first().copied());
        if let Some(seat) = guesser.filter(|_| lay_known) {
            ui.horizontal_wrapped(|ui| self.guess(ui, cx, view, seat, &guessers));
        }
        let by_hand = table.player(table.turn).kind == Kind::Human;
        if by_hand && guesser.is_some() {
            ui.horizontal_wrapped(|ui| recognisers(ui, cx, view, !lay_known));
        }
        ui.horizontal_wrapped(|ui| {
            let rounds = table.rules.rounds;
            if by_hand {
                self.rounds +=
                    usize::from(command(ui, tr!(lang, "count-round", done = self.rounds, rounds = rounds), Key::Space));
                if self.rounds > 0 && ui.button("↺").on_hover_text(tr!(lang, "count-again")).clicked() {
                    self.rounds = 0;
                }
                if command(ui, tr!(lang, "rounds-done", rounds = rounds), Key::R) || self.rounds >= rounds {
                    self.rounds = 0;
                    play(cx, view, Action::RoundsDone);
                }
                if command(ui, tr!(lang, "not-recognised"), Key::N) {
                    play(cx, view, Action::NotRecognised);
                }
            }
            if !lay_known {
                self.masked_lay(ui, cx, view);
            }
            let computers_watch = table.present().any(|seat| !table.player(seat).is_human());
            let (text, key) = match guesser {
                Some(_) => (tr!(lang, "give-up"), Key::G),
                None => (tr!(lang, "go-on"), Key::Enter),
            };
            if (!by_hand || computers_watch) && command(ui, text, key) {
                cx.intents.push(Intent::Hurry);
            }
        });
    }

    fn guess(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, seat: Seat, guessers: &[Seat]) {
        let (table, lang) = (&view.table, cx.lang);
        let typed = self.entry(ui, tr!(lang, "type-guess"), false, true);
        let clicked = ui.add(widgets::primary(tr!(lang, "judge-guess"))).clicked() && self.is_guessing();
        if guessers.len() > 1 {
            widgets::note(ui, tr!(lang, "guess-by"));
            for &other in guessers {
                self.guesser = widgets::chip(ui, &name_of(table, other), other == seat)
                    .clicked()
                    .then_some(other)
                    .or(self.guesser);
            }
            // Up and down pick the guesser without leaving the field.
            let moves = ui.input(|input| {
                input.num_presses(Key::ArrowDown) + (guessers.len() - 1) * input.num_presses(Key::ArrowUp)
            });
            if moves > 0 && ui.ctx().text_edit_focused() {
                self.guesser = guessers.iter().cycle().skip_while(|&&other| other != seat).nth(moves).copied();
            }
        }
        let Some(text) = typed.or_else(|| clicked.then(|| std::mem::take(&mut self.text))) else { return };
        self.mistake = match read_throws(&text, table.player(table.turn).level).map(|sequence| sequence.numbers()) {
            Ok(Some(guess)) => {
                play(cx, view, Action::Guess { seat, guess });
                None
            }
            Ok(None) => Some(tr!(lang, "thrown-not-plain")),
            Err(error) => Some(lang.syntax_error(&error, &text).message),
        };
    }
}

/// The last step in words; with real cards that is also what the table must do.
pub fn news(cx: &Cx, view: &PublicView) -> String {
    let (table, lang) = (&view.table, cx.lang);
    let words = |events: &[Event]| events.iter().map(|event| lang.event(event, table)).collect::<Vec<_>>().join(" ");
    match (&table.phase, view.log.last()) {
        (_, None) if table.real_cards => tr!(lang, "deal-now", cards = Setup::hand_size(table.seats.len())),
        (_, None) => tr!(lang, "replay-dealt"),
        (_, Some(undone @ Event::Undone(_))) => lang.event(undone, table),
        (Phase::Performing { wrong_guesses, .. }, _) if !wrong_guesses.is_empty() => {
            let latest = wrong_guesses.iter().rev().take(6).rev();
            tr!(
                lang,
                "wrong-guesses",
                guesses = Vec::from_iter(latest.map(|(seat, guess)| format!("{guess} ({})", name_of(table, *seat))))
                    .join(", ")
            )
        }
        _ => words(&view.last_step),
    }
}

fn headline(cx: &Cx, view: &PublicView) -> String {
    let (table, lang) = (&view.table, cx.lang);
    let name = name_of(table, table.actor());
    match table.phase {
        Phase::Over { .. } => tr!(lang, "prompt-over"),
        _ if view.can_redo && (table.figure_performs() || !table.player(table.actor()).is_human()) => {
            tr!(lang, "prompt-waits", name = name)
        }
        Phase::Performing { .. } if table.humans().all(|seat| seat == table.turn) => {
            tr!(lang, "prompt-computers-guess", name = name)
        }
        Phase::Performing { .. } if table.figure_performs() => tr!(lang, "prompt-figure", name = name),
        Phase::Performing { .. } | Phase::Showing { .. } => tr!(lang, "prompt-performing", name = name),
        _ if !table.player(table.actor()).is_human() => tr!(lang, "prompt-thinks", name = name),
        Phase::Choosing => tr!(lang, "prompt-choosing", name = name),
        Phase::Trick => tr!(lang, "prompt-trick", name = name),
        Phase::Swapping { has_taken: false, .. } => tr!(lang, "prompt-swap", name = name),
        Phase::Swapping { has_taken: true, .. } => tr!(lang, "prompt-discard", name = name),
        Phase::TrickSwap => tr!(lang, "prompt-trick-swap", name = name, cards = lang.cards(table.trick_swap_size())),
        Phase::DrawOffered => tr!(lang, "prompt-draw", name = name),
    }
}

/// With `by_digit`, a player's key is their place in the row of seats.
fn recognisers(ui: &mut Ui, cx: &mut Cx, view: &PublicView, by_digit: bool) {
    let table = &view.table;
    widgets::note(ui, tr!(cx.lang, "recognised-by"));
    for (seat, key) in
        table.present().zip(DIGITS).filter(|&(seat, _)| seat != table.turn && table.player(seat).is_human())
    {
        let name = name_of(table, seat);
        if if by_digit {
            command(ui, name, key)
        } else {
            ui.add(egui::Button::new(name).wrap_mode(egui::TextWrapMode::Extend)).clicked()
        } {
            play(cx, view, Action::RecognisedBy(seat));
        }
    }
}

fn after_the_game(ui: &mut Ui, cx: &mut Cx, table: &Table) {
    let players: Vec<_> = table.present().map(|seat| table.player(seat).clone()).collect();
    // Not on Enter, which the last turn may have been pressing.
    if players.len() > 1 && command(ui, tr!(cx.lang, "rematch"), Key::M) {
        let random = &mut rand::rng();
        let deck = (!table.real_cards).then(|| Setup::shuffled_deck(random));
        cx.intents.push(Intent::StartGame(Setup {
            starter: Setup::propose_starter(&players, random),
            players,
            rules: table.rules,
            deck,
        }));
    }
    for (intent, name) in [
        (Intent::Go(Screen::Setup), tr!(cx.lang, "other-table")),
        (Intent::ReplayGame(None), tr!(cx.lang, "screen-replay")),
    ] {
        cx.intents.extend(ui.button(name).clicked().then_some(intent));
    }
}

fn own_hand(ui: &mut Ui, cx: &mut Cx, views: &Views, seat: Seat) {
    let Some(hand) = &views.seats[seat.0].hand else { return };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::note(ui, tr!(cx.lang, "your-hand"));
        ui.add_space(6.0);
        for &card in hand.iter() {
            let (rect, _) = ui.allocate_exact_size(vec2(1.0, TALL) * 30.0, Sense::hover());
            cards::paint_card(ui.painter(), rect, card, Mark::Plain, None);
        }
        if views.public.table.may_draw_one(seat)
            && ui.button(tr!(cx.lang, "draw-cards", cards = cx.lang.cards(1))).clicked()
        {
            play(cx, &views.public, Action::DrawOne(seat));
        }
    });
}
