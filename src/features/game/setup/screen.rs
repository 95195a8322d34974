//! The set-up screen, on which the cards, the players and the house rules of a game are chosen.

use super::house_rules::house_rules;
use super::player::{PlayerRow, default_name, player_fields, with_person_id};
use super::{ForecastRequest, fill_up_players};
use crate::evening::Person;
use crate::features::game::requests::GameRequest;
use crate::features::game::status::EventStatus;
use crate::rummy::Skill;
use crate::rummy::forecast::Forecast;
use crate::rummy::game::{HouseRules, Match, Player, PlayerKind, Seat, Setup};
use crate::shell::menu;
use crate::shell::preferences::PreferenceChange;
use crate::siteswap::typed;
use crate::stage::portraits;
use crate::store::{Levels, TablePlan};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{GAP, LARGE, MARGIN, RADIUS, bold};
use crate::widgets::window::{Orientation, WindowLayout, control_height, is_compact};
use crate::widgets::{self, Cut, frame, say, tap_areas};
use egui::{Id, Key, Ui, vec2};
use serde::{Deserialize, Serialize};

/// The width of the page while it has only the players.
const FOLDED_WIDTH: f32 = 680.0;
/// The egui id under which the seat of a newly added player is passed to the next frame, in which
/// their name field gets the focus.
const ADDED_PLAYER: &str = "added player";

#[derive(Default)]
pub struct SetupScreen {
    pub state: SetupState,
    /// Everyone's level when the plan was last updated. It is None until the screen is first shown.
    levels: Option<Levels>,
}

/// What has been entered on the set-up screen so far. It outlasts a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SetupState {
    /// The plan is None until the screen is first shown.
    plan: Option<TablePlan>,
    /// The player who begins. While this is None, the next frame proposes one.
    starter: Option<Seat>,
    /// The admitted guests when the plan was last updated.
    guests: Vec<Player>,
    /// Whether the house rules and each player's further choices are unfolded.
    #[serde(default)]
    shows_more: bool,
}

impl SetupScreen {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        event: &EventStatus,
        forecast: Option<&Forecast>,
    ) {
        if let (Some(plan), Some(before)) = (&mut self.state.plan, &self.levels) {
            apply_level_changes(plan, before, &cx.settings.levels);
        }
        if self.levels.as_ref() != Some(&cx.settings.levels) {
            self.levels = Some(cx.settings.levels.clone());
        }
        self.state.draw(ui, cx, event, forecast);
    }
}

/// Copy into the plan each level that differs between `before` and `now`. A level can change during
/// a game.
fn apply_level_changes(plan: &mut TablePlan, before: &Levels, now: &Levels) {
    for player in plan.players.iter_mut().filter(|player| player.is_human()) {
        let id = player.identity();
        if let Some(level) = now.of(&id)
            && before.of(&id) != Some(level)
        {
            player.level = level;
        }
    }
}

impl SetupState {
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, event: &EventStatus, forecast: Option<&Forecast>) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-setup"));
        let plan = self.plan.get_or_insert_with(|| initial_plan(cx, event));
        if self.guests != event.phone_players {
            // If no game has been set up before, the first guests switch the plan to dealt cards.
            if cx.settings.last_table.is_none() && self.guests.is_empty() {
                plan.real_cards = false;
            }
            seat_guests(plan, &self.guests, &event.phone_players);
            self.guests = event.phone_players.clone();
            self.starter = None;
        }
        apply_renames(plan, event);
        tap_areas::buttons_are_about(ui, plan.players.len());

        let simulated_setup = Forecast::computer_only_setup(&build_setup(plan, Seat(0), cx, event));
        let forecast = forecast.filter(|forecast| forecast.is_about(&simulated_setup));
        if forecast.is_none() {
            cx.send(ForecastRequest(simulated_setup));
        }
        let turns = forecast.and_then(Forecast::turns);
        cx.is_moving |= turns.is_none();

        let mut page = frame::body(ui);
        let mut bottom = widgets::row_from_right(ui, page.cut_bottom(control_height(ui)));
        page.cut_bottom(GAP);
        let shows_more = self.shows_more;
        if !shows_more || WindowLayout::of(ui).orientation == Orientation::Upright {
            let page = page.shrink2(vec2((page.width() - FOLDED_WIDTH).max(0.0) / 2.0, 0.0));
            widgets::scrolling(ui, page, "players", |ui| {
                cards_and_players(ui, cx, event, plan, &mut self.starter, shows_more);
                ui.add_space(GAP);
                if shows_more {
                    house_rules(ui, cx, plan, turns);
                } else if plan.rules != HouseRules::default() || plan.games.is_some() {
                    widgets::note(ui, tr!(lang, "setup-has-house-rules"));
                }
            });
        } else {
            let mut right = page.cut_right(if is_compact(ui) {
                frame::panes(ui, 0.0).1.width()
            } else {
                400.0
            });
            page.cut_right(if is_compact(ui) { 12.0 } else { 2.0 * MARGIN });
            if is_compact(ui) {
                right.min.y = frame::page(ui).top();
                page.max.y = frame::page(ui).bottom();
            }
            widgets::scrolling(ui, page, "players", |ui| {
                cards_and_players(ui, cx, event, plan, &mut self.starter, shows_more)
            });
            widgets::scrolling(ui, right, "house rules", |ui| {
                house_rules(ui, cx, plan, turns)
            });
        }
        let starter = *self
            .starter
            .get_or_insert_with(|| Setup::propose_starter(&plan.players, &mut cx.random()));
        if widgets::command(&mut bottom, tr!(lang, "start-game"), Key::Enter) {
            let setup = build_setup(plan, starter, cx, event);
            for (planned, seated) in plan.players.iter_mut().zip(&setup.players) {
                planned.id = Some(seated.identity());
            }
            cx.send(PreferenceChange::LastTable(plan.clone()));
            cx.send(GameRequest::Start(setup));
            self.starter = None;
        }
        if widgets::chip(&mut bottom, &tr!(lang, "setup-more"), shows_more).clicked() {
            self.shows_more = !shows_more;
        }
        menu::corner(ui, cx);
    }
}

