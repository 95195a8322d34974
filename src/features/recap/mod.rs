//! What is taken away from a games night: its page and spreadsheet, and a video of its best lays.

mod reel;
mod screen;

use crate::evening::Evening;
use crate::features::game::opening::SavedGames;
use crate::recap::{NightLay, Recap};
use crate::shell::canvas::ThisDevice;
use crate::shell::files::FileToSave;
use crate::shell::navigation::Navigation;
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::screen::Screen;
use crate::shell::stored::Stored;
use crate::store::game_file::{GameId, GameSource};
use crate::text::tr;
use crate::tournament::Tournament;
use crate::widgets;
use crate::widgets::context::Cx;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum RecapRequest {
    /// Saves the night as a page and as a spreadsheet.
    Save,
    MakeVideo,
}

pub fn plugin(app: &mut App) {
    app.add_message::<RecapRequest>()
        .add_systems(Update, save_night);
    app.add_plugins((reel::plugin, screen::plugin));
}

/// Draws the button that saves the night, and the one that leads to its video.
pub fn draw_buttons(ui: &mut egui::Ui, cx: &mut Cx) {
    if widgets::wide_button(ui, &tr!(cx.lang, "recap-save")).clicked() {
        cx.send(RecapRequest::Save);
    }
    if cx.device.makes_videos()
        && widgets::wide_button(ui, &tr!(cx.lang, "screen-best-lays")).clicked()
    {
        cx.send(Navigation::Go(Screen::BestLays));
    }
}

/// All that is stored about the night.
#[derive(SystemParam)]
struct Night<'w> {
    evening: Res<'w, Stored<Evening>>,
    tournament: Res<'w, Stored<Tournament>>,
    games: SavedGames<'w>,
}

impl Night<'_> {
    /// The lays of this evening's games, and of the tournament's games of earlier days.
    fn lays(&self) -> Vec<NightLay> {
        let mut names = self.evening.results.current_games();
        names.extend(
            self.tournament
                .tables()
                .filter_map(|(_, table)| table.game.clone()),
        );
        names.sort();
        names.dedup();
        let with_view = |name: String| {
            let loaded = self.games.load(&GameId::with_stem(&name)).ok()?;
            Some((name, loaded.session.public_view()))
        };
        NightLay::of_games(
            &Vec::from_iter(names.into_iter().filter_map(with_view)),
            &self.evening,
        )
    }
}

fn save_night(
    mut requests: MessageReader<RecapRequest>,
    night: Night,
    preferences: Res<Preferences>,
    device: Res<ThisDevice>,
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    if requests
        .read()
        .filter(|&request| *request == RecapRequest::Save)
        .count()
        == 0
    {
        return;
    }
    let lang = preferences.lang();
    let recap = Recap::new(
        lang,
        &night.evening,
        &night.tournament,
        &night.lays(),
        device.site.as_deref(),
    );
    if recap.is_empty() {
        notices.post(Notice::Error(tr!(lang, "recap-nothing")));
        return;
    }
    let stem = tr!(lang, "recap-file");
    files.write(FileToSave::data(&format!("{stem}.csv"), recap.csv()));
    files.write(FileToSave {
        remark: Some(tr!(lang, "recap-csv-too")),
        ..FileToSave::data(&format!("{stem}.html"), recap.page().into())
    });
}
