//! The clip that is being reviewed: reading it, judging it, and its clock, which all screens share.

use super::VideoRequest;
use super::backend::{ClipFrames, ClipReader, ReadingProgress, VideoAccess};
use super::clip_view::{ClipAnalysis, ClipView};
use super::recordings::Recordings;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::review::{Advice, Claim, Clip, DetectedThrows, Frame, VideoError};
use crate::rummy::game::{Event, Turn};
use crate::shell::navigation::Navigation;
use crate::shell::navigation::{Navigator, ScreenHistory};
use crate::shell::next_frame::NextFrame;
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::text::tr;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::collections::VecDeque;
use std::sync::Arc;

const REMEMBERED: usize = 8;

#[derive(Resource, Default)]
pub struct ClipPlayer {
    pub(super) reel: Option<OpenClip>,
    opened: usize,
    /// The turn that was last contested, while Judge is on the way back.
    pub(super) contested: Option<usize>,
    /// What was seen in the latest takes, so that a hall need not wait for one twice. Takes never change.
    remembered: VecDeque<(Clip, Arc<DetectedThrows>)>,
}

pub(super) struct OpenClip {
    pub viewing: ClipView,
    pub frame: Option<Arc<Frame>>,
    film: Box<dyn ClipFrames>,
    reader: Option<Box<dyn ClipReader>>,
    judging: Option<Task<Advice>>,
    /// It was opened from the big screen, and needs no screen of its own.
    is_the_halls: bool,
}

impl ClipPlayer {
    pub fn viewing(&self) -> Option<&ClipView> {
        self.reel.as_ref().map(|reel| &reel.viewing)
    }
}

#[derive(SystemParam)]
pub(super) struct ClipSources<'w> {
    eyes: Res<'w, VideoAccess>,
    takes: Res<'w, Recordings>,
    game: Option<Res<'w, GameViews>>,
    preferences: Res<'w, Preferences>,
}

impl ClipSources<'_> {
    fn clip_of(&self, turn: usize) -> Option<Clip> {
        let found = self.takes.open(self.game.as_deref()).find(|(_, own)| own.map(Turn::number) == Some(turn));
        found.map(|(take, _)| take.clip.clone())
    }

    /// A file from elsewhere is taken to show the turn that is being contested.
    fn load(&self, player: &mut ClipPlayer, clip: Clip, is_the_halls: bool) {
        let game = self.game.as_deref();
        let own_turn = self.takes.open(game).find(|(take, _)| take.clip == clip).and_then(|(_, turn)| turn);
        let turn = own_turn.or_else(|| game?.views.public.turn(player.contested?));
        let thrown = turn.and_then(Turn::lay).map(|record| &record.thrown).filter(|thrown| thrown.is_siteswap());
        let listed = self.takes.listed(game, self.preferences.lang()).into_iter().find(|listed| listed.clip == clip);
        player.opened += 1;
        let viewing = ClipView {
            number: player.opened,
            is_a_take: listed.is_some(),
            title: listed.map_or(typed::printable(&clip.name), |listed| listed.title),
            turn: turn.map(Turn::number),
            is_contested: turn.is_some() && turn.map(Turn::number) == player.contested,
            figure: turn.map(|turn| self.preferences.settings.cast.seat(&turn.table, turn.table.turn)),
            claims: thrown.cloned().map(Claim::Vanilla).into_iter().collect(),
            ..ClipView::of(clip.clone())
        };
        let known = player.remembered.iter().find(|(own, _)| *own == clip).map(|(_, sighting)| sighting.clone());
        let (film, reader) = (self.eyes.film(&clip), known.is_none().then(|| self.eyes.read(&clip)));
        let reel = player.reel.insert(OpenClip { viewing, frame: None, film, reader, judging: None, is_the_halls });
        known.into_iter().for_each(|sighting| reel.viewing.has_shown(sighting));
    }
}

