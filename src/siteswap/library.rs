//! The built-in patterns, and finding one by its name.

use super::link::{self, Setting};
use super::words;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Siteswaps,
    /// What makes these is the way of the hands.
    Tricks,
    Passing,
}

#[derive(Debug)]
pub struct Known {
    pub shelf: Category,
    /// From 1 to 5.
    pub difficulty: u8,
    /// With its settings.
    pub text: String,
    /// Both are empty for one that is known by its numbers.
    pub english: &'static str,
    pub german: &'static str,
    /// Each name that finds it, as [`key`] has it, with the name that it then goes by.
    keys: Vec<(String, &'static str)>,
}

pub static LIBRARY: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let shelves = [
        (Category::Tricks, include_str!("../../assets/library/tricks.tsv")),
        (Category::Siteswaps, include_str!("../../assets/library/siteswaps.tsv")),
        (Category::Passing, include_str!("../../assets/library/passing.tsv")),
    ];
    shelves
        .iter()
        .flat_map(|&(shelf, rows)| rows.lines().skip(1).filter_map(move |row| Known::of(shelf, row)))
        .collect()
});

impl Known {
    fn of(shelf: Category, row: &'static str) -> Option<Self> {
        let mut cells = row.split('\t');
        let (difficulty, pattern, settings) = (cells.next()?.parse().ok()?, cells.next()?, cells.next()?);
        let [english, german, others] = [(); 3].map(|()| cells.next().unwrap_or_default());
        let german = if german.is_empty() { english } else { german };
        let names =
            [(english, english), (german, german)].into_iter().chain(others.split(',').map(|other| (other, english)));
        let keys = names.map(|(name, shown)| (key(name), shown)).filter(|(key, _)| !key.is_empty()).collect();
        let text = if settings == "-" { pattern.to_owned() } else { format!("{pattern};{settings}") };
        Some(Self { shelf, difficulty, text, english, german, keys })
    }

    fn props(&self) -> Option<usize> {
        let pattern = link::split(&self.text).0;
        let solo = super::parser::parse(&Vec::from_iter(pattern.chars())).ok();
        solo.and_then(|solo| solo.balls()).or_else(|| Some(super::Passing::from_sections(&pattern).ok()?.props()))
    }
}

/// One of the library's tricks. Saved games have it by its English name, which therefore never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Trick(u8);

impl Trick {
    /// They come first in the library.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map(Self).take_while(|trick| trick.shelf == Category::Tricks)
    }

    pub fn setting(self, name: &str) -> Option<String> {
        link::split(&self.text).1.into_iter().find(|setting| setting.name == name).map(|setting| setting.value)
    }

    /// Whether it is only a way of the hands, which any numbers can be thrown with.
    pub fn suits_any_pattern(self) -> bool {
        self.text.starts_with("3;hands=")
    }
}

impl std::ops::Deref for Trick {
    type Target = Known;

    fn deref(&self) -> &Known {
        &LIBRARY[usize::from(self.0)]
    }
}

impl From<Trick> for String {
    fn from(trick: Trick) -> String {
        trick.english.to_owned()
    }
}

impl TryFrom<String> for Trick {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all().find(|trick| trick.english == name).ok_or("not a known trick")
    }
}

const NUMBER_WORDS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/// Some systems write an umlaut as its vowel and this mark.
const DIAERESIS: char = '\u{308}';

