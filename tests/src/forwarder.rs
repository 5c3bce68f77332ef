//! A forwarded port on loopback, as slow and as lossy as it is asked to be.

use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;
use throng_compute::math::Dice;

/// Of IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

/// A limit on what the host sends. Packets wait their turn, and one that finds the queue full is lost.
#[derive(Clone, Copy, Debug)]
pub struct Uplink {
    pub bytes_a_second: u64,
    pub queue_bytes: u64,
}

impl Uplink {
    fn time_for(self, bytes: u64) -> Duration {
        Duration::from_nanos(bytes * 1_000_000_000 / self.bytes_a_second)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct NetConditions {
    pub round_trip_ms: u32,
    /// Each packet is up to this much earlier or later.
    pub jitter_ms: u32,
    /// In each direction.
    pub loss_percent: u32,
    pub uplink: Option<Uplink>,
}

impl NetConditions {
    pub const LOSSY: Self = Self { round_trip_ms: 150, jitter_ms: 15, loss_percent: 5, uplink: None };
    /// 1 Mbit/s, behind a queue that holds four seconds of it.
    pub const NARROW: Self = Self {
        round_trip_ms: 50,
        jitter_ms: 0,
        loss_percent: 0,
        uplink: Some(Uplink { bytes_a_second: 125_000, queue_bytes: 512 << 10 }),
    };
}

/// As a router does, the forwarder gives each socket of the guest's an address of its own.
struct Mapping {
    /// `None` once the guest has left the network that it was on.
    guest: Option<SocketAddr>,
    socket: UdpSocket,
}

struct Packet {
    due: Duration,
    mapping: usize,
    is_for_host: bool,
    bytes: Vec<u8>,
}

pub struct Forwarder {
    /// Both ways, headers included.
    pub bytes: u64,
    /// Those of them that the host sent.
    pub host_bytes: u64,
    /// That any packet spent in the uplink's queue.
    pub longest_wait: Duration,
    pub conditions: NetConditions,
    socket: UdpSocket,
    host: SocketAddr,
    mappings: Vec<Mapping>,
    held: Vec<Packet>,
    packets: u32,
    /// When the uplink will have sent all that is in its queue.
    idle_at: Duration,
}

fn open() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").expect("loopback has a free port");
    socket.set_nonblocking(true).expect("a socket can be polled");
    socket
}

impl Forwarder {
    pub fn new(host: SocketAddr, conditions: NetConditions) -> Self {
        let (bytes, host_bytes, longest_wait, mappings, held, packets, idle_at) = Default::default();
        Self { bytes, host_bytes, longest_wait, conditions, socket: open(), host, mappings, held, packets, idle_at }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().expect("it is bound")
    }

    /// From now on the guest's packets reach the host from other addresses, and none sent to the old ones reach the guest.
    pub fn change_network(&mut self) {
        self.mappings.iter_mut().for_each(|mapping| mapping.guest = None);
    }

    /// When a packet of the host's has left by the uplink, if there was room for it.
    fn departure(&mut self, now: Duration, size: u64) -> Option<Duration> {
        self.host_bytes += size;
        let Some(uplink) = self.conditions.uplink else { return Some(now) };
        let wait = self.idle_at.saturating_sub(now) + uplink.time_for(size);
        (wait <= uplink.time_for(uplink.queue_bytes)).then(|| {
            (self.idle_at, self.longest_wait) = (now + wait, self.longest_wait.max(wait));
            self.idle_at
        })
    }

    fn hold(&mut self, now: Duration, mapping: usize, is_for_host: bool, bytes: &[u8]) {
        let NetConditions { round_trip_ms, jitter_ms, loss_percent, .. } = self.conditions;
        let (dice, size) = (Dice::new(1, self.packets), bytes.len() as u64 + HEADER_BYTES);
        (self.packets, self.bytes) = (self.packets + 1, self.bytes + size);
        let delay = Duration::from_millis((round_trip_ms / 2 + dice.below(1, 0, 2 * jitter_ms + 1) - jitter_ms).into());
        let sent = if is_for_host { Some(now) } else { self.departure(now, size) };
        if let Some(sent) = sent.filter(|_| dice.below(2, 0, 100) >= loss_percent) {
            self.held.push(Packet { due: sent + delay, mapping, is_for_host, bytes: bytes.into() });
        }
    }

    /// `now` is on any clock, real or not.
    pub fn pump(&mut self, now: Duration) {
        let mut buffer = [0; 2048];
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            let mapping = self.mappings.iter().position(|mapping| mapping.guest == Some(from)).unwrap_or_else(|| {
                self.mappings.push(Mapping { guest: Some(from), socket: open() });
                self.mappings.len() - 1
            });
            self.hold(now, mapping, true, &buffer[..length]);
        }
        for mapping in 0..self.mappings.len() {
            while let Ok(length) = self.mappings[mapping].socket.recv(&mut buffer) {
                self.hold(now, mapping, false, &buffer[..length]);
            }
        }
        for packet in self.held.extract_if(.., |packet| packet.due <= now) {
            let Mapping { guest: Some(guest), socket } = &self.mappings[packet.mapping] else { continue };
            let (from, to) = if packet.is_for_host { (socket, self.host) } else { (&self.socket, *guest) };
            _ = from.send_to(&packet.bytes, to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_uplink_sends_at_its_rate_and_loses_what_its_queue_cannot_hold() {
        let uplink = Some(Uplink { bytes_a_second: 10_000, queue_bytes: 3000 });
        let mut line = Forwarder::new(([127, 0, 0, 1], 0).into(), NetConditions { uplink, ..NetConditions::default() });
        let left = [0, 0, 0, 0, 100, 900].map(|ms| line.departure(Duration::from_millis(ms), 1000));
        let expected = [Some(100), Some(200), Some(300), None, Some(400), Some(1000)];
        assert_eq!(left, expected.map(|ms| ms.map(Duration::from_millis)));
    }
}
