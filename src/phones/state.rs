//! The state that all connections of the server share.

use super::clips::ClipTickets;
use super::connections::Connections;
use super::lessons::LessonSheets;
use super::rate_limiter::RateLimiter;
use super::udp::UdpPorts;
use super::{PendingRequest, Room};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::{mpsc, watch};

/// The state that the HTTP routes and the data channels share.
pub struct ServerState {
    pub room: watch::Receiver<Arc<Room>>,
    pub calls: mpsc::Sender<PendingRequest>,
    /// This callback makes the app run a frame, even while it is idle.
    pub wake: Box<dyn Fn() + Send + Sync>,
    /// Clips are received one after another, so that the folder's size limit holds.
    pub clip_upload_lock: tokio::sync::Mutex<()>,
    pub clip_tickets: ClipTickets,
    pub ports: UdpPorts,
    pub lesson_sheets: LessonSheets,
    rate_limiter: Mutex<RateLimiter>,
    connections: Mutex<Connections>,
}

impl ServerState {
    pub fn new(
        room: watch::Receiver<Arc<Room>>,
        calls: mpsc::Sender<PendingRequest>,
        wake: impl Fn() + Send + Sync + 'static,
        ports: UdpPorts,
        connections: Connections,
    ) -> Self {
        Self {
            room,
            calls,
            wake: Box::new(wake),
            clip_upload_lock: Default::default(),
            clip_tickets: ClipTickets::default(),
            ports,
            lesson_sheets: LessonSheets::default(),
            rate_limiter: Mutex::default(),
            connections: Mutex::new(connections),
        }
    }

    pub fn rate_limiter(&self) -> MutexGuard<'_, RateLimiter> {
        self.rate_limiter
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn connections(&self) -> MutexGuard<'_, Connections> {
        self.connections
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
