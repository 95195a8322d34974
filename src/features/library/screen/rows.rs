//! A scrolling list of patterns, of any length, in which one row is selected.

use crate::features::library::ListRequest;
use crate::siteswap::typed;
use crate::store::lists::{ListEntry, OwnLists};
use crate::text::Lang;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, RADIUS, SMALL, bold, regular};
use crate::widgets::window::control_height;
use crate::widgets::{self, Cut};
use egui::{Key, Sense, Ui, WidgetInfo, WidgetType, vec2};

const ROW_HEIGHT: f32 = 48.0;
const ROW_SPACING: f32 = 2.0;
const EN_SPACE: &str = "\u{2002}";

/// The selection in a list. A new `RowList` starts at the top, wherever the list before it was
/// scrolled to.
#[derive(Default)]
pub struct RowList {
    selected: usize,
    was_drawn: bool,
}

impl RowList {
    /// Draws `count` rows, and returns the selected entry. The up and down keys move the selection.
    /// `entry_at` is called only for the rows that are visible or selected.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        count: usize,
        favourites: &OwnLists,
        entry_at: &dyn Fn(usize) -> ListEntry,
    ) -> Option<ListEntry> {
        let last = count.checked_sub(1)?;
        let selected_before = self.selected;
        let [down, up] =
            [Key::ArrowDown, Key::ArrowUp].map(|key| ui.input(|input| input.num_presses(key)));
        self.selected = (self.selected + down).saturating_sub(up).min(last);
        if down + up > 0 {
            // The arrow keys are for the list, and must not also move the focus between buttons.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        ui.spacing_mut().item_spacing.y = ROW_SPACING;
        let mut area = egui::ScrollArea::vertical()
            .id_salt("rows")
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        if !self.was_drawn || self.selected != selected_before {
            let centred =
                self.selected as f32 * (ROW_HEIGHT + ROW_SPACING) - ui.available_height() / 2.0;
            area = area.vertical_scroll_offset(centred.max(0.0));
        }
        self.was_drawn = true;
        area.show_rows(ui, ROW_HEIGHT, count, |ui, visible| {
            for index in visible {
                let is_selected = index == self.selected;
                if ui
                    .push_id(index, |ui| {
                        draw_row(ui, cx, &entry_at(index), is_selected, favourites)
                    })
                    .inner
                {
                    self.selected = index;
                }
            }
        });
        Some(entry_at(self.selected))
    }
}

/// Draws one row, and returns whether it was clicked.
fn draw_row(
    ui: &mut Ui,
    cx: &mut Cx,
    entry: &ListEntry,
    is_selected: bool,
    favourites: &OwnLists,
) -> bool {
    let lang = cx.lang;
    let palette = cx.palette();
    let (mut rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 6.0, ROW_HEIGHT), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, &entry.name));
    if is_selected || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            rect,
            RADIUS,
            if is_selected {
                palette.line
            } else {
                palette.surface
            },
        );
    }
    let star = rect
        .cut_right(ROW_HEIGHT)
        .shrink((ROW_HEIGHT - control_height(ui)) / 2.0);
    // Watch can also star a pattern that cannot be juggled, so that needs a star here to take off.
    let has_star = !entry.text.is_empty() && !entry.has_another_notation();
    if has_star
        && widgets::star(
            &mut widgets::row(ui, star),
            star.size(),
            lang,
            favourites.is_favourite(&entry.text),
        )
    {
        cx.send(ListRequest::ToggleFavourite(entry.clone().into()));
    }

    let inside = rect.shrink2(vec2(12.0, 4.0));
    let name_colour = if entry.balls.is_some() {
        palette.text
    } else {
        palette.muted
    };
    let details_colour = if is_selected {
        palette.text
    } else {
        palette.muted
    };
    // A heading of the list is drawn in the row of the first entry under it.
    let heading = entry
        .heading
        .as_deref()
        .unwrap_or_default()
        .trim_end_matches(':');
    let heading = widgets::one_line(
        ui,
        heading,
        bold(SMALL),
        palette.highlight,
        inside.width() / 2.0,
    );
    if entry.heading.is_some() {
        ui.painter()
            .hline(rect.x_range(), rect.top(), (1.5, palette.highlight));
    }
    // With the usual spaces, the throws of `2.3p 2 2 1.6p` would run together.
    let name = if entry.name == entry.pattern() {
        entry.name.replace(' ', EN_SPACE)
    } else {
        entry.name.clone()
    };
    let name = widgets::one_line(
        ui,
        &name,
        bold(BODY + 1.0),
        name_colour,
        inside.width() - heading.size().x,
    );
    ui.painter().galley(inside.min, name, name_colour);
    ui.painter().galley(
        inside.right_top() - vec2(heading.size().x, -3.0),
        heading,
        name_colour,
    );
    let details = widgets::one_line(
        ui,
        &details_line(entry, lang),
        regular(SMALL),
        details_colour,
        inside.width(),
    );
    ui.painter()
        .galley(inside.min + vec2(0.0, 22.0), details, details_colour);
    response.clicked()
}

/// The line below an entry's name: its pattern if that differs, a summary, and its difficulty.
fn details_line(entry: &ListEntry, lang: Lang) -> String {
    let mut details = Vec::new();
    let pattern = typed::printable(&entry.pattern());
    if pattern != entry.name && !pattern.is_empty() && entry.balls.is_some() {
        details.push(pattern);
    }
    details.extend(lang.summary(entry));
    if let Some(difficulty) = entry.difficulty {
        details.push("●".repeat(difficulty.into()));
    }
    details.join("  ·  ")
}
