//! A phone without a browser, for the benchmark and the tests.

mod channel;

pub use channel::DataChannel;

use crate::evening::{Invitation, JoinRequest};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// A client that talks to the server as a guest's phone does.
#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    pub token: String,
    /// With a key the phone uses a data channel, and without one plain HTTP.
    pub key: Option<String>,
}

/// A connection on which a request has been sent, and whose response has yet to be read.
pub enum PhoneConnection {
    Encrypted(Box<DataChannel>),
    Unencrypted(TcpStream),
}

fn base_headers(address: SocketAddr) -> String {
    format!("Host: {address}\r\nContent-Type: application/json\r\n")
}

/// Sends an HTTP request. It uses HTTP/1.0, in which the response's body simply runs to the end of
/// the connection.
pub fn request(
    address: SocketAddr,
    line: &str,
    headers: &str,
    body: &[u8],
) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(READ_TIMEOUT))?;
    let head = format!(
        "{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat())?;
    Ok(stream)
}

/// Reads a response to its end, and returns its status and its body.
pub fn http_response(mut stream: TcpStream) -> io::Result<(u16, String)> {
    let mut text = String::new();
    stream.read_to_string(&mut text)?;
    let parts = || {
        Some((
            text.split(' ').nth(1)?.parse().ok()?,
            text.split_once("\r\n\r\n")?.1.to_owned(),
        ))
    };
    parts().ok_or_else(|| io::Error::other("no HTTP response"))
}

impl Phone {
    /// Joins as a browser does, with encryption.
    pub fn join(invitation: &Invitation, join_request: &JoinRequest) -> io::Result<Self> {
        let key = Some(format!("{:032x}", rand::random::<u128>()));
        Self {
            address: invitation.address,
            token: String::new(),
            key,
        }
        .request_to_join(&invitation.code, join_request)
    }

    /// Asks to join with this code, and keeps the token that the server answers with.
    pub fn request_to_join(self, code: &str, join_request: &JoinRequest) -> io::Result<Self> {
        let (_, body) = self
            .send(&json!({"join": {"code": code, "application": join_request}}))?
            .response()?;
        let token = serde_json::from_str::<Value>(&body)?["token"]
            .as_str()
            .map(str::to_owned);
        Ok(Self {
            token: token.ok_or_else(|| io::Error::other(body))?,
            ..self
        })
    }

    pub fn headers(&self) -> String {
        format!(
            "{}Authorization: Bearer {}\r\n",
            base_headers(self.address),
            self.token
        )
    }

    /// Sends a message without waiting for the response.
    pub fn send(&self, message: &Value) -> io::Result<PhoneConnection> {
        self.connect("POST /api/message", Some(message))
    }

    pub fn open_views(&self) -> io::Result<PhoneConnection> {
        self.connect(&format!("GET /api/views?token={}", self.token), None)
    }

    fn connect(&self, http_line: &str, message: Option<&Value>) -> io::Result<PhoneConnection> {
        let Some(key) = &self.key else {
            let body = message.map(Value::to_string).unwrap_or_default();
            return request(self.address, http_line, &self.headers(), body.as_bytes())
                .map(PhoneConnection::Unencrypted);
        };
        let mut channel = DataChannel::open(self.address)?;
        channel.ask(key, message)?;
        Ok(PhoneConnection::Encrypted(Box::new(channel)))
    }
}

impl PhoneConnection {
    /// Waits for the response, and returns its status and its body.
    pub fn response(self) -> io::Result<(u16, String)> {
        match self {
            Self::Unencrypted(stream) => http_response(stream),
            Self::Encrypted(mut channel) => {
                let mut line: Value = serde_json::from_str(&channel.answer()?)?;
                Ok((
                    serde_json::from_value(line["status"].take())?,
                    line["answer"].to_string(),
                ))
            }
        }
    }

    /// Yields each view as it was sent. The iterator ends at the first line that arrives after
    /// `stop` is set.
    pub fn views_until(self, stop: &AtomicBool) -> impl Iterator<Item = String> + Send {
        let lines: Box<dyn Iterator<Item = String> + Send> = match self {
            Self::Encrypted(mut channel) => {
                Box::new(std::iter::from_fn(move || channel.line().ok()))
            }
            Self::Unencrypted(stream) => {
                Box::new(BufReader::new(stream).lines().map_while(Result::ok))
            }
        };
        lines
            .take_while(|_| !stop.load(Ordering::Relaxed))
            .map(|line| line.trim_start_matches("data: ").to_owned())
            .filter(|line| line.starts_with(r#"{"room":"#))
    }
}
