//! Tests of the page and the spreadsheet of a night.

use super::*;
use crate::rummy::game::PlayerId;
use crate::rummy::game::tests::{new, played, real, shown, thrown_as};
use crate::tournament::TournamentChange;
use crate::tournament::tests::{change, drawn, play_round};

const NAMES: [&str; 7] = ["=1+1", "<b>&\"x\"", "007", "May 3", "a;=A1", "TRUE", "Zoë"];

fn night(lang: Lang, site: Option<&str>) -> Recap {
    let mut tournament = drawn(7);
    let names = NAMES.map(str::to_owned);
    let ids = Vec::from_iter(tournament.roster().iter().map(|entrant| entrant.id.clone()));
    tournament.follow_names(|id: &PlayerId| names.get(ids.iter().position(|own| own == id)?));
    change(&mut tournament, TournamentChange::Draw(3));
    while tournament.champion().is_none() {
        play_round(&mut tournament);
    }
    let evening = Evening {
        title: "<i>Night</i>".to_owned(),
        ..Evening::default()
    };
    let game = played(real(&[4, 9]), shown(thrown_as(new("915"), "612")));
    Recap::new(
        lang,
        &evening,
        &tournament,
        &NightLay::of_games(&[("game".to_owned(), game.public_view())], &evening),
        site,
    )
}

#[test]
fn the_page_has_results_and_linked_patterns_and_names_stay_text() {
    let page = night(Lang::En, Some("https://example.org/")).page();
    for part in [
        "Champion",
        "<h2>Final</h2>",
        "<h2>Round 1 · Table 2</h2>",
        "<a href=\"https://example.org/#612\">612</a>",
        "&lt;b&gt;&amp;&quot;x&quot;",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
    assert!(!page.contains("<b>") && !page.contains("<i>"));
    assert!(night(Lang::De, None).page().contains("jugglinglab.org"));
}

#[test]
fn in_the_spreadsheet_no_name_becomes_a_formula_a_number_or_a_date() {
    for (lang, delimiter) in [(Lang::En, b','), (Lang::De, b';')] {
        let bytes = night(lang, None).csv();
        assert!(bytes.starts_with("\u{feff}".as_bytes()));
        let rows = Vec::from_iter(
            csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .from_reader(&bytes[..])
                .into_records()
                .map(Result::unwrap),
        );
        let mut names = Vec::from_iter(rows[..NAMES.len()].iter().map(|row| &row[2]));
        names.sort_unstable();
        assert_eq!(
            names,
            [
                "'007",
                "'<b>&\"x\"",
                "'=1+1",
                "'May 3",
                "'TRUE",
                "Zoë",
                "a;'=A1"
            ]
        );
        let lay = rows.last().unwrap();
        assert_eq!((&lay[9], &lay[10]), ("'915", "'612"));
    }
}
