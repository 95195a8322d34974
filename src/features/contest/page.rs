//! Draws the open contest, in the same way on the laptop and on the big screen.

use super::options::{self, ContestOption};
use super::{ContestRequest, OpenContest};
use crate::contest::{Answer, Contest, Entered, RulingChoice, Step};
use crate::features::game::choices::key_of;
use crate::features::game::requests::TableRequest;
use crate::features::game::table::table_stage::style_of;
use crate::features::video::VideoRequest;
use crate::features::video::clip_figure::ClipFigure;
use crate::features::video::clip_view::ClipView;
use crate::features::video::footage::footage;
use crate::performance::clock::ClockCommand;
use crate::prompt::Shortcut;
use crate::rummy::Topic;
use crate::rummy::game::{Count, LayRecord};
use crate::shell::navigation::Navigation;
use crate::shell::screen::Screen;
use crate::siteswap::typed;
use crate::stage::answer_view;
use crate::stage::controls::PlaybackKeys;
use crate::stage::playback::Playback;
use crate::text::{name_of, tr};
use crate::widgets::context::Cx;
use crate::widgets::large_text::draw_label;
use crate::widgets::theme::{GAP, MARGIN, RADIUS, bold};
use crate::widgets::window::{WindowLayout, is_compact};
use crate::widgets::{self, Cut, tap_areas};
use egui::{Align2, Key, Rect, Ui};

/// The keys of the rulings: first the one that follows from the answer, and then the others.
const RULING_KEYS: [Key; 4] = [Key::Enter, Key::O, Key::P, Key::N];
/// A question is no wider than this.
const QUESTION_WIDTH: f32 = 820.0;

/// What an option on the page leads to.
enum OptionOutcome {
    Rule(RulingChoice),
    Request(ContestRequest),
    Go(Navigation),
}

type Choice = ContestOption<OptionOutcome>;

fn request(key: Key, label: String, request: ContestRequest) -> Choice {
    ContestOption::new(key, label, OptionOutcome::Request(request))
}

fn go_on(key: Key, label: String, contest: &Contest) -> Choice {
    request(key, label, ContestRequest::Continue(contest.clone()))
}

#[derive(Default)]
pub struct ContestPage {
    /// The contest for which `text` is being typed.
    contest: Option<Contest>,
    text: String,
    playback: Playback,
    clip_figure: ClipFigure,
}