/// The plan with which the screen starts: the last table if it is still valid, or else two blank
/// players with real cards.
fn initial_plan(cx: &Cx, event: &EventStatus) -> TablePlan {
    let mut plan = match &cx.settings.last_table {
        Some(last) if build_setup(last, Seat(0), cx, event).check().is_ok() => last.clone(),
        _ => TablePlan {
            real_cards: true,
            players: vec![Player::default(); 2],
            rules: HouseRules::default(),
            games: None,
        },
    };
    apply_level_changes(&mut plan, &Levels::default(), &cx.settings.levels);
    plan
}

/// Add the newly admitted guests to the plan. The first guests replace the players of the last
/// table, unless one of them sat at it.
fn seat_guests(plan: &mut TablePlan, before: &[Player], now: &[Player]) {
    let is_among = |player: &Player, others: &[Player]| {
        others
            .iter()
            .any(|other| other.name == player.name || other.identity() == player.identity())
    };
    if before.is_empty() && !plan.players.iter().any(|player| is_among(player, now)) {
        plan.players.clear();
    } else if plan.players.len() == *Setup::PLAYERS.start() && now.len() > 1 {
        // The blank players who only made up the number give their seats to the guests.
        plan.players
            .retain(|player| !(player.name.is_empty() && player.is_human()));
    }
    for guest in now.iter().filter(|guest| !is_among(guest, before)) {
        if !is_among(guest, &plan.players) && plan.players.len() < *Setup::PLAYERS.end() {
            plan.players.push(guest.clone());
        }
    }
    fill_up_players(&mut plan.players);
}

/// Copy into the plan the new name of each person who was renamed during the last game.
fn apply_renames(plan: &mut TablePlan, event: &EventStatus) {
    for player in plan.players.iter_mut().filter(|player| player.is_human()) {
        let Some(person) = player.id.as_ref().and_then(|id| event.people.get(id)) else {
            continue;
        };
        // A blank field stands for a name like "Player 1", which is then also the person's id. The
        // field stays blank as long as they have that name.
        let has_default_name = player.name.is_empty() && person.name == person.id.0;
        if !person.is_called(&typed::name(&player.name)) && !has_default_name {
            player.name = person.name.clone();
        }
    }
}

/// Turn a plan into a game's set-up. Blank names are filled in, and equal names are made distinct.
fn build_setup(plan: &TablePlan, starter: Seat, cx: &Cx, event: &EventStatus) -> Setup {
    let mut players: Vec<Player> = Vec::new();
    for (seat, player) in plan.players.iter().enumerate() {
        let mut name = typed::name(&player.name);
        if name.is_empty() {
            name = default_name(player, seat, cx.lang);
        }
        let name = Player::free_name(&name, |name| {
            players
                .iter()
                .any(|other| Person::of(other).is_called(name))
        });
        let kind = if plan.real_cards {
            PlayerKind::Human
        } else {
            player.kind
        };
        players.push(with_person_id(
            Player {
                name,
                kind,
                ..player.clone()
            },
            &event.people,
        ));
    }
    Setup {
        players,
        starter,
        rules: plan.rules,
        series: plan
            .games
            .and_then(|games| Match::begin(games, &mut cx.random())),
        deck: (!plan.real_cards).then(|| Setup::shuffled_deck(&mut cx.random())),
    }
}

