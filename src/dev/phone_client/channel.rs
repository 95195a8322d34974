//! A phone's end of the data channel. It does what `assets/phone/channel.js` has the browser do.

use super::{base_headers, http_response, request};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};
use str0m::change::SdpAnswer;
use str0m::channel::ChannelId;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc};

/// A request is padded to a multiple of this length.
const REQUEST_BYTES: usize = 1024;
/// The timeout is long, as it only serves to end a wait that has failed.
const TIMEOUT: Duration = Duration::from_secs(60);
const MAX_PACKET_BYTES: usize = 2000;

/// An encrypted WebRTC data channel to the server.
pub struct DataChannel {
    rtc: Rtc,
    socket: UdpSocket,
    id: ChannelId,
    is_open: bool,
    received: VecDeque<u8>,
}

impl DataChannel {
    /// Opens a channel. The server's address must be one of this computer's own, and is the only
    /// one that packets go to.
    pub fn open(server: SocketAddr) -> io::Result<Self> {
        let mut rtc = Rtc::new(Instant::now());
        let socket = UdpSocket::bind((server.ip(), 0))?;
        socket.connect(server)?;
        let mut change = rtc.sdp_api();
        let id = change.add_channel("game".to_owned());
        // Like a browser's, the offer names no address.
        let (offer, pending) = change
            .apply()
            .ok_or_else(|| io::Error::other("nothing to offer"))?;
        let offer = json!({"sdp": offer.to_sdp_string()}).to_string();
        let (_, answer) = http_response(request(
            server,
            "POST /api/offer",
            &base_headers(server),
            offer.as_bytes(),
        )?)?;
        let answer: SdpAnswer = serde_json::from_str(&answer)?;
        rtc.add_local_candidate(
            Candidate::host(socket.local_addr()?, "udp").map_err(io::Error::other)?,
        );
        rtc.sdp_api()
            .accept_answer(pending, answer)
            .map_err(io::Error::other)?;
        let mut channel = Self {
            rtc,
            socket,
            id,
            is_open: false,
            received: VecDeque::new(),
        };
        channel.wait_until(|channel| channel.is_open)?;
        Ok(channel)
    }

    /// Sends a message, or asks for the views if there is none. It does not wait for the answer.
    pub fn ask(&mut self, key: &str, message: Option<&Value>) -> io::Result<()> {
        let mut bytes = json!({"id": 1, "key": key, "message": message})
            .to_string()
            .into_bytes();
        bytes.resize(bytes.len().next_multiple_of(REQUEST_BYTES), b' ');
        self.send(&bytes)
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut channel = self
            .rtc
            .channel(self.id)
            .ok_or(io::ErrorKind::NotConnected)?;
        if !channel.write(true, bytes).map_err(io::Error::other)? {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        self.flush()?;
        Ok(())
    }

    /// Waits for the server's next line, and returns it with its padding.
    pub fn line(&mut self) -> io::Result<String> {
        self.wait_until(|channel| channel.received.contains(&b'\n'))?;
        let mut line = String::new();
        self.received.read_line(&mut line)?;
        Ok(line)
    }

    /// Waits for the next line that is an answer, and returns it with its padding.
    pub fn answer(&mut self) -> io::Result<String> {
        loop {
            let line = self.line()?;
            if serde_json::from_str::<Value>(&line)?
                .get("status")
                .is_some()
            {
                return Ok(line);
            }
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> io::Result<()> {
        let deadline = Instant::now() + TIMEOUT;
        let mut buffer = [0; MAX_PACKET_BYTES];
        loop {
            let due = self.flush()?.min(deadline);
            if is_done(self) {
                return Ok(());
            }
            if !self.rtc.is_alive() || Instant::now() > deadline {
                return Err(io::Error::other("the data channel has ended"));
            }
            let wait = due
                .saturating_duration_since(Instant::now())
                .max(Duration::from_millis(1));
            self.socket.set_read_timeout(Some(wait))?;
            let input = match self.socket.recv_from(&mut buffer) {
                Ok((length, source)) => {
                    let packet = Receive::new(
                        Protocol::Udp,
                        source,
                        self.socket.local_addr()?,
                        &buffer[..length],
                    );
                    Input::Receive(Instant::now(), packet.map_err(io::Error::other)?)
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
                    return Err(error);
                }
                Err(_) => Input::Timeout(Instant::now()),
            };
            self.rtc.handle_input(input).map_err(io::Error::other)?;
        }
    }

    /// Sends what is waiting, and returns when `rtc` next wants to be told the time.
    fn flush(&mut self) -> io::Result<Instant> {
        loop {
            match self.rtc.poll_output().map_err(io::Error::other)? {
                Output::Timeout(due) => return Ok(due),
                Output::Transmit(packet) => {
                    self.socket.send(&packet.contents)?;
                }
                Output::Event(Event::ChannelOpen(..)) => self.is_open = true,
                Output::Event(Event::ChannelData(chunk)) => self.received.extend(chunk.data),
                Output::Event(_) => {}
            }
        }
    }
}

impl Drop for DataChannel {
    fn drop(&mut self) {
        // Without a close, the server would keep its end open for some seconds.
        let _ = self.rtc.close();
        let _ = self.flush();
    }
}
