//! A benchmark of a full room on loopback: how soon an action reaches the last phone, and how much
//! the phones slow the window down.

use super::probe::{Probe, RunningProbe, frame_rate};
use super::{ReportLines, median, percentile};
use crate::dev::phone_client::{DataChannel, Phone};
use crate::evening::JoinRequest;
use serde_json::{Value, json};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

/// All of these play a tournament, and the first `SEATED` are at the table on the big screen.
const PLAYERS: usize = 64;
const SEATED: usize = 6;
const SPECTATORS: usize = 200;
const ROUNDS: usize = 8;
const ACTIONS_PER_ROUND: usize = 25;
/// This pause between actions is far shorter than at any real table.
const BETWEEN_ACTIONS: Duration = Duration::from_millis(400);
/// The benchmark fails if no view arrives for this long.
const VIEW_TIMEOUT: Duration = Duration::from_secs(10);

pub fn latency() -> ReportLines {
    let window = RunningProbe::start(Probe::Event)?;
    let invitation = window.await_invitation()?;
    let join = |number: usize| {
        let plays = number <= PLAYERS;
        let name = format!("{} {number}", if plays { "Player" } else { "Spectator" });
        Phone::join(
            &invitation,
            &JoinRequest {
                name,
                plays,
                ..JoinRequest::default()
            },
        )
    };
    let phones = (1..=PLAYERS + SPECTATORS)
        .map(join)
        .collect::<io::Result<Vec<_>>>()?;
    let stalled = join(PLAYERS + SPECTATORS + 1)?;

    let (mut alone, mut crowded, mut delays) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        window.frames(1.0)?;
        alone.push(frame_rate(&window.frames(4.0)?));
        let _never_read = stalled.open_views()?;
        crowded.push(play(&window, &phones, &mut delays)?);
    }
    let share = median(
        crowded
            .iter()
            .zip(&alone)
            .map(|(crowded, alone)| crowded / alone),
    );
    let (alone, crowded) = (median(alone), median(crowded));
    let [middle, high, most] = [0.5, 0.99, 1.0].map(|share| percentile(&mut delays, share));
    Ok(vec![
        format!(
            "{PLAYERS} players, {SPECTATORS} spectators and a stalled phone; {} actions",
            delays.len()
        ),
        format!(
            "until the last phone has it: median {middle:.0} ms, 99th percentile {high:.0} ms, slowest {most:.0} ms"
        ),
        format!("{crowded:.1} frames/s with the phones and {alone:.1} without: {share:.2}"),
    ])
}

/// Connects all phones and lets whoever is due pass. Returns the frame rate meanwhile.
fn play(window: &RunningProbe, phones: &[Phone], delays: &mut Vec<f64>) -> io::Result<f64> {
    let stop = &AtomicBool::new(false);
    let (sender, arrivals) = channel();
    std::thread::scope(|scope| {
        let connect = |number: usize| {
            let mut views = phones[number].open_views()?.views_until(stop);
            let sender = sender.clone();
            scope.spawn(move || {
                views.try_for_each(|view| sender.send((number, Instant::now(), view)))
            });
            io::Result::Ok(())
        };
        let mut views = vec![String::new(); phones.len()];
        // `gather` waits until every phone has a new view, and returns when the last one got it.
        // It sleeps first, so that this thread does not compete with what it measures.
        let gather = |views: &mut Vec<String>| {
            std::thread::sleep(BETWEEN_ACTIONS);
            let mut first_arrivals = vec![None; phones.len()];
            while first_arrivals.contains(&None) {
                let next = arrivals
                    .recv_timeout(VIEW_TIMEOUT)
                    .map_err(io::Error::other)?;
                for (phone, at, view) in [next].into_iter().chain(arrivals.try_iter()) {
                    first_arrivals[phone] = first_arrivals[phone].or(Some(at));
                    views[phone] = view;
                }
            }
            io::Result::Ok(first_arrivals.into_iter().flatten().max())
        };
        let mut act = || {
            (0..phones.len()).try_for_each(connect)?;
            gather(&mut views)?;
            window.frames(0.0)?;
            for _ in 0..ACTIONS_PER_ROUND {
                let seen = views[..SEATED]
                    .iter()
                    .map(|view| serde_json::from_str::<Value>(view).unwrap_or_default());
                let due = phones
                    .iter()
                    .zip(seen)
                    .find(|(_, view)| view["you"]["isDue"] == true);
                let (phone, view) = due.ok_or_else(|| io::Error::other("no phone is due"))?;
                let pass =
                    json!({"act": {"stamp": view["room"]["table"]["stamp"], "action": "pass"}});
                // A browser has its channel open already, so the handshake is not timed.
                let mut channel = DataChannel::open(phone.address)?;
                let sent = Instant::now();
                channel.ask(phone.key.as_deref().unwrap_or_default(), Some(&pass))?;
                if let Some(last) = gather(&mut views)? {
                    delays.push((last - sent).as_secs_f64() * 1000.0);
                }
            }
            Ok(frame_rate(&window.frames(0.0)?))
        };
        let rate = act();
        stop.store(true, Ordering::Relaxed);
        rate
    })
}
