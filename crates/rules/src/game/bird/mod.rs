//! The rules of Crashy Bird, in which a bird steers up and down through the gaps in pillars.
//!
//! It is another game than Snake, but shares its ticks, presses and score, and so its replays too.

mod report;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

pub(super) use self::report::Flight;
use super::{
    Cause, Died, Finished, Outcome, PartOfRun, Press, Run, Score, Steered, Tick, setup::RunSetup,
    snapshot::SavedTypes, special_rules::blocking_edges::stop_at_edges,
};
use crate::{
    grid::Cell,
    mode::{Game, Mode},
};

const TICKS_BETWEEN_PILLARS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<SavedTypes>()
        .add_component::<Bird>()
        .add_component::<Pillar>();
    app.add_observer(flap);
    app.add_systems(RunSetup, spawn_bird.run_if(is_bird_game));
    // No snake moves in this game, but Bevy wants an order among all systems that change a `Cell`.
    app.add_systems(
        FixedUpdate,
        move_pillars
            .in_set(Tick::Move)
            .before_ignore_deferred(stop_at_edges)
            .run_if(is_bird_game),
    );
}

/// A run condition that is true while the mode is Crashy Bird.
pub fn is_bird_game(mode: Res<Mode>) -> bool {
    mode.game == Game::Bird
}

/// The player, in Crashy Bird.
#[derive(Component, Reflect, Clone, Hash)]
#[reflect(Component)]
#[require(Name::new("Bird"), PartOfRun, Score)]
pub struct Bird;

/// A wall that fills one column, except for a gap. The entity's [`Cell`] is the gap.
#[derive(Component, Reflect, Clone, Hash)]
#[reflect(Component)]
#[require(Name::new("Pillar"), PartOfRun)]
pub struct Pillar;

impl Pillar {
    /// The solid cells of the pillar that has this gap.
    pub fn cells(gap: Cell, height: i32) -> impl Iterator<Item = Cell> {
        (0..height)
            .filter(move |&y| y != gap.y)
            .map(move |y| Cell::new(gap.x, y))
    }
}

fn spawn_bird(mode: Res<Mode>, mut commands: Commands) {
    commands.spawn((Bird, Cell::new(0, mode.grid().height / 2)));
}

/// Moves the bird up or down at once, with no wait for a tick.
///
/// `Single` makes Bevy skip this observer unless there is exactly one bird, so Snake never runs it.
fn flap(
    press: On<Press>,
    mut bird: Single<&mut Cell, With<Bird>>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let to = bird.shifted(press.direction, 1);
    let is_vertical = to.x == bird.x;
    let is_on_board = mode.grid().index(to).is_some();
    if press.player == 0 && run.is_playing() && is_vertical && is_on_board {
        **bird = to;
        commands.trigger(Steered(*press));
    }
}

/// Moves each pillar one cell towards the bird, adds new ones, and ends the run at a crash.
fn move_pillars(
    bird: Single<(&Cell, &mut Score), With<Bird>>,
    mut gaps: Query<(Entity, &mut Cell), (With<Pillar>, Without<Bird>)>,
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut died: MessageWriter<Died>,
    mut finished: MessageWriter<Finished>,
    mut commands: Commands,
) {
    let (bird, mut score) = bird.into_inner();
    let mut crashed = false;
    for (pillar, mut gap) in &mut gaps {
        if gap.x <= 0 {
            commands.entity(pillar).despawn();
            score.0 = score.0.saturating_add(1);
        } else {
            gap.x -= 1;
            crashed |= gap.x == bird.x && gap.y != bird.y;
        }
    }
    if run.tick % TICKS_BETWEEN_PILLARS == 1 {
        let gap = run.next_rng().below(mode.board.height as usize) as i32;
        commands.spawn((Pillar, Cell::new(mode.grid().width - 1, gap)));
    }

    if crashed {
        died.write(Died::new(0, Cause::Wall));
        finished.write(run.finish(Outcome::Lost));
    } else if run.is_out_of_time(&mode) {
        finished.write(run.finish(Outcome::Ended));
    }
}
