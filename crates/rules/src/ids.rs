//! Numbers that differ every time, for seeds and for telling things apart.

use rand::{TryRng, rngs::SysRng};

/// Comes from the operating system, or from the clock where the system has none to give.
pub fn random_number() -> u64 {
    SysRng
        .try_next_u64()
        .unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().cast_unsigned())
}

/// It has 53 bits, which any JSON reader keeps whole.
pub fn unique_id() -> u64 {
    random_number() % (1 << 53)
}
