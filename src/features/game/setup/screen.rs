//! Setting up a game: the cards, the players and the house rules.

use super::ForecastRequest;
use super::player::PlayerRow;
use super::player::{identified, player_fields, stand_in_name};
use crate::features::game::requests::GameRequest;
use crate::features::game::status::EventStatus;
use crate::shell::menu;
use crate::shell::navigation::Navigation;
use crate::shell::preferences::Preference;
use crate::stage::portraits;
use crate::widgets;
use crate::widgets::{frame, icons, tap_areas};

use super::house_rules::house_rules;
use crate::evening::Person;
use crate::rummy::Skill;
use crate::rummy::forecast::Forecast;
use crate::rummy::game::{HouseRules, Match, Player, PlayerKind, Seat, Setup};
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::store::{Levels, TablePlan};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{GAP, LARGE, MARGIN, RADIUS, bold};
use crate::widgets::window::{Orientation, WindowLayout};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Cut, say};
use egui::{Id, Key, Ui, vec2};
use serde::{Deserialize, Serialize};

#[derive(Default)]
pub struct SetupScreen {
    pub state: SetupState,
    /// Everyone's level, as far as the plan has followed them. None until the screen is first shown.
    levels: Option<Levels>,
}

/// What has been entered so far.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SetupState {
    /// None until the screen is first shown.
    plan: Option<TablePlan>,
    starter: Option<Seat>,
    /// The admitted guests, as far as the plan has followed them.
    guests: Vec<Player>,
}

impl SetupScreen {
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, event: &EventStatus, forecast: Option<&Forecast>) {
        if let (Some(plan), Some(before)) = (&mut self.state.plan, &self.levels) {
            follow_levels(plan, before, &cx.settings.levels);
        }
        if self.levels.as_ref() != Some(&cx.settings.levels) {
            self.levels = Some(cx.settings.levels.clone());
        }
        self.state.draw(ui, cx, event, forecast);
    }
}

/// Whoever's level has changed since, as it can during a game, has the new one in the plan too.
fn follow_levels(plan: &mut TablePlan, before: &Levels, now: &Levels) {
    for player in plan.players.iter_mut().filter(|player| player.is_human()) {
        let id = player.identity();
        if let Some(level) = now.of(&id).filter(|&level| before.of(&id) != Some(level)) {
            player.level = level;
        }
    }
}

