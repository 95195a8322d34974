//! Saving everything as one file, and adding what such a file holds to what is here.

use crate::evening::Evening;
use crate::features::event::count_the_games_again;
use crate::features::game::opening::SavedGames;
use crate::features::game::requests::SavedGamesRequest;
use crate::merge::Versions;
use crate::shell::files::FileToSave;
use crate::shell::files::{OpenedFiles, TakeFiles};
use crate::shell::notices::Notice;
use crate::shell::notices::Notices;
use crate::shell::preferences::Preferences;
use crate::shell::stored::{ReloadStorage, Store, Stored};
use crate::store::lists::Favourites;
use crate::store::{Backup, Notebook, Opened, Settings, Unopenable, Unparsed, Versioned};
use crate::text::tr;
use crate::{lesson, trainer};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save, open_files.in_set(TakeFiles)));
}

/// Every small file.
#[derive(SystemParam)]
struct Documents<'w> {
    settings: Res<'w, Stored<Settings>>,
    favourites: Res<'w, Stored<Favourites>>,
    trainer: Res<'w, Stored<trainer::TrainerProgress>>,
    lessons: Res<'w, Stored<lesson::LessonProgress>>,
    notes: Res<'w, Stored<Notebook>>,
    evening: Res<'w, Stored<Evening>>,
}

fn save(
    mut requests: MessageReader<SavedGamesRequest>,
    (games, documents): (SavedGames, Documents),
    preferences: Res<Preferences>,
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    if requests.read().filter(|&request| *request == SavedGamesRequest::SaveBackup).count() == 0 {
        return;
    }
    let lang = preferences.lang();
    let mut backup = match Backup::of_games(&games) {
        Ok(backup) => backup,
        Err(error) => {
            return notices.post(Notice::Trouble(tr!(
                lang,
                "error-write",
                file = Backup::FILE,
                cause = error.to_string()
            )));
        }
    };
    backup.add_document::<Settings>(documents.settings.to_text());
    backup.add_document::<Favourites>(documents.favourites.to_text());
    backup.add_document::<trainer::TrainerProgress>(documents.trainer.to_text());
    backup.add_document::<lesson::LessonProgress>(documents.lessons.to_text());
    backup.add_document::<Notebook>(documents.notes.to_text());
    backup.add_document::<Evening>(documents.evening.to_text());
    let text = backup.to_text();
    if text.len() > Opened::MAX_BYTES {
        return notices.post(Notice::Trouble(tr!(lang, "backup-too-big", most = Opened::MAX_BYTES >> 20)));
    }
    files.write(FileToSave::data(Backup::FILE, text.into()));
}

fn open_files(mut files: ResMut<OpenedFiles>, mut commands: Commands) {
    for file in files.take(|file| matches!(file.content, Ok(Opened::Backup(_)))) {
        if let Ok(Opened::Backup(backup)) = file.content {
            commands.queue(move |world: &mut World| take_in(world, &file.name, &backup));
        }
    }
}

/// Nothing that is here is lost, and taking in the same backup twice adds nothing.
pub fn take_in(world: &mut World, name: &str, backup: &Backup) {
    let lang = world.resource::<Preferences>().lang();
    let added = add_documents(world, backup).map_err(|why| lang.unopenable(&Unopenable::Backup(why))).and_then(|()| {
        let games = backup.restore_games(&**world.resource::<Store>());
        games.map_err(|error| tr!(lang, "file-not-kept", cause = error.to_string()))
    });
    // The backup may have brought a later state of a game that counts this evening.
    let _ = world.run_system_cached(count_the_games_again);
    world.write_message(ReloadStorage);
    let mut notices = world.resource_mut::<Notices>();
    match added {
        Ok(count) => notices.post(Notice::Done(tr!(lang, "backup-taken-in", count = count))),
        Err(why) => notices.refuse_a_file(name, &why),
    }
}

