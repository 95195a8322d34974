//! What the arms do in each of the library's tricks, in words.

use super::{LessonStep, StepKind};
use crate::siteswap::{Arms, Trick};
use crate::text::Lang;

/// None for hands of the user's own.
pub fn cue(step: &LessonStep, lang: Lang) -> Option<&'static str> {
    let style = &step.shown.style;
    let moves_alike = |trick: &Trick| {
        let own =
            LessonStep::read(StepKind::Running, &trick.text).filter(LessonStep::is_a_trick).map(|own| own.shown.style);
        own.is_some_and(|own| (&own.hands, &own.body) == (&style.hands, &style.body))
    };
    let name = match style.variation.arms {
        _ if !step.is_a_trick() => return None,
        Arms::Usual => Trick::all().find(moves_alike)?.english,
        Arms::Reverse => "Reverse cascade",
        Arms::MillsMess => "Mills Mess",
        Arms::Trick(trick) => trick.english,
    };
    let mut rows = include_str!("../../assets/library/cues.tsv").lines();
    let (english, german) = rows.find_map(|row| row.strip_prefix(name)?.strip_prefix('\t')?.split_once('\t'))?;
    Some(if lang == Lang::De { german } else { english })
}
