//! What the user asks for. Screens change nothing themselves: each concern has a type, and a system that serves it.

use super::notice_view::Notice;
use super::screen::Screen;
use crate::evening::EveningChange;
use crate::features::game::event_status::Switches;
use crate::figure::Figure;
use crate::lesson::{Assignment, Pace};
use crate::review::{Claim, Clip, Pacing};
use crate::rummy::Lay;
use crate::rummy::game::{Contest, Count, Draft, Entry, PlayerId, Session, Setup, Slot};
use crate::scene::{Format, Scene};
use crate::siteswap::Numbers;
use crate::siteswap::generator::Query;
use crate::store::game_file::GameId;
use crate::store::{Look, Quality, TablePlan, lists};
use crate::text::Lang;

macro_rules! concerns {
    ($($concern:ident),*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Intent {
            $($concern($concern)),*
        }

        $(impl From<$concern> for Intent {
            fn from(intent: $concern) -> Self {
                Self::$concern(intent)
            }
        })*
    };
}

/// Calls a macro with the type of every concern.
macro_rules! with_every_concern {
    ($callback:ident) => {
        $callback!(
            Navigation,
            WindowRequest,
            NoticeChange,
            Preference,
            GameRequest,
            SavedGamesRequest,
            ReplayRequest,
            TableRequest,
            EveningChange,
            SwitchChange,
            QuizRequest,
            FavouriteChange,
            TrainerAnswer,
            DrillRequest,
            LessonRequest,
            SearchRequest,
            ForecastRequest,
            FileRequest,
            ExportRequest,
            VideoRequest,
            CameraRequest
        );
    };
}

pub(crate) use with_every_concern;
with_every_concern!(concerns);

#[derive(Clone, Debug, PartialEq)]
pub enum Navigation {
    Go(Screen),
    Back,
    /// Typing on the start screen opens Watch.
    Type(String),
    /// Opens Watch or Judge, whichever suits the scene.
    Open(Box<Scene>),
    /// Opens Watch at what it can tell about the pattern.
    Theory(Box<Scene>),
    /// Opens the lesson for a text, or lists those for several.
    Learn(Vec<String>),
    /// Opens Judge on a lay of the game, with its turn if that can be corrected.
    Contest(Box<Scene>, Option<Box<Contest>>, Option<usize>),
    /// Back to the table, to correct a turn: to this lay, if Contest has made one of it.
    Correct(usize, Option<Lay>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullscreen,
    /// Puts a link on the clipboard, and says whether that worked. The remark is added if it did.
    CopyLink {
        link: String,
        remark: String,
    },
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoticeChange {
    Post(Notice),
    Dismiss(Notice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Preference {
    Language(Lang),
    Look(Look),
    Quality(Quality),
    LastTable(TablePlan),
    Muted(bool),
    Figure(PlayerId, Figure),
}

/// Which game is at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum GameRequest {
    Start(Setup),
    Resume(GameId),
    /// One from outside the storage.
    Adopt(Box<Session>),
    /// A saved game with steps that its file lacks, since the storage was full.
    Restore(GameId, Box<Session>),
    /// The next game of the match at the table, or else a rematch.
    Next,
}

/// About the saved games.
#[derive(Clone, Debug, PartialEq)]
pub enum SavedGamesRequest {
    ListOlder,
    SaveAsFile(GameId),
    Delete {
        id: GameId,
        /// The evening's standings and the spectators' points stay as they are.
        keeps_results: bool,
    },
    /// Everything that is stored, as one file.
    SaveBackup,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayRequest {
    /// Without a name, the game at the table.
    Open(Option<GameId>),
    Step(usize),
    /// Adds a game from a file to the saved ones, and goes on with it if it is unfinished.
    Keep,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableRequest {
    /// With the version of the view that the user saw.
    Play(Entry, usize),
    /// Computer players need not wait any longer.
    Hurry,
    /// Rounds or throws, whichever are being counted.
    CountOn(isize),
    /// After a drop, or to count the other way.
    CountAgain(Count),
    KeepDraft(Slot, Draft),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SwitchChange {
    Switch(Switches),
    CloseSecondWindow,
}

/// The show's question to the hall. Its answer stays on the big screen until the time is up.
#[derive(Clone, Debug, PartialEq)]
pub enum QuizRequest {
    /// With the seconds that are left.
    Open(u32),
    Tick(u32),
    Close(Numbers),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FavouriteChange {
    Toggle(Box<lists::ListEntry>),
    SaveAsFile,
}

/// The first answer to a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct TrainerAnswer {
    pub pattern: Numbers,
    pub is_right: bool,
    pub hints: usize,
}

/// Which patterns the trainer is to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum DrillRequest {
    These(Vec<String>),
    Favourites,
    Tonight,
}

/// Steps go by their keys, and lessons by their texts.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonRequest {
    Begin(String),
    Master(Vec<String>),
    Forget(String),
    Pace(Pace),
    Sheet(Vec<String>),
    /// Shows them on the big screen, in the place of any others.
    Pin(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SearchRequest {
    Start(Query),
    Cancel,
}

/// How long a game of this set-up will be.
#[derive(Clone, Debug, PartialEq)]
pub struct ForecastRequest(pub Setup);

/// For a pattern list, favourites, a saved game or a clip.
#[derive(Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// With the system's dialog.
    Choose,
    Typed(String),
    /// A list for the show, whichever screen is open by the time it is read.
    Programme(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportRequest {
    Start(Box<Scene>, Format),
    /// The pattern itself, as a file for Juggling Lab.
    Jml(Box<Scene>),
    Cancel,
}

/// About the clip that is being reviewed.
#[derive(Clone, Debug, PartialEq)]
pub enum VideoRequest {
    Open(Clip),
    OpenTurn(usize),
    /// The same on the big screen alone.
    ShowOnBigScreen(usize),
    Close,
    Claim(Vec<Claim>),
    Pause(bool),
    Seek(f64),
    /// By one frame, forwards or not.
    Step(bool),
    LineUp(Option<Pacing>),
    Keep,
    DeleteTakes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CameraRequest {
    FilmTheGame(bool),
    Record(bool),
    /// It only counts, and records nothing.
    Practise(Option<Assignment>),
    Next,
}
