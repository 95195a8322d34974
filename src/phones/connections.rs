//! The open connections, and the choice of one to close when there are too many.
//!
//! No new connection is refused, since a seated player's connection looks like a stranger's until
//! its request is read. When there is no room, one that matters less is closed instead. A data
//! channel counts as a connection too.

use super::caller::Caller;
use super::limits::MAX_CONNECTIONS_PER_GUEST;
use crate::evening::{EncryptionObstacle, GuestNumber, GuestRole, Guests, Transport};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;
use std::net::IpAddr;
use tokio::sync::oneshot;

/// Strangers keep one in this many places, so that a new connection lasts until its request has
/// come.
const STRANGERS_SHARE_DIVISOR: usize = 4;

/// The ids count up, so the lowest is that of the oldest connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

/// The other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    pub id: ConnectionId,
    pub transport: Transport,
}

struct Connection {
    address: IpAddr,
    /// The caller is None for a stranger, who has not yet shown a guest's secret.
    caller: Option<Caller>,
    /// Dropping this sender closes the connection.
    _keeps_open: oneshot::Sender<()>,
}

pub struct Connections {
    capacity: usize,
    latest: ConnectionId,
    open: BTreeMap<ConnectionId, Connection>,
    /// The reason that each phone last gave for not encrypting. It is remembered while the phone is
    /// locked.
    reported: HashMap<GuestNumber, EncryptionObstacle>,
}

impl Connections {
    pub fn new(capacity: usize) -> Self {
        Self {
            capacity,
            latest: ConnectionId::default(),
            open: BTreeMap::new(),
            reported: HashMap::new(),
        }
    }

    /// Register a new connection. The receiver resolves when the connection is to be closed.
    pub fn admit(
        &mut self,
        address: IpAddr,
        guests: &Guests,
    ) -> (ConnectionId, oneshot::Receiver<()>) {
        if self.open.len() >= self.capacity
            && let Some(id) = self.least_important(guests)
        {
            self.open.remove(&id);
        }
        let (keeps_open, closed) = oneshot::channel();
        self.latest.0 += 1;
        self.open.insert(
            self.latest,
            Connection {
                address,
                caller: None,
                _keeps_open: keeps_open,
            },
        );
        (self.latest, closed)
    }

    /// Note whose connection this is, and close their oldest if they have too many. Connections
    /// with a guest's token never displace those with their key.
    pub fn identify(&mut self, id: ConnectionId, caller: Caller) {
        if let Some(connection) = self.open.get_mut(&id) {
            connection.caller = Some(caller);
        }
        let of_caller = self
            .open
            .iter()
            .filter(|(_, connection)| connection.caller == Some(caller));
        let oldest_first: Vec<ConnectionId> = of_caller.map(|(&id, _)| id).collect();
        if oldest_first.len() > MAX_CONNECTIONS_PER_GUEST {
            self.open.remove(&oldest_first[0]);
        }
        if caller.transport == Transport::Encrypted {
            self.reported.remove(&caller.number);
        }
    }

    pub fn report(&mut self, guest: GuestNumber, obstacle: EncryptionObstacle) {
        self.reported.insert(guest, obstacle);
    }

    /// The phones that do not use encryption. While a guest has a data channel, no report about
    /// them is believed.
    pub fn obstacles(&self, guests: &Guests) -> Vec<(GuestNumber, EncryptionObstacle)> {
        let encrypted = self
            .callers()
            .filter(|caller| caller.transport == Transport::Encrypted);
        let encrypted: HashSet<_> = encrypted.map(|caller| caller.number).collect();
        let mut obstacles = Vec::new();
        for guest in guests
            .iter()
            .filter(|guest| !encrypted.contains(&guest.number))
        {
            match self.reported.get(&guest.number) {
                Some(&obstacle) => obstacles.push((guest.number, obstacle)),
                None if !guest.has_key() => {
                    obstacles.push((guest.number, EncryptionObstacle::NoKey))
                }
                None => {}
            }
        }
        obstacles
    }

