//! The networks that this computer is on, and the address that phones are given.

use crate::text::{Lang, tr};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Always the same, so that phones find the program again after a restart.
pub const USUAL_PORT: u16 = 8915;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub name: String,
    pub address: IpAddr,
}

/// The likeliest first. Without any, only this computer itself.
pub fn networks() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback());
    let mut networks: Vec<_> = usable.map(|found| Network { address: found.ip(), name: found.name }).collect();
    networks.sort_by_key(unlikeliness);
    networks.push(Network { name: "localhost".to_owned(), address: Ipv4Addr::LOCALHOST.into() });
    networks
}

/// The host's choice, if this computer is still on that network.
pub fn likeliest(chosen: Option<IpAddr>) -> IpAddr {
    let addresses: Vec<IpAddr> = networks().into_iter().map(|network| network.address).collect();
    chosen.filter(|chosen| addresses.contains(chosen)).unwrap_or(addresses[0])
}

pub fn cannot_listen(lang: Lang, address: SocketAddr, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AddrInUse => tr!(lang, "listen-in-use", port = address.port().to_string()),
        io::ErrorKind::AddrNotAvailable => tr!(lang, "listen-not-ours", address = address.ip().to_string()),
        _ => tr!(lang, "listen-failed", address = address.to_string(), cause = error.to_string()),
    }
}

fn unlikeliness(Network { name, address }: &Network) -> (bool, bool, bool) {
    const VIRTUAL: [&str; 11] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "zt"];
    let name = name.to_lowercase();
    (
        VIRTUAL.iter().any(|start| name.starts_with(start)),
        !matches!(address, IpAddr::V4(address) if address.is_private()),
        !["wl", "wi-fi", "wifi"].iter().any(|start| name.starts_with(start)),
    )
}

/// What may be shown to the whole room. It lets a phone watch, and ask to play.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: String,
}

impl Invitation {
    pub fn url(&self) -> String {
        format!("http://{}", self.short())
    }

    /// As people type it.
    pub fn short(&self) -> String {
        format!("{}/{}", self.address, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wifi_comes_before_cables_public_addresses_and_virtual_networks() {
        let mut found =
            [("docker0", "172.17.0.1"), ("eth1", "192.0.2.7"), ("eth0", "10.0.0.2"), ("wlp3s0", "192.168.43.9")]
                .map(|(name, address)| Network { name: name.to_owned(), address: address.parse().unwrap() });
        found.sort_by_key(unlikeliness);
        assert_eq!(found.map(|network| network.name), ["wlp3s0", "eth0", "eth1", "docker0"]);
    }
}