impl ContestPage {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        open: &OpenContest,
        clip: Option<&ClipView>,
    ) {
        if self.contest.as_ref() != Some(&open.contest) {
            *self = Self {
                contest: Some(open.contest.clone()),
                ..Self::default()
            };
        }
        tap_areas::buttons_are_about(ui, format!("{:?}", open.contest));
        let contest = &open.contest;
        let goes_by_clip = matches!(contest.topic, Some(Topic::Thrown | Topic::Rounds))
            && contest.thrown.is_none()
            && contest.rounds.is_none();
        let clip = clip.filter(|clip| {
            goes_by_clip && clip.turn == Some(contest.turn) && !open.is_in_a_replay()
        });
        let outcome = match &open.step {
            Step::Answer {
                answer,
                lay,
                rulings,
                changes,
            } => {
                let options = answer_options(cx, open, lay.as_deref(), rulings, changes);
                self.playback.figure = Some(cx.settings.cast.seat(&open.table, open.table.turn));
                answer_view::present(
                    &mut self.playback,
                    answer,
                    &style_of(
                        lay.as_ref()
                            .map(|lay| lay.modification.shown)
                            .unwrap_or_default(),
                    ),
                );
                self.draw_answer(
                    ui,
                    cx,
                    rect,
                    (answer, open.obstacle.as_deref()),
                    options,
                    clip,
                )
            }
            _ => self.draw_question(ui, cx, rect, open, clip),
        };
        match outcome {
            Some(OptionOutcome::Request(request)) => cx.send(request),
            Some(OptionOutcome::Rule(choice)) => {
                if let Some(rounds) = choice.recount {
                    cx.send(TableRequest::SetCount(Count::Rounds(rounds)));
                }
                cx.send(ContestRequest::Rule(choice.ruling));
            }
            Some(OptionOutcome::Go(navigation)) => cx.send(navigation),
            None => {}
        }
    }

    fn draw_question(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        open: &OpenContest,
        clip: Option<&ClipView>,
    ) -> Option<OptionOutcome> {
        let lang = cx.lang;
        let palette = cx.palette();
        if cx.for_big_screen {
            rect.cut_bottom(2.0 * GAP);
        }
        if let Some(clip) = clip {
            let (words, picture) = answer_view::split(rect);
            // On an upright phone, the pad needs the room.
            if words.height() == rect.height() {
                self.draw_clip(ui, cx, picture, clip);
                rect = words;
            }
        }
        let mut rect = rect.with_max_x(rect.right().min(rect.left() + QUESTION_WIDTH));
        let mut small = ways_back(cx, self.text.is_empty());
        if open.contest.topic.is_none() {
            let [earlier, later] = &open.neighbours;
            small.extend(
                earlier
                    .iter()
                    .map(|contest| go_on(Key::ArrowLeft, tr!(lang, "contest-earlier"), contest)),
            );
            small.extend(
                later
                    .iter()
                    .map(|contest| go_on(Key::ArrowRight, tr!(lang, "contest-later"), contest)),
            );
        }
        if let Step::Reading(without_clip) = &open.step {
            small.push(go_on(
                Key::W,
                tr!(lang, "contest-tables-word"),
                without_clip,
            ));
        }
        small.extend(clip_link(cx, open));
        let small_choice = options::bar(ui, cx, &mut rect, small);

        let mut about = vec![
            tr!(lang, "turn-number", turn = open.contest.turn),
            name_of(&open.table, open.table.turn),
        ];
        about.extend(open.contest.topic.map(|topic| lang.topic(topic)));
        about.extend(
            open.contest
                .asked_by
                .filter(|(seat, _)| seat.0 < open.table.seats.len())
                .map(|(seat, _)| tr!(lang, "contest-asked-by", name = name_of(&open.table, seat))),
        );
        let unit = (rect.height() / 14.0).min(44.0);
        draw_label(
            ui,
            rect.cut_top(unit.max(24.0)),
            &about.join(" · "),
            bold(30.0),
            palette.highlight,
            Align2::LEFT_TOP,
        );
        let question = match &open.step {
            Step::Pick { question, .. } | Step::Type { question, .. } => question.clone(),
            _ => tr!(lang, "review-reading"),
        };
        let drawn = draw_label(
            ui,
            rect.with_max_y(rect.top() + 3.0 * unit),
            &question,
            bold(if is_compact(ui) && !cx.for_big_screen {
                30.0
            } else {
                68.0
            }),
            palette.text,
            Align2::LEFT_TOP,
        );
        rect.min.y = drawn.bottom() + 0.4 * unit;
        cx.announcement = question;

        let choice = match &open.step {
            Step::Pick {
                answers, likely, ..
            } => {
                let option =
                    |(place, (label, contest)): (usize, &(String, Contest))| ContestOption {
                        is_likely: Some(place) == *likely,
                        ..go_on(key_of(Shortcut::of_place(place)), label.clone(), contest)
                    };
                options::list(
                    ui,
                    cx,
                    rect,
                    answers.iter().enumerate().map(option).collect(),
                )
            }
            Step::Type {
                note,
                entered,
                suggestions,
                ..
            } => {
                let note = open
                    .obstacle
                    .as_ref()
                    .map(|text| (text, palette.bad))
                    .or(note.as_ref().map(|text| (text, palette.muted)));
                self.draw_typing(ui, cx, rect, *entered, suggestions, note)
            }
            _ => None,
        };
        small_choice.or(choice)
    }

    /// Draws what has been typed, the suggestions, and on a touch screen a pad.
    fn draw_typing(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        mut rect: Rect,
        entered: Entered,
        suggestions: &[String],
        note: Option<(&String, egui::Color32)>,
    ) -> Option<OptionOutcome> {
        let palette = cx.palette();
        widgets::type_into(ui, &mut self.text, |letter| !"vV?".contains(letter));
        let current = suggestions
            .iter()
            .position(|text| *text == self.text)
            .unwrap_or(0);
        for (key, step) in [
            (Key::ArrowDown, 1),
            (Key::ArrowUp, suggestions.len().saturating_sub(1)),
        ] {
            if widgets::hotkey(ui, key) && !suggestions.is_empty() {
                self.text = suggestions[(current + step) % suggestions.len()].clone();
            }
        }
        let field = rect.cut_top((0.28 * rect.height()).clamp(48.0, 130.0).min(
            if is_compact(ui) && !cx.for_big_screen {
                56.0
            } else {
                130.0
            },
        ));
        rect.cut_top(GAP);
        let is_suggested = self.text.trim().is_empty();
        let text = if is_suggested {
            suggestions.first().cloned().unwrap_or_default()
        } else {
            self.text.clone()
        };
        ui.painter().rect(
            field,
            RADIUS,
            palette.surface,
            (2.0, palette.highlight),
            egui::StrokeKind::Inside,
        );
        let colour = if is_suggested {
            palette.muted
        } else {
            palette.text
        };
        draw_label(
            ui,
            field.shrink2(egui::vec2(MARGIN, 2.0)),
            &format!("{}_", typed::printable(&text)),
            bold(96.0),
            colour,
            Align2::LEFT_CENTER,
        );
        if let Some((note, colour)) = note {
            rect.min.y = draw_label(
                ui,
                rect.with_max_y(rect.top() + 76.0),
                note,
                bold(26.0),
                colour,
                Align2::LEFT_TOP,
            )
            .bottom()
                + GAP;
        }

        if cx.for_big_screen {
            if suggestions.len() > 1 {
                let listed = format!(
                    "{} ↑ ↓   {}",
                    tr!(cx.lang, "contest-suggestions"),
                    suggestions.join("   ")
                );
                draw_label(
                    ui,
                    rect.cut_top(0.45 * rect.height()),
                    &listed,
                    bold(36.0),
                    palette.muted,
                    Align2::LEFT_TOP,
                );
            }
            let enter = (!text.is_empty())
                .then(|| request(Key::Enter, "OK".to_owned(), ContestRequest::Type(text)));
            return options::list(ui, cx, rect, Vec::from_iter(enter));
        }
        let mut chosen = None;
        widgets::scrolling(ui, rect, "contest", |ui| {
            if WindowLayout::of(ui).by_touch {
                if entered == Entered::Cards {
                    widgets::card_pad(ui, cx, &mut self.text);
                } else {
                    widgets::number_pad(ui, cx, &mut self.text, false);
                }
            }
            if widgets::command_if(ui, !text.is_empty(), "OK", Key::Enter) {
                chosen = Some(text);
            }
            if suggestions.len() > 1 {
                widgets::caption(ui, format!("{} ↑ ↓", tr!(cx.lang, "contest-suggestions")));
                chosen = chosen
                    .take()
                    .or(widgets::suggestions(ui, suggestions.iter().cloned()));
            }
        });
        chosen.map(|text| OptionOutcome::Request(ContestRequest::Type(text)))
    }

    fn draw_answer(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        mut rect: Rect,
        (answer, obstacle): (&Answer, Option<&str>),
        options: Vec<Choice>,
        clip: Option<&ClipView>,
    ) -> Option<OptionOutcome> {
        if cx.for_big_screen {
            rect.cut_bottom(GAP);
        }
        let chosen = options::bar(ui, cx, &mut rect, options);
        if let Some(obstacle) = obstacle {
            draw_label(
                ui,
                rect.cut_bottom(72.0),
                obstacle,
                bold(26.0),
                cx.palette().bad,
                Align2::LEFT_CENTER,
            );
        }
        let (words, picture) = answer_view::split(rect);
        let keys = PlaybackKeys::of(ui, cx);
        if let Some(clip) = clip {
            if keys.toggles_pause {
                cx.send(VideoRequest::Pause(!clip.is_paused));
            }
            cx.send_all(keys.steps.into_iter().map(VideoRequest::Step));
            self.draw_clip(ui, cx, picture, clip);
        } else {
            if keys.toggles_pause {
                self.playback.toggle_pause(cx);
            }
            for forwards in keys.steps {
                self.playback.send(ClockCommand::Step { forwards });
            }
            answer_view::draw_picture(ui, cx, picture, &answer.picture, &mut self.playback);
        }
        answer_view::draw_words(ui, cx, words, answer, &self.playback);
        chosen
    }

    /// Draws the clip beside the figure, which juggles the claim in step with it.
    fn draw_clip(&mut self, ui: &mut Ui, cx: &mut Cx, mut rect: Rect, clip: &ClipView) {
        let figures = clip.shown_patterns().len();
        let strip_height = (0.09 * rect.height()).clamp(30.0, 58.0);
        if figures > 0 {
            let stage = rect.cut_right(rect.width() * if figures > 1 { 0.58 } else { 0.42 });
            self.clip_figure.draw(ui, cx, stage, clip, strip_height);
        }
        footage(ui, cx, rect, clip, (strip_height / 2.0).round());
    }
}

