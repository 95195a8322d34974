//! The table's screen, which shows a game as its players see it. It is drawn from the game's views,
//! and changes the game only by sending requests.

use super::areas::Areas;
use super::board::{Board, paint_flying_cards};
use super::builder::{BuilderPurpose, LayBuilder};
use super::correction::{CorrectionPage, CorrectionState};
use super::dialogs::{DialogOutcome, TableDialog};
use super::flights::{FlyingCard, TablePlace};
use super::panel::{PanelInput, PromptPanel};
use super::private_page::PrivatePage;
use super::table_stage::TableStage;
use crate::contest::Contest;
use crate::features::game::choices;
use crate::features::game::guide::GuideRequest;
use crate::features::game::kept_draft::KeptDraft;
use crate::features::game::requests::TableRequest;
use crate::features::game::status::{EventStatus, GameStatus};
use crate::prompt::{Effect, LayMoment, Prompt};
use crate::rummy::Lay;
use crate::rummy::game::{Entry, Event, Notes, Phase, PublicView, Seat, Turn, Views};
use crate::shell::menu::{self, MenuCommand};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::window::is_compact;
use crate::widgets::{self, frame, icons, tap_areas};
use egui::{Key, Ui};

/// A command in the menu of the top bar.
enum TableCommand {
    Undo,
    Redo,
    Open(TableDialog),
    Go(Screen),
    Contest(usize),
    Choose(Effect),
    SkipGuide,
}

/// How many commands fit into a wide top bar beside the long title of a lay that is being shown.
const COMMANDS_WHILE_SHOWING: usize = 3;

/// The state of the table's screen: which page or dialog is open, and what has been entered there.
#[derive(Default)]
pub struct TableScreen {
    /// The version of the view that was last drawn.
    seen_version: Option<usize>,
    /// One player's private page, which is drawn in place of the table.
    private_page: Option<PrivatePage>,
    /// The builder in which real cards are entered once they have been turned over.
    shown_lay: LayBuilder,
    shown_draft: KeptDraft,
    correction_page: Option<CorrectionPage>,
    /// The number of a turn whose correction page opens in the next frame, and its lay as it was
    /// edited in Judge, if it comes from there.
    pub to_correct: Option<(usize, Option<Lay>)>,
    dialog: Option<TableDialog>,
    panel: PromptPanel,
    table_stage: TableStage,
}

impl TableScreen {
    /// True while people are busy with something that computer players should wait for.
    pub fn is_busy(&self) -> bool {
        self.private_page.is_some()
            || self.correction_page.is_some()
            || self.dialog.is_some()
            || self.panel.is_guessing()
    }

    /// The correction that is being made, if there is one.
    pub fn correction(&self) -> Option<CorrectionState> {
        self.correction_page.as_ref().map(CorrectionPage::state)
    }

    /// Reopens the correction page after a reload. `turn` is the turn that it had reached.
    pub fn resume_correction(&mut self, view: &PublicView, turn: &Turn, state: CorrectionState) {
        self.correction_page = Some(CorrectionPage::resume(turn, state));
        self.seen_version = Some(view.version);
    }

