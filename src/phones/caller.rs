//! The identity of the guest behind a request.

use super::Denial;
use crate::evening::{Guest, GuestNumber, GuestRole, Guests, Transport};

/// The guest whose secret a request carried, and the transport by which the request came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller {
    pub number: GuestNumber,
    pub transport: Transport,
}

impl Caller {
    /// Look up the guest. This fails for a player whose seat may not be played over this transport.
    pub fn trusted_guest(self, guests: &Guests) -> Result<&Guest, Denial> {
        let guest = guests.get(self.number).ok_or(Denial::UnknownToken)?;
        if guest.role == GuestRole::Player && !guest.trusts(self.transport) {
            return Err(Denial::NeedsEncryption);
        }
        Ok(guest)
    }
}
