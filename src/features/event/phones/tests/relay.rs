//! A relay on loopback between the phones and the server, which records every byte that passes in
//! either direction.

use std::collections::hash_map::{Entry, HashMap};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr};
use std::sync::{Arc, Mutex};
use tokio::net::{TcpListener, TcpStream, UdpSocket};
use tokio::sync::oneshot;

#[derive(Clone, Default)]
pub struct RecordedTraffic {
    /// Each direction of each TCP connection is kept whole, so that no secret is missed for being
    /// cut in two.
    pub streams: Vec<Vec<u8>>,
    pub packets_up: Vec<Vec<u8>>,
    pub packets_down: Vec<Vec<u8>>,
}

impl RecordedTraffic {
    pub fn contains(&self, text: &str) -> bool {
        let packets = [self.packets_up.concat(), self.packets_down.concat()];
        self.streams
            .iter()
            .chain(&packets)
            .any(|bytes| String::from_utf8_lossy(bytes).contains(text))
    }
}

type Recorder = Arc<Mutex<RecordedTraffic>>;

pub struct Relay {
    pub address: SocketAddr,
    recorder: Recorder,
    /// Dropping this sender ends the relay's thread.
    _keeps_running: oneshot::Sender<()>,
}

impl Relay {
    pub fn start(server: SocketAddr) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let (listener, socket) = runtime.block_on(async {
            loop {
                let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
                if let Ok(socket) = UdpSocket::bind(listener.local_addr().unwrap()).await {
                    return (listener, socket);
                }
            }
        });
        let (address, recorder) = (listener.local_addr().unwrap(), Recorder::default());
        runtime.spawn(relay_connections(listener, server, recorder.clone()));
        runtime.spawn(relay_packets(Arc::new(socket), server, recorder.clone()));
        let (keeps_running, stopped) = oneshot::channel();
        std::thread::spawn(move || runtime.block_on(stopped));
        Self {
            address,
            recorder,
            _keeps_running: keeps_running,
        }
    }

    pub fn recording(&self) -> RecordedTraffic {
        self.recorder.lock().unwrap().clone()
    }
}

async fn relay_connections(listener: TcpListener, server: SocketAddr, recorder: Recorder) {
    while let Ok((phone, _)) = listener.accept().await {
        let [phone, server] = [phone, TcpStream::connect(server).await.unwrap()].map(|stream| {
            let stream = stream.into_std().unwrap();
            stream.set_nonblocking(false).unwrap();
            Arc::new(stream)
        });
        for (from, to) in [(phone.clone(), server.clone()), (server, phone)] {
            let recorder = recorder.clone();
            std::thread::spawn(move || relay_stream(&from, &to, &recorder));
        }
    }
}

fn relay_stream(mut from: &std::net::TcpStream, mut to: &std::net::TcpStream, recorder: &Recorder) {
    let stream = {
        let streams = &mut recorder.lock().unwrap().streams;
        streams.push(Vec::new());
        streams.len() - 1
    };
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        recorder.lock().unwrap().streams[stream].extend(&buffer[..length]);
        if to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Write);
}

/// Each phone gets a socket of its own towards the server, as it would behind a router.
async fn relay_packets(front: Arc<UdpSocket>, server: SocketAddr, recorder: Recorder) {
    let (mut backs, mut buffer) = (HashMap::new(), [0; 2000]);
    loop {
        let Ok((length, phone)) = front.recv_from(&mut buffer).await else {
            continue;
        };
        if let Entry::Vacant(entry) = backs.entry(phone) {
            let back = Arc::new(UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap());
            tokio::spawn(relay_answers(
                entry.insert(back).clone(),
                front.clone(),
                phone,
                recorder.clone(),
            ));
        }
        recorder
            .lock()
            .unwrap()
            .packets_up
            .push(buffer[..length].to_vec());
        let _ = backs[&phone].send_to(&buffer[..length], server).await;
    }
}

async fn relay_answers(
    back: Arc<UdpSocket>,
    front: Arc<UdpSocket>,
    phone: SocketAddr,
    recorder: Recorder,
) {
    let mut buffer = [0; 2000];
    while let Ok(length) = back.recv(&mut buffer).await {
        recorder
            .lock()
            .unwrap()
            .packets_down
            .push(buffer[..length].to_vec());
        let _ = front.send_to(&buffer[..length], phone).await;
    }
}
