//! The library of built-in patterns: finding one by its name, and suggesting names for a typo.

pub use super::library_entries::{Category, LIBRARY, LibraryEntry, Trick};

use super::library_entries::search_key;
use super::link::{self, Setting};
use super::{Passing, parser, words};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The longest text that is compared with the library's names.
const MAX_NAME_LENGTH: usize = 80;
/// A text with fewer letters is not looked up as a name.
const MIN_NAME_LETTERS: usize = 2;
/// A text with fewer letters is not taken for a misspelt name.
const MIN_NEAR_LETTERS: usize = 4;
/// One typo is forgiven for every so many characters.
const CHARS_PER_TYPO: usize = 4;
const MAX_SUGGESTIONS: usize = 3;
/// The lowest Sørensen–Dice similarity, from 0 to 1, of a name that is suggested.
const MIN_SIMILARITY: f64 = 0.45;
/// A suggested name also has at least this share of the best name's similarity.
const MIN_SHARE_OF_BEST: f64 = 0.8;

impl LibraryEntry {
    fn props(&self) -> Option<usize> {
        let (pattern, _) = link::split(&self.text);
        let solo = parser::parse(&Vec::from_iter(pattern.chars())).ok();
        solo.and_then(|solo| solo.balls())
            .or_else(|| Some(Passing::from_sections(&pattern).ok()?.props()))
    }
}

fn letter_count(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}

/// The search key of every name in the library, with the name that is shown for it.
fn all_keys() -> impl Iterator<Item = &'static (String, &'static str)> {
    LIBRARY.iter().flat_map(|known| &known.keys)
}

/// Find the entry with this name, and return it with the name as the library spells it. Of several
/// entries of one name the first is meant, or the one with as many balls as `5 ball cascade` says.
pub fn find(name: &str) -> Option<(&'static LibraryEntry, &'static str)> {
    if name.len() > MAX_NAME_LENGTH || letter_count(name) < MIN_NAME_LETTERS {
        return None;
    }
    let wanted = search_key(name);
    if let Some(found) = entries_with_key(&wanted).next() {
        return Some(found);
    }
    let (digit, rest) = wanted.split_at_checked(1)?;
    let props: usize = digit.parse().ok()?;
    // The key has no spaces, so a word for the props may end at any letter.
    let name_starts = rest
        .char_indices()
        .map(|(at, _)| at)
        .filter(|&at| at == 0 || words::prop_kind(&rest[..at]).is_some());
    name_starts
        .flat_map(|at| entries_with_key(&rest[at..]))
        .find(|(known, _)| known.props() == Some(props))
}

