//! A made-up evening, from which a picture of each moment of the big screen is made.

use crate::contest::{Contest, Evidence};
use crate::dev::synthetic::{SyntheticJuggling, SyntheticVideo};
use crate::evening::{Evening, Invitation, JoinRequest, Quiz, Timestamp};
use crate::features::contest::OpenContest;
use crate::features::game::status::GameStatus;
use crate::features::lessons::SharedLessons;
use crate::features::video::clip_view::{ClipAnalysis, ClipView};
use crate::motion::Style;
use crate::performance::PerformanceHandle;
use crate::review::{Advice, ArmPaths, Claim, Clip, Frame, Jugglers};
use crate::rummy::Level;
use crate::rummy::Topic;
use crate::rummy::game::Notes;
use crate::rummy::game::PlayerId;
use crate::rummy::game::{
    Action, Count, Entry, HouseRules, Player, PlayerKind, Proposal, PublicView, Seat, Session,
    Setup,
};
use crate::siteswap::PropKind;
use crate::siteswap::{Numbers, Sequence};
use crate::stage::playback::SharedPerformance;
use crate::text::Lang;
use crate::tournament::{Entrant, TableId, TableResult, Tournament, TournamentChange, WallTime};

pub const GAME: &str = "game";

/// The state that the big screen is shown for some seconds.
#[derive(Clone)]
pub struct MomentSegment {
    pub view: Option<PublicView>,
    pub status: GameStatus,
    pub invitation: Invitation,
    pub lessons: SharedLessons,
    pub evening: Evening,
    pub quiz: Option<Quiz>,
    pub contest: Option<OpenContest>,
    pub tournament: Tournament,
    pub wall_time: WallTime,
    /// Whether the camera is on.
    pub is_filmed: bool,
    pub seconds: f64,
}

/// The way to one picture of the big screen.
pub struct MomentPicture {
    pub name: &'static str,
    /// The segments are played in order, and the picture is taken at the end of the last.
    pub segments: Vec<MomentSegment>,
}

fn numbers(text: &str) -> Numbers {
    text.chars()
        .filter_map(|digit| digit.to_digit(10))
        .map(|digit| digit as u16)
        .collect()
}

fn show(cards: &str) -> Option<Action> {
    Some(Action::Show(Proposal {
        cards: cards.parse().ok()?,
        ..Proposal::default()
    }))
}

/// Returns a copy of the game after these actions, or `None` if one of them is refused.
fn played(game: &Session, actions: impl IntoIterator<Item = Action>) -> Option<Session> {
    let mut game = game.clone();
    for action in actions {
        game.enter(Entry::Do(action)).ok()?;
    }
    Some(game)
}

/// Returns a frame of a made-up juggler, and the reviewed clip at that moment.
pub fn made_up_footage() -> (Frame, ClipView) {
    const SECONDS: f64 = 3.1;
    let juggling = SyntheticJuggling::new(&numbers("612"), 10, None, 1);
    let filming = SyntheticVideo {
        width: 640,
        ..juggling.video_settings(360)
    };
    let jugglers = Jugglers::of(&juggling.observe(&filming, 30.0, PropKind::Balls));
    let claims = vec![Claim::Vanilla(numbers("612"))];
    let advice = Advice::of(
        jugglers.chosen(None).clone(),
        claims.clone(),
        ArmPaths::OwnSides,
    );
    let clip = ClipView {
        claims,
        latest_advice: Some(advice.into()),
        analysis: ClipAnalysis::Done(jugglers.into()),
        seconds: SECONDS,
        ..ClipView::new(Clip {
            name: "Player 1".to_owned(),
            path: Default::default(),
        })
    };
    (juggling.frame(SECONDS, &filming), clip)
}

/// Returns a tournament of so many players, after so many of its tables have finished.
fn tournament_after(players: u32, tables: usize) -> Option<Tournament> {
    let mut tournament = Tournament::default();
    let entrant = |number: u32| {
        let name = format!("Player {number}");
        Some(Entrant::new(
            PlayerId(name.clone()),
            name,
            Level::new(3 + number % 5)?,
        ))
    };
    let entrants = (1..=players).map(entrant).collect::<Option<_>>()?;
    for change in [TournamentChange::Enter(entrants), TournamentChange::Draw(1)] {
        tournament.apply(change, WallTime::default()).ok()?;
    }
    for done in 0..tables {
        let (round, current) = tournament.current_round()?;
        let table = current.finished_tables();
        let seated = &current.tables[table].players;
        let counts = Vec::from_iter(
            (0..seated.len()).map(|seat| Some((seat + done) % seated.len() * (1 + done % 2))),
        );
        let result = TournamentChange::Result(
            TableId { round, table },
            Some(TableResult::of_counts(seated, &counts).ok()?),
        );
        if !current.has_begun() {
            tournament
                .apply(TournamentChange::StartRound, WallTime::default())
                .ok()?;
        }
        tournament.apply(result, WallTime::default()).ok()?;
    }
    Some(tournament)
}

