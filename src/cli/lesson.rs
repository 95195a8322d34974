//! The `lesson` command, which prints the steps that lead to a pattern.

use super::source::PatternSource;
use super::{CommandResult, Output, YesOrNo};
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
        let lang = out.lang;
        let text = self.source.text(lang)?;
        let text = lesson::named_in(&text).into_iter().next().unwrap_or(text);
        if let Some(sheet) = &self.sheet {
            if !sheet
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("html"))
            {
                return Err(tr!(lang, "error-sheet-ending").into());
            }
            self.source.refuse_to_overwrite(sheet, lang)?;
        }
        let lesson = match Lesson::read(&text) {
            Ok(lesson) => lesson,
            Err(
                error @ (LessonError::Refused(
                    PatternError::Unreadable(_) | PatternError::Broken(_),
                )
                | LessonError::NoSuchName),
            ) => {
                return Err(out.failure(&lang.lesson_error(&error, &text)));
            }
            Err(error) => {
                let complaint = lang.lesson_error(&error, &text);
                let json =
                    json!({"valid": false, "steps": [], "suggestion": complaint.mends.first()});
                out.report(
                    &json,
                    &Vec::from_iter(complaint.for_terminal(lang).lines().map(str::to_owned)),
                )?;
                return Ok(YesOrNo::No);
            }
        };
        let site = crate::site::address();
        let whole = lesson.whole();
        let link = site
            .as_ref()
            .map(|site| lesson::address(site, std::slice::from_ref(&lesson.text)));
        let mut lines = Vec::new();
        if lesson.is_reinterpreted {
            lines.push(lang.read_as(&whole.parsed.pattern));
        }
        lines.extend(lang.ignored(&whole.presentation));
        let mut steps = Vec::new();
        for (number, step) in (1..).zip(&lesson.steps) {
            if let Some((step_json, step_lines)) = describe_step(number, step, lang) {
                steps.push(step_json);
                lines.extend(step_lines);
            }
        }
        if let Some(file) = &self.sheet {
            let page = lesson::sheet(
                std::slice::from_ref(&lesson.text),
                lang,
                Pace::default(),
                site.as_deref(),
            );
            let name = file.display().to_string();
            disk::write_atomically(file, page.as_bytes()).map_err(|error| {
                tr!(lang, "error-write", file = &name, cause = error.to_string())
            })?;
            lines = vec![tr!(lang, "export-saved", file = name)];
        }
        let json = json!({"valid": true, "pattern": whole.text, "name": whole.presentation.title, "link": link, "steps": steps});
        out.report(&json, &lines)?;
        Ok(YesOrNo::Yes)
    }
}

/// Describe one step both as JSON and as lines for people.
fn describe_step(number: usize, step: &LessonStep, lang: Lang) -> Option<(Value, Vec<String>)> {
    let motion = step.parsed.pattern.plan(&step.style(Pace::default()))?;
    let title = lang.step_title(step);
    let words = lang.step_words(step, &motion);
    let facts = Vec::from_iter(
        words
            .how_to_start
            .clone()
            .into_iter()
            .chain(step.goal().map(|goal| lang.goal(goal))),
    )
    .join(" ");
    let thrown = step.thrown().to_string();
    let heading = format!("{number}. {title}: {thrown}");
    let hard_moment = format!("{}: {}", tr!(lang, "lesson-hard-moment"), words.hard_moment);
    let mistake = format!("{}: {}", tr!(lang, "lesson-mistake"), words.mistake);
    let below = [
        &words.instruction,
        &step.own.note,
        &hard_moment,
        &mistake,
        &facts,
    ]
    .into_iter()
    .filter(|line| !line.is_empty())
    .map(|line| format!("   {line}"));
    let lines = [heading.trim_end_matches([':', ' ']).to_owned()]
        .into_iter()
        .chain(below)
        .collect();
    let json = json!({
        "pattern": step.text, "throws": thrown, "text": words.instruction, "hard_moment": words.hard_moment, "mistake": words.mistake,
        "title": title, "kind": step.kind_name(), "balls": step.props,
        "start": words.how_to_start, "goal": step.goal(),
    });
    Some((json, lines))
}
