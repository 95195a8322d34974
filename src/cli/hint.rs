//! `hint`: the best moves of a hand.

use super::{Answer, CommandResult, Output, arguments, output};
use crate::platform::launch::Failure;
use crate::rummy::{Card, Cards, Lay, Move, Position, Reach, Skill};
use crate::text::tr;
use serde_json::{Value, json};

/// The deck cannot make more.
const MOST_MELDS: usize = 40;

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
        if self.meld.len() > MOST_MELDS {
            return Err(tr!(lang, "error-melds", most = MOST_MELDS).into());
        }
        let read = |text: &String| -> Result<Cards, Failure> {
            let cards: Cards = text.parse().map_err(|error| out.complain(&lang.cards_error(&error, text)))?;
            let too_many = |(card, count): (Card, usize)| {
                tr!(lang, "illegal-not-in-deck", card = card.face(), count = count, most = Card::COPIES)
            };
            cards.surplus().map_or(Ok(cards), |surplus| Err(too_many(surplus).into()))
        };
        let position = Position {
            hand: read(&self.cards.join(" "))?,
            level: arguments::level(lang, self.flashed)?,
            melds: self.meld.iter().map(read).collect::<Result<_, _>>()?,
            played: Vec::new(),
            fewest_cards: Lay::FEWEST_CARDS,
        };
        position.melds.iter().filter_map(|meld| lang.odd_meld(meld)).for_each(|remark| output::warn(&remark));
        let hints = position.hints(Position::THOROUGH);

        let (mut lines, suggested) = (Vec::new(), position.suggestions(&Reach::of_human(position.level, Skill::Club)));
        for (heading, moves) in lang.hint_groups(&suggested, &hints, position.level) {
            lines.push(heading);
            lines.extend(moves.iter().map(|found| format!("  {}", lang.hint(found, &position))));
        }
        lines.extend(lang.hints_remark(&hints));
        let as_json = |found: &Move| {
            let mut object = json!({"cards": found.cards, "thrown": found.thrown, "balls": found.thrown.balls(), "shed": found.shed});
            if let Some(meld) = found.meld {
                object["meld"] = json!(position.melds[meld]);
            }
            object
        };
        let [lays, extensions, within_level] = [&hints.lays, &hints.extensions, &hints.within_level]
            .map(|moves| Value::from_iter(moves.iter().map(as_json)));
        out.report(
            &json!({"lays": lays, "extensions": extensions, "within_level": within_level, "complete": hints.complete}),
            &lines,
        )?;
        Ok(Answer::Yes)
    }
}