/// Going back by one question, and on the big screen, which has no top bar, leaving the contest.
fn ways_back(cx: &Cx, is_backspace_free: bool) -> Vec<Choice> {
    // While there is text, Backspace erases.
    let mut options = Vec::from_iter(is_backspace_free.then(|| {
        request(
            Key::Backspace,
            tr!(cx.lang, "contest-step-back"),
            ContestRequest::Back,
        )
    }));
    if cx.for_big_screen {
        options.push(request(
            Key::Escape,
            tr!(cx.lang, "cancel"),
            ContestRequest::Close,
        ));
    }
    options
}

/// The way to Review, where the turn's clip can be studied or one can be opened for it.
fn clip_link(cx: &Cx, open: &OpenContest) -> Option<Choice> {
    if cx.for_big_screen
        || open.is_in_a_replay()
        || !matches!(open.contest.topic, Some(Topic::Thrown | Topic::Rounds))
    {
        return None;
    }
    let label = if open.clip.is_some() {
        tr!(cx.lang, "contest-look-at-clip")
    } else {
        tr!(cx.lang, "contest-open-clip")
    };
    Some(ContestOption::new(
        Key::V,
        label,
        OptionOutcome::Go(Navigation::Go(Screen::Review)),
    ))
}

fn answer_options(
    cx: &Cx,
    open: &OpenContest,
    lay: Option<&LayRecord>,
    rulings: &[RulingChoice],
    changes: &[(char, String, Contest)],
) -> Vec<Choice> {
    let lang = cx.lang;
    let mut options = Vec::new();
    if open.is_in_a_replay() {
        options.push(request(
            Key::Enter,
            tr!(lang, "close"),
            ContestRequest::Close,
        ));
    } else if let Some((turn, ruling)) = &open.ruling_with_replay {
        // Not on Enter, which has just been pressed.
        options.push(request(
            Key::J,
            tr!(lang, "contest-again-from", turn = turn),
            ContestRequest::Rule(ruling.clone()),
        ));
    } else {
        for (choice, key) in rulings.iter().zip(RULING_KEYS) {
            let label = if choice.ruling.contested.is_overruled {
                tr!(lang, "contest-or-rule", ruling = &choice.label)
            } else {
                choice.label.clone()
            };
            options.push(ContestOption::new(
                key,
                label,
                OptionOutcome::Rule(choice.clone()),
            ));
        }
    }
    for (letter, label, contest) in changes {
        options.push(go_on(
            key_of(Shortcut::Char(*letter)),
            label.clone(),
            contest,
        ));
    }
    options.extend(clip_link(cx, open));
    if open.can_be_corrected && !cx.for_big_screen && !open.is_in_a_replay() {
        let navigation =
            Navigation::Correct(open.contest.turn, lay.map(|record| record.lay.clone()));
        options.push(ContestOption::new(
            Key::E,
            tr!(lang, "contest-correct"),
            OptionOutcome::Go(navigation),
        ));
    }
    options.extend(ways_back(cx, true));
    options
}