impl SetupState {
    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, event: &EventStatus, forecast: Option<&Forecast>) {
        let lang = cx.lang;
        menu::heading(ui, cx, &tr!(lang, "screen-setup"));
        let first_table = || TablePlan {
            real_cards: true,
            players: vec![Player::default(); 2],
            rules: HouseRules::default(),
            games: None,
        };
        let usable = |plan: &TablePlan| setup(plan, Seat(0), cx, event).check().is_ok();
        let plan = self.plan.get_or_insert_with(|| {
            let mut plan = cx.settings.last_table.clone().filter(usable).unwrap_or_else(first_table);
            follow_levels(&mut plan, &Levels::default(), &cx.settings.levels);
            plan
        });
        if self.guests != event.phone_players {
            plan.real_cards &= cx.settings.last_table.is_some() || !self.guests.is_empty();
            seat_guests(plan, &self.guests, &event.phone_players);
            (self.guests, self.starter) = (event.phone_players.clone(), None);
        }
        follow_renames(plan, event);
        tap_areas::buttons_are_about(ui, plan.players.len());
        let stand_ins = Forecast::stand_ins(&setup(plan, Seat(0), cx, event));
        let forecast = forecast.filter(|forecast| forecast.is_about(&stand_ins));
        cx.send_all(forecast.is_none().then_some(ForecastRequest(stand_ins)));
        let turns = forecast.and_then(Forecast::turns);
        cx.is_moving |= turns.is_none();

        let mut page = frame::body(ui);
        let mut bottom = widgets::row_from_right(ui, page.cut_bottom(touch(ui)));
        page.cut_bottom(GAP);
        if WindowLayout::of(ui).shape == Orientation::Upright {
            widgets::scrolling(ui, page, "players", |ui| {
                players(ui, cx, event, plan, &mut self.starter);
                ui.add_space(GAP);
                house_rules(ui, cx, plan, turns);
            });
        } else {
            let mut right = page.cut_right(if is_compact(ui) { frame::panes(ui, 0.0).1.width() } else { 400.0 });
            page.cut_right(if is_compact(ui) { 12.0 } else { 2.0 * MARGIN });
            if is_compact(ui) {
                (right.min.y, page.max.y) = (frame::page(ui).top(), frame::page(ui).bottom());
            }
            widgets::scrolling(ui, page, "players", |ui| players(ui, cx, event, plan, &mut self.starter));
            widgets::scrolling(ui, right, "house rules", |ui| house_rules(ui, cx, plan, turns));
        }
        let starter = *self.starter.get_or_insert_with(|| Setup::propose_starter(&plan.players, &mut cx.random()));
        if widgets::command(&mut bottom, tr!(lang, "start-game"), Key::Enter) {
            let setup = setup(plan, starter, cx, event);
            plan.players
                .iter_mut()
                .zip(&setup.players)
                .for_each(|(planned, seated)| planned.id = Some(seated.identity()));
            cx.send(Preference::LastTable(plan.clone()));
            cx.send(GameRequest::Start(setup));
            self.starter = None;
        }
        if bottom.button(tr!(lang, "screen-rules")).clicked() {
            cx.send(Navigation::Go(Screen::Rules));
        }
        menu::corner(ui, cx);
    }
}

/// Newly admitted guests sit down. They replace the last table, unless it was already theirs.
fn seat_guests(plan: &mut TablePlan, before: &[Player], now: &[Player]) {
    let is_among = |player: &Player, others: &[Player]| {
        others.iter().any(|other| other.name == player.name || other.identity() == player.identity())
    };
    if before.is_empty() && !plan.players.iter().any(|player| is_among(player, now)) {
        plan.players.clear();
    } else if plan.players.len() == *Setup::PLAYERS.start() && now.len() > 1 {
        plan.players.retain(|player| !(player.name.is_empty() && player.is_human()));
    }
    for guest in now.iter().filter(|guest| !is_among(guest, before)) {
        if !is_among(guest, &plan.players) && plan.players.len() < *Setup::PLAYERS.end() {
            plan.players.push(guest.clone());
        }
    }
    plan.players.resize(plan.players.len().max(*Setup::PLAYERS.start()), Player::default());
}

/// Whoever was renamed in the last game has the new name here too.
fn follow_renames(plan: &mut TablePlan, event: &EventStatus) {
    for player in plan.players.iter_mut().filter(|player| player.is_human()) {
        let person = player.id.as_ref().and_then(|id| event.people.get(id));
        // A blank field stands for a name like "Player 1", which is then also who they are.
        let is_renamed = |person: &&Person| {
            !person.is_called(&typed::name(&player.name)) && (!player.name.is_empty() || person.name != person.id.0)
        };
        if let Some(person) = person.filter(is_renamed) {
            player.name = person.name.clone();
        }
    }
}

/// Blank names are filled in, and equal ones told apart.
fn setup(plan: &TablePlan, starter: Seat, cx: &Cx, event: &EventStatus) -> Setup {
    let mut players: Vec<Player> = Vec::new();
    for (seat, player) in plan.players.iter().enumerate() {
        let mut name = typed::name(&player.name);
        if name.is_empty() {
            name = stand_in_name(player, seat, cx.lang);
        }
        let name = Player::free_name(&name, |name| players.iter().any(|other| Person::of(other).is_called(name)));
        let kind = if plan.real_cards { PlayerKind::Human } else { player.kind };
        players.push(identified(Player { name, kind, ..player.clone() }, &event.people));
    }
    Setup {
        players,
        starter,
        rules: plan.rules,
        series: plan.games.and_then(|games| Match::begin(games, &mut cx.random())),
        deck: (!plan.real_cards).then(|| Setup::shuffled_deck(&mut cx.random())),
    }
}

