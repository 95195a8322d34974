//! A test that the laptop has a button for whatever a seat's prompt offers on a phone, and the
//! other way round.

use super::*;
use crate::dev::testing::{LAPTOP, User, harness, labels};
use crate::features::game::requests::TableRequest;
use crate::features::game::status::GameStatus;
use crate::features::game::table::screen::TableScreen;
use crate::prompt::Prompt;
use crate::rummy::game::tests::chaotic_games;
use crate::rummy::game::{Notes, Offer, Session, Views};
use crate::text::Lang;
use std::collections::BTreeSet;

/// Press these buttons on the laptop. Returns the labels that it then shows and the actions that it
/// has sent, or `None` if one of the buttons is not there.
fn press(views: &Views, buttons: &[&str]) -> Option<(Vec<String>, Vec<Action>)> {
    let (views, mut screen) = (views.clone(), TableScreen::default());
    let mut ui = harness(LAPTOP, Lang::En, Vec::new(), move |ui, cx, asked| {
        screen.draw(
            ui,
            cx,
            &views,
            &GameStatus::default(),
            &Notes::default(),
            &[],
        );
        for request in cx.outbox.take() {
            if let TableRequest::Play(Entry::Do(action), _) = request {
                asked.push(action);
            }
        }
    });
    for button in buttons {
        if !labels(ui.enter(&[])).contains(&button.to_string()) {
            return None;
        }
        ui.enter(&[button]);
    }
    Some((labels(ui.enter(&[])), ui.state().clone()))
}

#[test]
fn phones_and_the_laptop_offer_the_same_in_every_kind_of_moment() {
    let (mut met, mut known_labels, mut shown) = (
        std::collections::HashSet::new(),
        BTreeSet::new(),
        Vec::new(),
    );
    let moments = |game: Session| {
        (0..game.entries().len().min(70)).map(move |count| game.after(count).views())
    };
    for views in chaotic_games(30).flat_map(moments) {
        let table = &views.public.table;
        let kind = |offer: Offer| format!("{offer:?}").replace(|c: char| c.is_ascii_digit(), "");
        let kinds = table
            .humans()
            .map(|seat| BTreeSet::from_iter(table.offers(seat).into_iter().map(kind)));
        let names = BTreeSet::from_iter(table.present().map(|seat| &table.player(seat).name));
        if table.humans().count() < 2
            || names.len() < table.present().count()
            || !met.insert((table.real_cards, BTreeSet::from_iter(kinds)))
        {
            continue;
        }
        let on_the_table = press(&views, &[]).unwrap().0;
        let mut on_phones = BTreeSet::new();
        for seat in table.humans() {
            let (name, part) = (
                &table.player(seat).name,
                Prompt::for_seat(Lang::En, &views.public, seat),
            );
            let open = format!("Open {name}’s hand");
            for button in part
                .recognisers
                .iter()
                .chain(&part.choices)
                .chain(&part.draws)
            {
                let action = button.action().unwrap();
                let ways = [
                    &[&*button.label][..],
                    &[&open, &button.label],
                    &[name, &button.label],
                ];
                let is_shown_page = matches!(table.phase, Phase::Showing { .. })
                    && *action == Action::DrawOne(seat);
                let reaches = |way: &&[&str]| {
                    press(&views, way).is_some_and(|(_, asked)| asked.contains(action))
                };
                assert!(
                    is_shown_page || ways.iter().any(reaches),
                    "{} in {:?}",
                    button.label,
                    table.phase
                );
                on_phones.insert(button.label.clone());
            }
            let has = |labels: &[String], wanted: &[&str]| {
                wanted
                    .iter()
                    .any(|label| labels.contains(&label.to_string()))
            };
            assert!(part.guess.is_none() || has(&on_the_table, &["Type a guess"]));
            let in_the_open_hand = press(&views, &[&open]).unwrap_or_default().0;
            assert_eq!(part.discard.is_some(), has(&in_the_open_hand, &["Discard"]));
            if seat == table.actor() {
                let may_lay = has(&on_the_table, &["Type the lay, hidden", "Lay it"])
                    || has(&in_the_open_hand, &["Put face down and juggle"]);
                assert_eq!(part.lay.is_some(), may_lay, "{:?}", table.phase);
            }
        }
        known_labels.extend(on_phones.clone());
        shown.push((on_the_table, on_phones));
    }
    assert!(
        shown.len() > 15 && known_labels.len() > 15,
        "{known_labels:?}"
    );
    for (on_the_table, on_phones) in shown {
        assert_eq!(
            on_the_table
                .iter()
                .find(|&label| known_labels.contains(label) && !on_phones.contains(label)),
            None
        );
    }
}
