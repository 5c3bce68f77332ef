//! A forwarded port on loopback, as slow and as lossy as it is asked to be.

use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;
use throng_compute::math::Dice;

/// Of IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

#[derive(Clone, Copy, Debug, Default)]
pub struct Weather {
    pub round_trip_ms: u32,
    /// Each packet is up to this much earlier or later.
    pub jitter_ms: u32,
    /// In each direction.
    pub loss_percent: u32,
}

impl Weather {
    pub const FOUL: Self = Self { round_trip_ms: 150, jitter_ms: 15, loss_percent: 5 };
}

/// For one guest at a time.
pub struct Forwarder {
    /// Both ways, headers included.
    pub bytes: u64,
    pub weather: Weather,
    socket: UdpSocket,
    host: SocketAddr,
    guest: Option<SocketAddr>,
    held: Vec<(Duration, SocketAddr, Vec<u8>)>,
    packets: u32,
}

impl Forwarder {
    pub fn new(host: SocketAddr, weather: Weather) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").expect("loopback has a free port");
        socket.set_nonblocking(true).expect("a socket can be polled");
        Self { bytes: 0, weather, socket, host, guest: None, held: Vec::new(), packets: 0 }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().expect("it is bound")
    }

    /// `now` is on any clock, real or not.
    pub fn pump(&mut self, now: Duration) {
        let (mut buffer, Weather { round_trip_ms, jitter_ms, loss_percent }) = ([0; 2048], self.weather);
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            self.guest = Some(from).filter(|&from| from != self.host).or(self.guest);
            let (dice, to) = (Dice::new(1, self.packets), if from == self.host { self.guest } else { Some(self.host) });
            (self.packets, self.bytes) = (self.packets + 1, self.bytes + length as u64 + HEADER_BYTES);
            let delay =
                Duration::from_millis((round_trip_ms / 2 + dice.below(1, 0, 2 * jitter_ms + 1) - jitter_ms).into());
            self.held.extend(
                to.filter(|_| dice.below(2, 0, 100) >= loss_percent)
                    .map(|to| (now + delay, to, buffer[..length].into())),
            );
        }
        for (_, to, bytes) in self.held.extract_if(.., |packet| packet.0 <= now) {
            _ = self.socket.send_to(&bytes, to);
        }
    }
}
