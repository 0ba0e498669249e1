//! How much of the relay anyone may take. `docs/relay.md` states the same figures.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub(crate) const MAX_ROOMS: usize = 1000;
pub(crate) const IDLE_SECONDS: u64 = 30 * 60;
pub(super) const MAX_CONNECTIONS: usize = 5000;
const MAX_CONNECTIONS_PER_ADDRESS: usize = 128;
const MAX_ADDRESSES: usize = 100_000;
pub(super) const MAX_REQUEST_BYTES: usize = 16 << 10;
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(10);
pub(super) const LONGEST_DOWNLOAD: Duration = Duration::from_secs(600);
/// What may wait for a reader, in the relay and in the system.
pub(super) const MAX_QUEUED_BYTES: usize = 256 << 10;
pub(super) const SOCKET_BUFFER_BYTES: u32 = 64 << 10;
/// A shorter message counts as this long.
pub(super) const LEAST_MESSAGE_BYTES: usize = 512;

/// A token bucket.
pub(super) struct Allowance {
    per_second: f64,
    most: f64,
    left: f64,
    at: Instant,
}

impl Allowance {
    fn new(per_second: f64, most: f64) -> Self {
        Self {
            per_second,
            most,
            left: most,
            at: Instant::now(),
        }
    }

    pub(crate) fn of_bytes() -> Self {
        Self::new(f64::from(64 << 10), f64::from(512 << 10))
    }

    /// For names that lead to no room, and so for guesses and for new rooms alike.
    fn of_misses() -> Self {
        Self::new(0.25, 120.0)
    }

    fn left(&mut self) -> f64 {
        let passed = std::mem::replace(&mut self.at, Instant::now()).elapsed();
        self.left = self
            .most
            .min(self.left + passed.as_secs_f64() * self.per_second);
        self.left
    }

    pub(crate) fn spend(&mut self, amount: usize) -> bool {
        let is_enough = self.left() >= amount as f64;
        self.left -= if is_enough { amount as f64 } else { 0.0 };
        is_enough
    }
}

struct Visitor {
    misses: Allowance,
    /// Each of its connections holds a copy.
    pass: Pass,
}

pub(super) type Pass = Arc<()>;

#[derive(Default)]
pub(super) struct Visitors(Mutex<HashMap<IpAddr, Visitor>>);

impl Visitors {
    fn all(&self) -> MutexGuard<'_, HashMap<IpAddr, Visitor>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, address: IpAddr, work: impl FnOnce(&mut Visitor) -> Option<T>) -> Option<T> {
        // One household has a whole /64 to itself.
        let address = match address {
            IpAddr::V6(own) => Ipv6Addr::from_bits(own.to_bits() >> 64 << 64).into(),
            own => own,
        };
        let mut all = self.all();
        if all.len() >= MAX_ADDRESSES && !all.contains_key(&address) {
            return None;
        }
        let new = || Visitor {
            misses: Allowance::of_misses(),
            pass: Pass::default(),
        };
        work(all.entry(address).or_insert_with(new))
    }

    pub(crate) fn admit(&self, address: IpAddr) -> Option<Pass> {
        self.with(address, |Visitor { pass, .. }| {
            (Arc::strong_count(pass) <= MAX_CONNECTIONS_PER_ADDRESS).then(|| pass.clone())
        })
    }

    /// Says whether the address may try a name. With no misses left even a right one is refused, or
    /// guessing could go on.
    pub(crate) fn may_try(&self, address: IpAddr, is_miss: bool) -> bool {
        let allows = |misses: &mut Allowance| misses.left() >= 1.0 && misses.spend(is_miss.into());
        self.with(address, |visitor| allows(&mut visitor.misses).then_some(()))
            .is_some()
    }

    pub(crate) fn forget_absent(&self) {
        self.all().retain(|_, Visitor { misses, pass }| {
            Arc::strong_count(pass) > 1 || misses.left() < misses.most
        });
    }
}
