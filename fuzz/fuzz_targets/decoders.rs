//! Every decoder of replays, snapshots and packets, on bytes as they are and behind a good checksum.

#![no_main]

use throng_core::net::decode_all_ways;
use throng_core::replay::Replay;

const STORED: &[u8] = include_bytes!("../../tests/stored/night-1.replay");

/// The stored replay's first line and its opening record.
fn beginning() -> &'static [u8] {
    let start = "throng replay 1\n".len();
    let length = u32::from_le_bytes(*STORED[start..].first_chunk().expect("it has a record"));
    &STORED[..start + 9 + length as usize]
}

fn record(kind: u8, packed: &[u8]) -> Vec<u8> {
    let length = packed.len() as u32;
    [&length.to_le_bytes()[..], &(!length).to_le_bytes(), &[kind], packed].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0);
    decode_all_ways(bytes);
    decode_all_ways(&packed);
    _ = Replay::from_bytes(bytes.into());
    _ = Replay::from_bytes([b"throng replay 1\n", &record(b'O', &packed)[..]].concat());
    _ = Replay::from_bytes([beginning(), &record(b"TE"[bytes.len() % 2], &packed)].concat());
});
