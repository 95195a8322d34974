//! The `host` command, which opens the lobby with the phones switched on.

use super::{CommandResult, Output, YesOrNo};
use crate::disk::Folder;
use crate::evening::{Evening, USUAL_PORT};
use crate::phones::{listen_error_message, preferred_address, try_port};
use crate::platform::launch::{GraphicsJob, HostOptions, WindowOptions};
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
    pub fn run(self, out: &Output, window: WindowOptions) -> CommandResult {
        let saved_address = || Document::<Evening>::peek(&Folder::of_user())?.network;
        let listen_on = SocketAddr::new(
            self.bind
                .unwrap_or_else(|| preferred_address(saved_address())),
            self.port,
        );
        // A port that cannot be used is reported before a window opens.
        try_port(listen_on).map_err(|error| listen_error_message(out.lang, listen_on, &error))?;
        let hosting = Some(HostOptions {
            listen_on,
            json: out.json,
        });
        let fullscreen = self.fullscreen || window.fullscreen;
        super::run_graphics_job(
            GraphicsJob::Window(WindowOptions {
                hosting,
                fullscreen,
                ..window
            }),
            out.lang,
        )?;
        Ok(YesOrNo::Yes)
    }
}
