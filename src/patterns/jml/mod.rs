//! JML, which is Juggling Lab's XML format for hand-built patterns: reading it, writing it, and
//! packing it into a link. JML calls each prop's way through the pattern a "path".

mod events;
mod props;
mod symmetry;
mod writing;
mod xml;

pub use symmetry::DELAYS;
pub use writing::write;
pub use xml::{children, content, has_name, is_xml, parse};

use crate::motion::script::{Script, ScriptError, UncheckedScript};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::{Holder, MAX_JUGGLERS};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use roxmltree::Node;
use std::io::{Read, Write};
use std::sync::OnceLock;

/// The most bytes of one pattern's XML.
pub const MAX_BYTES: usize = 1 << 20;
/// The most events in one period, with the copies that symmetries make.
pub const MAX_EVENTS: usize = 4000;
pub const MAX_PATHS: usize = 100;
/// The most characters of the base pattern's text that are kept.
const MAX_BASE_CHARS: usize = 100;
/// A hand-built pattern that has been read and checked.
#[derive(Clone, Debug)]
pub struct HandBuiltPattern {
    pub script: Script,
    /// The siteswap that the pattern was made from, or an empty string.
    pub base: String,
    pub title: Option<String>,
    pub xml: String,
    packed: OnceLock<String>,
}

impl HandBuiltPattern {
    /// The XML packed for a link. It is cached, because a screen asks for it in every frame.
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| pack(&self.xml))
    }
}

/// Only the XML is compared, because all other fields follow from it.
impl PartialEq for HandBuiltPattern {
    fn eq(&self, other: &Self) -> bool {
        self.xml == other.xml
    }
}

/// The error for a file that cannot be used, with the element at fault if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct JmlError {
    pub place: Option<ElementPlace>,
    pub cause: JmlProblem,
}

/// The description by which a user can find an element in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct ElementPlace {
    /// The element's number among its siblings of the same name, counted from 1.
    pub number: usize,
    /// The element's opening tag, shortened.
    pub tag: String,
}

