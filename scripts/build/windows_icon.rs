//! The icon and the name that Windows shows for the program's file.

use std::error::Error;
use std::path::Path;

pub fn embed(folder: &Path) -> Result<(), Box<dyn Error>> {
    if std::env::var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    // An .ico may hold a PNG as it is, behind a header and one directory entry.
    let png = include_bytes!("../../assets/icon.png");
    let (width, height) = (png[19], png[23]);
    let header = [0, 0, 1, 0, 1, 0, width, height, 0, 0, 1, 0, 32, 0];
    let icon = folder.join("icon.ico");
    std::fs::write(
        &icon,
        [
            &header[..],
            &(png.len() as u32).to_le_bytes(),
            &22_u32.to_le_bytes(),
            png,
        ]
        .concat(),
    )?;
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Siteswap Rummy");
    Ok(resource
        .set("FileDescription", "Siteswap Rummy")
        .compile()?)
}
