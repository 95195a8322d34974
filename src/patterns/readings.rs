//! Texts that are a solo pattern as well as a passing one, such as 975 and `3 3p 2 2`.

use super::{AnyPattern, read};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::passing::{Flaw, PassingError, Prechac};
use crate::siteswap::{self, Notation, Passing, Problem};

const NOTATION: [&str; 4] = ["hss", "handspec", "hold", "jugglers"];

/// The same text as passers mean it: Prechac if it has passes, and otherwise shared among all their hands.
pub fn for_passers(text: &str, jugglers: Option<usize>) -> String {
    let (pattern, mut settings) = siteswap::library::split(text);
    if super::jml::is_xml(text) || pattern.is_empty() || Passing::is_in_sections(&pattern) {
        return text.to_owned();
    }
    if jugglers.is_some() || settings.iter().all(|setting| !NOTATION.contains(&setting.name.as_str())) {
        settings.retain(|setting| !NOTATION.contains(&setting.name.as_str()));
        let notation = match Prechac::read(&pattern).ok().filter(Prechac::has_passes) {
            Some(prechac) => {
                let fewest = || prechac.juggle_with_fewest().map_or(2, |passing| passing.jugglers);
                vec![Setting::new("jugglers", jugglers.unwrap_or_else(fewest))]
            }
            None => {
                let hands = siteswap::Throw::plain(2 * jugglers.unwrap_or(2).min(40) as u16);
                let holds =
                    siteswap::read_alone(&pattern).is_ok_and(|read| read.sequence.throws().any(|throw| throw == hands));
                [Setting::new("hss", hands)].into_iter().chain(holds.then(|| Setting::new("hold", true))).collect()
            }
        };
        settings.splice(0..0, notation);
    }
    link::typed(pattern.trim(), &settings)
}

/// A text for the reading that `text` does not get, if jugglers would really throw that one.
pub fn other_reading(text: &str) -> Option<String> {
    let (pattern, mut settings) = link::split(text);
    match read(text).map(|piece| piece.score) {
        Ok(AnyPattern::Passing(passing)) if passing.notation != Notation::Sections => {
            settings.retain(|setting| !NOTATION.contains(&setting.name.as_str()));
            let solo = link::typed(&pattern, &settings);
            read(&solo).is_ok_and(|piece| piece.score.solo().is_some() && piece.score.props().is_some()).then_some(solo)
        }
        Err(super::PatternError::Unreadable(error)) if matches!(error.problem, Problem::WrongCount { .. }) => None,
        Ok(AnyPattern::Solo(_)) | Err(super::PatternError::Unreadable(_))
            if siteswap::library::find(&pattern).is_none() =>
        {
            let passing = for_passers(text, None);
            let AnyPattern::Passing(own) = read(&passing).ok()?.score else { return None };
            // Among four hands, a 1 or a 3 would be handed across the gap.
            let is_thrown =
                own.notation == Notation::Prechac || own.list.iter().all(|made| ![1, 3].contains(&made.throw.value));
            (is_thrown && own.list.iter().any(|made| made.is_pass())).then_some(passing)
        }
        _ => None,
    }
}

/// What is wrong with a text that has a `p` and cannot be juggled in either reading.
pub fn flaw_as_prechac(text: &str) -> Option<Flaw> {
    let (pattern, settings) = link::split(text);
    let looks_like_passing = pattern.contains(|c: char| c.is_ascii_digit()) && settings.is_empty();
    let prechac = Prechac::read(&pattern).ok().filter(|prechac| looks_like_passing && prechac.has_passes())?;
    match (read(text).map(|piece| piece.score), prechac.juggle_with_fewest()) {
        (Ok(solo @ AnyPattern::Solo(_)), Err(PassingError::Flawed(flawed))) if solo.props().is_none() => {
            Some(flawed.flaw)
        }
        _ => None,
    }
}
