//! The server's thread, and its connections.

use super::connections::Connections;
use super::limits::{self, Limits};
use super::messages::Peer;
use super::network::LocalNetwork;
use super::{Call, Room, clips, routes, udp};
use crate::evening::{EncryptionObstacle, GuestNumber, Transport};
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
pub struct ServerState {
    pub room: watch::Receiver<Arc<Room>>,
    pub calls: mpsc::Sender<Call>,
    /// Has the app run a frame, even while it rests.
    pub wake: Box<dyn Fn() + Send + Sync>,
    /// Clips come one after another, so that the folder's limit holds.
    pub clip_turn: tokio::sync::Mutex<()>,
    pub clip_tickets: clips::Tickets,
    pub ports: udp::Ports,
    pub sheets: super::lessons::Sheets,
    limits: Mutex<Limits>,
    connections: Mutex<Connections>,
}

impl ServerState {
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
    shared: Arc<ServerState>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(address: SocketAddr, room: Room, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let connections = Connections::new(room_for_connections()).into();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build()?;
        let (listener, ports) = runtime.block_on(async { listen_on_both(address) })?;
        let address = listener.local_addr()?;
        let ((room, watched), (caller, calls)) = (watch::channel(Arc::new(room)), mpsc::channel(limits::CONNECTIONS));
        let shared = Arc::new(ServerState {
            room: watched,
            calls: caller,
            wake: Box::new(wake),
            clip_turn: Default::default(),
            clip_tickets: Default::default(),
            ports,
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

    /// The phones that do not use encryption, and why.
    pub fn obstacles(&self) -> Vec<(GuestNumber, EncryptionObstacle)> {
        let room = self.room();
        self.shared.connections().obstacles(&room.evening.guests)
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

/// Finds out whether a server could start at this address.
pub fn try_port(address: SocketAddr) -> io::Result<()> {
    std::net::TcpListener::bind(address)?;
    std::net::UdpSocket::bind(address).map(drop)
}

/// TCP and UDP share one port number, so that one number is all that a firewall needs to be told.
fn listen_on_both(address: SocketAddr) -> io::Result<(TcpListener, udp::Ports)> {
    // With port 0, the system picks a number that is free for TCP, and may be taken for UDP.
    let mut more_tries = if address.port() == 0 { 20 } else { 0 };
    loop {
        let listener = listen(address)?;
        match udp::Ports::new(listener.local_addr()?) {
            Ok(ports) => return Ok((listener, ports)),
            Err(error) if more_tries == 0 => return Err(error),
            Err(_) => more_tries -= 1,
        }
    }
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

async fn accept(listener: TcpListener, shared: Arc<ServerState>) {
    let routes = TowerToHyperService::new(routes::router(shared.clone()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely, until some connection ends.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(own) = stream.local_addr() else { continue };
        // A socket that listens for both kinds of address gives those of IPv4 in the form of IPv6.
        let (own, address) = (SocketAddr::new(own.ip().to_canonical(), own.port()), peer.ip().to_canonical());
        if !LocalNetwork::around(own.ip()).contains(address) {
            continue;
        }
        let room = shared.room.borrow().clone();
        let (id, displaced) = shared.connections().admit(address, &room.evening.guests);
        let _ = stream.set_nodelay(true);
        let (routes, shared) = (routes.clone(), shared.clone());
        tokio::spawn(async move {
            let service = service_fn(|mut request| {
                let extensions = hyper::Request::extensions_mut(&mut request);
                extensions.insert(Peer { address, id, transport: Transport::Unencrypted });
                extensions.insert(routes::OwnAddress(own));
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