    /// Closes the private page when the table is left, because someone else may be looking when it
    /// comes back.
    pub fn close_private_page(&mut self) {
        self.private_page = None;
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
        self.private_page
            .take_if(|page| status.event.has_hand_on_phone(&view.table, page.seat));
        tap_areas::buttons_are_about(ui, view.table.waiting_for());
        if self.private_page.is_some() || self.correction_page.is_some() {
            tap_areas::count_open_dialog(ui);
        }
        let mut commands = Vec::new();
        if let Some(correction_page) = &mut self.correction_page {
            if !correction_page.draw(ui, cx, views, notes) {
                self.correction_page = None;
            }
        } else if let Some(private_page) = &mut self.private_page {
            for draw in Prompt::for_seat(cx.lang, view, private_page.seat).draws {
                commands.push((
                    MenuCommand::new(draw.label),
                    TableCommand::Choose(draw.effect),
                ));
            }
            if !private_page.draw(ui, cx, views, status, notes) {
                self.private_page = None;
            }
        } else {
            let prompt = status.prompt(cx.lang, view);
            match &prompt.lay {
                Some(field) if field.moment == LayMoment::Shown => {
                    self.draw_bar(
                        ui,
                        cx,
                        view,
                        &tr!(
                            cx.lang,
                            "showing",
                            name = name_of(&view.table, view.table.turn)
                        ),
                    );
                    if widgets::hotkey(ui, Key::C) {
                        // The letter is no card.
                        ui.input_mut(|input| {
                            input
                                .events
                                .retain(|event| !matches!(event, egui::Event::Text(_)))
                        });
                        cx.send(Navigation::Contest(view.table.turns, None));
                    }
                    self.shown_draft.load(
                        notes,
                        field.slot,
                        field.start.as_ref(),
                        &mut self.shown_lay.draft,
                    );
                    let action = self.shown_lay.draw(
                        ui,
                        cx,
                        &view.table,
                        BuilderPurpose::Shown(status.count),
                        |ui, cx| draw_recogniser(ui, cx, view),
                    );
                    self.shown_draft.save(cx, &self.shown_lay.draft);
                    if let Some(action) = action {
                        choices::play(cx, view, action);
                    }
                }
                _ => self.draw_table(
                    ui,
                    cx,
                    &PanelInput {
                        views,
                        status,
                        notes,
                        prompt: &prompt,
                    },
                    flights,
                ),
            }
            commands = menu_commands(cx, view, &status.event, is_compact(ui));
            if status.is_guided && view.table.winners().is_none() {
                commands.retain(|(_, command)| {
                    !matches!(command, TableCommand::Open(TableDialog::Join(_)))
                });
                commands.push((
                    MenuCommand::new(tr!(cx.lang, "guide-skip")),
                    TableCommand::SkipGuide,
                ));
            }
        }
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.draw(ui, cx, view, status) {
                DialogOutcome::Stays => self.dialog = Some(dialog),
                DialogOutcome::Closed => {}
                DialogOutcome::AsksForHand(seat) => self.ask_for_hand(&status.event, seat, views),
                DialogOutcome::OpensHand(seat) => {
                    self.private_page = Some(PrivatePage::open(seat, views))
                }
                DialogOutcome::Corrects(turn) => self.to_correct = Some((turn, None)),
            }
        }
        if let Some(command) = menu::corner_with(ui, cx, commands) {
            self.run_command(cx, view, command);
        }
    }

    /// Opens a player's private page, or warns first if the audience can see the screen.
    fn ask_for_hand(&mut self, event: &EventStatus, seat: Seat, views: &Views) {
        if event.laptop_is_public {
            self.dialog = Some(TableDialog::Exposed(seat));
        } else {
            self.private_page = Some(PrivatePage::open(seat, views));
        }
    }

    /// Updates the stage, and closes or opens pages, to match the present state of the game.
    fn follow(&mut self, cx: &Cx, views: &Views, status: &GameStatus) {
        let view = &views.public;
        self.table_stage
            .follow(cx, view, status, views.figure_trick);
        if self.seen_version != Some(view.version) {
            self.seen_version = Some(view.version);
            self.private_page = self.private_page.take().and_then(|page| page.follow(views));
            // The only human at a table sees their new card on the table itself.
            self.private_page.take_if(|page| {
                status.event.lone_human(view).is_some() && view.table.actor() != page.seat
            });
            self.correction_page.take_if(|page| page.is_done(view));
        }
        if let Some((number, lay)) = self.to_correct.take() {
            let turn = view.turn(number).filter(|turn| turn.can_be_corrected());
            self.correction_page = turn.map(|turn| CorrectionPage::open(turn, lay));
        }
    }

    fn draw_bar(&mut self, ui: &mut Ui, cx: &mut Cx, view: &PublicView, name: &str) {
        // Escape does not leave the game, because it is too easily pressed by accident.
        if frame::back_button_and_title(ui, cx, name)
            && !ui.input(|input| input.key_pressed(Key::Escape))
        {
            cx.send(Navigation::Back);
        }
        if is_compact(ui) {
            let undo = |ui: &mut Ui| {
                icons::button(ui, Icon::Undo, &tr!(cx.lang, "undo")).clicked()
                    || widgets::hotkey(ui, Key::Z)
            };
            if frame::bar_end(ui, true)
                .add_enabled_ui(!view.last_step.is_empty(), undo)
                .inner
            {
                self.run_command(cx, view, TableCommand::Undo);
            }
        }
    }

    fn draw_table(&mut self, ui: &mut Ui, cx: &mut Cx, input: &PanelInput, flights: &[FlyingCard]) {
        let &PanelInput { views, status, .. } = input;
        let view = &views.public;
        let name = if view.table.winners().is_some() {
            tr!(cx.lang, "game-over")
        } else {
            let turn = tr!(cx.lang, "turn-number", turn = view.table.turns);
            match &view.table.series {
                _ if view.table.is_last_round => format!("{turn} · {}", tr!(cx.lang, "last-round")),
                Some(progress) => {
                    let game = tr!(
                        cx.lang,
                        "game-of",
                        number = progress.number(),
                        games = progress.games
                    );
                    format!("{turn} · {game}")
                }
                None => turn,
            }
        };
        self.draw_bar(ui, cx, view, &name);
        let mut hand_to_open = None;
        let areas = Areas::around(ui, view, "prompt", |ui| {
            hand_to_open = self.panel.draw(ui, cx, input)
        });
        let board = Board::draw(
            ui,
            cx,
            &areas,
            view,
            &status.event,
            &mut self.table_stage,
            flights,
        );
        self.table_stage.draw(ui, cx, areas.stage, view, status);
        if let Some(seat) = hand_to_open {
            self.ask_for_hand(&status.event, seat, views);
        }
        paint_flying_cards(ui, &board, flights);
        if view.table.winners().is_some() {
            return;
        }
        match board.tapped {
            Some(TablePlace::Hand(seat)) => {
                self.dialog = Some(TableDialog::Player(
                    seat,
                    view.table.player(seat).name.clone(),
                ))
            }
            Some(TablePlace::Stock) if view.table.real_cards => {
                self.dialog = Some(TableDialog::Stock)
            }
            _ => {}
        }
    }

    fn run_command(&mut self, cx: &mut Cx, view: &PublicView, command: TableCommand) {
        match command {
            TableCommand::Undo
                if !view.table.real_cards
                    && view.last_step.iter().any(Event::shows_hidden_card) =>
            {
                self.dialog = Some(TableDialog::Undo)
            }
            TableCommand::Undo => cx.send(TableRequest::Play(Entry::Undo, view.version)),
            TableCommand::Redo => cx.send(TableRequest::Play(Entry::Redo, view.version)),
            TableCommand::Open(dialog) => self.dialog = Some(dialog),
            TableCommand::Contest(turn) => cx.send(Navigation::Contest(turn, None)),
            TableCommand::Go(screen) => cx.send(Navigation::Go(screen)),
            TableCommand::SkipGuide => cx.send(GuideRequest::Skip),
            TableCommand::Choose(effect) => choices::carry_out(cx, view, &effect),
        }
    }
}