fn players(ui: &mut Ui, cx: &mut Cx, event: &EventStatus, plan: &mut TablePlan, starter: &mut Option<Seat>) {
    let lang = cx.lang;
    if widgets::choice(ui, &mut plan.real_cards, [(true, tr!(lang, "real-cards")), (false, tr!(lang, "dealt-cards"))])
        && plan.real_cards
    {
        plan.players.retain(Player::is_human);
        plan.players.resize(plan.players.len().max(*Setup::PLAYERS.start()), Player::default());
        *starter = starter.filter(|seat| seat.0 < plan.players.len());
    }
    let just_added = ui.data_mut(|data| data.remove_temp::<usize>(egui::Id::new("added player")));
    widgets::note(ui, if plan.real_cards { tr!(lang, "about-real-cards") } else { tr!(lang, "about-dealt-cards") });
    ui.add_space(GAP);
    say(ui, tr!(lang, "players"), bold(LARGE), cx.palette().text);
    widgets::note(ui, tr!(lang, "about-players"));

    let (count, mut gone, mut propose_again) = (plan.players.len(), None, false);
    let seated = setup(plan, Seat(0), cx, event).players;
    let cast = cx.settings.cast.group(seated.iter().map(Player::identity));
    for (seat, player) in plan.players.iter_mut().enumerate() {
        if plan.real_cards {
            player.kind = PlayerKind::Human;
        }
        let line = cx.palette().line;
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
            let picked = portraits::chooser(ui, cx, &seated[seat].name, cast[seat], &cast);
            cx.send_all(picked.map(|figure| Preference::Figure(seated[seat].identity(), figure)));
            let height = touch(ui);
            if widgets::toggle(ui, vec2(112.0, height), &tr!(lang, "mathematician"), player.mathematician).clicked() {
                (player.mathematician, propose_again) = (!player.mathematician, true);
            }
            if widgets::toggle(ui, vec2(74.0, height), &tr!(lang, "begins"), *starter == Some(Seat(seat))).clicked() {
                *starter = Some(Seat(seat));
            }
            if count > *Setup::PLAYERS.start() && icons::button(ui, Icon::Cross, &tr!(lang, "remove-player")).clicked()
            {
                gone = Some(seat);
            }
        };
        if is_compact(ui) {
            let frame = egui::Frame::new().stroke((1.0, line)).corner_radius(RADIUS).inner_margin(6);
            frame.show(ui, |ui| ui.horizontal_wrapped(fields));
        } else {
            ui.horizontal(fields);
        }
    }
    ui.horizontal_wrapped(|ui| {
        for guest in &event.phone_players {
            let may_sit = count < *Setup::PLAYERS.end() && plan.players.iter().all(|other| other.name != guest.name);
            if may_sit && ui.button(format!("+ {}", guest.name)).clicked() {
                plan.players.push(guest.clone());
            }
        }
        let offers = [(PlayerKind::Human, tr!(lang, "add-player")), (PlayerKind::Computer, tr!(lang, "add-computer"))];
        for (kind, text) in offers.into_iter().take(if plan.real_cards { 1 } else { 2 }) {
            if count < *Setup::PLAYERS.end() && ui.button(text).clicked() {
                ui.data_mut(|data| data.insert_temp(egui::Id::new("added player"), count));
                plan.players.push(Player {
                    kind,
                    level: if kind == PlayerKind::Computer {
                        Skill::default().usual_level()
                    } else {
                        Default::default()
                    },
                    ..Player::default()
                });
            }
        }
    });
    if let Some(seat) = gone {
        plan.players.remove(seat);
    }
    if propose_again || plan.players.len() != count {
        *starter = None;
    }
}
