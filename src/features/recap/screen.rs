//! The screen on which the host notes who has agreed to be in the video of the best lays.

use super::reel::{self, FilmedLay, ReelInProgress};
use super::{Night, RecapRequest};
use crate::evening::{Evening, EveningChange, Person};
use crate::features::video::recordings::Recordings;
use crate::shell::canvas::Canvas;
use crate::shell::menu;
use crate::shell::screen::{CurrentScreen, Screen, add_screen};
use crate::shell::stored::Stored;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BODY, GAP, regular};
use crate::widgets::{self, frame, say};
use bevy::prelude::*;
use egui::{Ui, vec2};

const PAGE_WIDTH: f32 = 620.0;

/// The lays of which there was a clip when the screen was opened, the hardest first.
#[derive(Resource, Default)]
struct FilmedLays(Vec<FilmedLay>);

pub fn plugin(app: &mut App) {
    app.init_resource::<FilmedLays>()
        .add_systems(OnEnter(CurrentScreen(Screen::BestLays)), list_filmed_lays);
    add_screen(app, Screen::BestLays, draw_screen);
}

fn list_filmed_lays(mut lays: ResMut<FilmedLays>, night: Night, recordings: Res<Recordings>) {
    lays.0 = reel::filmed_lays(night.lays(), &recordings);
}

fn draw_screen(
    mut canvas: Canvas,
    lays: Res<FilmedLays>,
    evening: Res<Stored<Evening>>,
    reel: Option<Res<ReelInProgress>>,
) {
    canvas.screen(|ui, cx| {
        menu::heading(ui, cx, &tr!(cx.lang, "screen-best-lays"));
        let page = frame::body(ui);
        let page = page.shrink2(vec2((page.width() - PAGE_WIDTH).max(0.0) / 2.0, 0.0));
        widgets::scrolling(ui, page, "best lays", |ui| {
            draw_list(ui, cx, &lays.0, &evening, reel.is_some())
        });
        menu::corner(ui, cx);
    });
}

fn draw_list(ui: &mut Ui, cx: &mut Cx, lays: &[FilmedLay], evening: &Evening, is_reading: bool) {
    let lang = cx.lang;
    if lays.is_empty() {
        say(
            ui,
            tr!(lang, "reel-no-clips"),
            regular(BODY),
            cx.palette().text,
        );
        return;
    }
    say(
        ui,
        tr!(lang, "reel-about"),
        regular(BODY),
        cx.palette().text,
    );
    let mut jugglers = Vec::<&Person>::new();
    for FilmedLay { lay, .. } in lays {
        if jugglers.contains(&&lay.juggler) {
            continue;
        }
        jugglers.push(&lay.juggler);
        let mut agrees = evening.agreed_to_video.contains(&lay.juggler.id);
        let label = tr!(
            lang,
            "reel-agrees",
            name = &lay.juggler.name,
            pattern = lay.record.thrown.to_string()
        );
        if ui.checkbox(&mut agrees, label).changed() {
            cx.send(EveningChange::AgreeToVideo(lay.juggler.id.clone(), agrees));
        }
    }
    ui.add_space(GAP);
    let count = reel::best_of(lays, evening).len();
    if is_reading {
        widgets::note(ui, tr!(lang, "review-reading"));
    } else if count > 0 && widgets::wide_primary_button(ui, tr!(lang, "reel-make", count = count)) {
        cx.send(RecapRequest::MakeVideo);
    }
    widgets::note(ui, tr!(lang, "reel-bystanders"));
}
