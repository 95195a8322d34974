//! Where phones find the event.

use std::net::{IpAddr, SocketAddr};

/// Always the same, so that phones find the program again after a restart.
pub const USUAL_PORT: u16 = 8915;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub name: String,
    pub address: IpAddr,
}

/// What may be shown to the whole room. It lets a phone watch, and ask to play.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: String,
}

impl Invitation {
    pub fn url(&self) -> String {
        format!("http://{}", self.short())
    }

    /// Of the sheet with the lessons that are on offer.
    pub fn lessons_url(&self) -> String {
        format!("http://{}/lessons/{}", self.address, self.code)
    }

    /// As people type it.
    pub fn short(&self) -> String {
        format!("{}/{}", self.address, self.code)
    }
}
