//! Everything that differs between the desktop and the browser. Each of the two gives the app its
//! storage, its files and its window.

#[cfg(all(feature = "app", target_family = "wasm"))]
pub mod browser;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod launch;
#[cfg(all(not(feature = "app"), target_family = "wasm"))]
mod web_reader;

#[cfg(feature = "app")]
mod assembly;
