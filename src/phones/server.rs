//! The server's thread, and its connections.

use super::connections::Connections;
use super::limits::{self, Limits};
use super::{Call, Room, routes};
use crate::evening::GuestNumber;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{mpsc, oneshot, watch};

/// What the routes share.
pub struct Shared {
    pub room: watch::Receiver<Arc<Room>>,
    pub calls: mpsc::Sender<Call>,
    /// Has the app run a frame, even while it rests.
    pub wake: Box<dyn Fn() + Send + Sync>,
    /// Clips come one after another, so that the folder's limit holds.
    pub clip_turn: tokio::sync::Mutex<()>,
    pub sheets: super::lessons::Sheets,
    limits: Mutex<Limits>,
    connections: Mutex<Connections>,
}

impl Shared {
    pub fn limits(&self) -> MutexGuard<'_, Limits> {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn connections(&self) -> MutexGuard<'_, Connections> {
        self.connections.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it closes the port and every connection.
pub struct Server {
    address: SocketAddr,
    room: watch::Sender<Arc<Room>>,
    calls: mpsc::Receiver<Call>,
    shared: Arc<Shared>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(address: SocketAddr, room: Room, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let connections = Connections::new(room_for_connections()).into();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build()?;
        let listener = runtime.block_on(async { listen(address) })?;
        let address = listener.local_addr()?;
        let ((room, watched), (caller, calls)) = (watch::channel(Arc::new(room)), mpsc::channel(limits::CONNECTIONS));
        let shared = Arc::new(Shared {
            room: watched,
            calls: caller,
            wake: Box::new(wake),
            clip_turn: Default::default(),
            sheets: Default::default(),
            limits: Mutex::default(),
            connections,
        });
        let ((stop, stopped), served) = (oneshot::channel(), shared.clone());
        let thread = std::thread::Builder::new().name("phones".to_owned()).spawn(move || {
            runtime.spawn(accept(listener, served));
            let _ = runtime.block_on(stopped);
        })?;
        Ok(Self { address, room, calls, shared, running: Some((stop, thread)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn room(&self) -> Arc<Room> {
        self.room.borrow().clone()
    }

    /// Never waits: a phone that is behind skips to the latest room when it reads again.
    pub fn publish(&self, room: Room) {
        self.room.send_replace(Arc::new(room));
    }

    /// In order of arrival, without those whose phone has given up.
    pub fn next_call(&mut self) -> Option<Call> {
        std::iter::from_fn(|| self.calls.try_recv().ok()).find(|call| !call.reply.is_closed())
    }

    pub fn online(&self) -> Vec<GuestNumber> {
        self.shared.connections().online()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// macOS starts a program with room for 256 open files. Some are kept for saving, whatever the phones take.
fn room_for_connections() -> usize {
    const KEPT: usize = 128;
    let files = rlimit::increase_nofile_limit((limits::CONNECTIONS + KEPT) as u64).map_or(256, |files| files as usize);
    files.saturating_sub(KEPT).clamp(16, limits::CONNECTIONS)
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // For a restart on the same port. On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // So that a stalled phone soon gets the latest view instead of a backlog.
    socket.set_send_buffer_size(32 << 10)?;
    socket.bind(address)?;
    socket.listen(1024)
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let routes = TowerToHyperService::new(routes::router(shared.clone()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely, until some connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let room = shared.room.borrow().clone();
        let (id, displaced) = shared.connections().admit(peer.ip(), &room.evening.guests);
        let _ = stream.set_nodelay(true);
        let (routes, shared) = (routes.clone(), shared.clone());
        tokio::spawn(async move {
            let service = service_fn(|mut request| {
                hyper::Request::extensions_mut(&mut request).insert(routes::Peer { address: peer.ip(), id });
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::HEAD_BYTES);
            // Safari does not send a POST again if the connection that it kept has been closed meanwhile.
            http.keep_alive(false);
            tokio::select! {
                _ = tokio::time::timeout(limits::CONNECTION_LIFE, http.serve_connection(TokioIo::new(stream), service)) => {}
                _ = displaced => {}
            }
            shared.connections().forget(id);
        });
        // Requests are read, and displaced connections closed, before the next is let in.
        tokio::task::yield_now().await;
    }
}
