//! Saves all games and documents as one backup file, and merges such a file into what is stored.

use crate::evening::Evening;
use crate::features::event::recount_saved_games;
use crate::features::game::opening::SavedGames;
use crate::features::game::requests::SavedGamesRequest;
use crate::lesson::practice::PracticeLog;
use crate::merge::Versions;
use crate::shell::files::{FileToSave, IncomingFiles, TakeFiles};
use crate::shell::notices::{Notice, Notices};
use crate::shell::preferences::Preferences;
use crate::shell::stored::{ReloadStorage, Store, Stored};
use crate::store::lists::OwnLists;
use crate::store::{
    Backup, DocumentParseError, Notebook, OpenError, OpenedFile, Settings, Versioned,
};
use crate::text::tr;
use crate::tournament::Tournament;
use crate::{lesson, trainer};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_backup, open_backups.in_set(TakeFiles)));
}

/// Everything that is stored apart from the games.
#[derive(SystemParam)]
struct Documents<'w> {
    settings: Res<'w, Stored<Settings>>,
    favourites: Res<'w, Stored<OwnLists>>,
    trainer: Res<'w, Stored<trainer::TrainerProgress>>,
    lessons: Res<'w, Stored<lesson::LessonProgress>>,
    practice: Res<'w, Stored<PracticeLog>>,
    notes: Res<'w, Stored<Notebook>>,
    evening: Res<'w, Stored<Evening>>,
    tournament: Res<'w, Stored<Tournament>>,
}

fn save_backup(
    mut requests: MessageReader<SavedGamesRequest>,
    games: SavedGames,
    documents: Documents,
    preferences: Res<Preferences>,
    mut files: MessageWriter<FileToSave>,
    mut notices: ResMut<Notices>,
) {
    if requests
        .read()
        .filter(|&request| *request == SavedGamesRequest::SaveBackup)
        .count()
        == 0
    {
        return;
    }
    let lang = preferences.lang();
    let mut backup = match Backup::of_games(&games) {
        Ok(backup) => backup,
        Err(error) => {
            notices.post(Notice::Error(tr!(
                lang,
                "error-write",
                file = Backup::FILE,
                cause = error.to_string()
            )));
            return;
        }
    };
    backup.add_document::<Settings>(documents.settings.to_text());
    backup.add_document::<OwnLists>(documents.favourites.to_text());
    backup.add_document::<trainer::TrainerProgress>(documents.trainer.to_text());
    backup.add_document::<lesson::LessonProgress>(documents.lessons.to_text());
    backup.add_document::<PracticeLog>(documents.practice.to_text());
    backup.add_document::<Notebook>(documents.notes.to_text());
    backup.add_document::<Evening>(documents.evening.to_text());
    backup.add_document::<Tournament>(documents.tournament.to_text());
    let text = backup.to_text();
    if text.len() > OpenedFile::MAX_BYTES {
        let max_mebibytes = OpenedFile::MAX_BYTES >> 20;
        notices.post(Notice::Error(tr!(
            lang,
            "backup-too-big",
            most = max_mebibytes
        )));
        return;
    }
    files.write(FileToSave::data(Backup::FILE, text.into()));
}

fn open_backups(mut files: ResMut<IncomingFiles>, mut commands: Commands) {
    for file in files.take(|file| matches!(file.content, Ok(OpenedFile::Backup(_)))) {
        if let Ok(OpenedFile::Backup(backup)) = file.content {
            commands.queue(move |world: &mut World| restore_backup(world, &file.name, &backup));
        }
    }
}

/// Merges a backup into what is stored. Nothing that is stored is lost, and restoring the same
/// backup twice adds nothing.
fn restore_backup(world: &mut World, file_name: &str, backup: &Backup) {
    let lang = world.resource::<Preferences>().lang();
    let added_games = match merge_documents(world, backup) {
        Ok(()) => {
            let restored = backup.restore_games(&**world.resource::<Store>());
            restored.map_err(|error| tr!(lang, "file-not-kept", cause = error.to_string()))
        }
        Err(error) => Err(lang.unopenable(&OpenError::Backup(error))),
    };
    // The backup may have brought a later state of a game that counts this evening.
    let _ = world.run_system_cached(recount_saved_games);
    world.write_message(ReloadStorage);
    let mut notices = world.resource_mut::<Notices>();
    match added_games {
        Ok(count) => notices.post(Notice::Done(tr!(lang, "backup-taken-in", count = count))),
        Err(message) => notices.post_file_error(file_name, &message),
    }
}

