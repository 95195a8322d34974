//! Results, errors and exit statuses.

use crate::platform::launch::Failure;
use crate::siteswap::typed;
use crate::text::{Complaint, Lang, tr};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// An invalid pattern, an illegal lay or a wrong guess.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Answer::Yes } else { Answer::No }
    }
}

pub type CommandResult = Result<Answer, Failure>;

pub fn exit_status(outcome: CommandResult) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(Failure(message)) => {
            warn(&message);
            2
        }
    })
}

/// To standard error. Messages may quote the user's text, which must not steer the terminal.
pub fn warn(message: &str) {
    for line in message.lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", typed::printable(line));
    }
}

/// What could steer a terminal is escaped, also where JSON would allow it as it is.
pub fn write_json(out: &mut dyn Write, json: &impl serde::Serialize) -> io::Result<()> {
    let text = serde_json::to_string(json)?;
    text.split_inclusive(typed::steers).try_for_each(|piece| {
        match piece.chars().next_back().filter(|&c| typed::steers(c)) {
            Some(last) => write!(out, "{}\\u{:04x}", &piece[..piece.len() - last.len_utf8()], u32::from(last)),
            None => out.write_all(piece.as_bytes()),
        }
    })
}

pub struct Output {
    pub lang: Lang,
    pub json: bool,
}

impl Output {
    pub fn complain(&self, complaint: &Complaint) -> Failure {
        Failure(complaint.for_terminal(self.lang))
    }

    /// Prints the JSON object or the lines for people, as asked.
    pub fn report(&self, json: &impl serde::Serialize, lines: &[String]) -> Result<(), Failure> {
        self.stream(|out| {
            if self.json {
                return write_json(out, json).and_then(|()| writeln!(out));
            }
            lines.iter().try_for_each(|line| writeln!(out, "{}", typed::printable(line)))
        })
    }

    /// A reader that has seen enough, such as `head`, is no failure.
    pub fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(tr!(self.lang, "error-output", cause = error.to_string()).into())
            }
            _ => Ok(()),
        }
    }
}
