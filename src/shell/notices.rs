//! The notices that are on the screen.

use super::intents::{Navigation, NoticeChange};
use super::notice_view::Notice;
use crate::text::{Lang, tr};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>, AboutAFile);

/// The complaint about the file that was opened last.
type AboutAFile = Option<Notice>;

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        const MOST: usize = 3;
        self.0.retain(|shown| *shown != notice && !matches!(shown, Notice::Done(_)));
        // The oldest trouble makes room. Warnings stay, and there is at most one for each file.
        if self.0.len() >= MOST
            && let Some(oldest) = self.0.iter().position(|shown| matches!(shown, Notice::Trouble(_)))
        {
            self.0.remove(oldest);
        }
        self.0.push(notice);
    }

    /// It stays until the user tries another.
    pub fn refuse_a_file(&mut self, name: &str, cause: &str) {
        let notice = Notice::Trouble(format!("{name}: {cause}"));
        self.post(notice.clone());
        self.1 = Some(notice);
    }

    /// Says whether a link has reached the clipboard. If not, it is shown, so that it can be read off.
    pub fn tell_about_copying(&mut self, lang: Lang, link: &str, remark: &str, is_copied: bool) {
        self.post(match is_copied {
            true => Notice::Done(format!("{} {remark}", tr!(lang, "link-copied"))),
            false => Notice::Trouble(tr!(lang, "link-not-copied", link = link)),
        });
    }

    pub fn another_file_is_tried(&mut self) {
        self.1.take().iter().for_each(|notice| self.withdraw(notice));
    }

    pub fn withdraw(&mut self, notice: &Notice) {
        self.0.retain(|shown| shown != notice);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PreUpdate, follow);
}

fn follow(
    mut changes: MessageReader<NoticeChange>,
    mut navigation: MessageReader<Navigation>,
    mut notices: ResMut<Notices>,
) {
    if navigation.read().count() > 0 {
        notices.0.retain(|notice| !matches!(notice, Notice::Trouble(_)));
    }
    for change in changes.read() {
        match change {
            NoticeChange::Post(notice) => notices.post(notice.clone()),
            NoticeChange::Dismiss(notice) => notices.withdraw(notice),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_about_a_file_goes_with_the_next_file_and_others_stay() {
        let (mut notices, full) = (Notices::default(), Notice::Trouble("The disk is full.".to_owned()));
        notices.post(full.clone());
        notices.refuse_a_file("a.jml", "It is empty.");
        assert_eq!(notices.0.len(), 2);
        notices.another_file_is_tried();
        assert_eq!(notices.0, [full]);
    }

    #[test]
    fn a_trouble_stays_behind_on_its_screen_and_a_warning_comes_along() {
        use crate::dev::testing::{Disk, idle, request};
        let (mut app, warning) = (idle(&Disk::default()), Notice::Warning("The disk is full.".to_owned()));
        request(&mut app, NoticeChange::Post(warning.clone()));
        request(&mut app, NoticeChange::Post(Notice::Trouble("That is no list.".to_owned())));
        assert_eq!(app.world().resource::<Notices>().0.len(), 2);
        request(&mut app, Navigation::Back);
        assert_eq!(app.world().resource::<Notices>().0, [warning]);
    }
}
