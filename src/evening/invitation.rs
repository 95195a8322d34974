//! The address and the join code by which phones find the event.

use std::net::{IpAddr, SocketAddr};

/// The port is always the same, so that phones find the program again after a restart.
pub const USUAL_PORT: u16 = 8915;

/// A network that this computer is connected to, and the computer's address on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub name: String,
    pub address: IpAddr,
}

/// The address and the join code. They may be shown to the whole room, since they only let a phone
/// watch, and ask to play.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: String,
}

impl Invitation {
    pub fn url(&self) -> String {
        format!("http://{}", self.short())
    }

    /// The URL of the sheet with the lessons that are on offer.
    pub fn lessons_url(&self) -> String {
        format!("http://{}/lessons/{}", self.address, self.code)
    }

    /// The URL without its scheme, as people type it.
    pub fn short(&self) -> String {
        format!("{}/{}", self.address, self.code)
    }
}
