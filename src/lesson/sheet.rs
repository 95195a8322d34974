//! Lessons as one page to print or keep. It is HTML that loads nothing, so every phone and printer takes it.

use super::{Lesson, LessonStep, Pace, address};
use crate::motion::Motion;
use crate::text::{Lang, tr};
use qrcode::{Color, EcLevel, QrCode};

const STYLE: &str = include_str!("../../assets/sheet.css");
const BALLS: [&str; 6] = ["#d97b00", "#1f83c4", "#6b7385", "#d4451a", "#0f9670", "#c05a98"];

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{}>", escaped(text), name.split(' ').next().unwrap_or(name))
}

/// Of the lessons that these texts open. `site` is where the browser version is, to which each one's QR code then leads.
pub fn sheet(texts: &[String], lang: Lang, pace: Pace, site: Option<&str>) -> String {
    let lessons = Vec::from_iter(texts.iter().take(super::MOST).filter_map(|text| Lesson::read(text).ok()));
    let title = tag("title", &lang.list(lessons.iter().map(|lesson| lang.lesson_name(lesson))));
    let sections = String::from_iter(lessons.iter().map(|lesson| section(lesson, lang, pace, site)));
    format!(
        "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">{title}\n<style>{STYLE}</style>\n{sections}</html>\n",
        lang.tag()
    )
}

fn section(lesson: &Lesson, lang: Lang, pace: Pace, site: Option<&str>) -> String {
    let link = site.map(|site| address(site, std::slice::from_ref(&lesson.text)));
    let code = link.and_then(|link| Some(format!("<a href=\"{}\">{}</a>", escaped(&link), qr_code(&link)?)));
    let name = lang.lesson_name(lesson);
    let (heading, about) = match lesson.is_of_the_numbers() {
        true => (name, String::new()),
        false => (tr!(lang, "lesson-for", name = name), tr!(lang, "sheet-about")),
    };
    let steps = String::from_iter(
        lesson
            .steps
            .iter()
            .filter_map(|step| Some(row(step, &step.piece.score.plan(&lesson.style(step, pace))?, lang))),
    );
    format!(
        "<section><header><div>{}{}</div>{}</header>\n<ol>{steps}</ol>{}</section>\n",
        tag("h1", &heading),
        tag("p", &about),
        code.unwrap_or_default(),
        tag("footer", &tr!(lang, "game-name"))
    )
}

fn row(step: &LessonStep, motion: &Motion, lang: Lang) -> String {
    let facts = Vec::from_iter(lang.step_start(step).into_iter().chain(step.goal().map(|goal| lang.goal(goal))));
    format!(
        "<li>{}<div><h2>{} {}</h2>{}{}</div></li>\n",
        picture(motion),
        escaped(&lang.step_title(step)),
        tag("code", &step.piece.score.to_string()),
        tag("p", &lang.step_sentence(step, motion)),
        tag("small", &facts.join(" "))
    )
}

/// The ways of the props before a stick figure, in centimetres. A group has none.
fn picture(motion: &Motion) -> String {
    const MOST_POINTS: usize = 4000;
    if !motion.stands_alone() {
        return String::new();
    }
    let points = (8.0 * motion.cycle()).ceil().max(24.0) as usize;
    let is_drawn = points * motion.prop_count() <= MOST_POINTS;
    let (top, bottom) = (100.0 * motion.top().max(1.8) + 12.0, (100.0 * motion.bottom() - 12.0).min(80.0));
    let place = |prop: usize, beat: f64| (100.0 * motion.prop(prop, beat).at).truncate();
    let ways = (0..motion.prop_count()).filter(|_| is_drawn).map(|prop| {
        let way = (0..=points).map(|point| place(prop, motion.cycle() * point as f64 / points as f64));
        let way = String::from_iter(way.map(|at| format!("{:.0},{:.0} ", at.x, -at.y)));
        let (now, colour) = (place(prop, motion.telling_beat()), BALLS[prop % BALLS.len()]);
        format!(
            "<polyline points=\"{way}\" stroke=\"{colour}\"/><circle cx=\"{:.0}\" cy=\"{:.0}\" r=\"6\" fill=\"{colour}\"/>",
            now.x, -now.y
        )
    });
    format!(
        "<svg class=\"way\" viewBox=\"-60 {:.0} 120 {:.0}\"><g><circle cy=\"-167\" r=\"12\"/>\
         <path d=\"M0-155V-88M-9 0 0-88 9 0M-24-104-24-116-19-142H19L24-116V-104\"/></g>{}</svg>",
        -top,
        top - bottom,
        String::from_iter(ways)
    )
}

fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let (width, colours) = (code.width(), code.to_colors());
    let dark = colours.iter().enumerate().filter(|(_, colour)| **colour == Color::Dark);
    let path = String::from_iter(dark.map(|(place, _)| format!("M{} {}h1v1h-1z", place % width, place / width)));
    Some(format!("<svg class=\"code\" viewBox=\"-4 -4 {0} {0}\"><path d=\"{path}\"/></svg>", width + 8))
}
