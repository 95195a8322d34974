//! The three slides that tell a stranger how the game works, and how to guess along.

use super::lay::{self, LayCards};
use super::layout::draw_invitation;
use crate::evening::Invitation;
use crate::features::game::reveal::RevealTimeline;
use crate::rummy::{Cards, Level};
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::{Lang, tr};
use crate::widgets::Cut;
use crate::widgets::context::Cx;
use crate::widgets::large_text::{draw_label, draw_text};
use crate::widgets::theme::{GAP, MARGIN, bold};
use egui::{Align2, Rect, Ui};

/// Each slide stays this long, so that it can be read twice.
pub const SECONDS: f32 = 18.0;
/// The hidden cards of the second slide turn over after this long.
const REVEAL_SECONDS: f32 = 9.0;
const CARDS_HEIGHT: f32 = 170.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HowToPlay {
    Numbers,
    Game,
    GuessAlong,
}

impl HowToPlay {
    pub const COUNT: usize = 3;

    /// The pattern that the figure juggles.
    pub fn pattern(self) -> &'static str {
        match self {
            Self::Numbers => "531",
            Self::Game => "441",
            Self::GuessAlong => "534",
        }
    }

    /// The figure's balls carry their numbers, except while the audience is to guess them.
    pub fn secrecy(self, seconds: f32) -> Secrecy {
        if self == Self::Game && seconds < REVEAL_SECONDS {
            Secrecy::Hidden
        } else {
            Secrecy::Open
        }
    }

    pub fn progress(self, lang: Lang) -> String {
        tr!(
            lang,
            "how-to-play",
            number = self as usize + 1,
            all = Self::COUNT
        )
    }

    pub fn draw(
        self,
        ui: &Ui,
        cx: &Cx,
        mut rect: Rect,
        playback: &Playback,
        invitation: Option<&Invitation>,
        seconds: f32,
    ) {
        let (lang, palette) = (cx.lang, cx.palette());
        let (heading, text) = match (self, invitation) {
            (Self::Numbers, _) => (tr!(lang, "how-numbers-title"), tr!(lang, "how-numbers")),
            (Self::Game, _) => (tr!(lang, "how-game-title"), tr!(lang, "how-game")),
            (Self::GuessAlong, Some(_)) => (
                tr!(lang, "how-guess-title"),
                tr!(lang, "how-guess-on-phone"),
            ),
            (Self::GuessAlong, None) => {
                (tr!(lang, "how-guess-title"), tr!(lang, "how-guess-quietly"))
            }
        };
        draw_label(
            ui,
            rect.cut_top(84.0),
            &heading,
            bold(68.0),
            palette.text,
            Align2::LEFT_CENTER,
        );
        rect.cut_top(GAP);
        let highlighted = playback
            .highlighted_beat(cx)
            .filter(|_| self.secrecy(seconds) == Secrecy::Open);
        if self == Self::GuessAlong {
            let mut bottom = rect.cut_bottom(190.0);
            if let Some(act) = playback.show.acts.first() {
                lay::draw_pattern(
                    ui,
                    bottom.cut_right(270.0).shrink2(egui::vec2(0.0, 30.0)),
                    &act.pattern.pieces(),
                    highlighted,
                );
            }
            if let Some(invitation) = invitation {
                draw_invitation(
                    ui,
                    cx,
                    bottom.with_max_x(bottom.right() - MARGIN),
                    invitation,
                );
            }
        } else {
            let cards: Cards = self.pattern().parse().unwrap_or_default();
            let numbers = Level::default().read(&cards);
            let delay = if self == Self::Game {
                REVEAL_SECONDS - 1.0
            } else {
                0.0
            };
            let reveal = RevealTimeline::new(&numbers, &numbers, delay);
            LayCards {
                cards: &cards,
                laid: numbers.clone(),
                thrown: &numbers,
                at_fault: Vec::new(),
            }
            .draw(
                ui,
                cx,
                rect.cut_top(CARDS_HEIGHT),
                reveal,
                seconds,
                highlighted,
            );
        }
        draw_text(
            ui,
            rect.shrink2(egui::vec2(0.0, MARGIN)),
            &text,
            bold(42.0),
            palette.text,
            Align2::LEFT_TOP,
        );
    }
}
