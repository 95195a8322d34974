//! The server for the players' phones. It is handed the [`Room`] whenever that changes, and hands
//! back [`Call`]s for the app to settle. It never holds the game, only its views.
//!
//! The page comes by plain HTTP, and then opens an encrypted data channel. Only a phone that cannot do so stays
//! with HTTP. Both carry the same messages and views.
//!
//! The protocol is private to the embedded page. `docs/event.md` states the limits.

mod channel;
mod clips;
mod connections;
mod denial;
mod desk;
mod drafting;
mod feed;
mod figures;
mod film;
mod lessons;
mod limits;
mod messages;
mod network;
mod offers;
mod padding;
mod page;
mod routes;
mod server;
mod udp;
mod view;

pub use denial::Denial;
pub use desk::{Call, PhoneRequest, Reply, Settled, Stamp};
pub use network::{cannot_listen, likeliest, networks};

pub use server::{Server, try_port};
pub use view::{OpenGame, Room};
