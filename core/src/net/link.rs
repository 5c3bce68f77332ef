//! The encrypted connection, and how often it speaks.

use super::{Code, Invite};
use crate::error::Error;
use renet::{ChannelConfig, ConnectionConfig, RenetClient, RenetServer, SendType};
use renet_netcode::{
    ClientAuthentication, ConnectToken, NetcodeClientTransport, NetcodeServerTransport, NetcodeTransportError,
    ServerAuthentication, ServerConfig,
};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

/// Ticks and commands, which each packet repeats until they are acknowledged.
pub(super) const BATCHES: u8 = 0;
pub(super) const MESSAGES: u8 = 1;
pub(super) const CHANNEL_BYTES: usize = 1 << 20;

/// It never changes, since another is ignored in silence. Versions are compared once connected.
const PROTOCOL: u64 = u64::from_be_bytes(*b"throng\0\0");
const TIMEOUT_SECONDS: i32 = 10;
/// Both clocks start at zero, so that a wrong date on either machine cannot spoil a token.
const TOKEN_SECONDS: u64 = 1 << 32;
/// More than there are seats, so that one too many can be told why.
const MOST_LINKS: usize = 8;
/// Tokens name this in place of the host, whose address a forwarded port would change.
const PLACEHOLDER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 1);
/// A packet's headers cost more than its commands, so one is sent for every two ticks.
const SENDS_EVERY: Duration = Duration::from_micros(33_333);
/// A stall of one's own is not held against the other side.
const LONGEST_STEP: Duration = Duration::from_secs(1);
/// In one update. More than the packets that can have been sent since the last.
const MOST_BOUNCES: usize = 256;

fn channels() -> ConnectionConfig {
    let reliable = SendType::ReliableOrdered { resend_time: Duration::from_millis(300) };
    let channels = [(BATCHES, SendType::Unreliable), (MESSAGES, reliable)]
        .map(|(channel_id, send_type)| ChannelConfig { channel_id, max_memory_usage_bytes: CHANNEL_BYTES, send_type });
    ConnectionConfig {
        available_bytes_per_tick: 24_000,
        server_channels_config: channels.to_vec(),
        client_channels_config: channels.to_vec(),
    }
}

/// Gives the address too, since a port of 0 takes any that is free.
pub(super) fn listen(
    address: SocketAddr,
    code: &Code,
) -> Result<(RenetServer, NetcodeServerTransport, SocketAddr), Error> {
    let open = || -> std::io::Result<_> {
        let socket = UdpSocket::bind(address)?;
        let config = ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_LINKS,
            protocol_id: PROTOCOL,
            public_addresses: vec![PLACEHOLDER],
            authentication: ServerAuthentication::Secure { private_key: code.key() },
        };
        let bound = socket.local_addr()?;
        Ok((RenetServer::new(channels()), NetcodeServerTransport::new(config, socket)?, bound))
    };
    open().map_err(|error| Error::Network(format!("cannot host on {address}: {error}")))
}

pub(super) fn dial(invite: &Invite) -> Result<(RenetClient, NetcodeClientTransport), Error> {
    let own: IpAddr = match invite.address.ip() {
        ip if ip.is_loopback() && ip.is_ipv4() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    dial_from(UdpSocket::bind((own, 0)), invite)
}

fn dial_from(
    socket: std::io::Result<UdpSocket>,
    Invite { address, code }: &Invite,
) -> Result<(RenetClient, NetcodeClientTransport), Error> {
    let open = || -> Result<_, Box<dyn std::error::Error>> {
        let (id, hosts) = (u64::from_le_bytes(renet_netcode::generate_random_bytes()), vec![PLACEHOLDER]);
        let mut connect_token = ConnectToken::generate(
            Duration::ZERO,
            PROTOCOL,
            TOKEN_SECONDS,
            id,
            TIMEOUT_SECONDS,
            hosts,
            None,
            &code.key(),
        )?;
        connect_token.server_addresses[0] = Some(*address);
        let authentication = ClientAuthentication::Secure { connect_token };
        Ok(NetcodeClientTransport::new(Duration::ZERO, authentication, socket?)?)
    };
    let transport = open().map_err(|error| Error::Network(format!("cannot reach {address}: {error}")))?;
    Ok((RenetClient::new(channels()), transport))
}

/// renet panics at a slice whose index is past its count. That packet is lost, and nothing else.
pub(super) fn contained<T>(update: impl FnOnce() -> T) {
    _ = catch_unwind(AssertUnwindSafe(update));
}

/// Lets a guest's time pass, and reads what has come.
///
/// Windows reports each packet that found a closed port as an error of a later read. The transport then returns before
/// it has counted the time, and so would never give a dead host up.
pub(super) fn update(client: &mut RenetClient, transport: &mut NetcodeClientTransport, elapsed: Duration) {
    let is_bounce = |error| {
        matches!(error, NetcodeTransportError::IO(error)
            if matches!(error.kind(), ErrorKind::ConnectionReset | ErrorKind::ConnectionRefused))
    };
    client.update(elapsed);
    contained(|| (0..MOST_BOUNCES).all(|_| transport.update(elapsed, client).is_err_and(is_bounce)));
}

#[derive(Default)]
pub(super) struct NetClock {
    pub now: Duration,
    next_send: Duration,
}

impl NetClock {
    /// Returns the time that counts as having passed.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        let counted = elapsed.min(LONGEST_STEP);
        self.now += counted;
        counted
    }

    /// An urgent packet takes the next one's turn, so the rate stays the same.
    pub fn may_send(&mut self, is_urgent: bool) -> bool {
        let is_due = self.now + if is_urgent { SENDS_EVERY } else { Duration::ZERO } >= self.next_send;
        if is_due {
            self.next_send = self.now.max(self.next_send + SENDS_EVERY);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_whose_port_has_closed_is_given_up_after_ten_seconds() {
        let [socket, closed] = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
        let invite = Invite { address: closed.local_addr().unwrap(), code: Code::generate() };
        // Linux reports bounced packets too, on a socket that is connected.
        socket.connect(invite.address).unwrap();
        drop(closed);
        let (mut client, mut transport) = dial_from(Ok(socket), &invite).unwrap();
        let seconds = (1..100).find(|_| {
            update(&mut client, &mut transport, Duration::from_secs(1));
            transport.disconnect_reason().is_some()
        });
        assert_eq!(seconds, Some(TIMEOUT_SECONDS + 1));
    }
}
