//! Works out where the selected snake's pilot will take it, while the game is paused.
//!
//! Many pilots plan only their next move. So a copy of the game, with new pilots of the same names,
//! is also played ahead to the snake's next meal.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};
use coil_rules::{
    game::{Cell, Position, Reindexed, Run, Sim, Snapshot},
    mode::Mode,
    pilot::{self, Pilots, Scene},
};

use super::{is_open, selection::Selection, steps::SteppedTick};
use crate::session::{Clock, Session};

/// A forecast ends after this many ticks, if the snake has neither eaten nor died by then.
const MOST_TICKS: usize = 60;
/// A slow pilot's forecast grows over several frames, with about this much time in each.
const TIME_PER_FRAME: Duration = Duration::from_millis(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forecast>()
        .add_observer(forget_forecast)
        .add_systems(
            Update,
            (choose_subject, let_pilots_think, play_ahead)
                .chain()
                .run_if(is_open),
        );
}

#[derive(Resource, Default)]
pub(super) struct Forecast {
    /// The cells that the head will enter, in order.
    pub cells: Vec<Cell>,
    subject: Option<Subject>,
    progress: Progress,
    /// The copy of the game, which is kept for the next forecast.
    sim: Option<SyncCell<Sim>>,
}

/// The snake that a forecast is for, and the tick that it starts from.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    snake: usize,
    tick: u32,
}

#[derive(Default, PartialEq)]
enum Progress {
    #[default]
    NotBegun,
    Playing,
    Done,
}

impl Forecast {
    pub fn reset(&mut self) {
        self.cells.clear();
        self.progress = Progress::NotBegun;
    }
}

/// An edit or a jump has changed the position.
fn forget_forecast(_: On<Reindexed>, mut forecast: ResMut<Forecast>) {
    forecast.reset();
}

fn choose_subject(
    selection: Res<Selection>,
    clock: Res<Clock>,
    run: Res<Run>,
    pilots: Res<Pilots>,
    stepped: Option<Res<SteppedTick>>,
    mut forecast: ResMut<Forecast>,
) {
    let is_between_ticks = stepped.is_none_or(|stepped| stepped.is_finished());
    let is_at_rest = clock.held && run.is_playing() && is_between_ticks;
    let mut subject = None;
    if let Selection::Segment { snake, .. } = *selection
        && matches!(pilots.seated.get(snake), Some(Some(_)))
        && is_at_rest
    {
        let tick = run.tick();
        subject = Some(Subject { snake, tick });
    }
    if forecast.subject != subject {
        forecast.subject = subject;
        forecast.reset();
    }
}

/// Lets the game's own pilots decide on the next tick, so that a plan is the one for the position
/// that shows. The tick then uses those same decisions.
fn let_pilots_think(forecast: Res<Forecast>, scene: Scene, mut pilots: ResMut<Pilots>) {
    if forecast.subject.is_some() {
        pilots.think_until(None, &scene);
    }
}

fn play_ahead(world: &mut World) {
    world.resource_scope(|world, mut forecast: Mut<Forecast>| {
        let Some(Subject { snake, .. }) = forecast.subject else {
            return;
        };
        let forecast = &mut *forecast;
        let sim = forecast.sim.get_or_insert_with(new_sim).get();
        if forecast.progress == Progress::NotBegun {
            copy_game(world, sim);
            forecast.progress = Progress::Playing;
        }

        let deadline = Instant::now() + TIME_PER_FRAME;
        while forecast.progress == Progress::Playing && Instant::now() < deadline {
            let goes_on = play_tick(sim, snake, &mut forecast.cells);
            if !goes_on {
                forecast.progress = Progress::Done;
            }
        }
    });
}

fn new_sim() -> SyncCell<Sim> {
    let mut sim = Sim::new(Mode::default(), 0);
    sim.add_plugins(pilot::plugin);
    SyncCell::new(sim)
}

/// A snake that a person or an outside bot steers goes straight on in the copy.
fn copy_game(world: &World, sim: &mut Sim) {
    Position::of(world).jump(sim.world_mut());
    let mut pilots = Pilots::default();
    for (player, seat) in world.resource::<Session>().attempt.seats.iter().enumerate() {
        if seat.guest_number().is_none() {
            pilots.seat(player, seat.pilot());
        }
    }
    sim.world_mut().insert_resource(pilots);
}

/// Adds the head's next cell to the list, and returns whether the forecast goes on after that.
fn play_tick(sim: &mut Sim, snake: usize, cells: &mut Vec<Cell>) -> bool {
    let score_before = Snapshot::without_pieces(sim.world()).snakes()[snake].score();
    sim.tick();
    let after = Snapshot::without_pieces(sim.world());
    let snake = &after.snakes()[snake];
    cells.push(snake.body()[0]);

    let has_arrived = snake.score() != score_before || snake.death().is_some();
    !has_arrived && after.run().is_playing() && cells.len() < MOST_TICKS
}
