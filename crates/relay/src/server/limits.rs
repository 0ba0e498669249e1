//! How much of the relay anyone may take. `docs/relay.md` states the same figures.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
    time::{Duration, Instant},
};

pub(crate) const MAX_ROOMS: usize = 1000;
/// A room ends when nobody has joined it or sent to it for this long.
pub(crate) const IDLE_SECONDS: u64 = 30 * 60;
pub(super) const MAX_CONNECTIONS: usize = 5000;
const MAX_CONNECTIONS_PER_ADDRESS: usize = 128;
/// The most addresses that are tracked at a time. Any further one is refused.
const MAX_ADDRESSES: usize = 100_000;
/// The size of the largest head of an HTTP request.
pub(super) const MAX_REQUEST_BYTES: usize = 16 * 1024;
/// The size of the longest path of a room, with its name.
pub(super) const MAX_PATH_BYTES: usize = 512;
/// A connection is closed when it has sent nothing, or read nothing, for this long.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(10);
pub(super) const LONGEST_DOWNLOAD: Duration = Duration::from_secs(600);
/// How much may wait in the relay for one member to read it.
pub(super) const MAX_QUEUED_BYTES: usize = 256 * 1024;
/// How much more may wait in the operating system.
pub(super) const SOCKET_BUFFER_BYTES: u32 = 64 * 1024;

/// The rate at which a member may send, once it has used up its burst.
const BYTES_PER_SECOND: f64 = 64.0 * 1024.0;
const BURST_BYTES: f64 = 512.0 * 1024.0;

/// The rate at which an address may try names that lead to no room, once it has used up its burst.
const MISSES_PER_SECOND: f64 = 0.25;
const BURST_MISSES: f64 = 120.0;

/// A rate limit that allows bursts. It starts full, and refills steadily as tokens are spent.
pub(super) struct TokenBucket {
    per_second: f64,
    capacity: f64,
    tokens: f64,
    refilled_at: Instant,
}

impl TokenBucket {
    fn new(per_second: f64, capacity: f64) -> Self {
        Self {
            per_second,
            capacity,
            tokens: capacity,
            refilled_at: Instant::now(),
        }
    }

    /// Makes the limit on the bytes that one member sends.
    pub fn for_bytes() -> Self {
        Self::new(BYTES_PER_SECOND, BURST_BYTES)
    }

    /// Adds the tokens that have been earned since the last call, and returns how many there are.
    fn refill(&mut self) -> f64 {
        let now = Instant::now();
        let earned = (now - self.refilled_at).as_secs_f64() * self.per_second;
        self.tokens = (self.tokens + earned).min(self.capacity);
        self.refilled_at = now;
        self.tokens
    }

    /// Takes this many tokens if there are enough, and returns whether there were.
    pub fn try_spend(&mut self, amount: usize) -> bool {
        if self.refill() < amount as f64 {
            return false;
        }
        self.tokens -= amount as f64;
        true
    }
}

/// Counts one connection against its address until it is dropped. The count is that of the `Arc`.
pub(super) type AddressPermit = Arc<()>;

/// How much of its limits one address has used.
struct AddressUsage {
    /// The limit on names that lead to no room, which covers wrong guesses and new rooms alike.
    misses: TokenBucket,
    /// Each of the address's connections holds a clone of this.
    permit: AddressPermit,
}

impl AddressUsage {
    fn new() -> Self {
        Self {
            misses: TokenBucket::new(MISSES_PER_SECOND, BURST_MISSES),
            permit: AddressPermit::default(),
        }
    }

    fn connections(&self) -> usize {
        Arc::strong_count(&self.permit) - 1
    }
}

/// The limits that apply to each IP address.
#[derive(Default)]
pub(super) struct AddressLimits(HashMap<IpAddr, AddressUsage>);

impl AddressLimits {
    /// Returns a permit for one more connection, unless the address has too many.
    pub fn admit(&mut self, address: IpAddr) -> Option<AddressPermit> {
        let usage = self.usage_of(address)?;
        if usage.connections() >= MAX_CONNECTIONS_PER_ADDRESS {
            return None;
        }
        Some(usage.permit.clone())
    }

    /// Returns whether the address may try a room's name, and counts the try if it is a miss.
    ///
    /// With no misses left even a right name is refused, since guessing could otherwise go on.
    pub fn may_try(&mut self, address: IpAddr, is_miss: bool) -> bool {
        let Some(usage) = self.usage_of(address) else {
            return false;
        };
        if is_miss {
            usage.misses.try_spend(1)
        } else {
            usage.misses.refill() >= 1.0
        }
    }

    /// Forgets each address that has no connection and whose misses have all been earned back.
    pub fn forget_unused(&mut self) {
        self.0.retain(|_, usage| {
            usage.connections() > 0 || usage.misses.refill() < usage.misses.capacity
        });
    }

    /// Finds the address, or starts to track it. Returns `None` if too many are tracked already.
    fn usage_of(&mut self, address: IpAddr) -> Option<&mut AddressUsage> {
        let network = network_of(address);
        if self.0.len() >= MAX_ADDRESSES && !self.0.contains_key(&network) {
            return None;
        }
        Some(self.0.entry(network).or_insert_with(AddressUsage::new))
    }
}

/// Cuts an IPv6 address to its first 64 bits, since one home network has all that share those.
fn network_of(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
