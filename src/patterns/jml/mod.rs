//! Juggling Lab's XML for hand-built patterns: reading it, writing it, and packing it into a link.

mod events;
mod props;
mod symmetry;
mod writing;
mod xml;

pub use symmetry::DELAYS;
pub use writing::write;
pub use xml::{children, content, is, is_xml, parse};

use crate::motion::script::{Script, Slip, UncheckedScript};
use crate::siteswap::link::{self, Setting};
use crate::siteswap::{Holder, MAX_JUGGLERS};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use roxmltree::Node;
use std::io::{Read, Write};
use std::sync::OnceLock;

/// Of one pattern's XML.
pub const MAX_BYTES: usize = 1 << 20;
/// In one period, with the copies that symmetries make.
pub const MAX_EVENTS: usize = 4000;
pub const MAX_PATHS: usize = 100;

#[derive(Clone, Debug)]
pub struct Built {
    pub script: Script,
    /// The siteswap that it was made from, or nothing.
    pub base: String,
    pub xml: String,
    packed: OnceLock<String>,
}

impl Built {
    /// For a link. It is kept, because a screen asks for it in every frame.
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| pack(&self.xml))
    }
}

/// All the rest follows from the file.
impl PartialEq for Built {
    fn eq(&self, other: &Self) -> bool {
        self.xml == other.xml
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    pub place: Option<ElementPlace>,
    pub cause: Cause,
}

/// An element of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct ElementPlace {
    /// Among those of its name, from 1.
    pub number: usize,
    /// Its opening tag, shortened.
    pub tag: String,
}

/// Paths are counted from 1, as in the file.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Xml(String),
    /// A few of them can stand for gigabytes.
    Entities,
    TooBig,
    /// The `jml=` of a link is cut off or mangled.
    Link,
    Missing(&'static str),
    Value {
        name: String,
        value: String,
    },
    /// There must be exactly one delay.
    Delays,
    DelayBeyondLimits,
    /// Its permutation does not repeat the pattern.
    Symmetry,
    TooManyEvents,
    TooManyPaths,
    IdleHand(Holder),
    IdlePath(usize),
    TooClose,
    NotInHand(usize),
    NotInTheAir(usize),
    InAnotherHand(usize),
    NoFlight(usize),
}

impl Cause {
    fn at(self, node: Node) -> Broken {
        Broken { place: Some(xml::place(node)), cause: self }
    }
}

impl From<Cause> for Broken {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

/// With its title and its props, as settings.
pub fn read(text: &str) -> Result<(Built, Vec<Setting>), Broken> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooBig.into());
    }
    let document = parse(text)?;
    let pattern = document.descendants().find(|node| is(*node, "pattern")).ok_or(Cause::Missing("pattern"))?;
    let setup = children(pattern, "setup").next().ok_or(Cause::Missing("setup"))?;
    let jugglers = xml::count(setup, "jugglers", Some(1), 1..=MAX_JUGGLERS)?;
    let paths = xml::count(setup, "paths", None, 0..=usize::MAX)?;
    if paths > MAX_PATHS {
        return Err(Cause::TooManyPaths.into());
    }
    let symmetries = symmetry::Symmetries::read(pattern, jugglers, paths)?;
    let is_y_up = xml::attribute(document.root_element(), "version").is_some_and(|version| version.parse() == Ok(1.0));
    let mut cues = Vec::new();
    for event in children(pattern, "event") {
        cues.extend(
            symmetries.copies(events::cue(event, jugglers, paths, is_y_up)?).into_iter().map(|cue| (cue, event)),
        );
        if cues.len() > MAX_EVENTS {
            return Err(Cause::TooManyEvents.into());
        }
    }
    cues.sort_by(|a, b| a.0.seconds.total_cmp(&b.0.seconds));
    let (cues, sources): (_, Vec<Node>) = cues.into_iter().unzip();
    let walks = events::walks(pattern, jugglers)?;
    let draft = UncheckedScript { seconds: symmetries.delay, successors: symmetries.successors, cues, walks };
    let script = Script::new(draft).map_err(|slip| match slip {
        Slip::IdleHand(holder) => Cause::IdleHand(holder).into(),
        Slip::IdleProp(prop) => Cause::IdlePath(prop + 1).into(),
        Slip::TooClose { cue } => Cause::TooClose.at(sources[cue]),
        Slip::NotInHand { cue, action } => Cause::NotInHand(events::path(sources[cue], action)).at(sources[cue]),
        Slip::NotInTheAir { cue, action } => Cause::NotInTheAir(events::path(sources[cue], action)).at(sources[cue]),
        Slip::InAnotherHand { cue, action } => {
            Cause::InAnotherHand(events::path(sources[cue], action)).at(sources[cue])
        }
        Slip::NoFlight { cue, action } => Cause::NoFlight(events::path(sources[cue], action)).at(sources[cue]),
    })?;
    let text_of = |name| children(pattern, name).next().map(content).filter(|text| !text.trim().is_empty());
    let mut settings = props::settings(pattern, setup, paths)?;
    settings.extend(text_of("title").map(|title| Setting::new("title", title)));
    let base = text_of("basepattern").filter(|base| base.len() <= link::LONGEST).map(|base| link::split(&base).0);
    let base = crate::siteswap::typed::printable(base.unwrap_or_default().trim()).chars().take(100).collect();
    Ok((Built { script, base, xml: text.trim().to_owned(), packed: OnceLock::new() }, settings))
}

/// As a link's `jml=` has it: gzip, then base64.
pub fn pack(xml: &str) -> String {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    // Writing to memory cannot fail.
    STANDARD.encode(packer.write_all(xml.as_bytes()).and_then(|()| packer.finish()).unwrap_or_default())
}

pub fn unpack(packed: &str) -> Result<String, Broken> {
    // In a link a plus is taken for a space, and some programs use the alphabet that avoids it.
    let packed = packed.replace([' ', '-'], "+").replace('_', "/").replace(['=', '\n', '\r'], "");
    let (bytes, mut xml) = (STANDARD_NO_PAD.decode(packed).map_err(|_| Cause::Link)?, Vec::new());
    let mut unpacker = flate2::read::GzDecoder::new(&bytes[..]).take(MAX_BYTES as u64 + 1);
    unpacker.read_to_end(&mut xml).map_err(|_| Cause::Link)?;
    Ok(String::from_utf8_lossy(&xml).into_owned())
}