/// Returns all pictures, or `None` if the made-up evening breaks a rule of the game.
pub fn moment_pictures(title: &str, lang: Lang) -> Option<Vec<MomentPicture>> {
    use Action::{CorrectHand, Declare, Guess, Perform, RecognisedBy, RoundsDone, Show};
    let player = |(number, balls)| {
        Some(Player {
            name: format!("Player {number}"),
            level: Level::new(balls)?,
            ..Player::default()
        })
    };
    let players = (1..).zip([4, 7, 5, 9]).map(player).collect::<Option<_>>()?;
    let mut ready = Session::new(Setup {
        players,
        starter: Seat(1),
        rules: HouseRules::default(),
        deck: None,
        series: None,
    })
    .ok()?;
    for cards in ["7531", "423", "97531"] {
        ready = played(&ready, [Perform, RoundsDone, show(cards)?])?;
    }
    let guess = |seat, text| Guess {
        seat: Seat(seat),
        guess: numbers(text),
    };
    let proposal = Proposal {
        cards: "915".parse().ok()?,
        thrown: Some(numbers("612")),
        ..Proposal::default()
    };
    let juggling = played(&ready, [Declare(proposal.clone()), guess(3, "630")])?;
    let wrong = played(&juggling, [guess(2, "441")])?;
    let named = played(&wrong, [RecognisedBy(Seat(1))])?;
    let lay = |game: &Session| played(game, [Show(proposal.clone())]);
    let laid = lay(&named)?;
    let won = lay(&played(
        &ready,
        [
            CorrectHand {
                seat: Seat(0),
                cards: 3,
            },
            Perform,
            RecognisedBy(Seat(2)),
        ],
    )?)?;

    let mut evening = Evening {
        title: title.to_owned(),
        ..Evening::default()
    };
    let mut quiz = Quiz::default();
    for guest in 1..=41 {
        evening
            .guests
            .join(&JoinRequest {
                name: format!("Guest {guest}"),
                ..JoinRequest::default()
            })
            .ok()?;
        let number = evening.guests.iter().last()?.number;
        evening.bets.place(
            number,
            numbers(if guest % 12 < 7 { "612" } else { "630" }),
            GAME,
            &juggling.public_view(),
        );
        quiz.guess(
            0,
            number,
            numbers(["531", "531", "441", "531", "423", "441", "315", "51", "531"][guest % 9]),
        );
        let mut earlier = Quiz::default();
        earlier.guess(0, number, numbers("3"));
        for _ in 0..12 / guest {
            earlier.clone().close(numbers("3"), &mut evening.guests);
        }
    }
    let invitation = Invitation {
        address: ([192, 0, 2, 17], 8915).into(),
        code: "MMNH".to_owned(),
    };
    let status = GameStatus {
        count: Count::Rounds(10),
        progress: 0.6,
        ..GameStatus::default()
    };
    let empty = MomentSegment {
        view: None,
        status,
        invitation,
        lessons: SharedLessons::default(),
        evening,
        quiz: None,
        contest: None,
        tournament: Tournament::default(),
        wall_time: WallTime(500),
        is_filmed: false,
        seconds: 0.0,
    };
    let juggled =
        crate::performance::show::Show::of(Sequence::from(&numbers("612")), &Style::default());
    let live = SharedPerformance {
        handle: PerformanceHandle::default(),
        show: juggled.into(),
    };
    let at = |game: &Session, seconds| MomentSegment {
        view: Some(game.public_view()),
        seconds,
        ..empty.clone()
    };
    let by_figure = |game: &Session, seconds| {
        let mut segment = at(game, seconds);
        segment.status.live = Some(live.clone());
        if let Some(view) = &mut segment.view {
            view.table.seats[0].player.kind = PlayerKind::HumanWithFigure;
        }
        segment
    };
    let recounted = MomentSegment {
        status: GameStatus::default(),
        ..at(&juggling, 2.9)
    };
    let mut between = MomentSegment {
        quiz: Some(quiz),
        ..empty.clone()
    };
    for (name, game) in [("first", &won), ("second", &won)] {
        between.evening.results.enrol(name, Timestamp::now());
        between.evening.follow(name, &game.public_view(), &[]);
    }
    let in_the_show = |seconds| {
        vec![MomentSegment {
            seconds,
            ..between.clone()
        }]
    };
    let with_lessons = |texts: &[&str]| {
        let lessons = SharedLessons {
            pinned: texts.iter().map(|&text| text.to_owned()).collect(),
            ..SharedLessons::default()
        };
        vec![MomentSegment {
            lessons,
            seconds: 5.0,
            ..empty.clone()
        }]
    };
    let contested = |game: &Session, topic, change: &dyn Fn(&mut Contest)| {
        let view = game.public_view();
        let mut contest = Contest {
            topic,
            guesser: Some(Seat(1)),
            ..Contest::latest(&view)?
        };
        change(&mut contest);
        let evidence = Evidence {
            view: &view,
            notes: &Notes::default(),
            face_down: None,
            clip: None,
        };
        Some(vec![MomentSegment {
            contest: Some(OpenContest::new(lang, contest, evidence)?),
            ..at(game, 4.0)
        }])
    };
    let as_laid = |cards: &str, meld| {
        Some(Show(Proposal {
            cards: cards.parse().ok()?,
            meld,
            thrown: Some(numbers(cards)),
            ..Proposal::default()
        }))
    };
    let recognised = played(
        &ready,
        [Perform, RecognisedBy(Seat(1)), as_laid("741", None)?],
    )?;
    let by_rounds = |cards, meld| played(&ready, [Perform, RoundsDone, as_laid(cards, meld)?]);
    let guessed = |guess| {
        contested(&recognised, Some(Topic::Guess), &|contest| {
            contest.guess = Some(numbers(guess))
        })
    };
    let thrown_as = |topic, thrown| {
        contested(&laid, Some(topic), &|contest| {
            contest.thrown = Some(numbers(thrown))
        })
    };
    let the_cards = |cards, meld| contested(&by_rounds(cards, meld)?, Some(Topic::Cards), &|_| {});
    let on_the_board = |players, tables, seconds| {
        Some(vec![MomentSegment {
            tournament: tournament_after(players, tables)?,
            seconds,
            ..empty.clone()
        }])
    };
    let filmed = |game: &Session, seconds| MomentSegment {
        is_filmed: true,
        ..at(game, seconds)
    };
    let pictures = [
        ("person", vec![at(&juggling, 1.0), at(&wrong, 4.4)]),
        (
            "broadcast",
            vec![filmed(&juggling, 1.0), filmed(&wrong, 4.4)],
        ),
        ("replay", vec![filmed(&laid, 9.0)]),
        ("how-numbers", in_the_show(18.0)),
        ("how-game", in_the_show(34.0)),
        ("how-guess", in_the_show(54.0)),
        ("tables", on_the_board(20, 2, 1.0)?),
        ("many-tables", on_the_board(64, 7, 1.0)?),
        ("who-goes-on", on_the_board(20, 4, 1.0)?),
        ("who-is-next", on_the_board(20, 7, 12.0)?),
        ("champion", on_the_board(20, 8, 4.0)?),
        ("turn", vec![at(&ready, 22.0)]),
        (
            "performance",
            vec![by_figure(&juggling, 1.0), by_figure(&wrong, 4.4)],
        ),
        (
            "wrong-guess",
            vec![by_figure(&juggling, 3.0), by_figure(&wrong, 1.0)],
        ),
        ("drop", vec![at(&juggling, 1.0), recounted]),
        ("has-it", vec![at(&named, 1.0)]),
        ("turning", vec![at(&laid, 1.1)]),
        ("subtraction", vec![at(&laid, 2.45)]),
        ("laid-beside-thrown", vec![at(&laid, 8.0)]),
        ("rounds", vec![at(&ready, 8.0)]),
        (
            "dispute",
            vec![at(
                &played(&ready, [Perform, RoundsDone, show("543")?])?,
                4.5,
            )],
        ),
        ("win", vec![at(&won, 11.0)]),
        ("title", in_the_show(4.0)),
        ("standings", in_the_show(69.0)),
        ("pattern", in_the_show(83.0)),
        ("quiz", in_the_show(111.0)),
        ("quiz-answer", in_the_show(132.0)),
        ("leaderboard", in_the_show(145.0)),
        ("best-lay", in_the_show(159.0)),
        ("lesson", with_lessons(&["441"])),
        (
            "take-home",
            with_lessons(&["612", "915", "97531", "423", "7531"]),
        ),
        ("contest", contested(&recognised, None, &|_| {})?),
        (
            "contest-which-guess",
            contested(&laid, Some(Topic::Guess), &|_| {})?,
        ),
        ("contest-wrong-guess", guessed("714")?),
        ("contest-right-guess", guessed("174")?),
        ("contest-clash", the_cards("543", None)?),
        ("contest-extension", the_cards("451233", Some(1))?),
        ("contest-repeat", the_cards("342", None)?),
        ("contest-subtraction", thrown_as(Topic::Subtraction, "612")?),
        (
            "contest-bad-subtraction",
            thrown_as(Topic::Subtraction, "312")?,
        ),
        ("contest-thrown", thrown_as(Topic::Thrown, "531")?),
        (
            "contest-rounds",
            contested(&by_rounds("531", None)?, Some(Topic::Rounds), &|contest| {
                contest.rounds = Some(10)
            })?,
        ),
    ];
    Some(
        pictures
            .into_iter()
            .map(|(name, segments)| MomentPicture { name, segments })
            .collect(),
    )
}
