//! The panel that draws the table's prompt: who must do what now, with one obvious button.

mod performance;
mod trick;

use crate::features::game::choices;
use crate::features::game::guide;
use crate::features::game::kept_draft::KeptText;
use crate::features::game::requests::ReplayRequest;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::prompt::{Choice, LayField, Prompt};
use crate::rummy::game::Event;
use crate::rummy::game::{Notes, PublicView, Refusal, Seat, Table, Views};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::{Lang, name_of, tr};
use crate::widgets::cards::{CARD_ASPECT, Mark};
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, LARGE, SMALL, THUMB, bold, regular};
use crate::widgets::window::is_compact;
use crate::widgets::{self, cards, say};
use egui::{Key, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

/// Everything that the prompt panel is drawn from.
pub struct PanelInput<'a> {
    pub views: &'a Views,
    pub status: &'a GameStatus,
    pub notes: &'a Notes,
    pub prompt: &'a Prompt,
}

#[derive(Default)]
pub struct PromptPanel {
    guess: KeptText,
    masked_lay: KeptText,
    /// The version of the view on which unreadable text was typed, and the error message for it.
    mistake: Option<(usize, String)>,
    /// The player whose guess is being typed, if the user has chosen one.
    guesser: Option<Seat>,
    /// The list of tricks, or the pad for a guess, is open.
    is_picking: bool,
}

impl PromptPanel {
    pub fn is_guessing(&self) -> bool {
        self.is_picking || !self.guess.is_blank()
    }

    /// Draws the panel. Returns the seat whose private page is to open, if any.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, input: &PanelInput) -> Option<Seat> {
        let &PanelInput {
            views,
            status,
            prompt,
            ..
        } = input;
        let lang = cx.lang;
        let palette = cx.palette();
        let view = &views.public;
        let table = &view.table;
        let (size, headline_size) = if is_compact(ui) {
            (SMALL, BODY + 1.0)
        } else {
            (BODY, LARGE + 2.0)
        };
        if let Some(explanation) = &status.explanation {
            guide::draw_text(ui, cx, explanation);
            if guide::draw_buttons(ui, cx, view, explanation) {
                self.is_picking = false;
                if let Some(Event::WrongGuess(_, guess)) = view.last_step.last() {
                    say(
                        ui,
                        tr!(lang, "guide-wrong-guess", guess = guess.to_string()),
                        bold(size),
                        palette.bad,
                    );
                }
                return None;
            }
        }
        let news = lang.news(view);
        let headline = prompt.headline.as_deref().unwrap_or_default();
        say(ui, &news, regular(size), palette.text);
        if let Some(clues) = lang.clues(table) {
            say(ui, clues, bold(size), palette.good);
        }
        say(ui, headline, bold(headline_size), palette.highlight);
        cx.announcement = format!("{news} {headline}");

        self.is_picking = false;
        if prompt.guess.is_none() {
            self.guess = KeptText::default();
        }
        let mut opens = None;
        if table.naming().is_some() {
            ui.horizontal_wrapped(|ui| self.draw_while_a_trick_is_shown(ui, cx, view, prompt));
        } else if table.guessing().is_some() {
            self.draw_while_juggling(ui, cx, input);
        } else if ui
            .horizontal_wrapped(|ui| self.draw_between_performances(ui, cx, input))
            .inner
        {
            opens = Some(table.actor());
        }
        draw_shouted_first(ui, cx, view, &prompt.shouted_first);

        if let Some(mistake) = self.mistake_to_show(lang, views) {
            say(ui, mistake, regular(size), palette.bad);
        }
        // A locked phone cannot tell its player that they are due, so the table says so.
        let actor = table.player(table.actor());
        if table.winners().is_none() && status.event.away.contains(&actor.identity()) {
            say(
                ui,
                tr!(lang, "phone-is-away", name = &actor.name),
                bold(size),
                palette.bad,
            );
        }
        // On a phone, the figure needs the room of the hand while its pattern or trick is guessed.
        let is_crowded = is_compact(ui) && (table.guessing().is_some() || table.naming().is_some());
        if table.winners().is_none()
            && !is_crowded
            && let Some(seat) = status.event.lone_human(view)
            && draw_lone_hand(ui, cx, input, seat)
        {
            opens = opens.or(Some(seat));
        }
        opens
    }

    fn mistake_to_show(&self, lang: Lang, views: &Views) -> Option<String> {
        match (&self.mistake, &views.refusal) {
            (Some((version, mistake)), _) if *version == views.public.version => {
                Some(mistake.clone())
            }
            // The correction's own page explains a misfit.
            (_, None | Some(Refusal::Misfit(_))) => None,
            (_, Some(refusal)) => Some(lang.refusal(refusal)),
        }
    }

    /// Draws the choices while nobody is juggling. Returns true if the private page of the player
    /// who is due is to open.
    fn draw_between_performances(&mut self, ui: &mut Ui, cx: &mut Cx, input: &PanelInput) -> bool {
        let view = &input.views.public;
        let prompt = input.prompt;
        let mut opens =
            prompt.needs_hand.is_some() && open_hand_button(ui, cx, view, &input.status.event);
        choices::buttons(ui, cx, view, &prompt.choices);
        self.draw_trick(ui, cx, view, prompt);
        if let Some(field) = &prompt.lay {
            opens = widgets::command(
                ui,
                tr!(cx.lang, "behind-curtain"),
                choices::key_of(LayField::KEY),
            );
            self.draw_masked_lay(ui, cx, input, field);
        }
        if view.table.winners().is_some() {
            draw_after_the_game(ui, cx, view);
        }
        opens
    }

    /// Returns the player whose guess it is: whoever was chosen, or else the likeliest.
    fn guesser_among(&self, guessers: &[Seat]) -> Option<Seat> {
        self.guesser
            .filter(|seat| guessers.contains(seat))
            .or(guessers.first().copied())
    }

    /// Draws a chip for each player who may be guessing, in the order of their seats.
    fn choose_guesser(&mut self, ui: &mut Ui, table: &Table, guessers: &[Seat]) {
        let chosen = self.guesser_among(guessers);
        for seat in table.present().filter(|seat| guessers.contains(seat)) {
            if widgets::chip(ui, &name_of(table, seat), Some(seat) == chosen).clicked() {
                self.guesser = Some(seat);
            }
        }
    }
}