pub(super) fn open(
    (mut requests, mut navigation): (MessageReader<VideoRequest>, MessageReader<Navigation>),
    mut happened: MessageReader<GameUpdate>,
    (archive, mut player): (ClipSources, ResMut<ClipPlayer>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
) {
    let has_moved_on = happened.read().count() > 0;
    let requests = Vec::from_iter(requests.read());
    if requests.iter().any(|request| matches!(request, VideoRequest::Open(_))) {
        notices.another_file_is_tried();
    }
    // A dispute that was taken to the big screen ends there.
    let is_settled = has_moved_on || requests.contains(&&VideoRequest::Close);
    if is_settled && player.contested.is_some() && navigator.current() == Screen::BigScreen {
        navigator.forget(&[Screen::Judge, Screen::Review]);
    }
    // A clip from a file waits for the user to come back to it. A turn's clip would stay on the big screen.
    let is_wanted = |reel: &OpenClip| match reel.is_the_halls {
        true => !has_moved_on,
        false => navigator.passed(Screen::Review) || !(reel.viewing.turn.is_some() || reel.viewing.is_a_take),
    };
    player.reel.take_if(|reel| !is_wanted(reel));
    player.contested.take_if(|_| !navigator.passed(Screen::Judge));
    let mut clips = Vec::new();
    for request in navigation.read() {
        if let &Navigation::ClipOfTurn(turn) = request {
            clips.extend(archive.clip_of(turn));
        }
        if let &Navigation::Contest(_, _, Some(turn)) = request {
            (player.contested, player.reel) = (Some(turn), None);
            // Cards that went back are the dispute, and not the juggling.
            let events =
                archive.game.iter().flat_map(|game| game.views.public.turn(turn)).flat_map(|turn| &turn.events);
            let stands = events.into_iter().any(|event| matches!(event, Event::Laid(_)));
            clips.extend(archive.clip_of(turn).filter(|_| stands));
        }
    }
    for request in requests {
        match request {
            VideoRequest::Open(clip) => clips.push(clip.clone()),

            &VideoRequest::ShowOnBigScreen(turn) => {
                archive.clip_of(turn).into_iter().for_each(|clip| archive.load(&mut player, clip, true))
            }
            VideoRequest::Close => player.reel = None,
            _ => {}
        }
    }
    if let Some(clip) = clips.pop() {
        archive.load(&mut player, clip, false);
        navigator.go(Screen::Review);
    }
}

pub(super) fn serve(
    mut requests: MessageReader<VideoRequest>,
    mut player: ResMut<ClipPlayer>,
    (eyes, preferences, mut notices): (Res<VideoAccess>, Res<Preferences>, ResMut<Notices>),
) {
    for request in requests.read() {
        let (Some(OpenClip { viewing, film, .. }), lang) = (&mut player.reel, preferences.lang()) else { continue };
        match request {
            VideoRequest::Claim(claims) => {
                viewing.by_hand.take_if(|_| claims.first() != viewing.claims.first());
                viewing.claims = claims.clone();
            }
            &VideoRequest::Pause(is_paused) => viewing.is_paused = is_paused,
            &VideoRequest::Seek(seconds) => viewing.seek(seconds),
            &VideoRequest::Step(forwards) => {
                let usual = viewing.seconds + if forwards { 1.0 } else { -1.0 } / 30.0;
                viewing.seek(film.beside(viewing.seconds, forwards).unwrap_or(usual));
                viewing.is_paused = true;
            }
            VideoRequest::LineUp(pacing) => viewing.by_hand = pacing.clone(),
            VideoRequest::Keep => {
                let pattern = viewing.shown().first().map(|pattern| format!("-{pattern}")).unwrap_or_default();
                let stem = format!("juggling{}", pattern.replace(|own: char| !own.is_ascii_alphanumeric(), "-"));
                match eyes.keep(&viewing.clip, &stem) {
                    Ok(file) => file
                        .into_iter()
                        .for_each(|file| notices.post(Notice::Done(tr!(lang, "export-saved", file = file)))),
                    Err(error) => {
                        notices.post(Notice::Trouble(tr!(lang, "error-write", file = stem, cause = error.to_string())))
                    }
                }
            }
            VideoRequest::Open(_)
            | VideoRequest::ShowOnBigScreen(_)
            | VideoRequest::Close
            | VideoRequest::DeleteTakes => {}
        }
    }
}

pub(super) fn run(
    mut player: ResMut<ClipPlayer>,
    (time, preferences, trail): (Res<Time>, Res<Preferences>, Res<ScreenHistory>),
    (mut next_frame, mut notices): (ResMut<NextFrame>, ResMut<Notices>),
) {
    let ClipPlayer { reel: slot, remembered, .. } = &mut *player;
    let Some(reel) = slot else { return };
    match reel.study() {
        Ok(Some(sighting)) if reel.viewing.is_a_take => {
            remembered.truncate(REMEMBERED - 1);
            remembered.push_front((reel.viewing.clip.clone(), sighting));
        }
        Ok(_) => {}
        Err(trouble) => {
            let cause = preferences.lang().video_trouble(&trouble);
            notices.refuse_a_file(&reel.viewing.title, &cause);
            return (*slot, next_frame.has_news) = (None, true);
        }
    }
    let viewing = &mut reel.viewing;
    // Until the clip has been read, the reader has the decoder's time.
    let is_in_sight = reel.is_the_halls || matches!(trail.current(), Screen::Review | Screen::BigScreen);
    let is_playing = !viewing.is_paused && is_in_sight && reel.reader.is_none();
    let pace = if is_playing { preferences.settings.look.slowdown.times().recip() } else { 0.0 };
    // The clock waits for the picture.
    let frame = reel.film.frame(viewing.seconds, pace);
    next_frame.has_news |= frame.is_none() || viewing.advice().is_none();
    if frame.is_some() {
        reel.frame = frame;
        viewing.seconds += pace * time.delta_secs_f64();
    }
    if is_playing && viewing.seconds >= viewing.length {
        viewing.seek(viewing.beginning());
    }
}

impl OpenClip {
    /// Gives the sighting once, when the reader is done.
    fn study(&mut self) -> Result<Option<Arc<DetectedThrows>>, VideoError> {
        let viewing = &mut self.viewing;
        match self.reader.as_mut().map(|reader| reader.progress()) {
            Some(ReadingProgress::Under { seconds, length }) => {
                viewing.length = length.unwrap_or(seconds);
                viewing.study = ClipAnalysis::Under(length.map_or(0.0, |length| (seconds / length.max(0.1)) as f32));
            }
            Some(ReadingProgress::Done(sighting)) => {
                self.reader = None;
                viewing.has_shown(sighting?);
                return Ok(viewing.sighting().cloned());
            }
            None => {}
        }
        if let Some(advice) = self.judging.as_mut().and_then(check_ready) {
            (viewing.latest_advice, self.judging) = (Some(advice.into()), None);
        }
        if let (Some(sighting), None, None) = (viewing.sighting(), viewing.advice(), &self.judging) {
            let (sighting, claims) = (sighting.clone(), viewing.claims.clone());
            self.judging = Some(AsyncComputeTaskPool::get().spawn(async move { Advice::of(&sighting, claims) }));
        }
        Ok(None)
    }
}
