//! The server's thread, which listens on the port and accepts the HTTP connections.

use super::connections::{Connections, Peer};
use super::network::LocalNetwork;
use super::state::ServerState;
use super::udp::UdpPorts;
use super::{PendingRequest, Room, limits, routes};
use crate::evening::{EncryptionObstacle, GuestNumber, Transport};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{mpsc, oneshot, watch};

const MAX_BLOCKING_THREADS: usize = 2;
/// The send buffer is small, so that a stalled phone soon gets the latest view instead of a
/// backlog.
const SEND_BUFFER_BYTES: u32 = 32 << 10;
const LISTEN_BACKLOG: u32 = 1024;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
/// With port 0, the system picks a number that is free for TCP, but that may be taken for UDP. It
/// is asked for another number up to this many times.
const PORT_RETRIES: u32 = 20;

/// The app's handle on the running server. Dropping it closes the port and every connection.
pub struct Server {
    address: SocketAddr,
    room: watch::Sender<Arc<Room>>,
    calls: mpsc::Receiver<PendingRequest>,
    shared: Arc<ServerState>,
    /// The server's thread, and the sender whose dropping stops it.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Start the server on its own thread. It calls `wake` whenever the app should run a frame.
    pub fn start(
        address: SocketAddr,
        room: Room,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let connections = Connections::new(connection_capacity());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MAX_BLOCKING_THREADS)
            .build()?;
        let (listener, ports) = runtime.block_on(async { listen_on_tcp_and_udp(address) })?;
        let address = listener.local_addr()?;
        let (room_sender, room_receiver) = watch::channel(Arc::new(room));
        let (call_sender, call_receiver) = mpsc::channel(limits::MAX_CONNECTIONS);
        let shared = Arc::new(ServerState::new(
            room_receiver,
            call_sender,
            wake,
            ports,
            connections,
        ));
        let (stop, stopped) = oneshot::channel();
        let shared_with_thread = shared.clone();
        let thread = std::thread::Builder::new()
            .name("phones".to_owned())
            .spawn(move || {
                runtime.spawn(accept_connections(listener, shared_with_thread));
                let _ = runtime.block_on(stopped);
            })?;
        Ok(Self {
            address,
            room: room_sender,
            calls: call_receiver,
            shared,
            running: Some((stop, thread)),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn room(&self) -> Arc<Room> {
        self.room.borrow().clone()
    }

    /// Replace the room. This never waits: a phone that is behind skips to the latest room when it
    /// reads again.
    pub fn publish(&self, room: Room) {
        self.room.send_replace(Arc::new(room));
    }

    /// Take the oldest waiting call. Calls whose phone has given up are skipped.
    pub fn next_request(&mut self) -> Option<PendingRequest> {
        std::iter::from_fn(|| self.calls.try_recv().ok()).find(PendingRequest::is_still_wanted)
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

/// The number of connections that the system's limit on open files leaves room for.
fn connection_capacity() -> usize {
    /// This many files are kept free for saving, however many phones connect.
    const RESERVED_FILES: usize = 128;
    /// macOS starts a program with this limit on open files.
    const DEFAULT_FILE_LIMIT: usize = 256;
    const MIN_CONNECTIONS: usize = 16;

    let wanted = (limits::MAX_CONNECTIONS + RESERVED_FILES) as u64;
    let file_limit =
        rlimit::increase_nofile_limit(wanted).map_or(DEFAULT_FILE_LIMIT, |files| files as usize);
    file_limit
        .saturating_sub(RESERVED_FILES)
        .clamp(MIN_CONNECTIONS, limits::MAX_CONNECTIONS)
}

/// Find out whether a server could start at this address.
pub fn try_port(address: SocketAddr) -> io::Result<()> {
    std::net::TcpListener::bind(address)?;
    std::net::UdpSocket::bind(address)?;
    Ok(())
}

/// TCP and UDP share one port number, so that one number is all that a firewall needs to be told.
fn listen_on_tcp_and_udp(address: SocketAddr) -> io::Result<(TcpListener, UdpPorts)> {
    let mut retries_left = if address.port() == 0 { PORT_RETRIES } else { 0 };
    loop {
        let listener = listen_on_tcp(address)?;
        match UdpPorts::new(listener.local_addr()?) {
            Ok(ports) => return Ok((listener, ports)),
            Err(error) if retries_left == 0 => return Err(error),
            Err(_) => retries_left -= 1,
        }
    }
}

fn listen_on_tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    // Reusing the address allows a restart on the same port. On Windows it would let another
    // program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(LISTEN_BACKLOG)
}

async fn accept_connections(listener: TcpListener, shared: Arc<ServerState>) {
    let routes = TowerToHyperService::new(routes::router(shared.clone()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely the process is out of file handles until some connection ends.
            tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else {
            continue;
        };
        // A socket that listens for both kinds of address gives those of IPv4 in the form of IPv6.
        let local = SocketAddr::new(local.ip().to_canonical(), local.port());
        let address = peer.ip().to_canonical();
        if !LocalNetwork::around(local.ip()).contains(address) {
            continue;
        }
        let room = shared.room.borrow().clone();
        let (id, displaced) = shared.connections().admit(address, &room.evening.guests);
        let _ = stream.set_nodelay(true);
        let routes = routes.clone();
        let shared = shared.clone();
        tokio::spawn(async move {
            let service = service_fn(|mut request| {
                let extensions = hyper::Request::extensions_mut(&mut request);
                extensions.insert(Peer {
                    address,
                    id,
                    transport: Transport::Unencrypted,
                });
                extensions.insert(routes::LocalAddress(local));
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(limits::REQUEST_TIMEOUT)
                .max_buf_size(limits::MAX_HEADER_BYTES);
            // Safari does not send a POST again if the connection that it kept has been closed
            // meanwhile.
            http.keep_alive(false);
            let connection = http.serve_connection(TokioIo::new(stream), service);
            tokio::select! {
                _ = tokio::time::timeout(limits::CONNECTION_LIFETIME, connection) => {}
                _ = displaced => {}
            }
            shared.connections().forget(id);
        });
        // Yielding lets requests be read, and displaced connections be closed, before the next
        // connection is let in.
        tokio::task::yield_now().await;
    }
}
