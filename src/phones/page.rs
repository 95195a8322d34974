//! The page's files, which are built into the program, and its translated texts.

use super::{Denial, clips, figures};
use crate::evening::Guests;
use crate::figure::Figure;
use crate::prompt::modifications;
use crate::rummy::game::{Modification, Player};
use crate::rummy::{Card, Cards, Level, Topic};
use crate::text::{Lang, tr};
use serde_json::{Value, json};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/phone/", $name)))),*] };
}

const FILES: [(&str, &str); 19] = files![
    "index.html",
    "style.css",
    "main.js",
    "link.js",
    "channel.js",
    "parts.js",
    "builder.js",
    "draft.js",
    "guess.js",
    "taps.js",
    "film.js",
    "figure.js",
    "quiz.js",
    "reveal.js",
    "clip.js",
    "join.js",
    "secrets.js",
    "signal.js",
    "tournament.js"
];

/// Look up a file's media type and text. Any name that could be a join code gives the page itself.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let name = if name.contains('.') {
        name
    } else {
        "index.html"
    };
    let &(_, text) = FILES.iter().find(|(file_name, _)| *file_name == name)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}

/// The first language of an `Accept-Language` header that the program speaks, or English.
pub fn language(accepted: &str) -> Lang {
    accepted
        .split(',')
        .find_map(|choice| Lang::from_tag(choice.split(';').next()?.trim()))
        .unwrap_or(Lang::En)
}

/// The page's texts in this language, and the constants that it needs.
pub fn words(lang: Lang) -> Value {
    let words = [
        ("game", tr!(lang, "game-name")),
        ("code", tr!(lang, "phone-code")),
        ("name", tr!(lang, "phone-name")),
        ("level", tr!(lang, "field-level")),
        ("mathematician", tr!(lang, "phone-mathematician")),
        ("chooseLevel", tr!(lang, "phone-choose-level")),
        ("play", tr!(lang, "phone-play")),
        ("watch", tr!(lang, "phone-watch")),
        ("leave", tr!(lang, "phone-leave")),
        ("leaveReally", tr!(lang, "phone-leave-really")),
        ("joinAgain", tr!(lang, "phone-join-again")),
        ("inSafari", tr!(lang, "phone-in-safari")),
        ("close", tr!(lang, "close")),
        ("cancel", tr!(lang, "cancel")),
        ("correct", tr!(lang, "phone-correct")),
        ("recognisedBy", tr!(lang, "recognised-by")),
        ("offline", tr!(lang, "phone-offline")),
        ("noGame", tr!(lang, "phone-no-game")),
        ("hand", tr!(lang, "your-hand")),
        ("handTap", tr!(lang, "phone-hand-tap")),
        ("cardsTap", tr!(lang, "phone-cards-tap")),
        ("rowEmpty", tr!(lang, "phone-row-empty")),
        ("rowHelp", tr!(lang, "phone-row-help")),
        ("newLay", tr!(lang, "new-lay")),
        ("clear", tr!(lang, "phone-clear")),
        ("left", tr!(lang, "phone-left")),
        ("right", tr!(lang, "phone-right")),
        ("hints", tr!(lang, "phone-hints")),
        ("preview", tr!(lang, "phone-preview")),
        ("slower", tr!(lang, "speed")),
        ("otherModification", tr!(lang, "other-modification")),
        ("discard", tr!(lang, "discard")),
        ("guess", tr!(lang, "phone-guess")),
        ("erase", tr!(lang, "phone-erase")),
        ("table", tr!(lang, "phone-table")),
        ("stock", tr!(lang, "stock")),
        ("discards", tr!(lang, "discards")),
        ("played", tr!(lang, "played")),
        ("standings", tr!(lang, "standings")),
        ("sendResult", tr!(lang, "phone-send-result")),
        ("cardsLeft", tr!(lang, "phone-cards-left")),
        ("didNotFinish", tr!(lang, "phone-did-not-finish")),
        ("agreeToVideo", tr!(lang, "phone-agree-to-video")),
        ("revealing", tr!(lang, "phone-revealing")),
        ("skipReveal", tr!(lang, "phone-skip-reveal")),
        ("quiz", tr!(lang, "phone-quiz")),
        ("contest", tr!(lang, "contest")),
        ("contestWhich", tr!(lang, "phone-contest-which")),
        ("contestWhat", tr!(lang, "contest-what")),
        ("contestSent", tr!(lang, "phone-contest-sent")),
        ("figure", tr!(lang, "phone-figure")),
        ("sendClip", tr!(lang, "phone-send-clip")),
        ("clipOf", tr!(lang, "phone-clip-of")),
        ("clipSending", tr!(lang, "phone-clip-sending")),
        ("clipSent", tr!(lang, "phone-clip-sent")),
        ("clipFailed", tr!(lang, "phone-clip-failed")),
        ("clipTooBig", Denial::ClipTooBig.message(lang)),
        ("takeHome", tr!(lang, "learn-take-home")),
        ("openLessons", tr!(lang, "phone-open-lessons")),
        ("readSheet", tr!(lang, "phone-read-sheet")),
        ("saveSheet", tr!(lang, "phone-save-sheet")),
        ("sheetFile", tr!(lang, "sheet-file")),
        ("asTrick", tr!(lang, "arms-trick")),
        ("guessers", tr!(lang, "best-guessers")),
    ];
    let mut words = Value::from_iter(words);
    words["lang"] = lang.tag().into();
    words["cards"] = Card::all().map(|card| card.digit().to_string()).collect();
    words["faces"] = Card::all()
        .map(|card| (card.digit().to_string(), card.face()))
        .collect();
    words["colours"] = Figure::all().map(figures::css_colour).collect();
    words["topics"] = Topic::ALL
        .iter()
        .map(|&topic| json!([topic, lang.topic(topic)]))
        .collect();
    words["levels"] = Level::all().map(Level::balls).collect();
    words["longest"] = json!({
        "name": Player::LONGEST_NAME,
        "code": Guests::CODE_LETTERS,
        "other": Modification::LONGEST_TEXT,
        "guess": Cards::deck().len(),
        "clip": clips::MAX_CLIP_BYTES,
    });
    let tricks = lang.sorted(modifications::tricks());
    words["tricks"] = tricks
        .iter()
        .map(|trick| json!([trick, lang.name_of(trick)]))
        .collect();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_loads_nothing_from_outside_and_never_reads_text_as_markup() {
        for (name, text) in FILES {
            for forbidden in [
                "http:",
                "https:",
                "innerHTML",
                "outerHTML",
                "insertAdjacentHTML",
                "eval(",
                "document.write",
            ] {
                assert!(!text.contains(forbidden), "{name} has {forbidden}");
            }
        }
    }

    #[test]
    fn the_page_uses_every_word_and_no_other() {
        let after_words = FILES
            .iter()
            .flat_map(|(_, text)| text.split("words.").skip(1));
        let used: std::collections::BTreeSet<String> = after_words
            .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect())
            .collect();
        assert_eq!(
            used,
            words(Lang::De)
                .as_object()
                .unwrap()
                .keys()
                .cloned()
                .collect()
        );
    }

    #[test]
    fn a_phone_gets_its_own_language() {
        let spoken = [
            "de-AT,de;q=0.9,en;q=0.8",
            "fr-CH, fr;q=0.9, de;q=0.7, en;q=0.5",
            "en-GB,de",
            "nl",
            "",
        ];
        assert_eq!(
            spoken.map(language),
            [Lang::De, Lang::De, Lang::En, Lang::En, Lang::En]
        );
    }
}
