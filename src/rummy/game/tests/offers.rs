//! Tests that the offers agree with what the game accepts.

use super::*;

/// Every action that takes nothing but a seat or a pile.
fn plain_actions(table: &Table) -> Vec<Action> {
    use Action::*;
    let seats = (0..table.seats.len()).map(Seat);
    let piles = [Pile::Stock, Pile::Discards].map(if table.real_cards { Swap } else { Take });
    let of_seats =
        seats.flat_map(|seat| [DrawOne(seat), GiveUp(seat), Leave(seat), ComeBack(seat)]);
    [Perform, Trick, Pass, Skip, AcceptDraw, Decline]
        .into_iter()
        .chain(piles)
        .chain(of_seats)
        .collect()
}

#[test]
fn every_offer_is_accepted_and_every_plain_action_that_is_accepted_is_offered() {
    let mut kinds = std::collections::HashSet::new();
    for session in chaotic_games(40) {
        for game in session.steps.iter().map(|step| &step.game) {
            let table = game.table();
            let mut offered = Vec::new();
            for seat in (0..table.seats.len()).map(Seat) {
                let hand = game.seat_view(seat).hand;
                offered.extend(table.hosts_offers(seat));
                offered.extend(table.offers(seat).into_iter().filter_map(|offer| {
                    match offer {
                        Offer::Do(action) => Some(action),
                        Offer::Guess => Some(guess(seat, "441")),
                        Offer::DeclareTrick => Some(Action::DeclareTrick(trick("Chops"))),
                        Offer::NameTrick => Some(Action::NameTrick {
                            seat,
                            trick: trick("Tennis"),
                        }),
                        Offer::Discard(count) => Some(Action::Discard(
                            hand.as_ref().unwrap()[..count]
                                .iter()
                                .copied()
                                .map(Some)
                                .collect(),
                        )),
                        Offer::Lay => {
                            let hint = hand
                                .as_ref()
                                .and_then(|hand| table.suggestions(seat, hand).pop());
                            let assessed = Draft::of(
                                &hint.map_or(thrown_as(new("312"), "312"), Proposal::from),
                            )
                            .assess(table, hand.as_ref())
                            .unwrap();
                            assessed.submission(table).or(assessed.going_back(table))
                        }
                    }
                }));
            }
            for action in &offered {
                assert!(
                    game.apply(action).is_ok(),
                    "{action:?} in {:?}",
                    table.phase
                );
                kinds.insert(std::mem::discriminant(action));
            }
            for action in plain_actions(table)
                .iter()
                .filter(|action| game.apply(action).is_ok())
            {
                assert!(offered.contains(action), "{action:?} in {:?}", table.phase);
            }
        }
    }
    assert_eq!(kinds.len(), 22);
}

#[test]
fn the_usual_button_never_swaps_or_draws() {
    let usual = |actions: Vec<Action>| {
        let session = played(real(&[9, 9]), actions);
        let table = session.game().table();
        Vec::from_iter(
            table
                .offers(table.actor())
                .into_iter()
                .filter(|offer| offer.is_usual(table)),
        )
    };
    let after_a_lay = vec![
        Action::Perform,
        Action::RecognisedBy(B),
        Action::Show(new("531")),
    ];
    for actions in [
        vec![Action::Trick, Action::RecognisedBy(B)],
        after_a_lay,
        [shown(new("423")), shown(onto(0, "4233"))].concat(),
    ] {
        assert_eq!(usual(actions), [Offer::Do(Action::Decline)]);
    }
}
