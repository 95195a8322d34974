//! The input fields for a player's name, level and kind.

use crate::evening::{People, Person};
use crate::features::game::status::EventStatus;
use crate::rummy::game::{Player, PlayerKind, Table};
use crate::rummy::{Skill, computer};
use crate::siteswap::typed;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::icons::{self, Icon};
use crate::widgets::theme::{BODY, regular};
use crate::widgets::window::{control_height, is_compact};
use crate::widgets::{self, Field, FieldKind, FieldResponse, frame};
use egui::{Id, Ui, vec2};

const NAME_WIDTH: f32 = 172.0;
const LEVEL_WIDTH: f32 = 96.0;
const ALL_LEVELS_WIDTH: f32 = 320.0;

/// The name that a player gets if the name field is left blank.
pub fn default_name(player: &Player, seat: usize, lang: Lang) -> String {
    if player.is_human() {
        tr!(lang, "player-number", number = seat + 1)
    } else {
        computer::NAMES[seat % computer::NAMES.len()].to_owned()
    }
}

/// Give a human player the id of the person who has that name this evening, or else a new id. An id
/// that equals the name is left out.
pub fn with_person_id(player: Player, people: &People) -> Player {
    let id = people.identify(&player.name);
    let id = if player.is_human() && id.0 != player.name {
        Some(id)
    } else {
        None
    };
    Player { id, ..player }
}

/// The options of [`player_fields`].
pub struct PlayerRow {
    /// The id of the name field.
    pub id: Id,
    pub seat: usize,
    pub real_cards: bool,
    /// Whether there is room for a button for each level. Otherwise one button opens a dialog.
    pub shows_all_levels: bool,
}

/// Draw the fields for the name, the level and, with dealt cards, the kind of player. Call this
/// within a horizontal layout, which on a phone must wrap. Returns the name field's response.
pub fn player_fields(
    ui: &mut Ui,
    cx: &Cx,
    event: &EventStatus,
    row: PlayerRow,
    player: &mut Player,
) -> FieldResponse {
    let PlayerRow {
        id,
        seat,
        real_cards,
        shows_all_levels,
    } = row;
    let lang = cx.lang;
    let hint = default_name(player, seat, lang);
    let width = if is_compact(ui) {
        ui.max_rect().width() - LEVEL_WIDTH - 10.0
    } else {
        NAME_WIDTH
    };
    let field = Field {
        limit: Player::LONGEST_NAME,
        ..Field::new(id, &hint, &hint, FieldKind::Name)
    };
    let name_field = field.in_a_row(width).show(ui, cx, &mut player.name);
    let named = with_person_id(
        Player {
            name: typed::name(&player.name),
            ..player.clone()
        },
        &event.people,
    );
    // A returning player gets the level at which they last played.
    if name_field.changed
        && player.is_human()
        && let Some(level) = cx.settings.levels.of(&named.identity())
    {
        player.level = level;
    }
    if event.has_phone(&named) {
        icons::paint(
            ui.painter(),
            Icon::Phone,
            name_field.rect.right_center() - vec2(15.0, 0.0),
            9.0,
            cx.palette().good,
        );
    }
    if shows_all_levels {
        ui.allocate_ui(vec2(ALL_LEVELS_WIDTH, control_height(ui)), |ui| {
            widgets::levels(ui, &mut player.level)
        });
    } else {
        let text = format!("{} {}", tr!(lang, "level-word"), player.level);
        let opens =
            widgets::toggle(ui, vec2(LEVEL_WIDTH, control_height(ui)), &text, false).clicked();
        frame::pop_up(ui, &format!("level {seat}"), 460.0, opens, |ui| {
            frame::dialog_title(
                ui,
                if player.name.trim().is_empty() {
                    &hint
                } else {
                    &player.name
                },
            );
            widgets::caption(ui, tr!(lang, "field-level"));
            widgets::levels(ui, &mut player.level)
        });
    }
    if is_compact(ui) {
        ui.end_row();
    }
    if !real_cards {
        kind_selector(ui, lang, player, seat);
    }
    name_field
}

/// Draw the combo box that chooses between the kinds of human player and the computer's skills.
fn kind_selector(ui: &mut Ui, lang: Lang, player: &mut Player, seat: usize) {
    let text = |(kind, skill)| match kind {
        PlayerKind::Human => tr!(lang, "kind-human"),
        PlayerKind::HumanWithFigure => tr!(lang, "kind-figure"),
        PlayerKind::Computer => tr!(lang, "kind-computer", skill = lang.skill(skill)),
    };
    let humans =
        [PlayerKind::Human, PlayerKind::HumanWithFigure].map(|kind| (kind, Skill::default()));
    let width = if is_compact(ui) {
        ui.max_rect().width()
    } else {
        230.0
    };
    let before = (player.kind, player.skill);
    let mut chosen = before;
    egui::ComboBox::from_id_salt(("kind", seat))
        .width(width)
        .height(400.0)
        .selected_text(text(before))
        .show_ui(ui, |ui| {
            for option in humans
                .into_iter()
                .chain(Skill::ALL.map(|skill| (PlayerKind::Computer, skill)))
            {
                ui.selectable_value(&mut chosen, option, text(option));
            }
        });
    (player.kind, player.skill) = chosen;
    if chosen != before && !player.is_human() {
        player.level = player.skill.usual_level();
    }
    if is_compact(ui) {
        ui.end_row();
    }
}

/// Draw a field and a button for renaming a person. Returns the new name once it is confirmed. A
/// name that someone else has cannot be confirmed.
pub fn rename(
    ui: &mut Ui,
    cx: &Cx,
    people: &People,
    person: &Person,
    text: &mut String,
    table: Option<&Table>,
) -> Option<String> {
    let label = tr!(cx.lang, "field-name");
    let name = typed::name(text);
    let belongs_to_another = people
        .called(&name)
        .is_some_and(|other| other.id != person.id);
    let is_taken = name != person.name
        && (belongs_to_another || table.is_some_and(|table| table.has_name(&name)));
    let is_valid = !is_taken && !name.is_empty() && name != person.name;
    let row = |ui: &mut Ui| {
        let field = Field {
            limit: Player::LONGEST_NAME,
            ..Field::new(Id::new("new name"), &label, &label, FieldKind::Name)
        };
        let entered = field
            .in_a_row(ui.available_width() - 150.0)
            .show(ui, cx, text)
            .entered;
        ui.add_enabled(is_valid, egui::Button::new(tr!(cx.lang, "rename")))
            .clicked()
            || (entered && is_valid)
    };
    let is_confirmed = ui.horizontal(row).inner;
    if is_taken {
        widgets::say(
            ui,
            tr!(cx.lang, "refusal-name-taken"),
            regular(BODY),
            cx.palette().bad,
        );
    }
    is_confirmed.then_some(name)
}
