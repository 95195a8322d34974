//! The `completions` command, which prints a shell's completion script for this program.

use super::{CommandResult, Output, YesOrNo, help};
use std::io::Write;

#[derive(clap::Args)]
pub struct CompletionsCommand {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl CompletionsCommand {
    pub fn run(self, out: &Output) -> CommandResult {
        // The script is collected first, because the generator panics if its output is closed.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut help::command(out.lang),
            "siteswap-rummy",
            &mut script,
        );
        // For bash the generator spells a name with a hyphen in two ways, and then finds no
        // command's flags.
        let script =
            String::from_utf8_lossy(&script).replace("siteswap__subcmd__rummy", "siteswap__rummy");
        out.stream(|stream| stream.write_all(script.as_bytes()))?;
        Ok(YesOrNo::Yes)
    }
}
