//! Plays a branch in a world of its own, to reach one of its ticks or to add the next.

use bevy_ecs::{message::MessageCursor, prelude::*};
use bevy_platform::cell::SyncCell;

use super::{Bookmark, Branch, Happening, RunEvent, branch::presses_at, deaths};
use crate::{
    game::{Ate, Departure, Died, Leave, Moment, Position, Run, Sim, Snapshot, end_run},
    replay::TimedPress,
};

pub(super) struct Replayer {
    /// `SyncCell` lets a resource hold it, by giving only exclusive access.
    sim: SyncCell<Sim>,
    /// The place that the world is at, if that is known.
    place: Option<Bookmark>,
}

impl Replayer {
    pub fn new(sim: Sim) -> Self {
        Self {
            sim: SyncCell::new(sim),
            place: None,
        }
    }

    /// Call this when an edit has changed what a place holds.
    pub fn forget_place(&mut self) {
        self.place = None;
    }

    /// Brings the world to a tick of a branch.
    pub fn world_at(&mut self, branch: &Branch, tick: u32) -> &World {
        let place = Bookmark {
            branch: branch.number,
            tick,
        };
        let sim = self.sim.get();
        if self.place == Some(place) {
            return sim.world();
        }

        let keyframe = &branch.keyframe_at(tick).position;
        let is_on_the_way = self.place.is_some_and(|old| {
            old.branch == branch.number && (keyframe.tick()..tick).contains(&old.tick)
        });
        if !is_on_the_way {
            keyframe.jump(sim.world_mut());
        }
        while sim.run().is_playing() && sim.run().tick() < tick {
            let already_made = sim.run().presses as usize;
            let now = sim.run().tick();
            for timed in branch.presses.iter().skip(already_made) {
                if timed.tick != now {
                    break;
                }
                timed.press.make(sim.world_mut());
            }
            let_players_leave(sim, &branch.departures);
            sim.tick();
        }
        self.place = Some(place);
        sim.world()
    }

    pub fn position_at(&mut self, branch: &Branch, tick: u32) -> Position {
        let snapshot = Snapshot::of(self.world_at(branch, tick));
        Position {
            mode: branch.keyframe_at(tick).position.mode.clone(),
            snapshot: snapshot.into(),
        }
    }

    /// Returns the position after stopping the run at this tick, unless it has ended by itself.
    pub fn ended(&mut self, branch: &Branch, tick: u32) -> Option<Position> {
        if !self.world_at(branch, tick).resource::<Run>().is_playing() {
            return None;
        }
        self.forget_place();
        let world = self.sim.get().world_mut();
        end_run(world);
        Some(Position::of(world))
    }

    /// Plays one more tick at the end of a branch, after these presses, and notes what happens in
    /// it. Returns false if the run is over.
    pub fn extend(
        &mut self,
        branch: &mut Branch,
        presses: &[TimedPress],
        departures: &[Departure],
    ) -> bool {
        let tick = branch.last_tick;
        if !self.world_at(branch, tick).resource::<Run>().is_playing() {
            return false;
        }
        let sim = self.sim.get();

        // The branch has some of the presses already, if an edit was made while they waited.
        let already_made = presses_at(&branch.presses, tick).len();
        for &timed in presses.iter().skip(already_made) {
            let count_before = sim.run().presses;
            timed.press.make(sim.world_mut());
            if sim.run().presses > count_before {
                branch.presses.push(timed);
            }
        }
        let leaving = departures.iter().filter(|left| left.tick == tick);
        branch.departures.extend(leaving);
        let_players_leave(sim, &branch.departures);

        let mut happenings = Vec::new();
        for timed in presses_at(&branch.presses, tick) {
            happenings.push(Happening::Press(timed.press));
        }
        tick_and_listen(sim, &mut happenings);

        branch.last_tick += 1;
        for happening in happenings {
            branch.events.push(RunEvent {
                tick: branch.last_tick,
                happening,
            });
        }
        self.place = Some(Bookmark {
            branch: branch.number,
            tick: branch.last_tick,
        });
        true
    }
}

fn let_players_leave(sim: &mut Sim, departures: &[Departure]) {
    for departure in departures {
        if departure.tick == sim.run().tick() {
            sim.world_mut().trigger(Leave(departure.player));
        }
    }
}

/// Runs a tick, and adds the messages that it writes to the list.
fn tick_and_listen(sim: &mut Sim, happenings: &mut Vec<Happening>) {
    let mut meals = cursor::<Ate>(sim.world());
    let mut moments = cursor::<Moment>(sim.world());
    let mut crashes = cursor::<Died>(sim.world());
    sim.tick();

    let world = sim.world();
    for &meal in meals.read(world.resource()) {
        happenings.push(Happening::Ate(meal));
    }
    for &moment in moments.read(world.resource()) {
        happenings.push(Happening::Moment(moment));
    }
    for death in crashes.read(world.resource()) {
        let story = deaths::explain(death, world);
        happenings.push(Happening::Died(death.snake, story.into()));
    }
}

/// A cursor is what a `MessageReader` keeps its place with. This one skips all earlier messages.
fn cursor<M: Message>(world: &World) -> MessageCursor<M> {
    world.resource::<Messages<M>>().get_cursor_current()
}
