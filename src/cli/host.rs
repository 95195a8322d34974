//! `host`: opens the lobby with the phones switched on.

use super::{Answer, Draw, Drawing, Opening, Outcome, Output};
use crate::evening::{Evening, USUAL_PORT};
use crate::phones::{cannot_listen, likeliest, try_port};
use crate::platform::disk::Folder;
use crate::store::Document;
use std::net::{IpAddr, SocketAddr};

#[derive(clap::Args)]
pub struct Host {
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    #[arg(long)]
    fullscreen: bool,
}

#[derive(Clone, Copy)]
pub struct Hosting {
    pub listen_on: SocketAddr,
    /// How the address to join at is printed.
    pub json: bool,
}

impl Host {
    pub fn run(self, out: &Output, opening: Opening, draw: Draw) -> Outcome {
        let chosen = || Document::<Evening>::peek(&Folder::of_user())?.network;
        let listen_on = SocketAddr::new(self.bind.unwrap_or_else(|| likeliest(chosen())), self.port);
        // Before a window opens.
        try_port(listen_on).map_err(|error| cannot_listen(out.lang, listen_on, &error))?;
        let (hosting, fullscreen) =
            (Some(Hosting { listen_on, json: out.json }), self.fullscreen || opening.fullscreen);
        draw(Drawing::Window(Opening { hosting, fullscreen, ..opening }), out.lang)?;
        Ok(Answer::Yes)
    }
}