/// What is wrong with a file. Paths are counted from 1, as in the file.
#[derive(Clone, Debug, PartialEq)]
pub enum JmlProblem {
    Xml(String),
    /// The file declares XML entities. They are refused, as a few can expand to gigabytes.
    Entities,
    TooBig,
    /// The `jml=` of a link is cut off or mangled.
    Link,
    /// This element or attribute is missing.
    Missing(&'static str),
    /// An attribute has a value that cannot be used.
    Value {
        name: String,
        value: String,
    },
    /// The file does not have exactly one symmetry of the type `delay`.
    Delays,
    DelayBeyondLimits,
    /// A symmetry's permutation does not repeat the pattern, or there are too many symmetries.
    Symmetry,
    TooManyEvents,
    TooManyPaths,
    IdleHand(Holder),
    IdlePath(usize),
    /// Two events of one hand are too close in time.
    TooClose,
    NotInHand(usize),
    NotInTheAir(usize),
    InAnotherHand(usize),
    NoFlight(usize),
}

impl JmlProblem {
    fn at(self, node: Node) -> JmlError {
        JmlError {
            place: Some(xml::place(node)),
            cause: self,
        }
    }
}

impl From<JmlProblem> for JmlError {
    fn from(cause: JmlProblem) -> Self {
        Self { place: None, cause }
    }
}

/// Read a hand-built pattern. Its title and its props are returned as settings.
pub fn read(text: &str) -> Result<(HandBuiltPattern, Vec<Setting>), JmlError> {
    if text.len() > MAX_BYTES {
        return Err(JmlProblem::TooBig.into());
    }
    let document = parse(text)?;
    let pattern = document
        .descendants()
        .find(|node| has_name(*node, "pattern"))
        .ok_or(JmlProblem::Missing("pattern"))?;
    let setup = children(pattern, "setup")
        .next()
        .ok_or(JmlProblem::Missing("setup"))?;
    let jugglers = xml::count(setup, "jugglers", Some(1), 1..=MAX_JUGGLERS)?;
    let paths = xml::count(setup, "paths", None, 0..=usize::MAX)?;
    if paths > MAX_PATHS {
        return Err(JmlProblem::TooManyPaths.into());
    }
    let symmetries = symmetry::Symmetries::read(pattern, jugglers, paths)?;
    let is_y_up = xml::attribute(document.root_element(), "version")
        .is_some_and(|version| version.parse() == Ok(1.0));
    // Each keyframe is kept with the element that it comes from, for error messages.
    let mut keyframes = Vec::new();
    for event in children(pattern, "event") {
        let keyframe = events::keyframe(event, jugglers, paths, is_y_up)?;
        keyframes.extend(
            symmetries
                .copies(keyframe)
                .into_iter()
                .map(|copy| (copy, event)),
        );
        if keyframes.len() > MAX_EVENTS {
            return Err(JmlProblem::TooManyEvents.into());
        }
    }
    keyframes.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    let (cues, sources): (_, Vec<Node>) = keyframes.into_iter().unzip();
    let walks = events::walks(pattern, jugglers)?;
    let unchecked = UncheckedScript {
        seconds: symmetries.delay,
        successors: symmetries.successors,
        keyframes: cues,
        walks,
    };
    let script = Script::new(unchecked).map_err(|error| file_error(error, &sources))?;

    let text_of = |name| {
        children(pattern, name)
            .next()
            .map(content)
            .filter(|text| !text.trim().is_empty())
    };
    let mut settings = props::settings(pattern, setup, paths)?;
    let title = text_of("title").map(|title| title.trim().to_owned());
    settings.extend(title.iter().map(|title| Setting::new("title", title)));
    let base = text_of("basepattern")
        .filter(|base| base.len() <= link::MAX_LINK_BYTES)
        .map(|base| link::split(&base).0);
    let base = crate::siteswap::typed::printable(base.unwrap_or_default().trim())
        .chars()
        .take(MAX_BASE_CHARS)
        .collect();
    Ok((
        HandBuiltPattern {
            script,
            base,
            title,
            xml: text.trim().to_owned(),
            packed: OnceLock::new(),
        },
        settings,
    ))
}

/// Translate an error in a script into the file's terms. `sources` has each keyframe's element.
fn file_error(error: ScriptError, sources: &[Node]) -> JmlError {
    let at_action = |cause: fn(usize) -> JmlProblem, keyframe: usize, action: usize| {
        let event = sources[keyframe];
        cause(events::path(event, action)).at(event)
    };
    match error {
        ScriptError::IdleHand(holder) => JmlProblem::IdleHand(holder).into(),
        ScriptError::IdleProp(prop) => JmlProblem::IdlePath(prop + 1).into(),
        ScriptError::TooClose { cue } => JmlProblem::TooClose.at(sources[cue]),
        ScriptError::NotInHand { cue, action } => at_action(JmlProblem::NotInHand, cue, action),
        ScriptError::NotInTheAir { cue, action } => at_action(JmlProblem::NotInTheAir, cue, action),
        ScriptError::InAnotherHand { cue, action } => {
            at_action(JmlProblem::InAnotherHand, cue, action)
        }
        ScriptError::NoFlight { cue, action } => at_action(JmlProblem::NoFlight, cue, action),
    }
}

/// Pack XML as a link's `jml=` has it: gzip, then base64.
pub fn pack(xml: &str) -> String {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    // Writing to memory cannot fail.
    STANDARD.encode(
        packer
            .write_all(xml.as_bytes())
            .and_then(|()| packer.finish())
            .unwrap_or_default(),
    )
}

/// Undo [`pack`]. It stops one byte after [`MAX_BYTES`], so that [`read`] refuses a larger text.
pub fn unpack(packed: &str) -> Result<String, JmlError> {
    // In a link a plus is taken for a space, and some programs use the alphabet that avoids it.
    let packed = packed
        .replace([' ', '-'], "+")
        .replace('_', "/")
        .replace(['=', '\n', '\r'], "");
    let bytes = STANDARD_NO_PAD
        .decode(packed)
        .map_err(|_| JmlProblem::Link)?;
    let mut xml = Vec::new();
    let mut unpacker = flate2::read::GzDecoder::new(&bytes[..]).take(MAX_BYTES as u64 + 1);
    unpacker
        .read_to_end(&mut xml)
        .map_err(|_| JmlProblem::Link)?;
    Ok(String::from_utf8_lossy(&xml).into_owned())
}
