//! The settings while the app runs, and notices for the user.

use crate::store::{self, Document, Settings, Trouble};
use crate::text::Lang;
use crate::ui::Notice;
use bevy::prelude::*;

#[derive(Resource)]
pub struct Preferences {
    pub settings: Settings,
    /// From `--lang`. It holds for this run, until the user picks a language.
    asked: Option<Lang>,
    system: Lang,
}

impl Preferences {
    pub fn new(asked: Option<Lang>) -> Self {
        Self { settings: Settings::default(), asked, system: Lang::of_system() }
    }

    pub fn lang(&self) -> Lang {
        self.asked.or(self.settings.language).unwrap_or(self.system)
    }

    /// Lets a screen change the settings.
    pub fn lend<R>(&mut self, to: impl FnOnce(Lang, &mut Settings) -> R) -> R {
        // With the language taken out, any pick is noticed, even of the one that is saved.
        let (lang, saved) = (self.lang(), self.settings.language.take());
        let result = to(lang, &mut self.settings);
        self.asked = self.asked.filter(|_| self.settings.language.is_none());
        self.settings.language = self.settings.language.or(saved);
        result
    }
}

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn post(&mut self, notice: Notice) {
        const MOST: usize = 3;
        self.0.retain(|shown| *shown != notice && matches!(shown, Notice::Trouble(_)));
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push(notice);
    }

    pub fn report(&mut self, lang: Lang, trouble: Trouble) {
        self.post(Notice::Trouble(lang.trouble(&trouble)));
    }
}

#[derive(Resource)]
struct SettingsFile(Document<Settings>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PreStartup, load).add_systems(Last, save);
}

fn load(mut commands: Commands, mut preferences: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    let (file, trouble) = Document::<Settings>::open(&store::data_folder());
    preferences.settings = file.value.clone();
    if let Some(trouble) = trouble {
        notices.report(preferences.lang(), trouble);
    }
    commands.insert_resource(SettingsFile(file));
}

fn save(mut file: ResMut<SettingsFile>, preferences: Res<Preferences>, mut notices: ResMut<Notices>) {
    file.0.value.clone_from(&preferences.settings);
    if let Err(trouble) = file.0.save() {
        notices.report(preferences.lang(), trouble);
    }
}
