//! `lesson`: the steps that lead to a pattern.

use super::source::PatternSource;
use super::{Answer, CommandResult, Output};
use crate::disk;
use crate::lesson::{self, Lesson, LessonError, LessonStep, Pace};
use crate::patterns::PatternError;
use crate::text::{Lang, tr};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct LessonCommand {
    #[command(flatten)]
    source: PatternSource,
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
}

impl LessonCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let (lang, text) = (out.lang, self.source.text(out.lang)?);
        let text = lesson::named_in(&text).into_iter().next().unwrap_or(text);
        if self.sheet.as_ref().is_some_and(|file| !file.extension().is_some_and(|own| own.eq_ignore_ascii_case("html")))
        {
            return Err(tr!(lang, "error-sheet-ending").into());
        }
        if let Some(sheet) = &self.sheet {
            self.source.refuse_to_overwrite(sheet, lang)?;
        }
        let lesson = match Lesson::read(&text) {
            Ok(lesson) => lesson,
            Err(
                why @ (LessonError::Refused(PatternError::Unreadable(_) | PatternError::Broken(_))
                | LessonError::NoSuchName),
            ) => {
                return Err(out.complain(&lang.unteachable(&why, &text)));
            }
            Err(why) => {
                let complaint = lang.unteachable(&why, &text);
                let json = json!({"valid": false, "steps": [], "suggestion": complaint.mends.first()});
                out.report(&json, &Vec::from_iter(complaint.for_terminal(lang).lines().map(str::to_owned)))?;
                return Ok(Answer::No);
            }
        };
        let (site, whole) = (crate::site::address(), lesson.whole());
        let link = site.as_ref().map(|site| lesson::address(site, std::slice::from_ref(&lesson.text)));
        let (steps, told): (Vec<_>, Vec<_>) =
            (1..).zip(&lesson.steps).filter_map(|(number, step)| told(&lesson, number, step, lang)).unzip();
        let read_as = lesson.is_reinterpreted.then(|| lang.read_as(&whole.piece.score));
        let mut lines = Vec::from_iter(read_as.into_iter().chain(lang.ignored(&whole.shown)).chain(told.concat()));
        if let Some(file) = &self.sheet {
            let page = lesson::sheet(std::slice::from_ref(&lesson.text), lang, Pace::default(), site.as_deref());
            let name = file.display().to_string();
            disk::write_whole(file, page.as_bytes())
                .map_err(|error| tr!(lang, "error-write", file = &name, cause = error.to_string()))?;
            lines = vec![tr!(lang, "export-saved", file = name)];
        }
        let json =
            json!({"valid": true, "pattern": whole.text, "name": whole.shown.title, "link": link, "steps": steps});
        out.report(&json, &lines)?;
        Ok(Answer::Yes)
    }
}

/// As JSON, and as lines for people.
fn told(lesson: &Lesson, number: usize, step: &LessonStep, lang: Lang) -> Option<(Value, Vec<String>)> {
    let motion = step.piece.score.plan(&lesson.style(step, Pace::default()))?;
    let (title, text, start) = (lang.step_title(step), lang.step_sentence(step, &motion), lang.step_start(step));
    let facts = Vec::from_iter(start.clone().into_iter().chain(step.goal().map(|goal| lang.goal(goal)))).join(" ");
    let heading = format!("{number}. {title}: {}", step.piece.score);
    let below = [&text, &facts].into_iter().filter(|line| !line.is_empty()).map(|line| format!("   {line}"));
    let lines = [heading.trim_end_matches([':', ' ']).to_owned()].into_iter().chain(below).collect();
    let json = json!({
        "pattern": step.text, "text": text, "title": title, "kind": step.kind.name(), "balls": step.props,
        "start": start, "goal": step.goal(),
    });
    Some((json, lines))
}