/// A name without what people vary: capitals, spaces, hyphens, apostrophes, umlauts, numbers in words, and the article.
fn key(name: &str) -> String {
    let name = String::from_iter(name.trim().chars().map(super::typed::plain)).to_lowercase();
    let name = ["the ", "der ", "die ", "das "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(&name);
    let mut key = String::with_capacity(name.len());
    for word in name.split(|c: char| !c.is_alphanumeric() && c != DIAERESIS) {
        if let Some(place) = NUMBER_WORDS.iter().position(|number| *number == word) {
            key += &(place + 1).to_string();
            continue;
        }
        for letter in word.chars() {
            match letter {
                'ä' => key += "ae",
                'ö' => key += "oe",
                'ü' => key += "ue",
                'ß' => key += "ss",
                DIAERESIS => key.push('e'),
                other => key.push(other),
            }
        }
    }
    key
}

/// With the name as the library spells it. Of several of one name the first is meant, or the one with as many balls as
/// `5 ball cascade` says.
pub fn find(name: &str) -> Option<(&'static Known, &'static str)> {
    if name.len() > 80 || name.chars().filter(|c| c.is_alphabetic()).count() < 2 {
        return None;
    }
    let wanted = key(name);
    if let Some(found) = called(&wanted).next() {
        return Some(found);
    }
    let (digit, rest) = wanted.split_at_checked(1)?;
    let props = Some(digit.parse().ok()?);
    // The key has no spaces, so a word for the props may end at any letter.
    let ends = rest.char_indices().map(|(at, _)| at).filter(|&at| at == 0 || words::prop_kind(&rest[..at]).is_some());
    ends.flat_map(|at| called(&rest[at..])).find(|(known, _)| known.props() == props)
}

/// Those that have this [`key`], in the library's order.
fn called(key: &str) -> impl Iterator<Item = (&'static Known, &'static str)> + use<> {
    static BY_KEY: LazyLock<FxHashMap<&str, Vec<(&Known, &str)>>> = LazyLock::new(|| {
        let mut by_key = FxHashMap::<_, Vec<_>>::default();
        for known in LIBRARY.iter() {
            for (key, name) in &known.keys {
                by_key.entry(key.as_str()).or_default().push((known, *name));
            }
        }
        by_key
    });
    BY_KEY.get(key).into_iter().flatten().copied()
}

/// The names that a text nearly is, or begins, the closest first.
pub fn near(text: &str) -> Vec<String> {
    let wanted = if text.len() <= 80 { key(text) } else { String::new() };
    let keys = LIBRARY
        .iter()
        .flat_map(|known| &known.keys)
        .filter(|_| wanted.chars().filter(|c| c.is_alphabetic()).count() >= 4);
    let slips = |own: &str| if own.starts_with(&wanted) { 1 } else { strsim::damerau_levenshtein(own, &wanted) };
    let alike =
        keys.filter(|(own, _)| own.chars().next() == wanted.chars().next()).map(|(own, name)| (slips(own), *name));
    let mut near = Vec::from_iter(alike.filter(|(slips, _)| *slips <= wanted.len() / 4));
    near.sort_by_key(|&(slips, name)| (slips, name.len(), name));
    near.dedup_by_key(|(_, name)| *name);
    near.into_iter().take(3).map(|(_, name)| name.to_owned()).collect()
}

/// The same with less care, for a text that is known to be meant as a name.
fn likest(text: &str) -> Vec<String> {
    let wanted = key(&String::from_iter(text.chars().take(80)));
    let likeness = |own: &str| strsim::sorensen_dice(own, &wanted);
    let mut names =
        Vec::from_iter(LIBRARY.iter().flat_map(|known| &known.keys).map(|(own, name)| (likeness(own), *name)));
    names.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    names.dedup_by_key(|(_, name)| *name);
    let least = names.first().map_or(0.0, |best| 0.8 * best.0).max(0.45);
    names.into_iter().take_while(|&(likeness, _)| likeness >= least).take(3).map(|(_, name)| name.to_owned()).collect()
}

/// Those that have a name which the text is, begins, is part of, or begins but for a slip; in that order.
pub fn matching(tricks: Vec<Trick>, text: &str) -> Vec<Trick> {
    let wanted = key(text);
    let length = wanted.chars().count();
    let rank = |own: &str| {
        // A letter may be missing, or one too many.
        let beginnings = (length.saturating_sub(1)..=length + 1).map(|own_length| own.chars().take(own_length));
        let mut slips = beginnings.map(|start| strsim::damerau_levenshtein(&String::from_iter(start), &wanted));
        let is_near = slips.any(|slips| slips <= length / 4);
        [own == wanted, own.starts_with(&wanted), own.contains(&wanted), is_near].iter().position(|&fits| fits)
    };
    let ranked = |trick: Trick| Some((trick.keys.iter().filter_map(|(own, _)| rank(own)).min()?, trick));
    let mut found = Vec::from_iter(tricks.into_iter().filter_map(ranked));
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, trick)| trick).collect()
}

