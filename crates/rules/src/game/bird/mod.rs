//! Crashy Bird: a sibling game that shares the ticks, the presses and the score.

mod report;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

pub(super) use self::report::Flight;
use super::{
    Cause, Died, Finished, Outcome, PartOfRun, Press, Run, Score, Steered, Tick, movement,
    setup::RunSetup, snapshot::SavedTypes,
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
    app.add_observer(flap)
        .add_systems(RunSetup, hatch.run_if(is_bird_game))
        .add_systems(
            FixedUpdate,
            fly.in_set(Tick::Move)
                .before(movement::advance)
                .run_if(is_bird_game),
        );
}

/// A run condition.
pub fn is_bird_game(mode: Res<Mode>) -> bool {
    mode.game == Game::Bird
}

/// The player, in Crashy Bird.
#[derive(Component, Reflect, Clone, Hash)]
#[reflect(Component)]
#[require(Name::new("Bird"), PartOfRun, Score)]
pub struct Bird;

/// Fills a column, but for the gap that is its [`Cell`].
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

fn hatch(mode: Res<Mode>, mut commands: Commands) {
    commands.spawn((Bird, Cell::new(0, mode.grid().height / 2)));
}

fn flap(
    press: On<Press>,
    mut bird: Single<&mut Cell, With<Bird>>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let to = bird.shifted(press.direction, 1);
    if press.player == 0 && to.x == bird.x && mode.grid().index(to).is_some() && run.is_playing() {
        **bird = to;
        commands.trigger(Steered(*press));
    }
}

fn fly(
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
        let gap = run.next_stream().below(mode.board.height as usize) as i32;
        commands.spawn((Pillar, Cell::new(mode.grid().width - 1, gap)));
    }

    if crashed {
        died.write(Died::new(0, Cause::Wall));
        finished.write(run.finish(Outcome::Lost));
    } else if run.is_out_of_time(&mode) {
        finished.write(run.finish(Outcome::Ended));
    }
}