    fn callers(&self) -> impl Iterator<Item = Caller> {
        self.open
            .values()
            .filter_map(|connection| connection.caller)
    }

    pub fn forget(&mut self, id: ConnectionId) {
        self.open.remove(&id);
    }

    pub fn online(&self) -> Vec<GuestNumber> {
        self.callers().map(|caller| caller.number).collect()
    }

    /// Choose the connection to close: one of the audience's while the strangers have less than
    /// their share, and otherwise a stranger's. A player's connection is never chosen.
    fn least_important(&self, guests: &Guests) -> Option<ConnectionId> {
        let players: HashSet<_> = guests
            .with_role(GuestRole::Player)
            .map(|player| player.number)
            .collect();
        let strangers = self
            .open
            .iter()
            .filter(|(_, connection)| connection.caller.is_none())
            .map(|(&id, connection)| (connection.address, id));
        let audience = self
            .open
            .iter()
            .filter_map(|(&id, connection)| Some((connection.caller?.number, id)))
            .filter(|(guest, _)| !players.contains(guest));
        if strangers.clone().count() < self.capacity / STRANGERS_SHARE_DIVISOR
            && let Some(id) = oldest_of_busiest_owner(audience)
        {
            return Some(id);
        }
        oldest_of_busiest_owner(strangers)
    }
}

/// Find the oldest connection of the owner who has the most connections.
fn oldest_of_busiest_owner<K: Eq + Hash>(
    oldest_first: impl Iterator<Item = (K, ConnectionId)>,
) -> Option<ConnectionId> {
    let mut owners = HashMap::new();
    for (owner, id) in oldest_first {
        let (count, _oldest) = owners.entry(owner).or_insert((0_usize, Reverse(id)));
        *count += 1;
    }
    owners
        .into_values()
        .max()
        .map(|(_, Reverse(oldest))| oldest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evening::tests::join_request;
    use oneshot::error::TryRecvError;

    fn with_key(number: u32) -> Caller {
        Caller {
            number: GuestNumber(number),
            transport: Transport::Encrypted,
        }
    }

    fn is_open(closed: &mut oneshot::Receiver<()>) -> bool {
        closed.try_recv() == Err(TryRecvError::Empty)
    }

    #[test]
    fn no_crowd_closes_a_players_connection_or_takes_the_room_for_a_new_one() {
        let mut connections = Connections::new(40);
        let mut guests = Guests::default();
        let router = IpAddr::from([192, 0, 2, 1]);
        guests.join(&join_request("Player", true)).unwrap();
        guests.hand_over(&crate::evening::tests::person("Player"), GuestNumber(1));
        let (id, mut players) = connections.admit(router, &guests);
        connections.identify(id, with_key(1));
        for spectator in 2..200 {
            let (id, _) = connections.admit(router, &guests);
            connections.identify(id, with_key(spectator));
        }
        let (_, mut unread) = connections.admit(router, &guests);
        for _ in 0..9 {
            connections.admit(router, &guests);
        }
        assert!(is_open(&mut unread));
        // A flood from elsewhere displaces only itself.
        let (_, mut unread) = connections.admit(IpAddr::from([192, 0, 2, 2]), &guests);
        for _ in 0..5000 {
            connections.admit(router, &guests);
        }
        assert!(is_open(&mut players) && is_open(&mut unread));
        assert_eq!(
            (connections.open.len(), connections.online().len()),
            (40, 30)
        );
    }

    #[test]
    fn a_guests_newest_connections_replace_the_oldest() {
        let mut connections = Connections::new(40);
        let guests = Guests::default();
        let mut tabs = Vec::from_iter((0..=MAX_CONNECTIONS_PER_GUEST).map(|_| {
            let (id, closed) = connections.admit(IpAddr::from([192, 0, 2, 1]), &guests);
            connections.identify(id, with_key(1));
            closed
        }));
        assert!(!is_open(&mut tabs[0]) && tabs[1..].iter_mut().all(is_open));
    }
}
