//! The `hint` command, which prints the best moves of a hand.

use super::{CommandResult, Output, YesOrNo, arguments, output};
use crate::platform::launch::Failure;
use crate::rummy::{Card, Cards, Lay, Move, Position, Reach, Skill};
use crate::text::tr;
use serde_json::{Value, json};

/// The deck cannot make more melds than this.
const MAX_MELDS: usize = 40;

#[derive(clap::Args)]
pub struct HintCommand {
    #[arg(required = true, value_name = "CARDS")]
    cards: Vec<String>,
    #[arg(long, alias = "level", value_name = "N")]
    flashed: Option<u32>,
    #[arg(long, value_name = "CARDS")]
    meld: Vec<String>,
}

impl HintCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        if self.meld.len() > MAX_MELDS {
            return Err(tr!(lang, "error-melds", most = MAX_MELDS).into());
        }
        let read = |text: &String| -> Result<Cards, Failure> {
            let cards: Cards = text
                .parse()
                .map_err(|error| out.failure(&lang.cards_error(&error, text)))?;
            if let Some((card, count)) = cards.surplus() {
                let message = tr!(
                    lang,
                    "illegal-not-in-deck",
                    card = card.digit(),
                    count = count,
                    most = Card::COPIES
                );
                return Err(message.into());
            }
            Ok(cards)
        };
        let position = Position {
            hand: read(&self.cards.join(" "))?,
            level: arguments::level(lang, self.flashed)?,
            melds: self.meld.iter().map(read).collect::<Result<_, _>>()?,
            played: Vec::new(),
            fewest_cards: Lay::FEWEST_CARDS,
        };
        for remark in position.melds.iter().filter_map(|meld| lang.odd_meld(meld)) {
            output::warn(&remark);
        }
        let hints = position.hints(Position::THOROUGH);

        let suggested = position.suggestions(&Reach::of_human(position.level, Skill::Club));
        let mut lines = Vec::new();
        for (heading, moves) in lang.hint_groups(&suggested, &hints, position.level) {
            lines.push(heading);
            lines.extend(
                moves
                    .iter()
                    .map(|found| format!("  {}", lang.hint(found, &position))),
            );
        }
        lines.extend(lang.hints_remark(&hints));
        let as_json = |found: &Move| {
            let mut object = json!({
                "cards": found.cards,
                "thrown": found.thrown,
                "balls": found.thrown.balls(),
                "shed": found.shed,
            });
            if let Some(meld) = found.meld {
                object["meld"] = json!(position.melds[meld]);
            }
            object
        };
        let [lays, extensions, within_level] =
            [&hints.lays, &hints.extensions, &hints.within_level]
                .map(|moves| Value::from_iter(moves.iter().map(as_json)));
        out.report(
            &json!({"lays": lays, "extensions": extensions, "within_level": within_level, "complete": hints.complete}),
            &lines,
        )?;
        Ok(YesOrNo::Yes)
    }
}
