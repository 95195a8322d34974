//! Who may stay connected. Nobody is turned away unheard, since a seated player's connection looks like a
//! stranger's until its request is read: when there is no room, one that matters less is closed.
//! A data channel counts as a connection too.

use super::desk::Caller;
use super::limits::CONNECTIONS_PER_GUEST;
use crate::evening::{EncryptionObstacle, GuestNumber, GuestRole, Guests, Transport};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;
use std::net::IpAddr;
use tokio::sync::oneshot;

/// Counts up, so the lowest is the oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

struct Connection {
    address: IpAddr,
    /// None for a stranger.
    caller: Option<Caller>,
    /// Dropping it closes the connection.
    _keeps_open: oneshot::Sender<()>,
}

pub struct Connections {
    most: usize,
    latest: ConnectionId,
    open: BTreeMap<ConnectionId, Connection>,
    /// What each phone last said about why it does not encrypt. That is remembered while the phone is locked.
    reported: HashMap<GuestNumber, EncryptionObstacle>,
}

impl Connections {
    pub fn new(most: usize) -> Self {
        Self { most, latest: ConnectionId::default(), open: BTreeMap::new(), reported: HashMap::new() }
    }

    /// The receiver is answered when the connection is to be closed.
    pub fn admit(&mut self, address: IpAddr, guests: &Guests) -> (ConnectionId, oneshot::Receiver<()>) {
        if self.open.len() >= self.most {
            self.least_missed(guests).map(|id| self.open.remove(&id));
        }
        let (keeps_open, closed) = oneshot::channel();
        self.latest.0 += 1;
        self.open.insert(self.latest, Connection { address, caller: None, _keeps_open: keeps_open });
        (self.latest, closed)
    }

    /// Connections with a guest's token never displace those with their key.
    pub fn identify(&mut self, id: ConnectionId, caller: Caller) {
        self.open.entry(id).and_modify(|connection| connection.caller = Some(caller));
        let own = Vec::from_iter(self.open.iter().filter(|(_, own)| own.caller == Some(caller)).map(|(&id, _)| id));
        if own.len() > CONNECTIONS_PER_GUEST {
            self.open.remove(&own[0]);
        }
        if caller.transport == Transport::Encrypted {
            self.reported.remove(&caller.number);
        }
    }

    pub fn report(&mut self, guest: GuestNumber, obstacle: EncryptionObstacle) {
        self.reported.insert(guest, obstacle);
    }

    /// The phones that do not use encryption. While a guest has a data channel, no report about them is believed.
    pub fn obstacles(&self, guests: &Guests) -> Vec<(GuestNumber, EncryptionObstacle)> {
        let encrypted = self.callers().filter(|caller| caller.transport == Transport::Encrypted);
        let encrypted: HashSet<_> = encrypted.map(|caller| caller.number).collect();
        let mut obstacles = Vec::new();
        for guest in guests.iter().filter(|guest| !encrypted.contains(&guest.number)) {
            match self.reported.get(&guest.number) {
                Some(&obstacle) => obstacles.push((guest.number, obstacle)),
                None if !guest.has_key() => obstacles.push((guest.number, EncryptionObstacle::NoKey)),
                None => {}
            }
        }
        obstacles
    }

    fn callers(&self) -> impl Iterator<Item = Caller> {
        self.open.values().filter_map(|connection| connection.caller)
    }

    pub fn forget(&mut self, id: ConnectionId) {
        self.open.remove(&id);
    }

    pub fn online(&self) -> Vec<GuestNumber> {
        self.callers().map(|caller| caller.number).collect()
    }

    /// Strangers keep a quarter of the room, so that a new connection lasts until its request has come.
    fn least_missed(&self, guests: &Guests) -> Option<ConnectionId> {
        let players: HashSet<_> = guests.with_role(GuestRole::Player).map(|player| player.number).collect();
        let strangers = self.open.iter().filter(|(_, own)| own.caller.is_none()).map(|(&id, own)| (own.address, id));
        let audience = self.open.iter().filter_map(|(&id, own)| Some((own.caller?.number, id)));
        let audience = audience.filter(|(guest, _)| !players.contains(guest));
        let are_few = strangers.clone().count() < self.most / 4;
        are_few.then(|| oldest_of_the_greediest(audience)).flatten().or_else(|| oldest_of_the_greediest(strangers))
    }
}

fn oldest_of_the_greediest<K: Eq + Hash>(
    oldest_first: impl Iterator<Item = (K, ConnectionId)>,
) -> Option<ConnectionId> {
    let mut owners = HashMap::new();
    for (owner, id) in oldest_first {
        owners.entry(owner).or_insert((0, std::cmp::Reverse(id))).0 += 1;
    }
    owners.into_values().max().map(|(_, oldest)| oldest.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evening::tests::application;
    use oneshot::error::TryRecvError;

    fn with_key(number: u32) -> Caller {
        Caller { number: GuestNumber(number), transport: Transport::Encrypted }
    }

    fn is_open(closed: &mut oneshot::Receiver<()>) -> bool {
        closed.try_recv() == Err(TryRecvError::Empty)
    }

    #[test]
    fn no_crowd_closes_a_players_connection_or_takes_the_room_for_a_new_one() {
        let (mut connections, mut guests, hall) =
            (Connections::new(40), Guests::default(), IpAddr::from([192, 0, 2, 1]));
        guests.join(&application("Player", true)).unwrap();
        guests.hand_over(&crate::evening::tests::person("Player"), GuestNumber(1));
        let (id, mut players) = connections.admit(hall, &guests);
        connections.identify(id, with_key(1));
        for spectator in 2..200 {
            let (id, _) = connections.admit(hall, &guests);
            connections.identify(id, with_key(spectator));
        }
        let (_, mut unread) = connections.admit(hall, &guests);
        (0..9).for_each(|_| drop(connections.admit(hall, &guests)));
        assert!(is_open(&mut unread));
        // A flood from elsewhere displaces only itself.
        let (_, mut unread) = connections.admit(IpAddr::from([192, 0, 2, 2]), &guests);
        (0..5000).for_each(|_| drop(connections.admit(hall, &guests)));
        assert!(is_open(&mut players) && is_open(&mut unread));
        assert_eq!((connections.open.len(), connections.online().len()), (40, 30));
    }

    #[test]
    fn a_guests_newest_connections_replace_the_oldest() {
        let (mut connections, guests) = (Connections::new(40), Guests::default());
        let mut tabs = Vec::from_iter((0..=CONNECTIONS_PER_GUEST).map(|_| {
            let (id, closed) = connections.admit(IpAddr::from([192, 0, 2, 1]), &guests);
            connections.identify(id, with_key(1));
            closed
        }));
        assert!(!is_open(&mut tabs[0]) && tabs[1..].iter_mut().all(is_open));
    }
}
