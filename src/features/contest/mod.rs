//! Contesting a turn of a game. One contest is open at a time, and the laptop, the big screen and
//! the phones all show that one.

mod options;
pub mod page;
#[cfg(test)]
mod tests;

use crate::contest::{ClipFinding, Contest, Evidence, Step};
use crate::features::game::GameSystems;
use crate::features::game::requests::Play;
use crate::features::game::status::GameStatus;
use crate::features::game::views::{GameUpdate, GameViews};
use crate::features::video::clip_view::ClipView;
use crate::features::video::player::ClipPlayer;
use crate::features::video::{VideoRequest, VideoSystems};
use crate::review::Verdict;
use crate::rummy::Topic;
use crate::rummy::game::{Entry, Event, Notes, PublicView, Refusal, Ruling, RulingChange, Table};
use crate::shell::canvas::Canvas;
use crate::shell::menu;
use crate::shell::navigation::{Navigation, Navigator, OpenScreens};
use crate::shell::next_frame::NextFrame;
use crate::shell::preferences::Preferences;
use crate::shell::resume::{self, ResumeStep};
use crate::shell::screen::{Screen, ScreenState, add_screen};
use crate::shell::stored::Stored;
use crate::store::Notebook;
use crate::text::{Lang, tr};
use crate::widgets::context::Cx;
use crate::widgets::frame;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use page::ContestPage;

/// The clip of a contest about the rounds plays from this long before the break.
const BREAK_LEAD_IN_SECONDS: f64 = 2.0;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ContestRequest {
    /// Opens a contest in the open game, unless one is open already.
    Ask(Contest),
    /// Goes on with the open contest.
    Continue(Contest),
    /// Answers the open question with this text.
    Type(String),
    /// Goes back to the question before. Before the first, the contest ends.
    Back,
    Rule(Ruling),
    Close,
}

/// The contest that is being settled, with all that a screen shows of it. The resource is absent
/// while there is none.
#[derive(Resource, Clone)]
pub struct OpenContest {
    pub contest: Contest,
    pub clip: Option<ClipFinding>,
    pub step: Step,
    /// The table as it was in the contested turn.
    pub table: Table,
    /// The contests of the turns before and after this one.
    pub neighbours: [Option<Contest>; 2],
    pub can_be_corrected: bool,
    /// Why the typed text cannot be read, or why the game has refused the ruling.
    pub obstacle: Option<String>,
    /// The refused ruling, changed so that the game is played again from the turn that does not fit.
    pub ruling_with_replay: Option<(usize, Ruling)>,
    /// The contest as it was before each answer.
    earlier: Vec<Contest>,
    /// The game that is being replayed, if the turn is not the open game's.
    replay: Option<Box<PublicView>>,
    /// The ruling that is with the referee.
    sent: Option<Ruling>,
    /// The language, the game's version and its notes, as they were when the step was worked out.
    basis: (Lang, usize, Notes),
}

impl OpenContest {
    /// Returns `None` if the game has no such turn.
    pub fn new(lang: Lang, contest: Contest, evidence: Evidence) -> Option<Self> {
        let turn = evidence.view.turn(contest.turn)?;
        Some(Self {
            step: contest.step(lang, evidence)?,
            clip: evidence.clip.cloned(),
            table: turn.table.clone(),
            neighbours: [false, true].map(|is_later| contest.neighbour(evidence, is_later)),
            can_be_corrected: turn.can_be_corrected(),
            obstacle: None,
            ruling_with_replay: None,
            earlier: Vec::new(),
            replay: None,
            sent: None,
            basis: (lang, evidence.view.version, evidence.notes.clone()),
            contest,
        })
    }

