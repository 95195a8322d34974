//! [`Cx`], which holds what every screen is drawn with and collects what the screen hands back.

use super::theme::Palette;
use super::window::Device;
use crate::performance::{PerformanceCommand, PerformanceId, PerformanceView, Playing};
use crate::scene::Scene;
use crate::store::{Look, Settings};
use crate::text::Lang;
use bevy::prelude::{Message, World};
use std::any::Any;

/// The context of one pass over a screen. It holds nothing of any one feature: a screen gets that
/// as arguments.
pub struct Cx<'a> {
    pub lang: Lang,
    pub settings: &'a Settings,
    /// How the stage looks. A screen changes this field to change the setting.
    pub look: Look,
    pub device: Device,
    /// The seed for whatever a screen leaves to chance in this frame.
    pub seed: u64,
    /// Every performance that exists, for the screen to read.
    pub performances: Vec<PerformanceView<'a>>,

    /// The messages that the screen has sent.
    pub outbox: Outbox,
    /// The changes to performances that the screen asks for. They are applied within this frame.
    pub performance_commands: Vec<PerformanceCommand>,
    /// The performances that the screen shows, and how each of them is to be played.
    pub visible_performances: Vec<(PerformanceId, Playing)>,
    /// What the screen shows, for the window's title.
    pub title: String,
    /// What is asked now, or the verdict, for a screen reader to say when it changes.
    pub announcement: String,
    /// The pattern or lay that the screen shows, for the browser's address.
    pub scene: Option<Scene>,
    /// The lessons that the screen shows, for the browser's address.
    pub lessons: Vec<String>,
    /// The big screen sets this flag, which means that whatever is drawn must be large.
    pub for_big_screen: bool,
    /// The next frame will differ even if nobody does anything. Otherwise the app may sleep.
    pub is_moving: bool,
}

impl<'a> Cx<'a> {
    pub fn new(lang: Lang, settings: &'a Settings) -> Self {
        Self {
            lang,
            settings,
            look: settings.look,
            device: Device::default(),
            seed: 0,
            performances: Vec::new(),
            outbox: Outbox::default(),
            performance_commands: Vec::new(),
            visible_performances: Vec::new(),
            title: String::new(),
            announcement: String::new(),
            scene: None,
            lessons: Vec::new(),
            for_big_screen: false,
            is_moving: false,
        }
    }

    /// Sends a message, which a system handles in the next frame. Screens change nothing
    /// themselves.
    pub fn send(&mut self, message: impl Message) {
        self.outbox.0.push(Box::new(message));
    }

    pub fn send_all<M: Message>(&mut self, messages: impl IntoIterator<Item = M>) {
        for message in messages {
            self.send(message);
        }
    }

    pub fn performance(&self, id: PerformanceId) -> Option<PerformanceView<'a>> {
        self.performances.iter().find(|view| view.id == id).copied()
    }

    /// Returns a random generator. Every call in one pass starts from the same seed.
    pub fn random(&self) -> rand::rngs::StdRng {
        rand::SeedableRng::seed_from_u64(self.seed)
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.look.theme)
    }
}

/// Bevy messages of any types, in the order in which they were sent.
#[derive(Default)]
pub struct Outbox(Vec<Box<dyn AnyMessage>>);

trait AnyMessage: Any + Send + Sync {
    fn write_to(self: Box<Self>, world: &mut World);
}

impl<M: Message> AnyMessage for M {
    fn write_to(self: Box<Self>, world: &mut World) {
        world.write_message(*self);
    }
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn deliver(self, world: &mut World) {
        for message in self.0 {
            message.write_to(world);
        }
    }

    /// Takes out the messages of one type.
    #[cfg(test)]
    pub fn take<M: Message>(&mut self) -> Vec<M> {
        let taken = self
            .0
            .extract_if(.., |message| (&**message as &dyn Any).is::<M>());
        taken
            .map(|message| *(message as Box<dyn Any>).downcast().unwrap())
            .collect()
    }
}
