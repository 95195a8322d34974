//! R10: the modifications that make a repeated pattern different. This is the only list of them.

use super::{Choice, Effect, Shortcut};
use crate::motion::Hands;
use crate::rummy::game::Draft;
use crate::siteswap::{Arms, PropKind, Trick, Variation};
use crate::text::{Lang, tr};

/// The key that opens the list of [`tricks`].
pub const TRICK_KEY: Shortcut = Shortcut::Sign('7');
/// The key that starts a modification in the player's own words.
pub const OTHER_KEY: Shortcut = Shortcut::Sign('8');

/// Each switch leads to the draft in which its modification is turned on, or off again.
pub fn switches(lang: Lang, draft: &Draft) -> Vec<Choice> {
    let now = draft.modification.shown;
    let plain = Variation::default();
    let props =
        |props| (now.props == props, Variation { props: if now.props == props { plain.props } else { props }, ..now });
    let arms = |arms| (now.arms == arms, Variation { arms: if now.arms == arms { plain.arms } else { arms }, ..now });
    let switches = [
        (tr!(lang, "props-clubs"), props(PropKind::Clubs)),
        (tr!(lang, "props-rings"), props(PropKind::Rings)),
        (tr!(lang, "arms-reverse"), arms(Arms::Reverse)),
        (tr!(lang, "arms-mills-mess"), arms(Arms::MillsMess)),
        (tr!(lang, "mirrored"), (now.mirrored, Variation { mirrored: !now.mirrored, ..now })),
        (tr!(lang, "thrown-twos"), (now.thrown_twos, Variation { thrown_twos: !now.thrown_twos, ..now })),
    ];
    let mut choices = Vec::new();
    for (place, (label, (is_on, switched))) in switches.into_iter().enumerate() {
        let mut edited = draft.clone();
        edited.modification.shown = switched;
        choices
            .push(Choice { is_on: Some(is_on), ..Choice::new(label, Shortcut::of_place(place), Effect::Edit(edited)) });
    }
    choices
}

/// The tricks as which any pattern can be shown.
pub fn tricks() -> impl Iterator<Item = Trick> {
    Hands::tricks()
}

/// The trick as which this draft is shown.
pub fn trick_of(draft: &Draft) -> Option<Trick> {
    if let Arms::Trick(trick) = draft.modification.shown.arms { Some(trick) } else { None }
}

pub fn set_trick(draft: &mut Draft, trick: Option<Trick>) {
    draft.modification.shown.arms = trick.map_or(Arms::default(), Arms::Trick);
}

/// The label of the button that opens the list of tricks, or takes the chosen one off again.
pub fn trick_label(lang: Lang, draft: &Draft) -> String {
    trick_of(draft).map_or_else(|| tr!(lang, "arms-trick"), |trick| lang.name_of(&trick).to_owned())
}
