//! The options `--from` and `--at` of `coil sim`, which go on from a tick of a replay.

use std::sync::Arc;

use coil_rules::{
    game::Sim,
    replay::{self, Playback, Replay},
};

use super::{Failure, refuse};

/// Plays a replay up to the tick `at`, or else up to its last, and leaves the snakes to whoever
/// presses next. The run is recorded from its opening.
pub(super) fn take_over(source: &Replay, at: Option<u32>) -> Result<Sim, Failure> {
    let wanted_tick = at.unwrap_or(source.last_tick);
    let mut sim = Sim::new(source.mode.clone(), source.seed);
    sim.add_plugins(replay::plugin);
    let playback = Playback(Arc::new(source.clone()));
    sim.world_mut().insert_resource(playback);
    while sim.run().is_playing() && sim.run().tick() < wanted_tick.min(source.last_tick) {
        sim.tick();
    }
    sim.world_mut().remove_resource::<Playback>();

    let reached_tick = sim.run().tick();
    if !sim.run().is_playing() {
        return Err(refuse(format!(
            "the replay's run ends in tick {reached_tick}; give an earlier tick with --at"
        )));
    }
    if reached_tick < wanted_tick {
        return Err(refuse(format!(
            "--at {wanted_tick} is past the end of the replay, which stops at tick {reached_tick}"
        )));
    }
    Ok(sim)
}
