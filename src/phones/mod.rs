//! The server for the players' phones. The app hands it a new [`Room`] whenever something changes,
//! and gets back [`PendingRequest`]s to settle. The server never holds the game, only its views.
//!
//! The page is loaded by plain HTTP, and then opens an encrypted data channel. Only a phone that
//! cannot open one stays with HTTP. Both transports carry the same messages and views.
//!
//! The protocol is private to the embedded page. `docs/event.md` states the limits.

mod animation;
mod caller;
mod channel;
mod clips;
mod connections;
mod denial;
mod drafting;
mod figures;
mod lessons;
mod limits;
mod messages;
mod network;
mod offers;
mod padding;
mod page;
mod rate_limiter;
mod requests;
mod room;
mod routes;
mod server;
mod state;
mod tournament;
mod udp;
mod view;
mod view_stream;

pub use denial::Denial;
pub use network::{listen_error_message, networks, preferred_address};
pub use requests::{PendingRequest, PhoneRequest, ReplySender, RequestOutcome, Stamp};
pub use room::{OpenGame, Room};
pub use server::{Server, try_port};
