//! Decides what a rival means for a pattern that both witnesses bear out.

use super::candidates::rarity;
use super::pattern_fit::PatternFit;
use super::template::{ArmPaths, twins};
use crate::review::throws::DetectedThrows;
use crate::siteswap::Numbers;

/// A pattern must lead every other by this share of its score, and at least by `MIN_LEAD`.
const LEAD_SHARE: f64 = 0.035;
const MIN_LEAD: f64 = 4.0;
/// Over a rival that both witnesses bear out too, the lead must be this large without the rarities.
const WITNESSED_LEAD_SHARE: f64 = 0.09;
const MIN_WITNESSED_LEAD: f64 = 6.0;
/// One pattern is commoner than another if its rarity is less by this much.
const COMMONER_BY: f64 = 1.4;
/// Some long pattern always fits a juggler's quirks a little better than the short one that is
/// meant. So a commoner rival must be behind by this share of the score.
const LEAD_SHARE_OVER_COMMONER: f64 = 0.25;
/// A rarer rival that the balls rule out may be ahead by this share of the score.
const RULED_OUT_LEAD_SHARE: f64 = 0.12;
/// A rarer rival that is ahead by less than this, without the rarities, is only listed.
const MAX_LISTED_LEAD: f64 = 1.5;
/// At most this many twins of a pattern are looked at.
pub const MAX_TWINS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum RivalStanding {
    Beaten,
    /// The rival fits as well, and is behind only because it is seldom juggled. The answer names it.
    LooksTheSame,
    /// Neither pattern can be the answer.
    InTheWay,
}

/// A pattern and a rival, each with its score on the same throws. The scores include the rarities.
pub struct Rivalry<'a> {
    pub pattern: &'a (Numbers, f64),
    pub rival: &'a (Numbers, f64),
    pub detected: &'a DetectedThrows,
    pub arms: ArmPaths,
}

impl Rivalry<'_> {
    pub fn standing(&self) -> RivalStanding {
        let ((pattern, score), (rival, rival_score)) = (self.pattern, self.rival);
        let lead = score - rival_score;
        let extra_rarity = rarity(rival) - rarity(pattern);
        let (is_commoner, is_rarer) = (extra_rarity < -COMMONER_BY, extra_rarity > COMMONER_BY);
        let lead_without_rarity = lead - extra_rarity;
        let needed_lead = (LEAD_SHARE * score).max(MIN_LEAD);
        let witnessed_share = if is_commoner {
            LEAD_SHARE_OVER_COMMONER
        } else {
            WITNESSED_LEAD_SHARE
        };

        let is_close = lead < needed_lead;
        let fits_as_well = lead_without_rarity < (witnessed_share * score).max(MIN_WITNESSED_LEAD)
            && self.is_witnessed();
        if !is_close && !fits_as_well {
            return RivalStanding::Beaten;
        }
        let is_in_the_way = match self.arms {
            ArmPaths::OwnSides => {
                let allowed_lead = if is_rarer {
                    needed_lead.max(RULED_OUT_LEAD_SHARE * score)
                } else {
                    needed_lead
                };
                if -lead < allowed_lead && self.is_ruled_out() {
                    return RivalStanding::Beaten;
                }
                (is_close && !is_rarer) || is_commoner || lead_without_rarity < -MAX_LISTED_LEAD
            }
            // Crossing arms hide the hands and the 1s, so nearly any pattern has close rivals.
            ArmPaths::Crossing if is_rarer => -lead > LEAD_SHARE_OVER_COMMONER * score,
            ArmPaths::Crossing => lead < 0.0,
        };
        if is_in_the_way {
            RivalStanding::InTheWay
        } else if fits_as_well {
            RivalStanding::LooksTheSame
        } else {
            RivalStanding::Beaten
        }
    }

    fn fit(&self, pattern: &Numbers) -> Option<PatternFit> {
        PatternFit::of(pattern, self.detected, self.arms)
    }

    fn is_witnessed(&self) -> bool {
        self.fit(&self.rival.0).is_some_and(|fit| {
            fit.witnessed_run(self.detected).is_ok_and(|run| {
                !fit.is_too_slow(run, self.detected) && !fit.limps(run, self.detected)
            })
        })
    }

    /// Tells whether balls were seen to go other ways than in the rival, and in each of its twins
    /// that fits as well.
    fn is_ruled_out(&self) -> bool {
        let detected = self.detected;
        let twins = twins(&self.rival.0);
        let mut fits = Vec::from_iter(
            twins
                .iter()
                .take(MAX_TWINS)
                .filter_map(|twin| self.fit(twin)),
        );
        let best = fits
            .iter()
            .map(|fit| fit.alignment.score)
            .fold(0.0, f64::max);
        fits.retain(|fit| fit.alignment.score > best - MIN_LEAD);
        fits.iter().all(|fit| {
            fit.runs.longest().is_some_and(|run| {
                fit.order(run, detected).is_contradicted()
                    || fit.ones(run, detected).has_too_many()
                    || fit.lacks_ones(run, detected)
            })
        })
    }
}
