//! A night as one HTML page that loads nothing else.

use super::{Cell, Recap, RecapList};
use crate::text::html::{self, escaped, tag};
use crate::text::tr;

const STYLE: &str = include_str!("../../assets/recap.css");

impl Recap {
    pub fn page(&self) -> String {
        let lang = self.lang;
        let champion = self.champion.as_ref().map(|name| {
            format!(
                "<p>{} {}</p>",
                tag("span", &tr!(lang, "tournament-champion")),
                tag("bdi", name)
            )
        });
        let body = format!(
            "<header>{}{}</header>\n<main>{}</main>{}",
            tag("h1", &self.title),
            champion.unwrap_or_default(),
            String::from_iter(self.lists.iter().map(|list| self.section(list))),
            tag("footer", &tr!(lang, "credit"))
        );
        html::page(lang, &self.title, STYLE, &body)
    }

    fn section(&self, list: &RecapList) -> String {
        let titles = String::from_iter(
            list.columns
                .iter()
                .map(|column| tag("th", &column.title(self.lang))),
        );
        let row =
            |cells: &Vec<Cell>| format!("<tr>{}</tr>\n", String::from_iter(cells.iter().map(cell)));
        format!(
            "<section>{}<table><tr>{titles}</tr>\n{}</table></section>\n",
            tag("h2", &list.heading),
            String::from_iter(list.rows.iter().map(row))
        )
    }
}

fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Pattern(numbers, Some(link)) => format!(
            "<td><a href=\"{}\">{}</a></td>",
            escaped(link),
            escaped(numbers)
        ),
        Cell::Text(text) | Cell::Pattern(text, None) => tag("td", text),
        Cell::Number(number) => tag("td", &number.to_string()),
        Cell::Empty => tag("td", "–"),
    }
}