/// Draw the choice between real and dealt cards, a row for each player, and the buttons that add
/// players.
fn cards_and_players(
    ui: &mut Ui,
    cx: &mut Cx,
    event: &EventStatus,
    plan: &mut TablePlan,
    starter: &mut Option<Seat>,
    shows_more: bool,
) {
    let lang = cx.lang;
    let card_options = [
        (true, tr!(lang, "real-cards")),
        (false, tr!(lang, "dealt-cards")),
    ];
    let have_cards_changed = widgets::choice(ui, &mut plan.real_cards, card_options);
    if have_cards_changed && plan.real_cards {
        plan.players.retain(Player::is_human);
        fill_up_players(&mut plan.players);
        *starter = starter.filter(|seat| seat.0 < plan.players.len());
    }
    let just_added = ui.data_mut(|data| data.remove_temp::<usize>(Id::new(ADDED_PLAYER)));
    widgets::note(
        ui,
        if plan.real_cards {
            tr!(lang, "about-real-cards")
        } else {
            tr!(lang, "about-dealt-cards")
        },
    );
    ui.add_space(GAP);
    say(ui, tr!(lang, "players"), bold(LARGE), cx.palette().text);
    widgets::note(ui, tr!(lang, "about-players"));
    if shows_more {
        widgets::note(ui, tr!(lang, "about-starter"));
    }

    let count = plan.players.len();
    let mut removed_seat = None;
    let mut needs_new_starter = false;
    let seated = build_setup(plan, Seat(0), cx, event).players;
    let figures = cx.settings.cast.group(seated.iter().map(Player::identity));
    for (seat, player) in plan.players.iter_mut().enumerate() {
        if plan.real_cards {
            player.kind = PlayerKind::Human;
        }
        let border_colour = cx.palette().line;
        let fields = |ui: &mut Ui| {
            let id = Id::new(("name", seat));
            let row = PlayerRow {
                id,
                seat,
                real_cards: plan.real_cards,
                shows_all_levels: plan.real_cards && !is_compact(ui),
            };
            if player_fields(ui, cx, event, row, player).changed {
                player.id = None;
            }
            if just_added == Some(seat) && player.is_human() && !WindowLayout::of(ui).by_touch {
                widgets::focus_at_end(ui, id, "");
            }
            if shows_more
                && let Some(figure) =
                    portraits::figure_picker(ui, cx, &seated[seat].name, figures[seat], &figures)
            {
                cx.send(PreferenceChange::Figure(seated[seat].identity(), figure));
            }
            let height = control_height(ui);
            if shows_more
                && widgets::toggle(
                    ui,
                    vec2(112.0, height),
                    &tr!(lang, "mathematician"),
                    player.mathematician,
                )
                .clicked()
            {
                player.mathematician = !player.mathematician;
                needs_new_starter = true;
            }
            if shows_more
                && widgets::toggle(
                    ui,
                    vec2(74.0, height),
                    &tr!(lang, "begins"),
                    *starter == Some(Seat(seat)),
                )
                .clicked()
            {
                *starter = Some(Seat(seat));
            }
            if count > *Setup::PLAYERS.start()
                && icons::button(ui, Icon::Cross, &tr!(lang, "remove-player")).clicked()
            {
                removed_seat = Some(seat);
            }
        };
        if is_compact(ui) {
            let frame = egui::Frame::new()
                .stroke((1.0, border_colour))
                .corner_radius(RADIUS)
                .inner_margin(6);
            frame.show(ui, |ui| ui.horizontal_wrapped(fields));
        } else {
            ui.horizontal(fields);
        }
    }
    ui.horizontal_wrapped(|ui| add_player_buttons(ui, cx, event, plan));
    if let Some(seat) = removed_seat {
        plan.players.remove(seat);
    }
    if needs_new_starter || plan.players.len() != count {
        *starter = None;
    }
}

/// Draw the buttons that add a guest, another human or a computer player, if a seat is free.
fn add_player_buttons(ui: &mut Ui, cx: &Cx, event: &EventStatus, plan: &mut TablePlan) {
    let free_seat = plan.players.len();
    if free_seat >= *Setup::PLAYERS.end() {
        return;
    }
    for guest in &event.phone_players {
        let is_seated = plan.players.iter().any(|player| player.name == guest.name);
        if !is_seated && ui.button(format!("+ {}", guest.name)).clicked() {
            plan.players.push(guest.clone());
        }
    }
    let human = Player {
        kind: PlayerKind::Human,
        level: Default::default(),
        ..Player::default()
    };
    let mut options = vec![(tr!(cx.lang, "add-player"), human)];
    if !plan.real_cards {
        let level = Skill::default().usual_level();
        options.push((
            tr!(cx.lang, "add-computer"),
            Player {
                kind: PlayerKind::Computer,
                level,
                ..Player::default()
            },
        ));
    }
    for (label, player) in options {
        if ui.button(label).clicked() {
            ui.data_mut(|data| data.insert_temp(Id::new(ADDED_PLAYER), free_seat));
            plan.players.push(player);
        }
    }
}
