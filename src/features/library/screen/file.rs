//! A pattern list that was opened from a file, and the question which of its columns holds the
//! patterns.

use crate::features::library::ListRequest;
use crate::store::lists::{Column, List, ListError};
use crate::store::lists::{OwnEntry, OwnList};
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, bold, regular};
use crate::widgets::window::control_height;
use crate::widgets::{self, say};
use egui::{Ui, vec2};
use serde::{Deserialize, Serialize};

/// A larger file is not restored after a reload. A browser keeps only so much with a tab, and a
/// game that is not saved must have room there too.
const MAX_KEPT_BYTES: usize = 256 << 10;

/// All that is needed to open the file again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ListSource {
    name: String,
    text: String,
    /// The column with the patterns, counted from 1, once the user has chosen it.
    column: Option<usize>,
}

enum Content {
    List(List),
    /// The user has to say which of these columns holds the patterns.
    NeedsColumn(Vec<Column>),
    Unusable(ListError),
    /// The file is no list at all, for this reason.
    Refused(String),
}

impl From<Result<List, ListError>> for Content {
    fn from(read: Result<List, ListError>) -> Self {
        match read {
            Ok(list) => Self::List(list),
            Err(ListError::WhichColumn(columns)) => Self::NeedsColumn(columns),
            Err(error) => Self::Unusable(error),
        }
    }
}

pub struct OpenedList {
    source: ListSource,
    content: Content,
}

impl OpenedList {
    pub fn new(name: String, text: String, list: Result<List, ListError>) -> Self {
        Self {
            source: ListSource {
                name,
                text,
                column: None,
            },
            content: list.into(),
        }
    }

    pub fn refused(name: String, reason: String) -> Self {
        Self {
            source: ListSource {
                name,
                ..ListSource::default()
            },
            content: Content::Refused(reason),
        }
    }

    pub fn reopen(source: ListSource) -> Self {
        let column = source.column.map(|number| number.to_string());
        Self {
            content: List::read(&source.text, column.as_deref()).into(),
            source,
        }
    }

    /// The source to keep across a reload, or `None` if the file is empty or too large.
    pub fn source(&self) -> Option<ListSource> {
        (1..=MAX_KEPT_BYTES)
            .contains(&self.source.text.len())
            .then(|| self.source.clone())
    }

    pub fn list(&self) -> Option<&List> {
        if let Content::List(list) = &self.content {
            Some(list)
        } else {
            None
        }
    }

    /// Draws the file's name, with the choice of columns or what is wrong. Returns true if the list
    /// has changed.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        let palette = cx.palette();
        let name = &self.source.name;
        let mut column = self.source.column;
        match &self.content {
            Content::List(list) => {
                widgets::note(ui, name);
                if widgets::wide_button(ui, &tr!(lang, "list-keep")).clicked() {
                    let entries = list
                        .entries
                        .iter()
                        .filter(|entry| !entry.has_another_notation())
                        .map(OwnEntry::of_pattern)
                        .collect();
                    let stem = name.rsplit(['/', '\\']).next().unwrap_or(name);
                    let name = stem
                        .rsplit_once('.')
                        .map_or(stem, |(stem, _)| stem)
                        .to_owned();
                    cx.send(ListRequest::Keep(OwnList {
                        name,
                        entries,
                        ..OwnList::default()
                    }));
                }
            }
            Content::Refused(reason) => {
                say(ui, format!("{name}: {reason}"), regular(BODY), palette.bad);
            }
            Content::Unusable(error) => {
                say(
                    ui,
                    format!("{name}: {}", lang.list_error(error)),
                    regular(BODY),
                    palette.bad,
                );
            }
            Content::NeedsColumn(columns) => {
                widgets::note(ui, name);
                say(ui, tr!(lang, "list-ask-column"), bold(BODY), palette.text);
                widgets::scrolling(ui, ui.available_rect_before_wrap(), "columns", |ui| {
                    for offered in columns {
                        if widgets::entry(
                            ui,
                            palette,
                            [&lang.column(offered), &offered.examples],
                            false,
                        ) {
                            column = Some(offered.number);
                        }
                    }
                });
            }
        }
        let size = vec2(ui.available_width(), control_height(ui));
        if self.source.column.is_some()
            && widgets::toggle(ui, size, &tr!(lang, "list-other-column"), false).clicked()
        {
            column = None;
        }
        if column == self.source.column {
            return false;
        }
        *self = Self::reopen(ListSource {
            column,
            ..std::mem::take(&mut self.source)
        });
        true
    }
}
