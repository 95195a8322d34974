//! The networks that this computer is on, the address that phones are given, and who is let in.

use crate::evening::Network;
use crate::text::{Lang, tr};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The names of virtual interfaces, such as those of containers and VPNs, start with one of these.
const VIRTUAL_PREFIXES: [&str; 13] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
];
const WIFI_PREFIXES: [&str; 3] = ["wl", "wi-fi", "wifi"];

/// List this computer's networks, starting with the one that the phones are most likely to be on.
/// The list always ends with localhost, so it is never empty.
pub fn networks() -> Vec<Network> {
    let mut networks: Vec<Network> = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        // Windows lists an adapter that is unplugged with its last address.
        .filter(|interface| interface.is_oper_up())
        .map(|interface| Network {
            address: interface.ip(),
            name: interface.name,
        })
        .filter(|network| can_be_reached(network.address))
        .collect();
    networks.sort_by_key(sort_key);
    networks.push(Network {
        name: "localhost".to_owned(),
        address: Ipv4Addr::LOCALHOST.into(),
    });
    networks
}

/// Whether a phone can use this address. On a network that has only IPv6, such as some phones'
/// hotspots, a computer gives itself an IPv4 address from 192.0.0.0/29 that leads nowhere.
/// Link-local IPv6 addresses need a zone, which browsers do not accept.
fn can_be_reached(address: IpAddr) -> bool {
    match address {
        _ if address.is_loopback() => false,
        IpAddr::V4(address) => !matches!(address.octets(), [192, 0, 0, 0..8]),
        IpAddr::V6(address) => !address.is_unicast_link_local(),
    }
}

/// The address to give to the phones: the one that the host chose, if this computer still has it,
/// or else that of the first of its [`networks`].
pub fn preferred_address(chosen: Option<IpAddr>) -> IpAddr {
    let addresses: Vec<IpAddr> = networks()
        .into_iter()
        .map(|network| network.address)
        .collect();
    chosen
        .filter(|chosen| addresses.contains(chosen))
        .unwrap_or(addresses[0])
}

/// The devices that may connect to one of this computer's addresses. A hotspot with only IPv6 gives
/// this computer an address that the whole internet may be able to reach.
#[derive(Clone, Copy)]
pub struct LocalNetwork {
    local: IpAddr,
    /// How many leading bits the addresses of the network share.
    prefix: u32,
}

impl LocalNetwork {
    /// Every IPv6 network that gives out addresses by itself has this prefix, whatever the system
    /// reports.
    const IPV6_PREFIX: u32 = 64;

    pub fn around(local: IpAddr) -> Self {
        let prefix = match local {
            IpAddr::V6(_) => Self::IPV6_PREFIX,
            IpAddr::V4(_) if is_private(local) => Ipv4Addr::BITS,
            IpAddr::V4(local) => ipv4_prefix(local).unwrap_or(Ipv4Addr::BITS),
        };
        Self { local, prefix }
    }

    pub fn contains(self, peer: IpAddr) -> bool {
        if is_private(peer) {
            return true;
        }
        let shared_bits = match (self.local, peer) {
            (IpAddr::V4(local), IpAddr::V4(peer)) => {
                (local.to_bits() ^ peer.to_bits()).leading_zeros()
            }
            (IpAddr::V6(local), IpAddr::V6(peer)) => {
                (local.to_bits() ^ peer.to_bits()).leading_zeros()
            }
            _ => return false,
        };
        shared_bits >= self.prefix
    }
}

/// Whether no packet from the internet can have this address.
fn is_private(address: IpAddr) -> bool {
    match address {
        _ if address.is_loopback() => true,
        // Large guest networks also use 100.64.0.0/10.
        IpAddr::V4(address) => {
            address.is_private()
                || address.is_link_local()
                || matches!(address.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    }
}

fn ipv4_prefix(local: Ipv4Addr) -> Option<u32> {
    if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .find_map(|interface| match interface.addr {
            if_addrs::IfAddr::V4(found) if found.ip == local => Some(found.prefixlen.into()),
            _ => None,
        })
}

/// The message that tells the user why the server could not start.
pub fn listen_error_message(lang: Lang, address: SocketAddr, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AddrInUse => tr!(lang, "listen-in-use", port = address.port().to_string()),
        io::ErrorKind::AddrNotAvailable => {
            tr!(lang, "listen-not-ours", address = address.ip().to_string())
        }
        _ => tr!(
            lang,
            "listen-failed",
            address = address.to_string(),
            cause = error.to_string()
        ),
    }
}

/// The reasons why the phones are unlikely to be on a network, the strongest first.
fn sort_key(Network { name, address }: &Network) -> [bool; 5] {
    let name = name.to_lowercase();
    let is_virtual = VIRTUAL_PREFIXES
        .iter()
        .any(|prefix| name.starts_with(prefix));
    let is_wifi = WIFI_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    let is_link_local_ipv4 = matches!(address, IpAddr::V4(address) if address.is_link_local());
    let is_private_ipv4 = matches!(address, IpAddr::V4(address) if address.is_private());
    [
        is_virtual,
        is_link_local_ipv4,
        address.is_ipv6(),
        !is_private_ipv4,
        !is_wifi,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_comes_before_cables_public_addresses_and_virtual_networks() {
        let mut found = [
            ("docker0", "172.17.0.1"),
            ("eth1", "192.0.2.7"),
            ("eth0", "10.0.0.2"),
            ("wlp3s0", "192.168.43.9"),
        ]
        .map(|(name, address)| Network {
            name: name.to_owned(),
            address: address.parse().unwrap(),
        });
        found.sort_by_key(sort_key);
        assert_eq!(
            found.map(|network| network.name),
            ["wlp3s0", "eth0", "eth1", "docker0"]
        );
    }

    #[test]
    fn only_the_local_network_gets_in() {
        let hotspot = LocalNetwork::around("2001:db8:1:2::7".parse().unwrap());
        let home = LocalNetwork::around("192.168.43.9".parse().unwrap());
        let campus = LocalNetwork {
            local: "198.51.100.7".parse().unwrap(),
            prefix: 25,
        };
        for (network, inside, outside) in [
            (
                hotspot,
                "2001:db8:1:2:ffff::1 fe80::1 fd12::1 ::1",
                "2001:db8:1:3::7 2001:db8:9:2::7 198.51.100.7",
            ),
            (
                home,
                "192.168.43.1 10.1.2.3 100.64.0.1 127.0.0.1",
                "198.51.100.7 100.128.0.1 2001:db8:1:2::7",
            ),
            (
                campus,
                "198.51.100.127 172.16.0.1",
                "198.51.100.128 203.0.113.7",
            ),
        ] {
            for peer in inside.split(' ') {
                assert!(network.contains(peer.parse().unwrap()), "{peer}");
            }
            for peer in outside.split(' ') {
                assert!(!network.contains(peer.parse().unwrap()), "{peer}");
            }
        }
    }

    #[test]
    fn a_hotspot_with_only_ipv6_is_offered_by_the_address_that_phones_can_reach() {
        let addresses = ["192.0.0.2", "fe80::1", "::1", "2001:db8::7"]
            .map(|text| text.parse::<IpAddr>().unwrap());
        assert_eq!(addresses.map(can_be_reached), [false, false, false, true]);
        let invitation = crate::evening::Invitation {
            address: (addresses[3], 8915).into(),
            code: "BCDF".to_owned(),
        };
        assert_eq!(invitation.url(), "http://[2001:db8::7]:8915/BCDF");
    }
}
