//! The `replay` command, which prints a saved game move by move.

use super::{CommandResult, Output, YesOrNo, output};
use crate::disk;
use crate::store::game_file::{self, LoadedGame};
use crate::text::tr;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ReplayCommand {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    recover: bool,
}

impl ReplayCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        let lang = out.lang;
        let file = self.file.display().to_string();
        let LoadedGame {
            session,
            damaged_at,
        } = game_file::of(disk::read_at_most(&self.file, game_file::MAX_BYTES))
            .map_err(|error| format!("{file}: {}", lang.unusable(&error)))?;
        if let Some(line) = damaged_at {
            let message = format!(
                "{file}: {}",
                lang.damaged_game(line, session.entries().len())
            );
            if !self.recover {
                return Err(format!("{message} {}", tr!(lang, "replay-recover")).into());
            }
            output::warn(&message);
        }

        let table = session.game().table();
        let players = session.setup().players.iter().map(|player| {
            format!(
                "{} ({})",
                player.name,
                tr!(lang, "level", level = player.level.balls())
            )
        });
        let mut lines = vec![lang.list(players)];
        for events in session
            .log()
            .chunk_by(|(turn, _), (next_turn, _)| turn == next_turn)
        {
            lines.push(tr!(lang, "turn-number", turn = events[0].0));
            lines.extend(
                events
                    .iter()
                    .map(|(_, event)| format!("  {}", lang.event(event, table))),
            );
        }
        if table.winners().is_none() {
            lines.push(tr!(lang, "replay-unfinished", turn = table.turns));
        }
        let json = serde_json::json!({
            "finished": table.winners().is_some(),
            "winners": table.winners().unwrap_or_default(),
            "turns": table.turns,
            "steps": session.entries().len(),
        });
        out.report(&json, &lines)?;
        Ok(YesOrNo::Yes)
    }
}