/// Draws the button that opens the hand of the player who is due. Returns true if it was pressed.
fn open_hand_button(ui: &mut Ui, cx: &Cx, view: &PublicView, event: &EventStatus) -> bool {
    let lang = cx.lang;
    let name = name_of(&view.table, view.table.actor());
    if event.has_hand_on_phone(&view.table, view.table.actor()) {
        widgets::note(ui, tr!(lang, "plays-on-phone", name = name));
        return false;
    }
    match event.lone_human(view) {
        Some(_) => widgets::command(ui, tr!(lang, "choose-cards"), Key::Enter),
        // The key is not Enter, which the last player may still be pressing.
        None => widgets::command(ui, tr!(lang, "open-hand", name = name), Key::O),
    }
}

/// Draws a button for each player who may have recognised the pattern. With `has_keys`, each
/// player's digit presses their button.
fn draw_recognisers(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &PublicView,
    recognisers: &[Choice],
    has_keys: bool,
) {
    if !recognisers.is_empty() {
        widgets::note(ui, tr!(cx.lang, "recognised-by"));
    }
    for choice in recognisers {
        let name = choice.short_label.clone().unwrap_or_default();
        let is_chosen = if has_keys {
            widgets::named_command(
                ui,
                true,
                [name, choice.label.clone()],
                choices::key_of(choice.key),
            )
        } else {
            widgets::named_button(ui, &name, &choice.label)
        };
        if is_chosen {
            choices::carry_out(cx, view, &choice.effect);
        }
    }
}

/// Draws a chip for each player who may have shouted first. The chips have no shortcuts here,
/// because the digits belong to the swap.
fn draw_shouted_first(ui: &mut Ui, cx: &mut Cx, view: &PublicView, shouters: &[Choice]) {
    if shouters.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        widgets::note(ui, tr!(cx.lang, "shouted-first"));
        for choice in shouters {
            if widgets::chip(ui, choice.short_label.as_deref().unwrap_or_default(), false).clicked()
            {
                choices::carry_out(cx, view, &choice.effect);
            }
        }
    });
}

fn draw_after_the_game(ui: &mut Ui, cx: &mut Cx, view: &PublicView) {
    if ui.button(tr!(cx.lang, "other-table")).clicked() {
        cx.send(Navigation::Go(Screen::Setup));
    }
    if ui.button(tr!(cx.lang, "screen-replay")).clicked() {
        cx.send(ReplayRequest::Open(None));
    }
    if !view.table.played.is_empty() && ui.button(tr!(cx.lang, "learn-take-home")).clicked() {
        cx.send(Navigation::Learn(crate::lesson::of_game(view)));
    }
}

/// Draws the hand of the only human at the table. Returns true if it was tapped, which people do
/// when they want to play a card.
fn draw_lone_hand(ui: &mut Ui, cx: &mut Cx, input: &PanelInput, seat: Seat) -> bool {
    let views = input.views;
    let Some(hand) = views.seats[seat.0]
        .hand
        .as_ref()
        .filter(|hand| !hand.is_empty())
    else {
        return false;
    };
    let name = tr!(cx.lang, "your-hand");
    let mut hand_area = Rect::NOTHING;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if !is_compact(ui) {
            widgets::note(ui, &name);
            ui.add_space(6.0);
        }
        for &card in hand.iter() {
            let (rect, _) =
                ui.allocate_exact_size(vec2(1.0 / CARD_ASPECT, 1.0) * THUMB, Sense::hover());
            cards::paint_card(ui.painter(), rect, card, Mark::Plain, None);
            hand_area |= rect;
        }
        // On a phone, the draw of rule R18 is in the menu of the private page instead.
        for draw in &input.prompt.draws {
            if !is_compact(ui) && ui.button(&draw.label).clicked() {
                choices::carry_out(cx, &views.public, &draw.effect);
            }
        }
    });
    let response = ui.interact(hand_area, ui.id().with("own hand"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    response.clicked()
}
