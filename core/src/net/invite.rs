//! Where a host is, and the code that lets a guest in.

use crate::config::printable;
use crate::error::Error;
use argon2::{Algorithm, Argon2, Params, Version};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::{Arc, OnceLock};

pub const USUAL_PORT: u16 = 27960;
/// Without the letters that are mistaken for digits.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LONGEST_CODE: usize = 64;

/// Its letter case, spaces and dashes do not matter.
#[derive(Clone, Debug)]
pub struct Code {
    text: String,
    key: Arc<OnceLock<[u8; 32]>>,
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Code {}

/// Written as `address:port/CODE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub address: SocketAddr,
    pub code: Code,
}

impl Code {
    /// Sixty random bits.
    pub fn generate() -> Self {
        let bytes: [u8; 12] = renet_netcode::generate_random_bytes();
        let groups =
            bytes.chunks(4).map(|group| group.iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect());
        Self { text: groups.collect::<Vec<String>>().join("-"), key: Arc::default() }
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        let code = Self { text: text.trim().into(), key: Arc::default() };
        if code.letters().is_empty() || text.chars().count() > LONGEST_CODE || code.text.contains(char::is_control) {
            return Err(Error::Invalid(format!(
                "a join code is 1 to {LONGEST_CODE} characters, with no control characters"
            )));
        }
        Ok(code)
    }

    fn letters(&self) -> String {
        self.text.to_uppercase().replace([' ', '-'], "").replace('O', "0").replace(['I', 'L'], "1")
    }

    /// One packet lets anyone try codes at home, and a person may choose a short one. So each try costs 64 MiB and
    /// time.
    pub(super) fn key(&self) -> [u8; 32] {
        *self.key.get_or_init(|| {
            let (costs, mut key) = (Params::new(64 << 10, 2, 1, None).expect("they are in range"), [0; 32]);
            let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, costs);
            argon2
                .hash_password_into(self.letters().as_bytes(), b"throng join code", &mut key)
                .expect("the lengths fit");
            key
        })
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.text)
    }
}

/// An IP address or a host's name, with or without a port. A name is looked up, which can take a while.
pub fn parse_address(text: &str) -> Result<SocketAddr, Error> {
    let text = text.trim();
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, USUAL_PORT));
    }
    let found = if text.contains(':') { text.to_socket_addrs() } else { (text, USUAL_PORT).to_socket_addrs() };
    let fault = |cause: &dyn std::fmt::Display| {
        Error::Invalid(format!("`{}` is not an address such as 192.168.1.20:{USUAL_PORT}: {cause}", printable(text)))
    };
    // Hosts are offered IPv4 first.
    found.map_err(|error| fault(&error))?.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| fault(&"it names no machine"))
}

/// Those that a host could bind: on a network first, then for this machine alone.
pub fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    worth_offering(interfaces.iter().map(|interface| (interface.ip(), interface.is_oper_up())))
}

/// Each comes with whether its interface is up, since one that is unplugged or idle can keep its address.
fn worth_offering(found: impl Iterator<Item = (IpAddr, bool)>) -> Vec<IpAddr> {
    let mut addresses: Vec<IpAddr> =
        found.filter(|&(ip, is_up)| is_up && !ip.is_loopback()).map(|(ip, _)| ip).collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    addresses.push(Ipv4Addr::LOCALHOST.into());
    addresses
}

impl Invite {
    /// `code` stands in for one that the text lacks, and overrides one that it has.
    pub fn parse(text: &str, code: Option<&str>) -> Result<Self, Error> {
        let (address, own) = text.split_once('/').map_or((text, None), |(address, code)| (address, Some(code)));
        let lacking = || Error::Invalid("the join code is missing: an invite is written address:port/CODE".into());
        let code = Code::parse(code.or(own).ok_or_else(lacking)?)?;
        Ok(Self { address: parse_address(address)?, code })
    }
}

impl std::fmt::Display for Invite {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}/{}", self.address, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected key is from Argon2's reference implementation.
    #[test]
    fn a_code_is_stretched_into_its_key() {
        let key = Code::parse("ses-ame").unwrap().key().map(|byte| format!("{byte:02x}")).concat();
        assert_eq!(key, "73c7c42c6b2c125ef5342b6a2e169166befd7e5d60d3df99b03402f5eacb5bf0");
    }

    #[test]
    fn only_interfaces_that_are_up_are_offered() {
        let found = [("127.0.0.1", true), ("172.17.0.1", false), ("fd00::2", true), ("192.168.1.20", true)];
        let offered = |count| {
            let found = found[..count].iter().map(|&(ip, is_up)| (ip.parse().unwrap(), is_up));
            Vec::from_iter(worth_offering(found).iter().map(ToString::to_string))
        };
        assert_eq!(offered(4), ["192.168.1.20", "fd00::2", "127.0.0.1"]);
        assert_eq!(offered(2), ["127.0.0.1"]);
    }

    #[test]
    fn an_invite_is_read_however_it_is_typed() {
        let made = Invite { address: "127.0.0.1:27960".parse().unwrap(), code: Code::parse("10AB-CDEF").unwrap() };
        for typed in ["127.0.0.1:27960/10AB-CDEF", " 127.0.0.1 / loab cdef\r\n"] {
            let read = Invite::parse(typed, None).unwrap();
            assert_eq!((read.address, read.code.key()), (made.address, made.code.key()), "{typed}");
        }
        assert_eq!(Invite::parse("[::1]:5", Some("x")).unwrap().to_string(), "[::1]:5/x");
        for (typed, cause) in
            [("127.0.0.1", "missing"), ("127.0.0.1/--", "1 to 64"), ("127.0.0.1:99999/x", "not an address")]
        {
            assert!(Invite::parse(typed, None).unwrap_err().to_string().contains(cause), "{typed}");
        }
        assert_ne!(Code::generate().key(), Code::generate().key());
    }
}
