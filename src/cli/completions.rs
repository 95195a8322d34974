//! `completions`: a script with which a shell completes our commands.

use super::{Answer, Outcome, Output, help};

#[derive(clap::Args)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, out: &Output) -> Outcome {
        // The generator panics if its output is closed.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(out.lang), "siteswap-rummy", &mut script);
        out.stream(|out| out.write_all(&script))?;
        Ok(Answer::Yes)
    }
}