fn add_documents(world: &mut World, backup: &Backup) -> Result<(), Unparsed> {
    add(world, backup, with_both::<Settings>)?;
    add(world, backup, with_both::<Favourites>)?;
    add(world, backup, with_both::<lesson::LessonProgress>)?;
    add(world, backup, with_both::<Notebook>)?;
    // The backup may be an earlier state of this very record, so the two cannot be added up.
    add(
        world,
        backup,
        |ours: &trainer::TrainerProgress, theirs| if theirs.asked > ours.asked { theirs } else { ours.clone() },
    )?;
    add(world, backup, Evening::with_backup)
}

fn add<T: Versioned>(world: &mut World, backup: &Backup, combine: fn(&T, T) -> T) -> Result<(), Unparsed> {
    if let Some(theirs) = backup.document::<T>()? {
        let mut stored = world.resource_mut::<Stored<T>>();
        **stored = combine(&stored, theirs);
    }
    Ok(())
}

/// Where both have a value for the same thing, ours stays.
fn with_both<T: Versioned>(ours: &T, theirs: T) -> T {
    T::merge(Versions { base: &T::default(), ours, theirs: &theirs })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dev::testing::{Disk, idle, request};
    use crate::features::game::requests::{GameRequest, SavedGamesRequest, TableRequest};
    use crate::features::game::views::GameViews;
    use crate::rummy::game::tests::{new, real, shown};
    use crate::rummy::game::{Action, Entry};
    use crate::store::{Storage, game_file};

    fn copy(disk: &Disk) -> App {
        let mut app = idle(disk);
        app.update();
        app
    }

    fn act(app: &mut App, action: Action) {
        let version = app.world().resource::<GameViews>().views.public.version;
        request(app, TableRequest::Play(Entry::Do(action), version));
    }

    fn backup_of(app: &mut App) -> String {
        request(app, SavedGamesRequest::SaveBackup);
        String::from_utf8(app.world_mut().resource_mut::<Messages<FileToSave>>().drain().last().unwrap().bytes).unwrap()
    }

    fn open(app: &mut App, text: &str) -> Notice {
        take_in(app.world_mut(), "backup.json", &Backup::read(text).unwrap().unwrap());
        app.update();
        app.world().resource::<Notices>().shown.last().unwrap().clone()
    }

    #[test]
    fn a_backup_brings_everything_to_another_copy_and_neither_doubles_nor_takes_back_anything() {
        let (here, there) = (Disk::default(), Disk::default());
        here.write(Favourites::FILE, include_str!("../../../tests/data/favourites-v1.json")).unwrap();
        here.write(trainer::TrainerProgress::FILE, include_str!("../../../tests/data/trainer-v1.json")).unwrap();
        here.write(lesson::LessonProgress::FILE, include_str!("../../../tests/data/lessons-v1.json")).unwrap();
        let (mut first, mut second) = (copy(&here), copy(&there));
        request(&mut first, GameRequest::Start(real(&[4, 9])));
        let early = backup_of(&mut first);
        shown(new("42424233")).into_iter().for_each(|action| act(&mut first, action));
        let late = backup_of(&mut first);

        for text in [&early, &late, &late, &early] {
            assert!(matches!(open(&mut second, text), Notice::Done(_)));
        }
        assert_eq!(Backup::read(&backup_of(&mut second)), Backup::read(&late));
        assert_eq!(second.world().resource::<Stored<Evening>>().standings()[0].wins, 1);
        assert_eq!(game_file::list(&*there).len(), 1);
    }

    #[test]
    fn a_backup_of_version_1_opens_and_writes_nothing_outside_the_games_folder() {
        let (sample, disk) = (include_str!("../../../tests/data/backup-v1.json"), Disk::default());
        let mut app = copy(&disk);
        let notice = open(&mut app, &sample.replace("game-1798189200", "../../game"));
        assert!(matches!(&notice, Notice::Done(text) if text.contains("and 1 game")), "{notice:?}");
        assert_eq!(game_file::list(&*disk)[0].1.file_name(), "game-4e5f6a7b.jsonl");
        assert!(!app.world().resource::<Stored<Favourites>>().patterns.is_empty());
    }
}
