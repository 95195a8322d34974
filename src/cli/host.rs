//! `host`: opens the lobby with the phones switched on.

use super::{Answer, CommandResult, Output};
use crate::disk::Folder;
use crate::evening::{Evening, USUAL_PORT};
use crate::phones::{cannot_listen, likeliest, try_port};
use crate::platform::launch::HostOptions;
use crate::platform::launch::{GraphicsJob, WindowOptions};
use crate::store::Document;
use std::net::{IpAddr, SocketAddr};

#[derive(clap::Args)]
pub struct HostCommand {
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    #[arg(long)]
    fullscreen: bool,
}

impl HostCommand {
    pub fn run(self, out: &Output, opening: WindowOptions) -> CommandResult {
        let chosen = || Document::<Evening>::peek(&Folder::of_user())?.network;
        let listen_on = SocketAddr::new(self.bind.unwrap_or_else(|| likeliest(chosen())), self.port);
        // Before a window opens.
        try_port(listen_on).map_err(|error| cannot_listen(out.lang, listen_on, &error))?;
        let (hosting, fullscreen) =
            (Some(HostOptions { listen_on, json: out.json }), self.fullscreen || opening.fullscreen);
        super::draw(GraphicsJob::Window(WindowOptions { hosting, fullscreen, ..opening }), out.lang)?;
        Ok(Answer::Yes)
    }
}