/// The entries that have this [`search_key`], in the library's order.
fn entries_with_key(
    key: &str,
) -> impl Iterator<Item = (&'static LibraryEntry, &'static str)> + use<> {
    static BY_KEY: LazyLock<FxHashMap<&str, Vec<(&LibraryEntry, &str)>>> = LazyLock::new(|| {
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

/// The names that begin with `text` or differ from it by a few typos, the closest first.
pub fn near(text: &str) -> Vec<String> {
    if text.len() > MAX_NAME_LENGTH {
        return Vec::new();
    }
    let wanted = search_key(text);
    if letter_count(&wanted) < MIN_NEAR_LETTERS {
        return Vec::new();
    }
    let typos = |key: &str| {
        if key.starts_with(&wanted) {
            1
        } else {
            strsim::damerau_levenshtein(key, &wanted)
        }
    };
    let same_initial = all_keys().filter(|(key, _)| key.chars().next() == wanted.chars().next());
    let scored = same_initial.map(|(key, name)| (typos(key), *name));
    let mut near =
        Vec::from_iter(scored.filter(|(typos, _)| *typos <= wanted.len() / CHARS_PER_TYPO));
    near.sort_by_key(|&(typos, name)| (typos, name.len(), name));
    near.dedup_by_key(|(_, name)| search_key(name));
    near.into_iter()
        .take(MAX_SUGGESTIONS)
        .map(|(_, name)| name.to_owned())
        .collect()
}

/// The names that are most like `text`. This is more lenient than [`near`], and is for a text that
/// is known to be meant as a name.
fn most_similar(text: &str) -> Vec<String> {
    let wanted = search_key(&String::from_iter(text.chars().take(MAX_NAME_LENGTH)));
    let mut names =
        Vec::from_iter(all_keys().map(|(key, name)| (strsim::sorensen_dice(key, &wanted), *name)));
    names.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    names.dedup_by_key(|(_, name)| search_key(name));
    let threshold = names
        .first()
        .map_or(0.0, |(best, _)| MIN_SHARE_OF_BEST * best)
        .max(MIN_SIMILARITY);
    let similar = names
        .into_iter()
        .take_while(|&(similarity, _)| similarity >= threshold);
    similar
        .take(MAX_SUGGESTIONS)
        .map(|(_, name)| name.to_owned())
        .collect()
}

/// The tricks with a name that matches `text`, best first: the name equals the text, begins with
/// it, contains it, or begins with it but for a typo.
pub fn matching(tricks: Vec<Trick>, text: &str) -> Vec<Trick> {
    let wanted = search_key(text);
    let length = wanted.chars().count();
    let rank = |key: &str| {
        // The text may lack a letter, or have one too many.
        let prefixes = (length.saturating_sub(1)..=length + 1)
            .map(|prefix_length| key.chars().take(prefix_length));
        let mut typos =
            prefixes.map(|prefix| strsim::damerau_levenshtein(&String::from_iter(prefix), &wanted));
        let is_near = typos.any(|typos| typos <= length / CHARS_PER_TYPO);
        [
            key == wanted,
            key.starts_with(&wanted),
            key.contains(&wanted),
            is_near,
        ]
        .iter()
        .position(|&fits| fits)
    };
    let ranked = |trick: Trick| {
        Some((
            trick.keys.iter().filter_map(|(key, _)| rank(key)).min()?,
            trick,
        ))
    };
    let mut found = Vec::from_iter(tricks.into_iter().filter_map(ranked));
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, trick)| trick).collect()
}

/// The names to offer for a text that is not a known name.
pub fn suggestions(text: &str) -> Vec<String> {
    let near = near(text);
    if near.is_empty() {
        most_similar(text)
    } else {
        near
    }
}

/// Split a text as [`link::split`] does, but replace a name by its pattern, and a count such as
/// `4c` by the setting for its kind of props. The name stays as the title.
pub fn split(text: &str) -> (String, Vec<Setting>) {
    let (written, given) = link::split(text);
    let counted = words::counted(&written);
    let found = find(&written).or_else(|| counted.and_then(|(_, after_count)| find(after_count)));
    let (pattern, mut settings) = match (found, counted) {
        (Some((known, _)), _) => link::split(&known.text),
        (None, Some((_, after_count))) => (after_count.to_owned(), Vec::new()),
        (None, None) => return (written, given),
    };
    if let Some((count, _)) = counted {
        settings = link::with_overrides(settings, vec![Setting::new("prop", count.kind.name())]);
    }
    if let Some((_, name)) = found {
        settings.push(Setting::new("title", name));
    }
    (pattern, link::with_overrides(settings, given))
}

#[cfg(test)]
pub mod tests {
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
            let (found, settings) = split(typed);
            assert_eq!(
                (found.as_str(), settings.last()),
                (pattern, Some(&Setting::new("title", title))),
                "{typed}"
            );
        }
        assert_eq!(read("cake").unwrap().sequence.to_string(), "cake");
    }

    #[test]
    fn each_passing_pattern_is_found_by_all_its_names_and_has_the_clubs_that_they_say() {
        let passing = || {
            LIBRARY
                .iter()
                .filter(|known| known.category == Category::Passing)
        };
        assert!(
            passing()
                .filter(|known| known.text.contains("hss=4"))
                .count()
                >= 60
        );
        for known in passing() {
            for (key, _) in &known.keys {
                assert_eq!(
                    entries_with_key(key).next().unwrap().0.text,
                    known.text,
                    "{key}"
                );
            }
            if let Some((clubs, _)) = known.english.split_once("-club") {
                assert_eq!(known.props(), clubs.parse().ok(), "{}", known.english);
            }
        }
    }

    #[test]
    fn a_trick_is_found_by_a_part_of_its_name() {
        let best = |text: &str| {
            matching(Trick::all().collect(), text)
                .first()
                .map(|trick| trick.english)
        };
        for (typed, name) in [
            ("mill", "Mills Mess"),
            ("revenge", "Rubenstein’s Revenge"),
            ("säu", "Columns"),
            ("tenis", "Tennis"),
        ] {
            assert_eq!(best(typed), Some(name), "{typed}");
        }
        for trick in Trick::all() {
            assert_eq!(
                [best(trick.english), best(trick.german)],
                [Some(trick.english); 2]
            );
        }
        assert_eq!(best("diabolo"), None);
        assert!(
            matching(Trick::all().collect(), " ")
                .into_iter()
                .eq(Trick::all())
        );
    }

    #[test]
    fn no_name_hides_a_siteswap_that_anyone_could_juggle() {
        // Whoever types `2 in 1` means the trick, and not the eleven balls that its letters make.
        let keys = all_keys().filter(|(key, _)| key != "2in1");
        for (key, _) in keys.filter(|(key, _)| find(key).is_some()) {
            assert!(
                !parser::parse(&Vec::from_iter(key.chars()))
                    .is_ok_and(|read| Pattern::new(read).is_ok_and(|pattern| pattern.balls() < 20)),
                "{key}"
            );
        }
    }
}
