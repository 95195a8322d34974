//! The evening's clips, and which turn each shows. One that shows a hidden pattern is on no list.

use super::VideoRequest;
use super::backend::VideoAccess;
use crate::features::game::status::GameStatus;
use crate::shell;
use crate::shell::next_frame::NextFrame;

use super::clip_view::ListedClip;
use crate::evening::EveningChange;
use crate::features::game::views::GameViews;
use crate::review::Recording;
use crate::rummy::game::Turn;
use crate::shell::navigation::ScreenHistory;
use crate::shell::screen::Screen;
use crate::text::{Lang, name_of, tr};
use bevy::prelude::*;
use std::collections::HashSet;
use std::time::Duration;

/// Between looks at the folder: while a recording is being finished, while a clip may come, and otherwise.
const PAUSES: [Duration; 3] = [Duration::from_millis(100), Duration::from_secs(1), Duration::from_secs(60)];
/// For a recording to be finished.
const LOOKS: usize = 100;

#[derive(Resource, Default)]
pub struct Recordings {
    /// The newest first.
    all: Vec<Recording>,
    /// The names of those whose cards have been seen. They stay on the list when their game is left.
    revealed: HashSet<String>,
    looked: Option<Duration>,
    /// A stem, whether it is to be reviewed at once, and how often it has been missed.
    expected: Option<(String, bool, usize)>,
}

impl Recordings {
    pub(super) fn expect(&mut self, stem: String, is_to_be_reviewed: bool) {
        self.expected = Some((stem, is_to_be_reviewed, 0));
    }

    /// Each with its turn of this game, if it has one.
    pub(super) fn open<'a>(
        &'a self,
        game: Option<&'a GameViews>,
    ) -> impl Iterator<Item = (&'a Recording, Option<&'a Turn>)> {
        self.all.iter().filter_map(move |take| {
            let Some((game, performance)) = game.and_then(|game| Some((game, take.performance_in(game.id.stem())?)))
            else {
                return (!take.is_of_a_game() || self.revealed.contains(&take.clip.name)).then_some((take, None));
            };
            let view = &game.views.public;
            let turn = view.turns.iter().find(|turn| turn.performance == Some(performance))?;
            // Cards that nobody recognised went back into the hand, unseen.
            (turn.lay().is_some() || view.table.winners().is_some()).then_some((take, Some(turn)))
        })
    }

    fn note_revealed(&mut self, game: Option<&GameViews>) {
        self.revealed = self.open(game).map(|(take, _)| take.clip.name.clone()).collect();
    }

    pub fn filmed_turns(&self, game: Option<&GameViews>) -> Vec<usize> {
        self.open(game).filter_map(|(_, turn)| Some(turn?.number())).collect()
    }

    pub(super) fn listed(&self, game: Option<&GameViews>, lang: Lang) -> Vec<ListedClip> {
        let count = self.open(game).count();
        let listed = |(place, (take, turn)): (usize, (&Recording, Option<&Turn>))| ListedClip {
            clip: take.clip.clone(),
            title: match turn {
                Some(turn) => {
                    tr!(lang, "review-turn", turn = turn.number(), name = name_of(&turn.table, turn.table.turn))
                }
                None => tr!(lang, "review-take", number = count - place),
            },
        };
        self.open(game).enumerate().map(listed).collect()
    }
}

pub(super) fn list(
    (mut requests, mut changes): (MessageReader<VideoRequest>, MessageReader<EveningChange>),
    (mut takes, mut next_frame): (ResMut<Recordings>, ResMut<NextFrame>),
    (eyes, trail, time): (Res<VideoAccess>, Res<ScreenHistory>, Res<Time<Real>>),
    (status, game): (Res<GameStatus>, Option<Res<GameViews>>),
    mut commands: Commands,
) {
    let deletions = requests.read().filter(|&request| *request == VideoRequest::DeleteTakes).count();
    if deletions + changes.read().filter(|&change| *change == EveningChange::BeginAnew).count() > 0 {
        eyes.delete_takes();
        takes.looked = None;
    }
    if game.as_ref().is_some_and(|game| game.is_changed()) {
        takes.note_revealed(game.as_deref());
    }
    let may_get_one = !status.event.phone_players.is_empty() || trail.current() == Screen::Review;
    let pause = PAUSES[if takes.expected.is_some() { 0 } else { 2 - usize::from(may_get_one) }];
    if takes.expected.is_some() {
        next_frame.wake_within(pause);
    }
    if takes.looked.is_some_and(|looked| time.elapsed() < looked + pause) {
        return;
    }
    let all = eyes.takes();
    next_frame.has_news |= all != takes.all;
    (takes.all, takes.looked) = (all, Some(time.elapsed()));
    takes.note_revealed(game.as_deref());
    let Some((stem, is_to_be_reviewed, misses)) = takes.expected.take() else { return };
    match takes.all.iter().find(|take| take.clip.name.starts_with(&stem)).map(|take| take.clip.clone()) {
        Some(clip) if is_to_be_reviewed && trail.current() == Screen::Camera => {
            commands.queue(|world: &mut World| shell::send(world, VideoRequest::Open(clip)))
        }
        Some(_) => {}
        None => takes.expected = (misses < LOOKS).then_some((stem, is_to_be_reviewed, misses + 1)),
    }
}
