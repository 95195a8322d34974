//! The figure that juggles beside a clip. Its clock is set from the clip's.

use super::clip_view::ClipView;
use crate::motion::{Routine, Style};
use crate::performance::clock::ClockCommand;
use crate::performance::show::ActRole;
use crate::siteswap::Variation;
use crate::stage::Secrecy;
use crate::stage::playback::Playback;
use crate::text::tr;
use crate::widgets::Cut;
use crate::widgets::cards::Mark;
use crate::widgets::context::Cx;
use crate::widgets::{cards, theme};
use crate::{stage, widgets};
use egui::{Align2, Rect, Ui};

#[derive(Default)]
pub struct ClipFigure(Playback);

impl ClipFigure {
    /// Under each figure stands its pattern, in a strip of that height.
    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, viewing: &ClipView, strip: f32) {
        let (playback, pacing) = (&mut self.0, viewing.pacing());
        let variation = Variation { mirrored: pacing.is_some_and(|pacing| pacing.is_mirrored), ..Variation::default() };
        let parts = viewing.shown().into_iter().map(|pattern| (ActRole::Alone, pattern));
        playback.present(parts.collect(), &Style { variation, ..Style::default() });
        (playback.figure, playback.audio) = (viewing.figure, None);
        let step = pacing.map(|pacing| pacing.at(viewing.seconds));
        let ending = step.as_ref().and_then(|step| step.ending);
        let beat = step.map_or(viewing.seconds / playback.show.beat_seconds(), |step| step.beat);
        let routine = Routine { starts: ending.is_some(), ending, is_live: true };
        playback
            .send(ClockCommand::Hold { beat: if ending.is_some() { beat.max(Routine::READY) } else { beat }, routine });

        let numbers = rect.cut_bottom(strip);
        rect.cut_bottom(theme::GAP / 2.0);
        if playback.show.acts.len() > 1 {
            let second = if viewing.claims.len() > 1 {
                tr!(cx.lang, "review-second-claim")
            } else {
                tr!(cx.lang, "review-seen")
            };
            let names = [tr!(cx.lang, "review-claimed"), second];
            let size = (0.38 * strip).round().max(theme::SMALL);
            for (name, room) in names.into_iter().zip(stage::columns(rect.cut_top(1.5 * size), 2)) {
                ui.painter().text(room.center_top(), Align2::CENTER_TOP, name, theme::bold(size), cx.palette().text);
            }
        }
        stage::draw(ui, cx, rect, playback, Secrecy::Open);
        let (acts, parting) = (&playback.show.acts, viewing.advice().and_then(|advice| advice.parting.as_ref()));
        for (act, room) in acts.iter().zip(stage::columns(numbers, acts.len())) {
            let lit = playback.lit(cx).and(act.current_beat(playback.beat(cx)));
            let mark = |beat: usize| match parting {
                Some(parting) if parting.differs.get(beat) == Some(&true) => Mark::AtFault,
                _ if lit == Some(beat) => Mark::Lit,
                _ => Mark::Plain,
            };
            cards::tiles(&mut widgets::centred(ui, room), cx.palette(), &act.score, room.size(), 0.74 * strip, mark);
        }
    }
}
