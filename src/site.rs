//! Where the browser version is published.

/// The address of the browser version, which links and QR codes lead to. It is set when the program
/// is built.
pub fn address() -> Option<String> {
    let site = option_env!("SITESWAP_RUMMY_SITE").filter(|site| !site.is_empty())?;
    Some(format!("{}/", site.trim_end_matches(['/', '#'])))
}