    pub fn is_in_a_replay(&self) -> bool {
        self.replay.is_some()
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<ContestRequest>()
        .init_resource::<ScreenState<ContestPage>>();
    add_screen(app, Screen::Contest, draw_contest);
    app.add_systems(PreUpdate, open_contests.in_set(OpenScreens));
    app.add_systems(
        Update,
        handle_requests
            .after(GameSystems::Collect)
            .before(GameSystems::Referee),
    );
    app.add_systems(
        Update,
        (follow_the_game, follow_with_screens, follow_with_clip)
            .chain()
            .in_set(ContestSystems),
    );
    app.configure_sets(
        Update,
        ContestSystems
            .after(GameSystems::Present)
            .after(VideoSystems),
    );
    resume::keep(
        app,
        "contest",
        ResumeStep::Screens,
        note_contest,
        restore_contest,
    );
}

/// The systems that bring the open contest up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ContestSystems;

/// All that a contest is judged from.
#[derive(SystemParam)]
struct ContestSources<'w> {
    game: Option<Res<'w, GameViews>>,
    notebook: Res<'w, Stored<Notebook>>,
    clip_player: Res<'w, ClipPlayer>,
    preferences: Res<'w, Preferences>,
}

impl ContestSources<'_> {
    /// Calls `work` with the evidence on a turn of the replay, or else of the open game.
    fn with_evidence<T>(
        &self,
        turn: usize,
        replay: Option<&PublicView>,
        work: impl FnOnce(Lang, Evidence) -> Option<T>,
    ) -> Option<T> {
        let lang = self.preferences.lang();
        if let Some(view) = replay {
            return work(
                lang,
                Evidence {
                    view,
                    notes: &Notes::default(),
                    face_down: None,
                    clip: None,
                },
            );
        }
        let game = self.game.as_deref()?;
        let clip = self
            .clip_player
            .view()
            .filter(|clip| clip.turn == Some(turn))
            .map(|clip| finding_on(lang, clip));
        let face_down = game
            .views
            .seats
            .iter()
            .find_map(|seat| seat.face_down.as_ref());
        work(
            lang,
            Evidence {
                view: &game.views.public,
                notes: &self.notebook.of(&game.id),
                face_down,
                clip: clip.as_ref(),
            },
        )
    }

    fn open(
        &self,
        contest: Contest,
        replay: Option<Box<PublicView>>,
        earlier: Vec<Contest>,
    ) -> Option<OpenContest> {
        let opened = self.with_evidence(contest.turn, replay.as_deref(), |lang, evidence| {
            OpenContest::new(lang, contest, evidence)
        })?;
        Some(OpenContest {
            replay,
            earlier,
            ..opened
        })
    }
}

fn finding_on(lang: Lang, clip: &ClipView) -> ClipFinding {
    let Some(advice) = clip.advice() else {
        return ClipFinding::StillReading;
    };
    let finding = &advice.finding;
    match &finding.read {
        Some(read) if finding.verdict != Some(Verdict::CannotTell) => {
            let run_began = read
                .runs
                .longest()
                .map_or(0.0, |run| finding.seconds_of(run).start);
            let broke_at = read
                .runs
                .breaks
                .iter()
                .copied()
                .find(|&seconds| seconds > run_began);
            ClipFinding::Read {
                pattern: read.pattern.clone(),
                twins: finding.twins.clone(),
                rounds: read.rounds(),
                broke_at,
            }
        }
        _ => ClipFinding::CannotTell(format!(
            "{}. {}",
            lang.finding(finding),
            lang.finding_details(finding).join(" ")
        )),
    }
}

fn show(commands: &mut Commands, contest: Option<OpenContest>) {
    match contest {
        Some(contest) => commands.insert_resource(contest),
        None => commands.remove_resource::<OpenContest>(),
    }
}

fn draw_contest(
    mut canvas: Canvas,
    mut page: ResMut<ScreenState<ContestPage>>,
    contest: If<Res<OpenContest>>,
    clips: Res<ClipPlayer>,
) {
    canvas.screen(|ui, cx| draw_screen(ui, cx, &mut page, &contest, clips.view()));
}

