//! A list of patterns, of any length, to pick from.

use crate::features::library::FavouriteChange;
use crate::store::lists::{Favourites, ListEntry};
use crate::widgets;
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, RADIUS, SMALL, bold, regular};
use crate::widgets::window::touch;
use egui::{Key, Sense, Ui, WidgetInfo, WidgetType, vec2};

const HEIGHT: f32 = 48.0;
const SPACE: f32 = 2.0;

/// The chosen row. A new one is at the top of its list, wherever the list before it was scrolled to.
#[derive(Default)]
pub struct ChosenRow {
    row: usize,
    was_drawn: bool,
}

/// Only the rows in sight are asked for. Up and down move the choice, which is returned.
pub fn rows(
    ui: &mut Ui,
    cx: &mut Cx,
    count: usize,
    ChosenRow { row: chosen, was_drawn }: &mut ChosenRow,
    favourites: &Favourites,
    entry: &dyn Fn(usize) -> ListEntry,
) -> Option<ListEntry> {
    let before = *chosen;
    let [down, up] = [Key::ArrowDown, Key::ArrowUp].map(|key| ui.input(|input| input.num_presses(key)));
    *chosen = (*chosen + down).saturating_sub(up).min(count.checked_sub(1)?);
    if down + up > 0 {
        // The arrows are for the list, and must not also walk through the buttons.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    ui.spacing_mut().item_spacing.y = SPACE;
    let mut area = egui::ScrollArea::vertical().id_salt("rows").auto_shrink(false).min_scrolled_height(0.0);
    if !std::mem::replace(was_drawn, true) || *chosen != before {
        area = area.vertical_scroll_offset((*chosen as f32 * (HEIGHT + SPACE) - ui.available_height() / 2.0).max(0.0));
    }
    area.show_rows(ui, HEIGHT, count, |ui, in_sight| {
        for index in in_sight {
            if ui.push_id(index, |ui| row(ui, cx, &entry(index), index == *chosen, favourites)).inner {
                *chosen = index;
            }
        }
    });
    Some(entry(*chosen))
}

fn row(ui: &mut Ui, cx: &mut Cx, entry: &ListEntry, chosen: bool, favourites: &Favourites) -> bool {
    let (lang, palette) = (cx.lang, cx.palette());
    let (mut rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 6.0, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, &entry.name));
    if chosen || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, RADIUS, if chosen { palette.line } else { palette.surface });
    }
    let star = rect.cut_right(HEIGHT).shrink((HEIGHT - touch(ui)) / 2.0);
    // Watch stars what cannot be juggled too, and its star must be here to be taken off.
    if !entry.text.is_empty()
        && !entry.has_another_notation()
        && widgets::star(&mut widgets::row(ui, star), star.size(), lang, favourites.has(&entry.text))
    {
        cx.send(FavouriteChange::Toggle(entry.clone().into()));
    }

    let pattern = crate::siteswap::typed::printable(&entry.pattern());
    let pattern =
        Some(pattern).filter(|pattern| *pattern != entry.name && !pattern.is_empty() && entry.balls.is_some());
    let grade = entry.difficulty.map(|grade| "●".repeat(grade.into()));
    let details = Vec::from_iter(pattern.into_iter().chain(lang.summary(entry)).chain(grade)).join("  ·  ");
    let (inside, strong) =
        (rect.shrink2(vec2(12.0, 4.0)), if entry.balls.is_some() { palette.text } else { palette.muted });
    // A heading of the list marks the first entry under it.
    let heading = widgets::one_line(
        ui,
        entry.heading.as_deref().unwrap_or_default().trim_end_matches(':'),
        bold(SMALL),
        palette.highlight,
        inside.width() / 2.0,
    );
    if entry.heading.is_some() {
        ui.painter().hline(rect.x_range(), rect.top(), (1.5, palette.highlight));
    }
    ui.painter().galley(
        inside.min,
        widgets::one_line(ui, &entry.name, bold(BODY + 1.0), strong, inside.width() - heading.size().x),
        strong,
    );
    ui.painter().galley(inside.right_top() - vec2(heading.size().x, -3.0), heading, strong);
    let weak = if chosen { palette.text } else { palette.muted };
    ui.painter().galley(
        inside.min + vec2(0.0, 22.0),
        widgets::one_line(ui, &details, regular(SMALL), weak, inside.width()),
        weak,
    );
    response.clicked()
}
