//! The shuffle behind seeded deal codes. It is frozen: `docs/deals.md` specifies it.

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{Card, Deal, Suits};

pub(crate) fn deal(suits: Suits, seed: u128) -> Deal {
    let mut key = [0; 32];
    key[..16].copy_from_slice(&seed.to_le_bytes());
    key[16] = suits.count();
    let mut rng = ChaCha20Rng::from_seed(key);

    let mut pack: Vec<Card> = suits.pack().collect();
    for last in (1..pack.len()).rev() {
        pack.swap(last, below(&mut rng, last as u32 + 1) as usize);
    }
    Deal::from_pack(suits, pack)
}

/// Draws evenly from `0..bound`, by discarding words past the last whole multiple of `bound`.
fn below(rng: &mut ChaCha20Rng, bound: u32) -> u32 {
    let limit = u32::MAX - u32::MAX % bound;
    loop {
        let word = rng.next_u32();
        if word < limit {
            return word % bound;
        }
    }
}