/// Draws a contest on the laptop's own screen.
pub fn draw_screen(
    ui: &mut egui::Ui,
    cx: &mut Cx,
    page: &mut ContestPage,
    contest: &OpenContest,
    clip: Option<&ClipView>,
) {
    menu::heading(
        ui,
        cx,
        &tr!(cx.lang, "contest-turn", turn = contest.contest.turn),
    );
    page.draw(ui, cx, frame::body(ui), contest, clip);
    menu::corner(ui, cx);
}

fn open_contests(
    mut commands: Commands,
    mut requests: MessageReader<Navigation>,
    sources: ContestSources,
    mut navigator: Navigator,
) {
    for request in requests.read() {
        if let Navigation::Contest(turn, replay) = request
            && let Some(contest) = sources.open(Contest::of_turn(*turn), replay.clone(), Vec::new())
        {
            commands.insert_resource(contest);
            navigator.go(Screen::Contest);
        }
    }
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<ContestRequest>,
    open: Option<Res<OpenContest>>,
    sources: ContestSources,
    mut plays: MessageWriter<Play>,

    mut next_frame: ResMut<NextFrame>,
) {
    if requests.is_empty() {
        return;
    }
    next_frame.has_activity = true;
    let mut open = open.as_deref().cloned();
    for request in requests.read() {
        let go_on = |next: Contest,
                     OpenContest {
                         contest,
                         mut earlier,
                         replay,
                         ..
                     }| {
            if contest.turn == next.turn {
                earlier.push(contest);
            }
            sources.open(next, replay, earlier)
        };
        open = match (request, open.take()) {
            (ContestRequest::Ask(contest), open) => {
                open.or_else(|| sources.open(contest.clone(), None, Vec::new()))
            }
            (ContestRequest::Close, _) | (_, None) => None,
            (ContestRequest::Continue(next), Some(open)) => go_on(next.clone(), open),
            (ContestRequest::Back, Some(mut open)) => open
                .earlier
                .pop()
                .and_then(|contest| sources.open(contest, open.replay, open.earlier)),
            (ContestRequest::Type(text), Some(open)) => {
                let typed = sources.with_evidence(
                    open.contest.turn,
                    open.replay.as_deref(),
                    |lang, evidence| {
                        let Step::Type { entered, .. } = open.step else {
                            return None;
                        };
                        Some(open.contest.with_text(lang, evidence, entered, text))
                    },
                );
                match typed {
                    Some(Ok(next)) => go_on(next, open),
                    Some(Err(mistake)) => Some(OpenContest {
                        obstacle: Some(mistake),
                        ..open
                    }),
                    None => Some(open),
                }
            }
            (ContestRequest::Rule(ruling), Some(open)) => {
                plays.write(Play::new(Entry::Rule(ruling.clone()), open.basis.1));
                Some(OpenContest {
                    sent: Some(ruling.clone()),
                    ..open
                })
            }
        };
    }
    show(&mut commands, open);
}

