//! Crashy Bird: a sibling game that shares the ticks, the presses and the score.

use bevy::prelude::*;

use super::{Cause, Died, Finished, Outcome, PartOfRun, Press, Run, Score, Steered, Tick, playing};
use crate::{
    grid::Cell,
    mode::{Game, Mode},
};

const TICKS_BETWEEN_PILLARS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(flap)
        .add_systems(FixedUpdate, fly.in_set(Tick::Move).run_if(playing(Game::Bird)));
}

#[derive(Component, Reflect)]
#[reflect(Component)]
#[require(Name::new("Bird"), PartOfRun)]
pub(crate) struct Bird;

/// Fills column `x` but for the row `gap`.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[require(Name::new("Pillar"), PartOfRun)]
pub(crate) struct Pillar {
    pub x: i32,
    pub gap: i32,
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
    mut pillars: Query<(Entity, &mut Pillar)>,
    mode: Res<Mode>,
    mut run: ResMut<Run>,
    mut died: MessageWriter<Died>,
    mut finished: MessageWriter<Finished>,
    mut commands: Commands,
) {
    let (bird, mut score) = bird.into_inner();
    let mut crashed = false;
    for (entity, mut pillar) in &mut pillars {
        if pillar.x <= 0 {
            commands.entity(entity).despawn();
            score.0 = score.0.saturating_add(1);
        } else {
            pillar.x -= 1;
            crashed |= pillar.x == bird.x && pillar.gap != bird.y;
        }
    }
    if run.tick % TICKS_BETWEEN_PILLARS == 1 {
        let gap = run.next_stream().below(mode.board.height as usize) as i32;
        commands.spawn(Pillar { x: mode.grid().width - 1, gap });
    }

    if crashed {
        died.write(Died::new(0, Cause::Wall));
        finished.write(run.finish(Outcome::Lost));
    } else if run.is_out_of_time(&mode) {
        finished.write(run.finish(Outcome::Ended));
    }
}
