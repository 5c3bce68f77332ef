//! Values as compressed bytes with a checksum, for replays and snapshots.

use miniz_oxide::inflate::TINFLStatus;
use serde::Serialize;
use serde::de::DeserializeOwned;

const QUICK_LEVEL: u8 = 3;

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("writing to memory cannot fail")
}

pub(crate) fn pack(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&encode(value), QUICK_LEVEL)
}

/// Gives the value and its unpacked size, or says what is wrong.
pub(crate) fn unpack<T: DeserializeOwned>(bytes: &[u8], most_bytes: usize) -> Result<(T, usize), String> {
    let plain =
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(bytes, most_bytes).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => format!("it unpacks to more than the limit of {most_bytes} bytes"),
                _ => "its checksum or its compression is wrong".into(),
            }
        })?;
    Ok((postcard::from_bytes(&plain).map_err(|error| error.to_string())?, plain.len()))
}
