//! Running the phones' server: their calls become plays, and the views become their room.

use super::{Controls, SideGame};
use crate::app::canvas::Wish;
use crate::app::kept::Kept;
use crate::app::preferences::{Notices, Preferences};
use crate::app::table::{Play, Published, Rounds, Ruling};
use crate::evening::{Evening, GuestNumber, Guests, Token};
use crate::phones::{self, Call, Denial, Invitation, OpenGame, Reply, Room, Server, Settled, USUAL_PORT};
use crate::rummy::game::Entry;
use crate::ui::{Intent, Notice};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::net::SocketAddr;

/// There while phones are switched on.
#[derive(Resource)]
pub struct Serving {
    server: Server,
    asked_for: SocketAddr,
    /// Where phones find it, which differs if it listens on every network.
    shown: SocketAddr,
    /// This frame's calls, by ticket. A play counts as stale until the referee has ruled.
    answers: Vec<(Reply, Result<Option<Token>, Denial>)>,
}

impl Serving {
    pub fn invitation(&self, guests: &Guests) -> Invitation {
        Invitation { address: self.shown, code: guests.code().to_owned() }
    }

    pub fn online(&self) -> Vec<GuestNumber> {
        self.server.online()
    }
}

#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    evening: Res<'w, Kept<Evening>>,
    bets: Res<'w, SideGame>,
    game: Option<Res<'w, Published>>,
    rounds: Res<'w, Rounds>,
}

impl Sources<'_> {
    fn room(&self) -> Room {
        let game = self.game.as_ref().map(|game| OpenGame {
            name: game.name().into_owned(),
            public: game.views.public.clone(),
            seats: game.views.seats.clone(),
            rounds: self.rounds.0,
        });
        Room::new(self.evening.0.value.clone(), self.bets.0.clone(), game)
    }
}

/// After a restart, the phones' game is opened again before they are let in.
pub(super) fn resume(
    mut controls: ResMut<Controls>,
    serving: Option<Res<Serving>>,
    game: Option<Res<Published>>,
    evening: Res<Kept<Evening>>,
    mut wishes: MessageWriter<Wish>,
) {
    if controls.phones && serving.is_none() && game.is_none() {
        let playing = evening.0.value.playing.clone().filter(|path| path.exists());
        controls.laptop_is_public |= playing.is_some() && evening.0.value.laptop_is_public;
        wishes.write_batch(playing.map(|path| Wish(Intent::ResumeGame(path))));
    }
}

pub(super) fn switch(
    mut commands: Commands,
    mut controls: ResMut<Controls>,
    serving: Option<Res<Serving>>,
    sources: Sources,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    match serving {
        // The old server goes a frame before the new one comes, which may want its port.
        Some(serving) if !controls.phones || controls.listen_on != Some(serving.asked_for) => {
            return commands.remove_resource::<Serving>();
        }
        None if controls.phones => {}
        _ => return,
    }
    let evening = &sources.evening.0.value;
    let asked_for =
        controls.listen_on.unwrap_or_else(|| SocketAddr::new(phones::likeliest(evening.network), USUAL_PORT));
    let event_loop = event_loop.map(|event_loop| (**event_loop).clone());
    let wake = move || event_loop.iter().for_each(|event_loop| _ = event_loop.send_event(WinitUserEvent::WakeUp));
    match Server::start(asked_for, sources.room(), wake) {
        Ok(server) => {
            let mut shown = server.address();
            if shown.ip().is_unspecified() {
                shown.set_ip(phones::likeliest(evening.network));
            }
            controls.listen_on = Some(asked_for);
            commands.insert_resource(Serving { server, asked_for, shown, answers: Vec::new() });
        }
        Err(error) => {
            (controls.phones, controls.listen_on) = (false, None);
            notices.post(Notice::Trouble(phones::cannot_listen(preferences.lang(), asked_for, &error)));
        }
    }
}

pub(super) fn take_calls(
    mut serving: If<ResMut<Serving>>,
    mut evening: ResMut<Kept<Evening>>,
    mut bets: ResMut<SideGame>,
    game: Option<Res<Published>>,
    mut plays: MessageWriter<Play>,
) {
    while let Some(Call { errand, reply }) = serving.server.next_call() {
        let name = game.as_ref().map(|game| game.name());
        let open = name.as_deref().zip(game.as_ref().map(|game| &game.views.public));
        let answer = errand.settle(&mut evening.0.value.guests, &mut bets.0, open).and_then(|settled| match settled {
            Settled::Done(token) => Ok(token),
            Settled::Play(action, version) => {
                plays.write(Play { entry: Entry::Do(action), version, ticket: Some(serving.answers.len()) });
                Err(Denial::Stale)
            }
        });
        serving.answers.push((reply, answer));
    }
}

pub(super) fn publish(serving: If<Res<Serving>>, sources: Sources, mut rounds_told: Local<usize>) {
    let has_moved = sources.game.as_ref().is_some_and(|game| game.is_changed());
    let has_counted = std::mem::replace(&mut *rounds_told, sources.rounds.0) != sources.rounds.0;
    if has_moved || has_counted || !serving.server.room().holds(&sources.evening.0.value, &sources.bets.0) {
        serving.server.publish(sources.room());
    }
}

pub(super) fn reply(mut serving: If<ResMut<Serving>>, mut rulings: MessageReader<Ruling>) {
    for Ruling { ticket, outcome } in rulings.read() {
        if let (Some((_, answer)), Some(outcome)) = (serving.answers.get_mut(*ticket), outcome) {
            *answer = outcome.clone().map(|()| None).map_err(Denial::Refused);
        }
    }
    for (reply, answer) in serving.answers.drain(..) {
        // The phone may have given up.
        let _ = reply.send(answer);
    }
}