/// Says who has recognised the cards that are being turned over, so that a slip is noticed.
fn draw_recogniser(ui: &mut Ui, cx: &Cx, view: &PublicView) {
    if let Phase::Showing {
        recogniser: Some(seat),
        ..
    } = view.table.phase
    {
        widgets::note(ui, cx.lang.event(&Event::Recognised(seat), &view.table));
    }
}

/// The commands of the top bar. On a phone, undo has a button of its own and is left out here.
fn menu_commands(
    cx: &Cx,
    view: &PublicView,
    event: &EventStatus,
    is_compact: bool,
) -> Vec<(MenuCommand, TableCommand)> {
    let lang = cx.lang;
    let keyed = |label, key, is_enabled| MenuCommand {
        key: Some(key),
        is_enabled,
        ..MenuCommand::new(label)
    };
    let (event_label, waiting, event_screen) = match (event.tournament_tasks, event.waiting) {
        (Some(0), _) => (tr!(lang, "screen-tournament"), 0, Screen::Tournament),
        (Some(count), _) => (
            tr!(lang, "tournament-waiting", count = count),
            count,
            Screen::Tournament,
        ),
        (None, 0) => (tr!(lang, "lobby"), 0, Screen::Lobby),
        (None, count) => (
            tr!(lang, "lobby-waiting", count = count),
            count,
            Screen::Lobby,
        ),
    };
    let mut commands = Vec::new();
    if !is_compact {
        commands.push((
            keyed(tr!(lang, "undo"), Key::Z, !view.last_step.is_empty()),
            TableCommand::Undo,
        ));
    }
    // Otherwise the stage has this button.
    if (is_compact || matches!(view.table.phase, Phase::Showing { .. }))
        && let Some(contest) = Contest::latest(view)
    {
        commands.push((
            MenuCommand::new(tr!(lang, "contest")),
            TableCommand::Contest(contest.turn),
        ));
    }
    commands.push((
        keyed(tr!(lang, "redo"), Key::Y, view.can_redo),
        TableCommand::Redo,
    ));
    commands.push((
        keyed(tr!(lang, "log"), Key::L, true),
        TableCommand::Open(TableDialog::Log),
    ));
    if view.table.winners().is_none() {
        commands.push((
            MenuCommand::folded(tr!(lang, "join")),
            TableCommand::Open(TableDialog::Join(Default::default())),
        ));
    }

    let is_solo = event.lone_human(view).is_some()
        && event_screen == Screen::Lobby
        && waiting == 0
        && event.phone_players.is_empty()
        && !event.is_followed_elsewhere;
    if !is_solo {
        commands.push((
            MenuCommand {
                is_urgent: waiting > 0,
                ..MenuCommand::new(event_label)
            },
            TableCommand::Go(event_screen),
        ));
        commands.push((
            MenuCommand::folded(tr!(lang, "camera")),
            TableCommand::Go(Screen::Camera),
        ));
    }
    commands.push((
        MenuCommand::folded(tr!(lang, "screen-rules")),
        TableCommand::Go(Screen::Rules),
    ));
    if matches!(view.table.phase, Phase::Showing { .. }) {
        for (command, _) in commands.iter_mut().skip(COMMANDS_WHILE_SHOWING) {
            command.is_folded = true;
        }
    }
    commands
}
