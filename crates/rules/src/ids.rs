//! Random numbers that differ every time, for seeds and for ids.

use rand::{TryRng, rngs::SysRng};

/// Returns a random number from the operating system, or the time if the system cannot give one.
pub fn random_number() -> u64 {
    SysRng
        .try_next_u64()
        .unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().cast_unsigned())
}

/// Returns a random id of 53 bits, which is the most that every JSON reader keeps exactly.
pub fn unique_id() -> u64 {
    random_number() % (1 << 53)
}
