//! The big screen's keys for a lesson, the show and a clip. The keys that play a game
//! are in `game_keys`.

use super::game::GameScreen;
use super::game_keys::GameKeys;
use super::how_to_play::HowToPlay;
use super::key_line::{KeyLine, KeyUse};
use super::lesson_slide::LessonSlide;
use super::show::{RunningShow, SlideKind};
use super::view::GameView;
use crate::features::game::status::GameStatus;
use crate::features::lessons::LessonRequest;
use crate::features::video::VideoRequest;
use crate::features::video::clip_view::ClipView;
use crate::rummy::game::Notes;
use crate::stage::controls::PlaybackKeys;
use crate::text::tr;
use crate::widgets::context::Cx;
use crate::widgets::theme::{BIG_SCREEN_MIN_FONT, THUMB, bold};
use crate::widgets::window::WindowLayout;
use crate::widgets::{self, Cut, frame};
use egui::{Button, CursorIcon, Key, RichText, Ui, Vec2};

/// How long the button that leaves the big screen stays visible after the pointer has been used.
const EXIT_BUTTON_SECONDS: f32 = 3.0;

pub fn handle_lesson_keys(keys: &mut KeyLine, cx: &mut Cx, slide: &mut LessonSlide) {
    if slide.has_steps() {
        if keys.pressed(Key::ArrowRight, tr!(cx.lang, "lesson-next")) {
            slide.next_step();
        }
        if keys.pressed_unlisted(Key::ArrowLeft) {
            slide.previous_step();
        }
        slide.handle_step_keys(keys, cx);
    }
    if keys.pressed(Key::Enter, tr!(cx.lang, "close")) {
        cx.send(LessonRequest::Pin(Vec::new()));
    }
}

pub fn handle_show_keys(keys: &mut KeyLine, cx: &Cx, show: &mut RunningShow) {
    if keys.pressed(Key::ArrowRight, tr!(cx.lang, "go-on")) {
        show.skip();
    }
    if keys.pressed(Key::Q, tr!(cx.lang, "big-screen-quiz")) {
        show.skip_to(SlideKind::Quiz);
    }
    if keys.pressed(Key::H, tr!(cx.lang, "big-screen-explain")) {
        show.skip_to(SlideKind::HowToPlay(HowToPlay::Numbers));
    }
}

pub fn handle_game_keys(
    keys: &mut KeyLine,
    cx: &mut Cx,
    game_keys: &mut GameKeys,
    screen: &GameScreen,
    game: GameView,
    status: &GameStatus,
    notes: &Notes,
) -> KeyUse {
    let view = game.view;
    // While a clip or a contest hides the game, no key makes a play. A contest lists its own keys.
    if game.contest.is_some() {
        return KeyUse::Free;
    }
    if let Some(clip) = game.replay {
        handle_clip_keys(keys, cx, clip);
        game_keys.handle_undo_keys(keys, cx, view);
        return KeyUse::Free;
    }
    let key_use = game_keys.handle_keys(keys, cx, game, status, notes);
    // The keys still work during a reveal, but listing "Rematch" would give the win away.
    if screen.is_revealing(&view.table) {
        keys.listed.clear();
    }
    key_use
}

fn handle_clip_keys(keys: &mut KeyLine, cx: &mut Cx, clip: &ClipView) {
    let lang = cx.lang;
    let presses = PlaybackKeys::of(keys.ui, cx);
    if presses.toggles_pause {
        cx.send(VideoRequest::Pause(!clip.is_paused));
    }
    cx.send_all(presses.steps.into_iter().map(VideoRequest::Step));
    let space_meaning = if clip.is_paused {
        tr!(lang, "play")
    } else {
        tr!(lang, "pause")
    };
    let listed = [
        ("␣", space_meaning),
        ("→", tr!(lang, "review-frame-on")),
        ("↑ ↓", tr!(lang, "speed")),
    ];
    keys.listed
        .extend(listed.map(|(key, meaning)| (key.to_owned(), meaning)));
    if keys.pressed(Key::Enter, tr!(lang, "go-on")) {
        cx.send(VideoRequest::Close);
    }
}

/// Handle the keys that leave the big screen, and draw the button that appears when the pointer is
/// used. Returns whether the user wants to leave.
pub fn handle_exit(ui: &mut Ui, cx: &Cx) -> bool {
    let was_pointer_used = ui.input(|input| {
        input.pointer.has_pointer()
            && input.pointer.time_since_last_movement() < EXIT_BUTTON_SECONDS
            || input.pointer.time_since_last_click() < EXIT_BUTTON_SECONDS
    });
    let pressed_exit_key = widgets::hotkey(ui, Key::Escape)
        || widgets::hotkey(ui, Key::F5)
        || widgets::browser_went_back(ui);
    if !was_pointer_used {
        ui.ctx().set_cursor_icon(CursorIcon::None);
        return pressed_exit_key;
    }
    let label = if WindowLayout::of(ui).by_touch {
        tr!(cx.lang, "back")
    } else {
        tr!(cx.lang, "big-screen-leave")
    };
    // The big screen is scaled down on a phone, but the button must stay large enough for a thumb.
    let scale = ui.ctx().zoom_factor().recip().max(1.0);
    let text = RichText::new(label).font(bold(BIG_SCREEN_MIN_FONT * scale));
    let button = Button::new(text).min_size(Vec2::splat(THUMB * scale));
    widgets::row_from_right(ui, frame::page(ui).cut_top(THUMB * scale))
        .add(button)
        .clicked()
        || pressed_exit_key
}
