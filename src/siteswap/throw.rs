//! Hands and single throws.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Right,
    Left,
}

impl Hand {
    pub const BOTH: [Hand; 2] = [Hand::Right, Hand::Left];

    pub fn other(self) -> Self {
        match self {
            Hand::Right => Hand::Left,
            Hand::Left => Hand::Right,
        }
    }

    pub fn swapped_if(self, swap: bool) -> Self {
        if swap { self.other() } else { self }
    }

    /// The hand whose turn it is when the right hand starts and the hands alternate.
    pub fn on_beat(beat: usize) -> Self {
        Hand::Right.swapped_if(beat % 2 == 1)
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

/// The capital letter after a throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Manner {
    #[default]
    Usual,
    Thrown,
    Held,
    Bounced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Throw {
    /// Beats until the prop is thrown again; 0 is an empty hand.
    pub value: u16,
    /// Written `x`: it goes to the other hand than its value alone would say.
    pub switched: bool,
    pub manner: Manner,
}

impl Throw {
    pub fn plain(value: u16) -> Self {
        Self { value, switched: false, manner: Manner::Usual }
    }

    /// A throw of any length to a hand of choice.
    pub fn aimed(value: u16, crosses: bool, manner: Manner) -> Self {
        Self { value, switched: crosses != (value % 2 == 1), manner }
    }

    pub fn crosses(self) -> bool {
        (self.value % 2 == 1) != self.switched
    }

    pub fn is_plain(self) -> bool {
        self == Self::plain(self.value)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match char::from_digit(self.value.into(), 36) {
            // After another throw an `x` would read as a switch of hands.
            Some('x') | None => write!(f, "{{{}}}", self.value)?,
            Some(digit) => write!(f, "{digit}")?,
        }
        if self.switched {
            f.write_str("x")?;
        }
        f.write_str(match self.manner {
            Manner::Usual => "",
            Manner::Thrown => "T",
            Manner::Held => "H",
            Manner::Bounced => "B",
        })
    }
}
