//! Holds the game's news back until the picture, which trails the rules, has caught up.

use bevy::prelude::*;

use super::Drawing;
use crate::{
    game::{Ate, Died, Head, Outcome, Run, Score, Started, bird::Bird},
    grid::Cell,
    mode::Theme,
    session::{Clock, Screen, Session},
};

/// How far into its glide a head touches the food ahead of it.
const BITE_GLIDE: f64 = 0.6;
/// And how far the obstacle.
pub(super) const CRASH_GLIDE: f64 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_systems(Update, time_cues.in_set(Drawing::Cues))
        .add_systems(OnEnter(Screen::Finish), celebrate);
}

/// A moment for effects, sound and rumble.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Bite {
        player: usize,
        cell: Cell,
    },
    /// `at` is the point of impact in the drawn world.
    Crash {
        player: usize,
        at: Vec2,
    },
    Triumph,
}

fn time_cues(
    mut started: MessageReader<Started>,
    mut ate: MessageReader<Ate>,
    mut died: MessageReader<Died>,
    heads: Query<(&Head, &Cell)>,
    birds: Query<(&Cell, Ref<Score>), With<Bird>>,
    run: Res<Run>,
    clock: Res<Clock>,
    theme: Res<Theme>,
    mut waiting: Local<Vec<(u32, Cue)>>,
    mut cues: MessageWriter<Cue>,
) {
    if started.read().count() > 0 {
        waiting.clear();
    }
    waiting.extend(
        ate.read().map(|&Ate { player, cell, .. }| (run.tick(), Cue::Bite { player, cell })),
    );
    for &Died { player, .. } in died.read() {
        let head = heads.iter().find(|(head, _)| head.player() == player);
        let impact = head
            .map(|(head, cell)| cell.centre().lerp(cell.shifted(head.facing(), -1).centre(), 0.3));
        let at = impact.or(birds.iter().next().map(|(cell, _)| cell.centre()));
        waiting.extend(at.map(|at| (run.tick(), Cue::Crash { player, at })));
    }
    for (&cell, _) in birds.iter().filter(|(_, score)| score.is_changed() && !score.is_added()) {
        cues.write(Cue::Bite { player: 0, cell });
    }

    let due = waiting.extract_if(.., |&mut (tick, cue)| {
        let touch = if matches!(cue, Cue::Bite { .. }) { BITE_GLIDE } else { CRASH_GLIDE };
        !theme.glides() || tick != run.tick() || clock.glide >= touch
    });
    for (_, cue) in due {
        cues.write(cue);
    }
}

fn celebrate(session: Res<Session>, run: Res<Run>, mut cues: MessageWriter<Cue>) {
    let has_champion = session.party().is_some_and(|party| party.champion().is_some());
    if session.attempt.is_record || run.outcome() == Outcome::Won || has_champion {
        cues.write(Cue::Triumph);
    }
}
