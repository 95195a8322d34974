//! One phone's encrypted connection: a WebRTC data channel, which browsers allow on a plain-HTTP
//! page.
//!
//! The server is "ICE-lite": it names one address, sends no checks of its own, and learns the
//! phone's address from the phone's checks. So neither a STUN server nor mDNS is needed.
//!
//! The phone sends one [`ChannelRequest`] in each message. The server sends lines of JSON, cut into
//! chunks: answers, views, the end of the views, and `{}` as a heartbeat.

use super::connections::Peer;
use super::messages::{self, PhoneMessage};
use super::state::ServerState;
use super::udp::{ChannelSocket, UdpPacket};
use super::view_stream::{HEARTBEAT_INTERVAL, ViewStream};
use super::{Denial, limits, padding};
use crate::evening::Transport;
use crate::text::Lang;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};
use str0m::change::SdpOffer;
use str0m::channel::ChannelId;
use str0m::net::{Protocol, Receive};
use str0m::{Candidate, Event, Input, Output, Rtc};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval, sleep_until, timeout};

/// Every browser accepts a message of this size.
const CHUNK_BYTES: usize = 16 << 10;
/// A phone that has yet to confirm this many bytes gets no further view, and later skips to the
/// latest.
const MAX_UNCONFIRMED_BYTES: usize = 32 << 10;
/// A phone that sends another request while more bytes than this wait for it is cut off.
const MAX_UNSENT_BYTES: usize = 2 << 20;
/// A phone that sends another request while this many are being answered is cut off.
const MAX_UNANSWERED: usize = 64;
/// A phone confirms every heartbeat, so one that is silent for this long has gone. The handshake
/// has the same time limit.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
/// The highest priority that ICE's formula gives to a host candidate.
const HOST_CANDIDATE_PRIORITY: u32 = 2_130_706_431;

/// Start a channel for a browser's SDP offer, and return the SDP answer. `local` is the address at
/// which the packets arrive, and `advertised` the one to which the phone sends them.
pub fn accept(
    shared: &Arc<ServerState>,
    lang: Lang,
    phone: IpAddr,
    local: SocketAddr,
    advertised: SocketAddr,
    offer: &str,
) -> Result<String, Denial> {
    let offer = SdpOffer::from_sdp_string(offer).map_err(malformed)?;
    let port = shared.ports.at(local).or(Err(Denial::NoUdpPort))?;
    let mut rtc = Rtc::builder()
        .set_ice_lite(true)
        .clear_codecs()
        .set_sctp_max_message_size(limits::MAX_BODY_BYTES as u32)
        .build(Instant::now());
    // `Candidate::host` refuses the addresses that devices give themselves on a network without a
    // router.
    let candidate = format!(
        "candidate:1 1 udp {HOST_CANDIDATE_PRIORITY} {} {} typ host",
        advertised.ip(),
        advertised.port()
    );
    rtc.add_local_candidate(Candidate::from_sdp_string(&candidate).map_err(malformed)?);
    let answer = rtc.sdp_api().accept_offer(offer).map_err(malformed)?;

    let room = shared.room.borrow().clone();
    let (id, displaced) = shared.connections().admit(phone, &room.evening.guests);
    let mut channel = Channel {
        shared: shared.clone(),
        lang,
        peer: Peer {
            address: phone,
            id,
            transport: Transport::Encrypted,
        },
        socket: ChannelSocket::new(port, rtc.direct_api().local_ice_credentials().ufrag),
        advertised,
        rtc,
        channel_id: None,
        deadline: Instant::now() + IDLE_TIMEOUT,
        unsent: VecDeque::new(),
        answers: JoinSet::new(),
        views: None,
    };
    tokio::spawn(async move {
        tokio::select! {
            _ = channel.run() => {}
            _ = displaced => {}
        }
    });
    Ok(answer.to_sdp_string())
}

fn malformed(cause: impl ToString) -> Denial {
    Denial::Malformed(cause.to_string())
}

/// One message from the phone.
#[derive(Deserialize)]
struct ChannelRequest {
    /// The answer repeats this number.
    id: u32,
    key: String,
    /// A request without a message asks for the views of whoever has the key.
    message: Option<Value>,
}

/// The error that ends a channel. Whatever the cause, the page opens another.
struct Closed;

impl From<str0m::RtcError> for Closed {
    fn from(_: str0m::RtcError) -> Self {
        Self
    }
}

struct Channel {
    shared: Arc<ServerState>,
    lang: Lang,
    peer: Peer,
    socket: ChannelSocket,
    advertised: SocketAddr,
    rtc: Rtc,
    /// The id of the open data channel. It is None until the handshake is done.
    channel_id: Option<ChannelId>,
    /// The channel ends at this time, unless the phone is heard from before.
    deadline: Instant,
    unsent: VecDeque<u8>,
    /// The tasks that are working out answers.
    answers: JoinSet<String>,
    views: Option<ViewStream>,
}

