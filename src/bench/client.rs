//! A phone without a browser, for the benchmark and the tests.

use crate::evening::{Application, Invitation};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    pub token: String,
}

/// In HTTP/1.0 a body simply runs to the end of the connection.
pub fn request(address: SocketAddr, line: &str, headers: &str, body: &[u8]) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(Duration::from_secs(60)))?;
    let head = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), body].concat())?;
    Ok(stream)
}

/// The status and the body.
pub fn response(mut stream: TcpStream) -> io::Result<(u16, String)> {
    let mut text = String::new();
    stream.read_to_string(&mut text)?;
    let parts = || Some((text.split(' ').nth(1)?.parse().ok()?, text.split_once("\r\n\r\n")?.1.to_owned()));
    parts().ok_or_else(|| io::Error::other("no HTTP response"))
}

impl Phone {
    pub fn join(invitation: &Invitation, application: &Application) -> io::Result<Self> {
        let stranger = Self { address: invitation.address, token: String::new() };
        let (_, body) =
            response(stranger.send(&json!({"join": {"code": invitation.code, "application": application}}))?)?;
        let token = serde_json::from_str::<Value>(&body)?["token"].as_str().map(str::to_owned);
        Ok(Self { token: token.ok_or_else(|| io::Error::other(body))?, ..stranger })
    }

    pub fn headers(&self) -> String {
        format!("Host: {}\r\nContent-Type: application/json\r\nAuthorization: Bearer {}\r\n", self.address, self.token)
    }

    /// Does not wait for the response.
    pub fn send(&self, message: &Value) -> io::Result<TcpStream> {
        request(self.address, "POST /api/message", &self.headers(), message.to_string().as_bytes())
    }

    pub fn open_views(&self) -> io::Result<TcpStream> {
        request(self.address, &format!("GET /api/views?token={}", self.token), &self.headers(), &[])
    }
}

/// Each view of a stream, as it was sent.
pub fn views(stream: impl Read) -> impl Iterator<Item = String> {
    BufReader::new(stream)
        .lines()
        .map_while(Result::ok)
        .filter_map(|line| line.strip_prefix("data: ").map(str::to_owned))
        .filter(|data| data.starts_with('{'))
}
