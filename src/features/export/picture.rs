//! A scene laid out for a file: the screen's picture without its controls.

use crate::motion::{Incident, Routine};
use crate::patterns;
use crate::performance::clock::ClockCommand;
use crate::scene::{Presentation, Scene, Size, Subject};
use crate::stage::judged_lay::JudgedLay;
use crate::stage::playback::Playback;
use crate::stage::{Secrecy, ladder, lay_view};
use crate::store::Colouring;
use crate::text::Lang;
use crate::widgets::cards;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, HEADING, LARGE, MARGIN, bold, regular};
use crate::widgets::{Cut, say};
use crate::{stage, widgets};

use egui::{Ui, vec2};
use std::ops::Range;

pub struct ExportPicture {
    judged: Option<JudgedLay>,
    title: Option<String>,
    playback: Playback,
}

impl ExportPicture {
    /// None if the scene's text cannot be read.
    pub fn new(scene: &Scene, lang: Lang) -> Option<Self> {
        let mut playback = Playback::default();
        let judged = match &scene.subject {
            Subject::Pattern(text) => {
                let piece = patterns::read(text).ok()?;
                playback.present_pattern(&piece, &scene.style, &Presentation::of(&piece).paint);
                None
            }
            Subject::Lay(form) => {
                let judged = JudgedLay::of_form(form).ok()?;
                playback.present(judged.parts(), &scene.style);
                Some(judged)
            }
        };
        playback.viewpoint = scene.viewpoint;
        playback.send(ClockCommand::Hold { beat: playback.show.telling_beat(), routine: Routine::default() });
        Some(Self { judged, title: scene.name(lang), playback })
    }

    pub fn pixels_per_point(&self, size: Size) -> f32 {
        let least = if self.judged.is_some() { vec2(800.0, 640.0) } else { vec2(440.0, 640.0) };
        (vec2(size.width.into(), size.height.into()) / least).min_elem()
    }

    pub fn one_loop(&self, colours: Colouring) -> Range<f64> {
        self.playback.show.one_loop(colours)
    }

    pub fn beat_seconds(&self) -> f64 {
        self.playback.show.beat_seconds()
    }

    pub fn telling_beat(&self) -> f64 {
        self.playback.show.telling_beat()
    }

    /// The beats of the catches within a stretch.
    pub fn catches(&self, beats: Range<f64>) -> Vec<f64> {
        let show = &self.playback.show;
        let is_shown = |beat: f64| show.clash().is_none_or(|clash| clash.beats.contains(&beat));
        let incidents = show.incidents(Routine::default(), beats).into_iter();
        incidents
            .filter(|&(beat, incident)| incident == Incident::Catch && is_shown(beat))
            .map(|(beat, _)| beat)
            .collect()
    }

    pub fn seek(&mut self, beat: f64) {
        self.playback.send(ClockCommand::Hold { beat, routine: Routine::default() });
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut rect = ui.max_rect().shrink(MARGIN * 0.8);
        let title = |ui: &mut Ui, cx: &Cx| {
            if let Some(title) = &self.title {
                // No word is broken, so the longest decides the size.
                let longest = title.split_whitespace().max_by_key(|word| word.chars().count()).unwrap_or_default();
                let size = widgets::fitted(
                    ui,
                    longest,
                    bold(if title.len() > 30 { LARGE } else { HEADING }),
                    ui.available_width(),
                )
                .size;
                say(ui, title, bold(size.max(BODY)), cx.palette().highlight);
            }
        };
        if let Some(judged) = &self.judged {
            if self.title.is_some() {
                title(&mut widgets::column(ui, rect.cut_top(HEADING + MARGIN)), cx);
            }
            lay_view::lay_view(ui, cx, rect, 0.0, judged, &mut self.playback);
            return;
        }
        let (now, wide) = (self.playback.beat(cx), rect.aspect_ratio() > 1.25);
        if let Some(act) = self.playback.show.acts.first() {
            let facts = crate::stage::facts::of_act(cx.lang, act);
            if wide {
                let mut side = widgets::column(ui, rect.cut_left(ladder::WIDTH + MARGIN));
                title(&mut side, cx);
                cards::act_tiles(&mut side, cx.palette(), act, now, vec2(ladder::WIDTH + MARGIN, 300.0), 72.0);
                facts.iter().for_each(|fact| drop(say(&mut side, fact, regular(BODY + 3.0), cx.palette().text)));
                rect.cut_left(GAP);
                if cx.look.ladder {
                    let side = rect.cut_right(ladder::width(act).min(0.3 * rect.width()).max(ladder::WIDTH));
                    ladder::ladder(ui, cx, side, act, now, self.playback.viewpoint);
                }
            } else {
                let mut top = widgets::centred(ui, rect);
                title(&mut top, cx);
                cards::act_tiles(&mut top, cx.palette(), act, now, vec2(rect.width(), 100.0), 48.0);
                say(&mut top, facts.join("  ·  "), regular(BODY + 1.0), cx.palette().muted);
                rect.cut_top(top.min_rect().height() + GAP);
            }
        }
        stage::draw(ui, cx, rect, &mut self.playback, Secrecy::Open);
    }
}
