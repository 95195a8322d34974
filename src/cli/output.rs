//! The printing of results and errors, and the exit statuses.

use crate::platform::launch::Failure;
use crate::siteswap::typed;
use crate::text::{InputError, Lang, tr};
use serde::Serialize;
use serde_json::ser::Formatter;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

pub const ERROR_STATUS: u8 = 2;
const STDOUT_BUFFER_BYTES: usize = 64 << 10;

pub type BufferedStdout = BufWriter<StdoutLock<'static>>;

/// The answer of a command that ran without an error. It decides the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesOrNo {
    Yes,
    /// The pattern is invalid, the lay is illegal, or the guess is wrong.
    No,
}

impl From<bool> for YesOrNo {
    fn from(yes: bool) -> Self {
        if yes { YesOrNo::Yes } else { YesOrNo::No }
    }
}

pub type CommandResult = Result<YesOrNo, Failure>;

pub fn exit_status(outcome: CommandResult) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(YesOrNo::Yes) => 0,
        Ok(YesOrNo::No) => 1,
        Err(Failure(message)) => {
            warn(&message);
            ERROR_STATUS
        }
    })
}

/// Print to standard error. A message may quote the user's text, which must not be able to control
/// the terminal.
pub fn warn(message: &str) {
    for line in message.lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", typed::printable(line));
    }
}

/// Write a value as one line of JSON, without holding the text in memory.
pub fn write_json_line(stream: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *stream,
        TerminalSafeFormatter,
    ))?;
    writeln!(stream)
}

/// A compact JSON formatter that escapes every character that could control a terminal, even those
/// that JSON would allow as they are.
struct TerminalSafeFormatter;

impl Formatter for TerminalSafeFormatter {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let bytes = fragment.as_bytes();
        let mut written = 0;
        for (index, control) in fragment
            .char_indices()
            .filter(|&(_, c)| typed::is_control_or_bidi(c))
        {
            writer.write_all(&bytes[written..index])?;
            write!(writer, "\\u{:04x}", u32::from(control))?;
            written = index + control.len_utf8();
        }
        writer.write_all(&bytes[written..])
    }
}

/// Standard output, with the language and the format that the user has asked for.
pub struct Output {
    pub lang: Lang,
    pub json: bool,
}

impl Output {
    pub fn failure(&self, complaint: &InputError) -> Failure {
        Failure(complaint.for_terminal(self.lang))
    }

    /// Print the JSON object or the lines for people, as asked.
    pub fn report(&self, json: &impl Serialize, lines: &[String]) -> Result<(), Failure> {
        self.stream(|stream| {
            if self.json {
                return write_json_line(stream, json);
            }
            for line in lines {
                writeln!(stream, "{}", typed::printable(line))?;
            }
            Ok(())
        })
    }

    /// Let `write` print to standard output. It is no failure if the reader has seen enough and
    /// closes the pipe, as `head` does.
    pub fn stream(
        &self,
        write: impl FnOnce(&mut BufferedStdout) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut stream = BufWriter::with_capacity(STDOUT_BUFFER_BYTES, io::stdout().lock());
        match write(&mut stream).and_then(|()| stream.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(tr!(self.lang, "error-output", cause = error.to_string()).into())
            }
            _ => Ok(()),
        }
    }
}