fn merge_documents(world: &mut World, backup: &Backup) -> Result<(), DocumentParseError> {
    merge_document(world, backup, union_of::<Settings>)?;
    merge_document(world, backup, union_of::<OwnLists>)?;
    merge_document(world, backup, union_of::<lesson::LessonProgress>)?;
    merge_document(world, backup, union_of::<PracticeLog>)?;
    merge_document(world, backup, union_of::<Notebook>)?;
    merge_document(world, backup, longer_record)?;
    merge_document(world, backup, own_tournament_first)?;
    merge_document(world, backup, Evening::with_backup)
}

/// Combines the stored document of type `T` with the backup's, if the backup has one.
fn merge_document<T: Versioned>(
    world: &mut World,
    backup: &Backup,
    combine: fn(&T, T) -> T,
) -> Result<(), DocumentParseError> {
    if let Some(theirs) = backup.document::<T>()? {
        let mut stored = world.resource_mut::<Stored<T>>();
        **stored = combine(&stored, theirs);
    }
    Ok(())
}

/// Returns a document with everything from both. Where both have a value for the same thing, ours
/// stays.
fn union_of<T: Versioned>(ours: &T, theirs: T) -> T {
    T::merge(Versions {
        base: &T::default(),
        ours,
        theirs: &theirs,
    })
}

/// There is only one tournament at a time, so the backup's is taken only if there is none here.
fn own_tournament_first(ours: &Tournament, theirs: Tournament) -> Tournament {
    if ours.roster().is_empty() {
        theirs
    } else {
        ours.clone()
    }
}

/// Returns the trainer's record with more questions. The backup may be an earlier state of the
/// very same record, so the two cannot be added up.
fn longer_record(
    ours: &trainer::TrainerProgress,
    theirs: trainer::TrainerProgress,
) -> trainer::TrainerProgress {
    if theirs.asked > ours.asked {
        theirs
    } else {
        ours.clone()
    }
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

    fn launch(disk: &Disk) -> App {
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
        String::from_utf8(
            app.world_mut()
                .resource_mut::<Messages<FileToSave>>()
                .drain()
                .last()
                .unwrap()
                .bytes,
        )
        .unwrap()
    }

    fn open(app: &mut App, text: &str) -> Notice {
        restore_backup(
            app.world_mut(),
            "backup.json",
            &Backup::read(text).unwrap().unwrap(),
        );
        app.update();
        app.world()
            .resource::<Notices>()
            .shown
            .last()
            .unwrap()
            .clone()
    }

    #[test]
    fn a_backup_brings_everything_to_another_copy_and_neither_doubles_nor_takes_back_anything() {
        let (here, there) = (Disk::default(), Disk::default());
        here.write(
            OwnLists::FILE,
            include_str!("../../../tests/data/favourites-v1.json"),
        )
        .unwrap();
        here.write(
            trainer::TrainerProgress::FILE,
            include_str!("../../../tests/data/trainer-v1.json"),
        )
        .unwrap();
        here.write(
            lesson::LessonProgress::FILE,
            include_str!("../../../tests/data/lessons-v1.json"),
        )
        .unwrap();
        let (mut first, mut second) = (launch(&here), launch(&there));
        request(&mut first, GameRequest::Start(real(&[4, 9])));
        let early = backup_of(&mut first);
        for action in shown(new("42424233")) {
            act(&mut first, action);
        }
        let late = backup_of(&mut first);

        for text in [&early, &late, &late, &early] {
            assert!(matches!(open(&mut second, text), Notice::Done(_)));
        }
        assert_eq!(Backup::read(&backup_of(&mut second)), Backup::read(&late));
        assert_eq!(
            second.world().resource::<Stored<Evening>>().standings()[0].wins,
            1
        );
        assert_eq!(game_file::list(&*there).len(), 1);
    }

    #[test]
    fn a_backup_of_version_1_opens_and_writes_nothing_outside_the_games_folder() {
        let (sample, disk) = (
            include_str!("../../../tests/data/backup-v1.json"),
            Disk::default(),
        );
        let mut app = launch(&disk);
        let notice = open(&mut app, &sample.replace("game-1798189200", "../../game"));
        assert!(
            matches!(&notice, Notice::Done(text) if text.contains("and 1 game")),
            "{notice:?}"
        );
        assert_eq!(
            game_file::list(&*disk)[0].1.file_name(),
            "game-4e5f6a7b.jsonl"
        );
        assert!(
            !app.world()
                .resource::<Stored<OwnLists>>()
                .favourites()
                .is_empty()
        );
    }
}