/// The names to offer for a text that is none.
pub fn suggestions(text: &str) -> Vec<String> {
    let near = near(text);
    if near.is_empty() { likest(text) } else { near }
}

/// As [`link::split`], with a name replaced by its pattern, and a count such as `4c` by the setting for its props. The
/// name stays as the title.
pub fn split(text: &str) -> (String, Vec<Setting>) {
    let (written, given) = link::split(text);
    let counted = words::counted(&written);
    let found = find(&written).or_else(|| find(counted?.1));
    let (pattern, mut settings) = match (found, counted) {
        (Some((known, _)), _) => link::split(&known.text),
        (None, Some((_, rest))) => (rest.to_owned(), Vec::new()),
        (None, None) => return (written, given),
    };
    settings =
        link::overruled(settings, Vec::from_iter(counted.map(|(count, _)| Setting::new("prop", count.kind.name()))));
    settings.extend(found.map(|(_, name)| Setting::new("title", name)));
    (pattern, link::overruled(settings, given))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siteswap::{Pattern, parser, read};

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        for (typed, pattern, title) in [
            ("Mills Mess", "3", "Mills Mess"),
            ("mill's-mess.", "3", "Mills Mess"),
            ("4 ball Mills Mess", "4", "Mills Mess"),
            ("5b cascade", "5", "Cascade"),
            ("the box", "(4,2x)(2x,4)", "Box"),
            ("FONTAENE", "4", "Fontäne"),
            ("four count", "<3p 3 3 3|3p 3 3 3>", "4-count"),
            ("seven club two-count", "<4xp 3|L3 4xp>", "7-club 2-count"),
            ("6 club 1-count", "<3p|3p>", "1-count"),
            ("box;title=Mine", "(4,2x)(2x,4)", "Mine"),
        ] {
            let (own, settings) = split(typed);
            assert_eq!((own.as_str(), settings.last()), (pattern, Some(&Setting::new("title", title))), "{typed}");
        }
        assert_eq!(read("cake").unwrap().sequence.to_string(), "cake");
    }

    #[test]
    fn a_trick_is_found_by_a_part_of_its_name() {
        let best = |text: &str| matching(Trick::all().collect(), text).first().map(|trick| trick.english);
        for (typed, name) in
            [("mill", "Mills Mess"), ("revenge", "Rubenstein’s Revenge"), ("säu", "Columns"), ("tenis", "Tennis")]
        {
            assert_eq!(best(typed), Some(name), "{typed}");
        }
        for trick in Trick::all() {
            assert_eq!([best(trick.english), best(trick.german)], [Some(trick.english); 2]);
        }
        assert_eq!(best("diabolo"), None);
        assert!(matching(Trick::all().collect(), " ").into_iter().eq(Trick::all()));
    }

    #[test]
    fn no_name_hides_a_siteswap_that_anyone_could_juggle() {
        // Whoever types `2 in 1` means the trick, and not the eleven balls that its letters make.
        let keys = LIBRARY.iter().flat_map(|known| &known.keys).filter(|(key, _)| key != "2in1");
        for (key, _) in keys.filter(|(key, _)| find(key).is_some()) {
            assert!(
                !parser::parse(&Vec::from_iter(key.chars()))
                    .is_ok_and(|read| Pattern::new(read).is_ok_and(|own| own.balls() < 20)),
                "{key}"
            );
        }
    }
}
