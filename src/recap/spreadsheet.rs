//! A night as one CSV table, whose first column says which list a row belongs to.

use super::{Cell, Recap, RecapColumn};
use crate::text::spreadsheet::{self, as_text};
use crate::text::tr;

impl Recap {
    pub fn csv(&self) -> Vec<u8> {
        let lang = self.lang;
        let mut titles = vec![tr!(lang, "recap-list")];
        titles.extend(RecapColumn::ALL.map(|column| column.title(lang)));
        titles.push(tr!(lang, "recap-link"));

        let mut rows = vec![titles];
        for list in &self.lists {
            for cells in &list.rows {
                let mut row = vec![list.heading.clone()];
                let mut link = String::new();
                for column in RecapColumn::ALL {
                    let index = list.columns.iter().position(|&own| own == column);
                    row.push(match index.map_or(&Cell::Empty, |index| &cells[index]) {
                        Cell::Text(text) => as_text(text),
                        Cell::Number(number) => number.to_string(),
                        Cell::Pattern(numbers, its_link) => {
                            link = its_link.clone().unwrap_or_default();
                            as_text(numbers)
                        }
                        Cell::Empty => String::new(),
                    });
                }
                row.push(link);
                rows.push(row);
            }
        }
        spreadsheet::csv(lang, &rows)
    }
}
