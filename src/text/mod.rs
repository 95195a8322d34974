//! Everything that the program says, in German and English. The words are in `assets/text`.

mod analysis;
mod choices;
mod contest;
mod game;
mod generator;
pub mod html;
mod input;
mod nudges;
mod openings;
pub mod patterns;
mod review;
mod situation;
pub mod spreadsheet;
mod tournament;
mod verdict;

#[cfg(test)]
mod tests;

pub use game::name_of;
pub use input::InputError;
pub use patterns::letter_of;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Translates a message: `tr!(lang, "key", name = value)`. The translation test finds keys by this
/// spelling.
macro_rules! tr {
    ($lang:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $lang.format($key, &arguments).unwrap_or_else(|| $key.to_owned())
    }};
}
pub(crate) use tr;

/// Joins all Fluent files of one language into one string.
macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../../assets/text/", $folder, "/verdicts.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/contest.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/rules.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/commands.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/screens.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/game.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/learning.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/event.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/tournament.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/editor.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/phone.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/review.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/notation.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/lessons.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/lists.ftl")),
            include_str!(concat!("../../assets/text/", $folder, "/first_game.ftl")),
        )
    };
}

/// A language of the program. Its methods put the program's values into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    De,
    En,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::De, Lang::En];

    /// Returns the first of the system's languages that the program has, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|locale| Self::from_tag(&locale))
            .unwrap_or(Lang::En)
    }

    /// Parses a locale such as `de`, `de-AT` or `de_CH.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| language.eq_ignore_ascii_case(lang.tag()))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Lang::De => "de",
            Lang::En => "en",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Lang::De => sources!("de"),
            Lang::En => sources!("en"),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        // The marks that isolate arguments show up as boxes in many terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }

    pub fn format(self, key: &str, arguments: &FluentArgs) -> Option<String> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] = [
            LazyLock::new(|| Lang::De.load()),
            LazyLock::new(|| Lang::En.load()),
        ];
        let bundle = &BUNDLES[self as usize];
        let pattern = bundle.get_message(key)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(arguments), &mut Vec::new())
                .into_owned(),
        )
    }

    /// Looks up a message without arguments, for keys that are put together at run time.
    pub fn lookup(self, key: &str) -> Option<String> {
        self.format(key, &FluentArgs::new())
    }

    /// Formats a number with at most `places` decimals, and the language's decimal mark.
    pub fn decimal(self, number: f64, places: i32) -> String {
        let scale = 10f64.powi(places);
        let text = ((number * scale).round() / scale).to_string();
        if self == Lang::De {
            text.replace('.', ",")
        } else {
            text
        }
    }

    /// Joins items as in "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            tr!(self, "list-and", first = items.join(", "), last = last)
        }
    }
}