/// Ends the contest once its ruling is in the game, and judges it again if the evidence changes.
fn follow_the_game(
    mut commands: Commands,
    mut updates: MessageReader<GameUpdate>,
    open: Option<ResMut<OpenContest>>,
    sources: ContestSources,
    mut next_frame: ResMut<NextFrame>,
) {
    let updates = Vec::from_iter(updates.read());
    let Some(mut open) = open else { return };
    let is_settled = |update: &&GameUpdate| match update {
        GameUpdate::Step(events) => matches!(events.first(), Some(Event::Contested(_))),
        // A game that is restored after a reload brings its contest along.
        GameUpdate::Opened => !open.is_added(),
        GameUpdate::Moved(_) => false,
    };
    if !open.is_in_a_replay() && updates.iter().any(is_settled) {
        commands.remove_resource::<OpenContest>();
        return;
    }
    if let Some(mut ruling) = open.sent.take()
        && let Some(refusal) = sources
            .game
            .as_ref()
            .and_then(|game| game.views.refusal.as_ref())
    {
        let lang = sources.preferences.lang();
        open.obstacle = Some(lang.refusal(refusal));
        if let (Refusal::Misfit(misfit), Some(RulingChange::Correct(correction))) =
            (refusal, &mut ruling.change)
        {
            correction.again_from = Some(misfit.turn.number());
            open.obstacle = Some(lang.misfit(misfit));
            open.ruling_with_replay = Some((misfit.turn.number(), ruling));
        }
        next_frame.has_activity = true;
    }
    let is_current = sources.with_evidence(
        open.contest.turn,
        open.replay.as_deref(),
        |lang, evidence| {
            let (known_lang, version, notes) = &open.basis;
            Some(
                (lang, evidence.view.version, evidence.notes, evidence.clip)
                    == (*known_lang, *version, notes, open.clip.as_ref()),
            )
        },
    );
    if is_current != Some(true) {
        show(
            &mut commands,
            sources.open(
                open.contest.clone(),
                open.replay.take(),
                std::mem::take(&mut open.earlier),
            ),
        );
        next_frame.has_activity = true;
    }
}

/// Shows an open contest in place of the table, and ends it when the user goes back from it.
fn follow_with_screens(
    mut commands: Commands,
    open: Option<Res<OpenContest>>,
    mut navigator: Navigator,
    mut status: ResMut<GameStatus>,
    mut had_screen: Local<bool>,
) {
    let was_left = *had_screen && !navigator.is_in_history(Screen::Contest);
    status.is_contested = open.is_some() && !was_left;
    if open.is_none() {
        if navigator.is_in_history(Screen::Contest) {
            navigator.forget(&[Screen::Contest]);
        }
    } else if was_left {
        commands.remove_resource::<OpenContest>();
    } else if navigator.current() == Screen::Table {
        navigator.go(Screen::Contest);
    }
    *had_screen = navigator.is_in_history(Screen::Contest);
}

/// Has the contested turn's clip opened, and takes it to the break when the rounds are contested.
fn follow_with_clip(
    open: Option<Res<OpenContest>>,
    status: Res<GameStatus>,
    mut requests: MessageWriter<VideoRequest>,
    mut asked_for: Local<Option<(usize, bool)>>,
    mut shown_break: Local<Option<f64>>,
) {
    let open = open.as_deref().filter(|open| !open.is_in_a_replay());
    // A recording may only be finished after the contest has begun.
    let wanted = open.map(|open| {
        (
            open.contest.turn,
            status.filmed_turns.contains(&open.contest.turn),
        )
    });
    if *asked_for != wanted {
        *asked_for = wanted;
        requests.write(VideoRequest::Contest(wanted.map(|(turn, _)| turn)));
    }
    let broke_at = match open.map(|open| (open.contest.topic, &open.clip)) {
        Some((Some(Topic::Rounds), Some(ClipFinding::Read { broke_at, .. }))) => *broke_at,
        _ => None,
    };
    if let Some(seconds) = broke_at
        && *shown_break != broke_at
    {
        requests.write_batch([
            VideoRequest::Seek(seconds - BREAK_LEAD_IN_SECONDS),
            VideoRequest::Pause(false),
        ]);
    }
    *shown_break = broke_at;
}

fn note_contest(open: Option<Res<OpenContest>>) -> Option<Contest> {
    open.filter(|open| !open.is_in_a_replay())
        .map(|open| open.contest.clone())
}

fn restore_contest(world: &mut World, contest: Option<Contest>) {
    let open =
        |In(contest): In<Contest>, sources: ContestSources| sources.open(contest, None, Vec::new());
    if let Some(contest) = contest
        && let Ok(Some(open)) = world.run_system_cached_with(open, contest)
    {
        world.insert_resource(open);
    }
}
