//! The fields that say who a player is.

use crate::evening::{People, Person};
use crate::features::game::status::EventStatus;
use crate::rummy::game::{Player, PlayerKind, Table};
use crate::rummy::{Skill, computer};
use crate::siteswap::typed;
use crate::text::{Lang, tr};
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::icons::Icon;
use crate::widgets::theme::{BODY, regular};
use crate::widgets::window::{is_compact, touch};
use crate::widgets::{Field, FieldKind, Typing};
use crate::widgets::{frame, icons};
use egui::{Id, Ui, vec2};

const NAME_WIDTH: f32 = 172.0;
const LEVEL_WIDTH: f32 = 96.0;
const ALL_LEVELS_WIDTH: f32 = 320.0;

pub fn stand_in_name(player: &Player, seat: usize, lang: Lang) -> String {
    if player.is_human() {
        tr!(lang, "player-number", number = seat + 1)
    } else {
        computer::NAMES[seat % computer::NAMES.len()].to_owned()
    }
}

/// As whoever has that name this evening, or as someone new.
pub fn identified(player: Player, people: &People) -> Player {
    let id = Some(people.identify(&player.name)).filter(|id| player.is_human() && id.0 != player.name);
    Player { id, ..player }
}

pub struct PlayerRow {
    /// The id of the name's field.
    pub id: Id,
    pub seat: usize,
    pub real_cards: bool,
    /// There is room for a button for each level. Otherwise one button opens them.
    pub shows_all_levels: bool,
}

/// Name, level and, with dealt cards, who or what plays. For within a row, which on a phone must wrap.
pub fn player_fields(ui: &mut Ui, cx: &Cx, event: &EventStatus, row: PlayerRow, player: &mut Player) -> Typing {
    let PlayerRow { id, seat, real_cards, shows_all_levels } = row;
    let (lang, hint) = (cx.lang, stand_in_name(player, seat, cx.lang));
    let width = if is_compact(ui) { ui.max_rect().width() - LEVEL_WIDTH - 10.0 } else { NAME_WIDTH };
    let field = Field { limit: Player::LONGEST_NAME, ..Field::new(id, &hint, &hint, FieldKind::Name) };
    let name = field.in_a_row(width).show(ui, cx, &mut player.name);
    let named = identified(Player { name: typed::name(&player.name), ..player.clone() }, &event.people);
    if name.changed
        && player.is_human()
        && let Some(level) = cx.settings.levels.of(&named.identity())
    {
        player.level = level;
    }
    if event.has_phone(&named) {
        icons::paint(ui.painter(), Icon::Phone, name.rect.right_center() - vec2(15.0, 0.0), 9.0, cx.palette().good);
    }
    if shows_all_levels {
        ui.allocate_ui(vec2(ALL_LEVELS_WIDTH, touch(ui)), |ui| widgets::levels(ui, &mut player.level));
    } else {
        let text = format!("{} {}", tr!(lang, "level-word"), player.level);
        let opens = widgets::toggle(ui, vec2(LEVEL_WIDTH, touch(ui)), &text, false).clicked();
        frame::pop_up(ui, &format!("level {seat}"), 460.0, opens, |ui| {
            frame::dialog_title(ui, if player.name.trim().is_empty() { &hint } else { &player.name });
            widgets::caption(ui, tr!(lang, "field-level"));
            widgets::levels(ui, &mut player.level)
        });
    }
    if is_compact(ui) {
        ui.end_row();
    }
    if !real_cards {
        kind(ui, lang, player, seat);
    }
    name
}

fn kind(ui: &mut Ui, lang: Lang, player: &mut Player, seat: usize) {
    let text = |(kind, skill)| match kind {
        PlayerKind::Human => tr!(lang, "kind-human"),
        PlayerKind::HumanWithFigure => tr!(lang, "kind-figure"),
        PlayerKind::Computer => tr!(lang, "kind-computer", skill = lang.skill(skill)),
    };
    let humans = [PlayerKind::Human, PlayerKind::HumanWithFigure].map(|kind| (kind, Skill::default()));
    let (before, width) = ((player.kind, player.skill), if is_compact(ui) { ui.max_rect().width() } else { 230.0 });
    let mut chosen = before;
    egui::ComboBox::from_id_salt(("kind", seat)).width(width).height(400.0).selected_text(text(before)).show_ui(
        ui,
        |ui| {
            for option in humans.into_iter().chain(Skill::ALL.map(|skill| (PlayerKind::Computer, skill))) {
                ui.selectable_value(&mut chosen, option, text(option));
            }
        },
    );
    (player.kind, player.skill) = chosen;
    if chosen != before && !player.is_human() {
        player.level = player.skill.usual_level();
    }
    if is_compact(ui) {
        ui.end_row();
    }
}

/// A field with its button. Returns the new name once it is confirmed, and nobody else's.
pub fn rename(
    ui: &mut Ui,
    cx: &Cx,
    people: &People,
    person: &Person,
    text: &mut String,
    table: Option<&Table>,
) -> Option<String> {
    let (label, name) = (tr!(cx.lang, "field-name"), typed::name(text));
    let is_anothers = people.called(&name).is_some_and(|other| other.id != person.id);
    let is_taken = name != person.name && (is_anothers || table.is_some_and(|table| table.has_name(&name)));
    let is_possible = !is_taken && !name.is_empty() && name != person.name;
    let row = |ui: &mut Ui| {
        let field =
            Field { limit: Player::LONGEST_NAME, ..Field::new(Id::new("new name"), &label, &label, FieldKind::Name) };
        let entered = field.in_a_row(ui.available_width() - 150.0).show(ui, cx, text).entered;
        ui.add_enabled(is_possible, egui::Button::new(tr!(cx.lang, "rename"))).clicked() || (entered && is_possible)
    };
    let is_confirmed = ui.horizontal(row).inner;
    if is_taken {
        widgets::say(ui, tr!(cx.lang, "refusal-name-taken"), regular(BODY), cx.palette().bad);
    }
    is_confirmed.then_some(name)
}
