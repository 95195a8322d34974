//! The UDP port that all data channels share, and which channel each packet is for.

use super::network::LocalNetwork;
use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use str0m::ice::StunMessage;
use tokio::net::UdpSocket;
use tokio::sync::mpsc;

/// No browser sends a larger packet.
const PACKET_BYTES: usize = 2000;
/// A channel with this many unread packets loses further ones, which its phone then sends again.
const WAITING_PACKETS: usize = 128;
/// A phone tries each of its own addresses.
const SOURCES_PER_CHANNEL: usize = 8;

pub struct Packet {
    pub source: SocketAddr,
    pub bytes: Vec<u8>,
}

/// One socket for each address of ours that phones use. A single socket for all networks would leave it to the
/// system which address an answer comes from, and browsers drop answers that come from another.
#[derive(Default)]
pub struct Ports(Mutex<HashMap<SocketAddr, Arc<Port>>>);

impl Ports {
    /// Fails if the port is taken.
    pub fn new(address: SocketAddr) -> io::Result<Self> {
        let ports = Self::default();
        if address.ip().is_unspecified() {
            std::net::UdpSocket::bind(address)?;
        } else {
            ports.at(address)?;
        }
        Ok(ports)
    }

    /// Opens the port at this address when it is first asked for.
    pub fn at(&self, address: SocketAddr) -> io::Result<Arc<Port>> {
        let mut ports = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(port) = ports.get(&address) {
            return Ok(port.clone());
        }
        let socket = std::net::UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        let port = Arc::new(Port { socket: UdpSocket::from_std(socket)?, routes: Mutex::default() });
        tokio::spawn(port.clone().receive(LocalNetwork::around(address.ip())));
        ports.insert(address, port.clone());
        Ok(port)
    }
}

struct Route {
    packets: mpsc::Sender<Packet>,
    sources: Vec<SocketAddr>,
    /// The phone's addresses are known, and no others are learnt.
    is_settled: bool,
}

pub struct Port {
    socket: UdpSocket,
    /// Each channel goes by the user name of its end in ICE, WebRTC's way of finding a path.
    routes: Mutex<HashMap<String, Route>>,
}

impl Port {
    fn routes(&self) -> MutexGuard<'_, HashMap<String, Route>> {
        self.routes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn receive(self: Arc<Self>, network: LocalNetwork) {
        let mut buffer = [0; PACKET_BYTES];
        loop {
            // An error is about one packet. Windows reports here that an earlier one found no receiver.
            if let Ok((length, source)) = self.socket.recv_from(&mut buffer).await
                && network.contains(source.ip())
            {
                self.deliver(source, &buffer[..length]);
            }
        }
    }

    /// A phone's connectivity checks name their channel. All its other packets are known by their source.
    fn deliver(&self, source: SocketAddr, bytes: &[u8]) {
        let mut routes = self.routes();
        let check = StunMessage::parse(bytes).ok();
        if let Some((name, _)) = check.as_ref().and_then(StunMessage::split_username)
            && let Some(route) = routes.get_mut(name)
            && !route.is_settled
            && !route.sources.contains(&source)
            && route.sources.len() < SOURCES_PER_CHANNEL
        {
            route.sources.push(source);
        }
        for route in routes.values().filter(|route| route.sources.contains(&source)) {
            let _ = route.packets.try_send(Packet { source, bytes: bytes.to_vec() });
        }
    }
}

/// One channel's share of a port. Dropping it ends the deliveries.
pub struct Socket {
    port: Arc<Port>,
    name: String,
    packets: mpsc::Receiver<Packet>,
}

impl Socket {
    pub fn new(port: Arc<Port>, name: String) -> Self {
        let (sender, packets) = mpsc::channel(WAITING_PACKETS);
        port.routes().insert(name.clone(), Route { packets: sender, sources: Vec::new(), is_settled: false });
        Self { port, name, packets }
    }

    pub async fn receive(&mut self) -> Option<Packet> {
        self.packets.recv().await
    }

    /// A packet that cannot be sent counts as lost, and is sent again.
    pub async fn send(&self, bytes: &[u8], destination: SocketAddr) {
        let _ = self.port.socket.send_to(bytes, destination).await;
    }

    /// Keeps to the addresses that the phone has used so far. The checks' password has crossed the network in the
    /// clear, so a listener could otherwise turn the channel's packets away from the phone.
    pub fn settle(&self) {
        if let Some(route) = self.port.routes().get_mut(&self.name) {
            route.is_settled = true;
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.port.routes().remove(&self.name);
    }
}
