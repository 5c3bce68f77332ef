//! Who a player is to a host.

use super::Code;
use crate::error::Error;
use crate::store::Store;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::path::Path;

const FORMAT: u32 = 1;

/// What a seat is held by.
pub(super) type Token = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// Of the program. Only the same version can join.
    pub version: String,
    pub name: String,
    /// Of the player's career.
    pub level: u32,
    secret: Token,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedReplay {
    secret: Option<Token>,
}

impl Identity {
    /// A player who can come back to a seat only as long as this value lives.
    pub fn new(version: &str, name: &str, level: u32) -> Self {
        Self { version: version.into(), name: name.into(), level, secret: renet_netcode::generate_random_bytes() }
    }

    /// Shares the data folder's secret, so that the player can come back to a seat after a restart.
    pub fn keep_in(&mut self, folder: &Path) -> Result<(), Error> {
        let adopt = |kept: &mut SavedReplay| self.secret = *kept.secret.get_or_insert(self.secret);
        Store::new(folder.join("identity.json"), FORMAT).private().update(adopt).map(drop)
    }

    /// It differs from party to party, so no host learns what would take the player's seat in another's.
    pub(super) fn token(&self, code: &Code) -> Token {
        let hash = Sha256::new().chain_update(self.secret).chain_update(code.key()).chain_update(&self.name).finalize();
        std::array::from_fn(|nth| hash[nth])
    }
}
