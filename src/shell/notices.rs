//! The notices that are on the screen.

use crate::text::{Lang, tr};
use bevy::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Done(String),
    /// Something that the user asked for has failed. It goes when the user leaves the screen.
    Trouble(String),
    /// Stored data is at risk. It stays on every screen until that is over, or until it is closed.
    Warning(String),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum NoticeChange {
    Post(Notice),
    Dismiss(Notice),
    /// Whoever has set the [`RunningTask`] is to stop it.
    CancelTask,
}

/// Work that takes a while. Its progress is shown on every screen.
pub struct RunningTask {
    pub label: String,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    pub task: Option<RunningTask>,
    /// The complaint about the file that was opened last.
    about_a_file: Option<Notice>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        const MOST: usize = 3;
        self.shown.retain(|shown| *shown != notice && !matches!(shown, Notice::Done(_)));
        // The oldest trouble makes room. Warnings stay, and there is at most one for each file.
        if self.shown.len() >= MOST
            && let Some(oldest) = self.shown.iter().position(|shown| matches!(shown, Notice::Trouble(_)))
        {
            self.shown.remove(oldest);
        }
        self.shown.push(notice);
    }

    /// It stays until the user tries another.
    pub fn refuse_a_file(&mut self, name: &str, cause: &str) {
        let notice = Notice::Trouble(format!("{name}: {cause}"));
        self.post(notice.clone());
        self.about_a_file = Some(notice);
    }

    /// Says whether a link has reached the clipboard. If not, it is shown, so that it can be read off.
    pub fn tell_about_copying(&mut self, lang: Lang, link: &str, remark: &str, is_copied: bool) {
        self.post(match is_copied {
            true => Notice::Done(format!("{} {remark}", tr!(lang, "link-copied"))),
            false => Notice::Trouble(tr!(lang, "link-not-copied", link = link)),
        });
    }

    pub fn another_file_is_tried(&mut self) {
        self.about_a_file.take().iter().for_each(|notice| self.withdraw(notice));
    }

    pub fn leave_the_screen(&mut self) {
        self.shown.retain(|notice| !matches!(notice, Notice::Trouble(_)));
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.shown.retain(|shown| shown != notice);
    }
}

/// Troubles are cleared in this set. One that is posted along with a change of screen comes after it, and stays.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LeaveScreen;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<NoticeChange>().add_systems(PreUpdate, follow.after(LeaveScreen));
}

fn follow(mut changes: MessageReader<NoticeChange>, mut notices: ResMut<Notices>) {
    for change in changes.read() {
        match change {
            NoticeChange::Post(notice) => notices.post(notice.clone()),
            NoticeChange::Dismiss(notice) => notices.withdraw(notice),
            NoticeChange::CancelTask => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::navigation::Navigation;

    #[test]
    fn a_complaint_about_a_file_goes_with_the_next_file_and_others_stay() {
        let (mut notices, full) = (Notices::default(), Notice::Trouble("The disk is full.".to_owned()));
        notices.post(full.clone());
        notices.refuse_a_file("a.jml", "It is empty.");
        assert_eq!(notices.shown.len(), 2);
        notices.another_file_is_tried();
        assert_eq!(notices.shown, [full]);
    }

    #[test]
    fn a_trouble_stays_behind_on_its_screen_and_a_warning_comes_along() {
        use crate::dev::testing::{Disk, idle, request};
        let (mut app, warning) = (idle(&Disk::default()), Notice::Warning("The disk is full.".to_owned()));
        request(&mut app, NoticeChange::Post(warning.clone()));
        request(&mut app, NoticeChange::Post(Notice::Trouble("That is no list.".to_owned())));
        assert_eq!(app.world().resource::<Notices>().shown.len(), 2);
        request(&mut app, Navigation::Back);
        assert_eq!(app.world().resource::<Notices>().shown, [warning]);
    }
}
