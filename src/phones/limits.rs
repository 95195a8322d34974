//! The limits on sizes, times and connections. Ordinary use at an event comes nowhere near them.

use std::time::Duration;

pub const MAX_BODY_BYTES: usize = 4 << 10;
pub const MAX_HEADER_BYTES: usize = 16 << 10;
/// The time allowed for sending a request, and for answering it.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// An HTTP connection is closed after this time, which frees the place of a stalled phone. The page
/// then connects again.
pub const CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
/// This allows three connections for each guest. The limit is lower if the system allows few open
/// files.
pub const MAX_CONNECTIONS: usize = 1200;
/// When a guest opens one connection more than this, their oldest is closed.
pub const MAX_CONNECTIONS_PER_GUEST: usize = 8;
/// In the queue of requests that wait for the app, this many places are reserved for players.
pub const QUEUE_SLOTS_FOR_PLAYERS: usize = 64;
/// The number of guesses that each player has for one performance.
pub const MAX_GUESSES: usize = 10;
