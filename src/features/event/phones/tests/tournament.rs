//! Tests of the phones in a tournament.

use super::*;
use crate::features::tournament::TournamentRequest;
use crate::features::tournament::tests::{draw_into, tournament};
use crate::tournament::tests::at;

#[test]
fn a_phone_shows_its_own_table_and_only_its_players_send_a_result_for_the_host_to_confirm() {
    let mut host = Host::open(&Disk::default(), None);
    draw_into(&mut host.0, 8);
    let [on_screen, side] = [0, 1].map(|table| {
        tournament(&host.0)
            .table(at(0, table))
            .unwrap()
            .players
            .clone()
    });
    let [outsider, player] =
        [on_screen[0], side[0]].map(|number| host.join(&format!("player {number}"), true));
    let late = host.join("Late", true);
    request(&mut host.0, TournamentRequest::EnterPhones);
    assert_eq!(tournament(&host.0).roster().len(), 9);
    let namesake = host.join(&format!("Player {}", side[0]), true);
    request(&mut host.0, TournamentRequest::EnterPhones);
    request(&mut host.0, TournamentChange::StartRound);

    let first_view = |host: &mut Host, phone: &Phone| -> Value {
        let stop = AtomicBool::new(false);
        serde_json::from_str(&host.serve(|| {
            phone
                .open_views()
                .unwrap()
                .views_until(&stop)
                .next()
                .unwrap()
        }))
        .unwrap()
    };
    let seen = first_view(&mut host, &late);
    assert_eq!(
        (
            &seen["you"]["ownTable"]["heading"],
            &seen["room"]["tournament"]
        ),
        (
            &json!("You play at: Table 2"),
            &json!("Round 1: 34 min left")
        )
    );

    let result = |counts: [usize; 5]| json!({"result": {"table": at(0, 1), "cards": Vec::from_iter(side.iter().chain(&[8]).zip(counts))}});
    assert_eq!(
        [&outsider, &namesake].map(|phone| host.send(phone, result([0, 1, 2, 3, 4])).0),
        [403; 2]
    );
    assert_eq!(host.send(&player, result([0, 0, 2, 3, 4])).0, 400);
    assert_eq!(host.send(&player, result([5, 0, 2, 3, 4])).0, 200);
    let table = tournament(&host.0).table(at(0, 1)).unwrap().clone();
    assert_eq!(
        (
            table.result(),
            table.report.as_ref().map(|(_, result)| &result.winners[..])
        ),
        (None, Some(&side[1..2]))
    );

    assert_eq!(
        [&namesake, &player].map(|phone| host.send(phone, json!({"agree-to-video": true})).0),
        [403, 200]
    );
    assert_eq!(
        host.0.world().resource::<Stored<Evening>>().agreed_to_video,
        [tournament(&host.0).roster()[side[0]].id.clone()]
    );
}
