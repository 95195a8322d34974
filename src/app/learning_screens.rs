//! Watch, the pattern finder and the trainer, and files that are dropped on the window.

use super::canvas::{Canvas, Wish};
use super::kept::{self, Kept};
use super::screens::{Navigator, Page, add_screen};
use crate::evening::Evening;
use crate::store::game_file;
use crate::store::lists::Favourites;
use crate::trainer::Progress;
use crate::ui::Intent;
use crate::ui::screens::{Finder, Lobby, Screen, Trainer, Watch};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((kept::plugin::<Favourites>, kept::plugin::<Progress>));
    app.init_resource::<Page<Watch>>().init_resource::<Page<Finder>>().init_resource::<Page<Trainer>>();
    add_screen(
        app,
        Screen::Watch,
        |mut canvas: Canvas, mut page: ResMut<Page<Watch>>, mut favourites: ResMut<Kept<Favourites>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &mut favourites.0.value));
        },
    );
    add_screen(
        app,
        Screen::Finder,
        |mut canvas: Canvas, mut page: ResMut<Page<Finder>>, mut favourites: ResMut<Kept<Favourites>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &mut favourites.0.value));
        },
    );
    add_screen(
        app,
        Screen::Trainer,
        |mut canvas: Canvas, mut page: ResMut<Page<Trainer>>, mut progress: ResMut<Kept<Progress>>| {
            canvas.screen(|ui, cx| page.draw(ui, cx, &mut progress.0.value));
        },
    );
    app.add_systems(Update, (take_drops, files_asked_for.pipe(open_files)).chain());
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut wishes: MessageWriter<Wish>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            wishes.write(Wish(Intent::OpenFile(path_buf.clone())));
        }
    }
}

fn files_asked_for(mut wishes: MessageReader<Wish>) -> Option<std::path::PathBuf> {
    wishes.read().filter_map(|wish| if let Intent::OpenFile(path) = &wish.0 { Some(path.clone()) } else { None }).last()
}

fn open_files(
    In(path): In<Option<std::path::PathBuf>>,
    mut finder: ResMut<Page<Finder>>,
    (mut lobby, mut evening): (ResMut<Page<Lobby>>, ResMut<Kept<Evening>>),
    mut navigator: Navigator,
    mut wishes: MessageWriter<Wish>,
) {
    let Some(path) = path else { return };
    if game_file::load(&path).err().is_none_or(|why| why.is_of_a_game()) {
        wishes.write(Wish(Intent::ReplayGame(Some(path))));
    } else if navigator.current() == Screen::Lobby {
        lobby.take_list(&mut evening.0.value, path);
    } else {
        finder.open(&path);
        navigator.go(Screen::Finder);
    }
}
