//! All that differs between the desktop and the browser. Each side gives the app its storage, its files and
//! its window; no other module asks which one it runs on.

#[cfg(all(feature = "app", target_family = "wasm"))]
mod browser;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub mod desktop;

/// The address of the browser version, which links and QR codes lead to. It is set when the program is built.
#[cfg(not(target_family = "wasm"))]
pub fn site() -> Option<String> {
    let site = option_env!("SITESWAP_RUMMY_SITE").filter(|site| !site.is_empty())?;
    Some(format!("{}/", site.trim_end_matches(['/', '#'])))
}

pub fn run() -> std::process::ExitCode {
    #[cfg(all(feature = "app", target_family = "wasm"))]
    return browser::run();
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    return {
        desktop::restart::prefer_x11();
        crate::cli::run(desktop::draw)
    };
    #[cfg(not(feature = "app"))]
    crate::cli::run(|_, lang| Err(crate::text::tr!(lang, "error-no-app").into()))
}
