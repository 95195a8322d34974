//! All that differs between the desktop and the browser. Each side gives the app its storage, its files and
//! its window; no other module asks which one it runs on.

#[cfg(all(feature = "app", target_family = "wasm"))]
mod browser;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod disk;
#[cfg(not(target_family = "wasm"))]
pub mod ffmpeg;

pub fn run() -> std::process::ExitCode {
    #[cfg(all(feature = "app", target_family = "wasm"))]
    return browser::run();
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    return crate::cli::run(desktop::draw);
    #[cfg(not(feature = "app"))]
    crate::cli::run(|_, lang| Err(crate::text::tr!(lang, "error-no-app").into()))
}