impl Channel {
    async fn run(&mut self) -> Result<(), Closed> {
        let mut heartbeat = interval(HEARTBEAT_INTERVAL);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.rtc.is_alive() && Instant::now() < self.deadline {
            let due = self.flush().await?.min(self.deadline);
            let keeps_up = self.keeps_up();
            tokio::select! {
                Some(packet) = self.socket.receive() => self.handle_packet(&packet)?,
                () = sleep_until(due.into()) => self.rtc.handle_input(Input::Timeout(Instant::now()))?,
                Some(answer) = self.answers.join_next() => self.send(&answer.or(Err(Closed))?),
                view = next_view(&mut self.views), if keeps_up => match view {
                    Some(view) => self.send(&view),
                    None => {
                        self.views = None;
                        self.send(r#"{"viewsHaveEnded":true}"#);
                    }
                },
                _ = heartbeat.tick(), if keeps_up => self.send("{}"),
            }
        }
        Ok(())
    }

    /// Whether the phone has received enough of the earlier lines to be sent another view.
    fn keeps_up(&mut self) -> bool {
        let channel = self.channel_id.and_then(|id| self.rtc.channel(id));
        self.unsent.is_empty()
            && channel.is_some_and(|mut channel| channel.buffered_amount() < MAX_UNCONFIRMED_BYTES)
    }

    fn send(&mut self, line: &str) {
        self.unsent.extend(line.as_bytes());
        self.unsent.push_back(b'\n');
    }

    fn handle_packet(&mut self, packet: &UdpPacket) -> Result<(), Closed> {
        let Ok(received) =
            Receive::new(Protocol::Udp, packet.source, self.advertised, &packet.bytes)
        else {
            return Ok(());
        };
        let input = Input::Receive(Instant::now(), received);
        if self.rtc.accepts(&input) {
            self.rtc.handle_input(input)?;
            if self.channel_id.is_some() {
                self.deadline = Instant::now() + IDLE_TIMEOUT;
            }
        }
        Ok(())
    }

    /// Send all that can be sent now, and return the time of `rtc`'s next timeout.
    async fn flush(&mut self) -> Result<Instant, Closed> {
        let mut knows_the_time = false;
        loop {
            match self.rtc.poll_output()? {
                Output::Transmit(packet) => {
                    self.socket.send(&packet.contents, packet.destination).await
                }
                Output::Event(Event::ChannelOpen(id, _)) => {
                    self.channel_id.get_or_insert(id);
                    self.socket.fix_sources();
                }
                Output::Event(Event::ChannelData(message)) => self.handle_request(&message.data)?,
                Output::Event(Event::ChannelClose(_) | Event::Closed) => return Err(Closed),
                Output::Event(_) => {}
                // `rtc` dates what it sends by the last time that it was told. After a quiet second it
                // would take a new view for lost at once, send it twice, and then slow down.
                Output::Timeout(_) if !self.unsent.is_empty() && !knows_the_time => {
                    knows_the_time = true;
                    self.rtc.handle_input(Input::Timeout(Instant::now()))?;
                }
                Output::Timeout(due) => {
                    if !self.write_chunk()? {
                        return Ok(due);
                    }
                }
            }
        }
    }

    /// Hand the next unsent bytes to `rtc`. Returns false if there are none, or no room for them.
    fn write_chunk(&mut self) -> Result<bool, Closed> {
        let Some(mut channel) = self.channel_id.and_then(|id| self.rtc.channel(id)) else {
            return Ok(false);
        };
        let length = self.unsent.len().min(CHUNK_BYTES);
        if length == 0 || !channel.write(true, &self.unsent.make_contiguous()[..length])? {
            return Ok(false);
        }
        self.unsent.drain(..length);
        Ok(true)
    }

    fn handle_request(&mut self, bytes: &[u8]) -> Result<(), Closed> {
        if self.answers.len() >= MAX_UNANSWERED || self.unsent.len() > MAX_UNSENT_BYTES {
            return Err(Closed);
        }
        match serde_json::from_slice(bytes) {
            Ok(ChannelRequest {
                id,
                key,
                message: Some(message),
            }) => match PhoneMessage::deserialize(message) {
                Ok(message) => self.begin_answer(id, key, message),
                Err(error) => self.send(&answer_line(self.lang, Some(id), Err(malformed(error)))),
            },
            Ok(ChannelRequest {
                id,
                key,
                message: None,
            }) => {
                let opened = self.open_view_stream(key);
                self.send(&answer_line(self.lang, Some(id), opened));
            }
            Err(error) => self.send(&answer_line(self.lang, None, Err(malformed(error)))),
        }
        Ok(())
    }

    fn open_view_stream(&mut self, key: String) -> Result<Value, Denial> {
        let caller = messages::identify(&self.shared, self.peer, &key)?;
        self.views = Some(ViewStream::open(
            self.shared.clone(),
            caller,
            key,
            self.lang,
            None,
        ));
        Ok(json!({}))
    }

    /// Work out the answer in a task of its own, so that the channel keeps running meanwhile.
    fn begin_answer(&mut self, id: u32, key: String, message: PhoneMessage) {
        let shared = self.shared.clone();
        let Self { lang, peer, .. } = *self;
        self.answers.spawn(async move {
            let size = padding::answer_bytes(&message);
            let answer = timeout(
                limits::REQUEST_TIMEOUT,
                messages::answer(&shared, lang, peer, &key, message),
            )
            .await;
            let answer = answer.unwrap_or(Err(Denial::Busy));
            // A refusal is never padded to a large size, or any stranger could have the server send
            // that much.
            let size = if answer.is_ok() {
                size
            } else {
                padding::SHORT_ANSWER_BYTES
            };
            let line = answer_line(lang, Some(id), answer);
            let spaces = padding::spaces(line.len(), size);
            line + &spaces
        });
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.shared.connections().forget(self.peer.id);
    }
}

/// Wait for the next view, or for ever if the phone has not asked for views.
async fn next_view(views: &mut Option<ViewStream>) -> Option<String> {
    match views {
        Some(views) => views.next().await,
        None => std::future::pending().await,
    }
}

/// An answer has the status and the body that it would have over HTTP.
fn answer_line(lang: Lang, id: Option<u32>, answer: Result<Value, Denial>) -> String {
    let (status, answer) = match answer {
        Ok(answer) => (StatusCode::OK, answer),
        Err(denial) => (denial.status(), json!({"error": denial.message(lang)})),
    };
    json!({"id": id, "status": status.as_u16(), "answer": answer}).to_string()
}
