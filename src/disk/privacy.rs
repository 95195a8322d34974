//! File permissions that keep saved deals, the phones' tokens and clips from the computer's other
//! users. On Windows, the user's own folders already do that.

use std::path::Path;

/// Takes away every permission of the group and of others. A file that is not ours to change stays
/// as it is.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    const OWNER: u32 = 0o700;
    if let Ok(metadata) = path.metadata() {
        let _ = std::fs::set_permissions(
            path,
            PermissionsExt::from_mode(metadata.permissions().mode() & OWNER),
        );
    }
}

#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// The options for a file that only its owner can read, from the moment at which it is created.
pub fn private_file() -> atomic_write_file::OpenOptions {
    #[allow(unused_mut, reason = "Windows has nothing to set")]
    let mut options = atomic_write_file::OpenOptions::new();
    #[cfg(unix)]
    {
        const OWNER_READS_AND_WRITES: u32 = 0o600;
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false);
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_READS_AND_WRITES);
    }
    options
}
