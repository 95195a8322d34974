//! The notices that are on the screen.

use crate::ui::Notice;
use crate::ui::intents::NoticeChange;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>, AboutAFile);

/// The complaint about the file that was opened last.
type AboutAFile = Option<Notice>;

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        const MOST: usize = 3;
        self.0.retain(|shown| *shown != notice && matches!(shown, Notice::Trouble(_)));
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push(notice);
    }

    /// It stays until the user tries another.
    pub fn refuse_a_file(&mut self, name: &str, cause: &str) {
        let notice = Notice::Trouble(format!("{name}: {cause}"));
        self.post(notice.clone());
        self.1 = Some(notice);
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

fn follow(mut changes: MessageReader<NoticeChange>, mut notices: ResMut<Notices>) {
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
}
