//! The list that was opened from a file, and the question which of its columns holds the patterns.

use crate::store::lists::{Column, List, ListError};
use crate::text::tr;
use crate::widgets;
use crate::widgets::context::Cx;
use crate::widgets::say;
use crate::widgets::theme::{BODY, bold, regular};
use crate::widgets::window::touch;
use egui::{Ui, vec2};
use serde::{Deserialize, Serialize};

/// A browser keeps only so much with a tab, and a game that is not saved must have room there too.
const MOST_KEPT_BYTES: usize = 256 << 10;

/// All that is needed to open the file again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ListSource {
    name: String,
    text: String,
    /// From 1, once the user has chosen it.
    column: Option<usize>,
}

enum Content {
    List(List),
    Question(Vec<Column>),
    Unusable(ListError),
    /// It is no list at all, for this reason.
    Refused(String),
}

impl From<Result<List, ListError>> for Content {
    fn from(read: Result<List, ListError>) -> Self {
        match read {
            Ok(list) => Self::List(list),
            Err(ListError::WhichColumn(columns)) => Self::Question(columns),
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
        Self { source: ListSource { name, text, column: None }, content: list.into() }
    }

    pub fn refused(name: String, why: String) -> Self {
        Self { source: ListSource { name, ..ListSource::default() }, content: Content::Refused(why) }
    }

    pub fn reopen(source: ListSource) -> Self {
        let column = source.column.map(|number| number.to_string());
        Self { content: List::read(&source.text, column.as_deref()).into(), source }
    }

    /// None if there is nothing to keep, or too much.
    pub fn source(&self) -> Option<ListSource> {
        (1..=MOST_KEPT_BYTES).contains(&self.source.text.len()).then(|| self.source.clone())
    }

    pub fn list(&self) -> Option<&List> {
        if let Content::List(list) = &self.content { Some(list) } else { None }
    }

    /// Its name, with the question or what is wrong. True if its list has changed.
    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx) -> bool {
        let (lang, palette, name) = (cx.lang, cx.palette(), &self.source.name);
        let mut column = self.source.column;
        match &self.content {
            Content::List(_) => drop(widgets::note(ui, name)),
            Content::Refused(why) => drop(say(ui, format!("{name}: {why}"), regular(BODY), palette.bad)),
            Content::Unusable(error) => {
                say(ui, format!("{name}: {}", lang.list_error(error)), regular(BODY), palette.bad);
            }
            Content::Question(columns) => {
                widgets::note(ui, name);
                say(ui, tr!(lang, "list-ask-column"), bold(BODY), palette.text);
                widgets::scrolling(ui, ui.available_rect_before_wrap(), "columns", |ui| {
                    for offered in columns {
                        if widgets::entry(ui, palette, [&lang.column(offered), &offered.examples], false) {
                            column = Some(offered.number);
                        }
                    }
                });
            }
        }
        let size = vec2(ui.available_width(), touch(ui));
        if self.source.column.is_some() && widgets::toggle(ui, size, &tr!(lang, "list-other-column"), false).clicked() {
            column = None;
        }
        if column == self.source.column {
            return false;
        }
        *self = Self::reopen(ListSource { column, ..std::mem::take(&mut self.source) });
        true
    }
}
