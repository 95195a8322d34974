//! What must hold for any text that a reader is given. Both the quick tests and `cargo fuzz` go through these.
//!
//! Each says whether the text was accepted.

use crate::motion::Routine;
use crate::patterns;
use crate::patterns::ParsedPattern;
use crate::scene::{Presentation, Scene};
use crate::store::lists::List;
use crate::text::Lang;

/// A pattern in any notation, with its settings, or the XML of one.
pub fn pattern(text: &str) -> bool {
    drop(patterns::other_reading(text));
    let piece = match patterns::read(text) {
        Ok(piece) => piece,
        Err(refusal) => {
            assert!(!Lang::De.refused(&refusal, text).for_terminal(Lang::De).is_empty());
            return false;
        }
    };
    let shown = Presentation::of(&piece);
    // What is no siteswap may be forgiven into something else.
    if piece.score.props().is_some() {
        let again = patterns::read(&Presentation::default().text(&piece)).expect("its own text is readable");
        assert_eq!((again.score.props(), again.score.jugglers()), (piece.score.props(), piece.score.jugglers()));
        assert_eq!(again.score.solo(), piece.score.solo());
    }
    moves(&piece, &shown);
    true
}

fn moves(piece: &ParsedPattern, shown: &Presentation) {
    // Planning dozens of props is slow, and has its own tests.
    let has_few_props = piece.score.props().is_some_and(|props| props < 5 + 3 * piece.score.jugglers().min(3));
    let is_small = has_few_props && (piece.score.solo().is_some() || piece.score.round() < 30.0);
    let Some(motion) = is_small.then(|| piece.score.plan(&shown.style)).flatten() else { return };
    assert_eq!(Some(motion.prop_count()), piece.score.props());
    for beat in [-1.0, 0.0, 1.7, 9.3] {
        let mut routine = Routine { starts: true, ..Routine::default() };
        routine.end(3.0, crate::motion::Ending::Drop);
        for instant in [Routine::default(), routine].map(|routine| motion.instant(routine, beat)) {
            let arms = instant.poses.iter().flat_map(|pose| pose.arms).map(|arm| arm.elbow);
            assert!(instant.poses.iter().all(|pose| pose.posture.hips().is_finite()));
            assert!(instant.props.iter().map(|prop| prop.at).chain(arms).all(|point| point.is_finite()));
        }
    }
    assert!(
        motion.top().is_finite() && (0..motion.prop_count()).all(|prop| motion.strands(prop, 0.0..4.0).count() < 5000)
    );
    if let patterns::AnyPattern::Passing(passing) = &piece.score {
        assert!(!Lang::En.roles(passing).is_empty());
    }
}

/// What follows the `#` or the `?` of a link.
pub fn link(text: &str) -> bool {
    let is_ours = Scene::of_fragment(text, Lang::En).is_ok_and(|scene| scene.fragment().is_ascii());
    patterns::read(&format!("https://jugglinglab.org/anim?{text}")).is_ok() && is_ours
}

pub fn list(bytes: &[u8]) -> bool {
    let Ok(list) = List::of(Ok(bytes.to_vec())) else { return false };
    for entry in &list.entries {
        assert_eq!(entry.balls.is_none(), Lang::De.unshowable(entry).is_some());
        assert!(entry.pattern().len() <= bytes.len().max(200) * 4 && !Lang::En.summary(entry).is_empty());
    }
    true
}
