//! The table: a game as its players see it. It is drawn from views, and answers with intents.

use super::areas::Areas;
use super::board::Board;
use super::correction::CorrectionState;
use super::dialogs::DialogOutcome;
use super::flights::{FlyingCard, TablePlace};
use super::panel::Situation;
use super::table_stage::TableStage;
use crate::features::game::choices;
use crate::features::game::requests::TableRequest;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::prompt::{Effect, LayMoment, Prompt};
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::widgets;
use crate::widgets::{frame, icons, tap_areas};

use crate::shell::screen::Screen;

use crate::rummy::Lay;
use crate::rummy::game::{Entry, Event, Notes, Phase, PublicView, Seat, Turn, Views};
use crate::shell::menu::MenuCommand;
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::window::is_compact;

use super::builder::{LayBuilder, Purpose};
use super::correction::CorrectionPage;
use super::dialogs::TableDialog;
use super::panel::PromptPanel;
use super::private_page::PrivatePage;
use crate::features::game::kept_draft::KeptDraft;
use egui::{Key, Ui};

/// What the top bar offers.
enum Tool {
    Undo,
    Redo,
    Open(TableDialog),
    Go(Screen),
    Choose(Effect),
}

#[derive(Default)]
pub struct TableScreen {
    /// The version of the view that was last drawn.
    seen: Option<usize>,
    /// Someone's own page, in place of the table.
    curtain: Option<PrivatePage>,
    /// Real cards that are being shown.
    showing: LayBuilder,
    shown_draft: KeptDraft,
    correcting: Option<CorrectionPage>,
    /// A turn that is to be corrected, and what Judge has made of its lay.
    pub to_correct: Option<(usize, Option<Lay>)>,
    dialog: Option<TableDialog>,
    prompt: PromptPanel,
    table_stage: TableStage,
}

impl TableScreen {
    /// True while people are busy with something that computer players should wait for.
    pub fn is_busy(&self) -> bool {
        self.curtain.is_some() || self.correcting.is_some() || self.dialog.is_some() || self.prompt.is_guessing()
    }

    /// The correction that is being made, if there is one.
    pub fn correction(&self) -> Option<CorrectionState> {
        self.correcting.as_ref().map(CorrectionPage::state)
    }

    /// Goes on with a correction after a reload. `turn` is the one that it had reached.
    pub fn resume_correction(&mut self, view: &PublicView, turn: &Turn, state: CorrectionState) {
        (self.correcting, self.seen) = (Some(CorrectionPage::resume(turn, state)), Some(view.version));
    }

