//! Puts text into the HTML pages that the program saves.

use super::Lang;

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// An HTML element around the escaped text. `name` may be followed by attributes.
pub fn tag(name: &str, text: &str) -> String {
    format!(
        "<{name}>{}</{}>",
        escaped(text),
        name.split(' ').next().unwrap_or(name)
    )
}

/// A whole page that loads nothing else. `body` is HTML.
pub fn page(lang: Lang, title: &str, style: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">{}\n<style>{style}</style>\n{body}</html>\n",
        lang.tag(),
        tag("title", title)
    )
}
