//! The modifications that make a repeated pattern different (R10). This is the only list of them.

use super::{Choice, Effect, Shortcut};
use crate::motion::Hands;
use crate::rummy::game::Draft;
use crate::siteswap::{Arms, PropKind, Trick, Variation};
use crate::text::{Lang, tr};

/// The key that opens the list of [`tricks`].
pub const TRICK_KEY: Shortcut = Shortcut::Char('7');
/// The key that starts a modification in the player's own words.
pub const OTHER_KEY: Shortcut = Shortcut::Char('8');

/// Returns a switch for each modification. It leads to the draft in which that modification is
/// turned on, or off again.
pub fn switches(lang: Lang, draft: &Draft) -> Vec<Choice> {
    let now = draft.modification.shown;
    let plain = Variation::default();
    // Each switch has whether it is on now, and the variation that it leads to.
    let props = |kind: PropKind| {
        let is_on = now.props == kind;
        (
            is_on,
            Variation {
                props: if is_on { plain.props } else { kind },
                ..now
            },
        )
    };
    let arms = |arms: Arms| {
        let is_on = now.arms == arms;
        (
            is_on,
            Variation {
                arms: if is_on { plain.arms } else { arms },
                ..now
            },
        )
    };
    let switches = [
        (tr!(lang, "props-clubs"), props(PropKind::Clubs)),
        (tr!(lang, "props-rings"), props(PropKind::Rings)),
        (tr!(lang, "arms-reverse"), arms(Arms::Reverse)),
        (tr!(lang, "arms-mills-mess"), arms(Arms::MillsMess)),
        (
            tr!(lang, "mirrored"),
            (
                now.mirrored,
                Variation {
                    mirrored: !now.mirrored,
                    ..now
                },
            ),
        ),
        (
            tr!(lang, "thrown-twos"),
            (
                now.thrown_twos,
                Variation {
                    thrown_twos: !now.thrown_twos,
                    ..now
                },
            ),
        ),
    ];
    let mut choices = Vec::new();
    for (place, (label, (is_on, switched))) in switches.into_iter().enumerate() {
        let mut edited = draft.clone();
        edited.modification.shown = switched;
        let choice = Choice::new(label, Shortcut::of_place(place), Effect::Edit(edited));
        choices.push(Choice {
            is_on: Some(is_on),
            ..choice
        });
    }
    choices
}

/// Returns the tricks whose arm movements fit any pattern.
pub fn tricks() -> impl Iterator<Item = Trick> {
    Hands::tricks()
}

/// Returns the trick that a draft has as its modification.
pub fn trick_of(draft: &Draft) -> Option<Trick> {
    if let Arms::Trick(trick) = draft.modification.shown.arms {
        Some(trick)
    } else {
        None
    }
}

pub fn set_trick(draft: &mut Draft, trick: Option<Trick>) {
    draft.modification.shown.arms = trick.map_or(Arms::default(), Arms::Trick);
}

/// Returns the label of the button that opens the list of tricks, or takes the chosen one off
/// again.
pub fn trick_label(lang: Lang, draft: &Draft) -> String {
    trick_of(draft).map_or_else(
        || tr!(lang, "arms-trick"),
        |trick| lang.name_of(&trick).to_owned(),
    )
}