    /// Whoever looks when the table comes back may be someone else.
    pub fn close_curtain(&mut self) {
        self.curtain = None;
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        views: &Views,
        status: &GameStatus,
        notes: &Notes,
        flights: &[FlyingCard],
    ) {
        let view = &views.public;
        self.follow(cx, views, status);
        self.curtain.take_if(|curtain| status.event.has_hand_on_phone(&view.table, curtain.seat));
        tap_areas::buttons_are_about(ui, view.table.moment());
        if self.curtain.is_some() || self.correcting.is_some() {
            tap_areas::count_sheet(ui);
        }
        let mut commands = Vec::new();
        if let Some(correcting) = &mut self.correcting {
            if !correcting.draw(ui, cx, views, notes) {
                self.correcting = None;
            }
        } else if let Some(curtain) = &mut self.curtain {
            for draw in Prompt::for_seat(cx.lang, view, curtain.seat).draws {
                commands.push((MenuCommand::new(draw.label), Tool::Choose(draw.effect)));
            }
            if !curtain.draw(ui, cx, views, notes) {
                self.curtain = None;
            }
        } else {
            let prompt = status.prompt(cx.lang, view);
            match &prompt.lay {
                Some(field) if field.moment == LayMoment::Shown => {
                    self.bar(ui, cx, view, &tr!(cx.lang, "showing", name = name_of(&view.table, view.table.turn)));
                    self.shown_draft.load(notes, field.slot, field.start.as_ref(), &mut self.showing.draft);
                    let action = self.showing.draw(ui, cx, &view.table, Purpose::Shown(status.count), |_, _| {});
                    self.shown_draft.save(cx, &self.showing.draft);
                    if let Some(action) = action {
                        choices::play(cx, view, action);
                    }
                }
                _ => self.table(ui, cx, &Situation { views, status, notes, prompt: &prompt }, flights),
            }
            commands = tools(cx, view, status.event.waiting, is_compact(ui));
        }
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.draw(ui, cx, view, status) {
                DialogOutcome::Stays => self.dialog = Some(dialog),
                DialogOutcome::Closed => {}
                DialogOutcome::AsksForHand(seat) => self.ask_for_hand(&status.event, seat, views),
                DialogOutcome::OpensHand(seat) => self.curtain = Some(PrivatePage::open(seat, views)),
                DialogOutcome::Corrects(turn) => self.to_correct = Some((turn, None)),
            }
        }
        if let Some(tool) = menu::corner_with(ui, cx, commands) {
            self.take_up(cx, view, tool);
        }
    }

    fn ask_for_hand(&mut self, event: &EventStatus, seat: Seat, views: &Views) {
        if event.laptop_is_public {
            self.dialog = Some(TableDialog::Exposed(seat));
        } else {
            self.curtain = Some(PrivatePage::open(seat, views));
        }
    }

    /// Brings what is open in line with a game that has moved on.
    fn follow(&mut self, cx: &Cx, views: &Views, status: &GameStatus) {
        let view = &views.public;
        self.table_stage.follow(cx, view, status, views.trick_on_stage);
        if self.seen.replace(view.version) != Some(view.version) {
            self.curtain = self.curtain.take().and_then(|curtain| curtain.follow(views));
            // A player who is alone sees the new card on the table.
            self.curtain
                .take_if(|curtain| status.event.lone_human(view).is_some() && view.table.actor() != curtain.seat);
            self.correcting.take_if(|correcting| correcting.is_done(view));
        }
        if let Some((turn, lay)) = self.to_correct.take() {
            self.correcting =
                view.turn(turn).filter(|turn| turn.can_be_corrected()).map(|turn| CorrectionPage::open(turn, lay));
        }
    }

    fn bar(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, name: &str) {
        // Escape is pressed too easily to take a table out of its game.
        if frame::way_back(ui, cx, name) && !ui.input(|input| input.key_pressed(Key::Escape)) {
            cx.send(Navigation::Back);
        }
        if is_compact(ui) {
            let undo = |ui: &mut Ui| {
                icons::button(ui, Icon::Undo, &tr!(cx.lang, "undo")).clicked() || widgets::hotkey(ui, Key::Z)
            };
            if frame::bar_end(ui, true).add_enabled_ui(!view.last_step.is_empty(), undo).inner {
                self.take_up(cx, view, Tool::Undo);
            }
        }
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Cx, situation: &Situation, flights: &[FlyingCard]) {
        let &Situation { views, status, .. } = situation;
        let view = &views.public;
        let name = if view.table.winners().is_some() {
            tr!(cx.lang, "game-over")
        } else {
            let turn = tr!(cx.lang, "turn-number", turn = view.table.turns);
            let series = view
                .table
                .series
                .as_ref()
                .map(|series| tr!(cx.lang, "game-of", number = series.number(), games = series.games));
            Vec::from_iter([turn].into_iter().chain(series)).join(" · ")
        };
        self.bar(ui, cx, view, &name);
        let mut opens = None;
        let areas = Areas::around(ui, view, "prompt", |ui| opens = self.prompt.draw(ui, cx, situation));
        let board = Board::draw(ui, cx, &areas, view, &status.event, &mut self.table_stage, flights);
        self.table_stage.draw(ui, cx, areas.stage, view, status);
        opens.into_iter().for_each(|seat| self.ask_for_hand(&status.event, seat, views));
        super::board::paint_flying_cards(ui, &board, flights);
        match board.tapped.filter(|_| view.table.winners().is_none()) {
            Some(TablePlace::Hand(seat)) => {
                self.dialog = Some(TableDialog::Player(seat, view.table.player(seat).name.clone()))
            }
            Some(TablePlace::Stock) if view.table.real_cards => self.dialog = Some(TableDialog::Stock),
            _ => {}
        }
    }

    fn take_up(&mut self, cx: &mut Cx, view: &PublicView, tool: Tool) {
        match tool {
            Tool::Undo if !view.table.real_cards && view.last_step.iter().any(Event::shows_hidden_card) => {
                self.dialog = Some(TableDialog::Undo)
            }
            Tool::Undo => cx.send(TableRequest::Play(Entry::Undo, view.version)),
            Tool::Redo => cx.send(TableRequest::Play(Entry::Redo, view.version)),
            Tool::Open(dialog) => self.dialog = Some(dialog),
            Tool::Go(screen) => cx.send(Navigation::Go(screen)),
            Tool::Choose(effect) => choices::carry_out(cx, view, &effect),
        }
    }
}

/// On a phone, undo has a button of its own.
fn tools(cx: &Cx, view: &PublicView, waiting: usize, is_compact: bool) -> Vec<(MenuCommand, Tool)> {
    let lang = cx.lang;
    let keyed = |label, key, is_enabled| MenuCommand { key: Some(key), is_enabled, ..MenuCommand::new(label) };
    let lobby = if waiting == 0 { tr!(lang, "lobby") } else { tr!(lang, "lobby-waiting", count = waiting) };
    let tools = [
        (!is_compact).then(|| (keyed(tr!(lang, "undo"), Key::Z, !view.last_step.is_empty()), Tool::Undo)),
        Some((keyed(tr!(lang, "redo"), Key::Y, view.can_redo), Tool::Redo)),
        Some((keyed(tr!(lang, "log"), Key::L, true), Tool::Open(TableDialog::Log))),
        view.table
            .winners()
            .is_none()
            .then(|| (MenuCommand::new(tr!(lang, "join")), Tool::Open(TableDialog::Join(Default::default())))),
        Some((MenuCommand { is_urgent: waiting > 0, ..MenuCommand::new(lobby) }, Tool::Go(Screen::Lobby))),
        Some((MenuCommand::new(tr!(lang, "camera")), Tool::Go(Screen::Camera))),
        Some((MenuCommand::new(tr!(lang, "screen-rules")), Tool::Go(Screen::Rules))),
    ];
    // While cards are turned over, the title needs the room of all but the first three.
    let is_crowded = !is_compact && matches!(view.table.phase, Phase::Showing { .. });
    // In a match it needs that of the last two.
    let count = if is_crowded {
        3
    } else if !is_compact && view.table.series.is_some() {
        5
    } else {
        usize::MAX
    };
    tools.into_iter().flatten().take(count).collect()
}
