//! The list of notices that are shown: successes, errors and warnings. `notice_view` draws them.

use crate::text::{Lang, tr};
use bevy::prelude::*;

/// A message to the user that is not part of any one screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Something has succeeded. The next notice replaces this one.
    Done(String),
    /// Something that the user asked for has failed. The notice goes when they leave the screen.
    Error(String),
    /// Stored data is at risk. The notice stays on every screen until the risk is over, or until
    /// the user closes it.
    Warning(String),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum NoticeChange {
    Post(Notice),
    Dismiss(Notice),
    /// Asks the feature that has set the [`RunningTask`] to stop it.
    CancelTask,
}

/// Work that takes a while. Its progress is shown on every screen.
pub struct RunningTask {
    pub label: String,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f32,
}

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    pub task: Option<RunningTask>,
    /// The error about the file that was opened last.
    file_error: Option<Notice>,
}

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        const MAX_SHOWN: usize = 3;
        self.shown
            .retain(|shown| *shown != notice && !matches!(shown, Notice::Done(_)));
        // The oldest error makes room. Warnings stay, and there is at most one for each file.
        if self.shown.len() >= MAX_SHOWN
            && let Some(oldest) = self
                .shown
                .iter()
                .position(|shown| matches!(shown, Notice::Error(_)))
        {
            self.shown.remove(oldest);
        }
        self.shown.push(notice);
    }

    /// Posts an error about a file. It stays until the user tries another file.
    pub fn post_file_error(&mut self, name: &str, cause: &str) {
        let notice = Notice::Error(format!("{name}: {cause}"));
        self.post(notice.clone());
        self.file_error = Some(notice);
    }

    /// Says whether a link has reached the clipboard. If it has not, the notice shows the link, so
    /// that the user can read it off.
    pub fn post_copy_result(&mut self, lang: Lang, link: &str, remark: &str, is_copied: bool) {
        if is_copied {
            self.post(Notice::Done(format!(
                "{} {remark}",
                tr!(lang, "link-copied")
            )));
        } else {
            self.post(Notice::Error(tr!(lang, "link-not-copied", link = link)));
        }
    }

    /// Withdraws the error about the previous file. Call it when the user tries another file.
    pub fn clear_file_error(&mut self) {
        if let Some(notice) = self.file_error.take() {
            self.withdraw(&notice);
        }
    }

    pub fn clear_errors(&mut self) {
        self.shown
            .retain(|notice| !matches!(notice, Notice::Error(_)));
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.shown.retain(|shown| shown != notice);
    }
}

/// The set in which a change of screen clears the errors. Notices are posted after it, so an error
/// that is sent along with a change of screen stays.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClearErrors;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_message::<NoticeChange>()
        .add_systems(PreUpdate, apply_changes.after(ClearErrors));
}

fn apply_changes(mut changes: MessageReader<NoticeChange>, mut notices: ResMut<Notices>) {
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
    use crate::dev::testing::{Disk, idle, request};
    use crate::shell::navigation::Navigation;

    #[test]
    fn an_error_about_a_file_goes_with_the_next_file_and_others_stay() {
        let mut notices = Notices::default();
        let full = Notice::Error("The disk is full.".to_owned());
        notices.post(full.clone());
        notices.post_file_error("a.jml", "It is empty.");
        assert_eq!(notices.shown.len(), 2);
        notices.clear_file_error();
        assert_eq!(notices.shown, [full]);
    }

    #[test]
    fn an_error_stays_behind_on_its_screen_and_a_warning_comes_along() {
        let mut app = idle(&Disk::default());
        let warning = Notice::Warning("The disk is full.".to_owned());
        request(&mut app, NoticeChange::Post(warning.clone()));
        request(
            &mut app,
            NoticeChange::Post(Notice::Error("That is no list.".to_owned())),
        );
        assert_eq!(app.world().resource::<Notices>().shown.len(), 2);
        request(&mut app, Navigation::Back);
        assert_eq!(app.world().resource::<Notices>().shown, [warning]);
    }
}
