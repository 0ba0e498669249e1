//! Holds the game's news back until the picture, which trails the rules, has caught up.

use std::collections::VecDeque;

use bevy::prelude::*;
use coil_rules::{
    game::{AfterTick, Ate, Died, Head, Moment, Outcome, Press, Restored, Run, Steered},
    grid::Cell,
    mode::Theme,
};

use super::Drawing;
use crate::{
    screen::Phase,
    session::{Bumped, Clock, Session, Settled},
};

/// How far into its glide a head touches the food ahead of it.
const BITE_GLIDE: f64 = 0.6;
/// And how far the obstacle.
pub(super) const CRASH_GLIDE: f64 = 0.2;
/// A rollback can undo this many cues without one being shown twice.
const CUES_REMEMBERED: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .init_resource::<CueQueue>()
        .add_observer(queue_turn)
        .add_observer(follow_restore)
        .add_observer(|bumped: On<Bumped>, mut cues: MessageWriter<Cue>| {
            _ = cues.write(Cue::Bump(bumped.0))
        })
        .add_systems(FixedUpdate, queue_cues.in_set(AfterTick))
        .add_systems(Update, show_due_cues.in_set(Drawing::Cues))
        .add_systems(OnEnter(Phase::Finish), celebrate);
}

/// A moment for effects, sound and rumble.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Turn(Press),
    Bite {
        player: usize,
        cell: Cell,
        points: i32,
        is_plain_food: bool,
    },
    /// `at` is the point of impact in the drawn world.
    Crash {
        player: usize,
        at: Vec2,
    },
    /// What a twist has announced.
    Moment(Moment),
    /// A turn-based press has been refused at this cell.
    Bump(Cell),
    Triumph,
}

/// Each cue with the tick that it belongs to.
#[derive(Resource, Default)]
pub(super) struct CueQueue {
    /// Also with the glide that it waits for.
    waiting: Vec<(u32, Cue, f64)>,
    shown: VecDeque<(u32, Cue)>,
    /// Those of them that a rollback has taken back, and that have not happened again.
    undone: Vec<(u32, Cue)>,
}

impl CueQueue {
    pub fn push(&mut self, tick: u32, cue: Cue, glide: f64) {
        match self.undone.iter().position(|&undone| undone == (tick, cue)) {
            Some(place) => _ = self.undone.swap_remove(place),
            None => self.waiting.push((tick, cue, glide)),
        }
    }

    /// The cells of plain food that is eaten, and that no head has been seen to reach.
    pub fn unbitten(&self) -> impl Iterator<Item = Cell> {
        self.waiting.iter().filter_map(|&(_, cue, _)| match cue {
            Cue::Bite {
                cell,
                is_plain_food: true,
                ..
            } => Some(cell),
            _ => None,
        })
    }
}

fn queue_turn(steered: On<Steered>, run: Res<Run>, mut queue: ResMut<CueQueue>) {
    queue.push(run.tick().saturating_add(1), Cue::Turn(steered.0), 0.0);
}

pub(super) fn queue_cues(
    (mut ate, mut died): (MessageReader<Ate>, MessageReader<Died>),
    mut moments: MessageReader<Moment>,
    heads: Query<(&Head, &Cell)>,
    run: Res<Run>,
    mut queue: ResMut<CueQueue>,
) {
    for &Ate {
        player,
        cell,
        points,
        kind,
        ..
    } in ate.read()
    {
        queue.push(
            run.tick(),
            Cue::Bite {
                player,
                cell,
                points,
                is_plain_food: kind.is_none(),
            },
            BITE_GLIDE,
        );
    }
    for &moment in moments.read() {
        queue.push(run.tick(), Cue::Moment(moment), CRASH_GLIDE);
    }
    // A twist and the core may both report one death.
    let mut deaths = Vec::from_iter(died.read().map(|death| (death.player, death.snake)));
    deaths.sort_by_key(|&(player, _)| player);
    deaths.dedup_by_key(|&mut (player, _)| player);
    for (player, snake) in deaths {
        if let Some((head, cell)) = heads.iter().find(|(head, _)| head.snake() == snake) {
            let at = cell
                .centre()
                .lerp(cell.shifted(head.facing(), -1).centre(), 0.3);
            queue.push(run.tick(), Cue::Crash { player, at }, CRASH_GLIDE);
        }
    }
}

fn follow_restore(restored: On<Restored>, run: Res<Run>, mut queue: ResMut<CueQueue>) {
    if restored.is_jump {
        return *queue = default();
    }
    let CueQueue {
        waiting,
        shown,
        undone,
    } = &mut *queue;
    waiting.retain(|&(tick, ..)| tick <= run.tick());
    *undone = shown
        .iter()
        .copied()
        .filter(|&(tick, _)| tick > run.tick())
        .collect();
}

fn show_due_cues(
    (run, clock, theme): (Res<Run>, Res<Clock>, Res<Theme>),
    settled: Option<Res<Settled>>,
    mut queue: ResMut<CueQueue>,
    mut cues: MessageWriter<Cue>,
) {
    let CueQueue { waiting, shown, .. } = &mut *queue;
    let is_due = |&mut (tick, cue, glide): &mut _| {
        let is_certain = matches!(cue, Cue::Turn(_))
            || settled.as_ref().is_none_or(|settled| tick <= settled.tick);
        is_certain && (!theme.glides() || tick != run.tick() || clock.glide >= glide)
    };
    for (tick, cue, _) in waiting.extract_if(.., is_due) {
        cues.write(cue);
        shown.push_back((tick, cue));
    }
    shown.drain(..shown.len().saturating_sub(CUES_REMEMBERED));
}

fn celebrate(session: Res<Session>, run: Res<Run>, mut cues: MessageWriter<Cue>) {
    let has_earned = session.attempt.is_record || session.attempt.new_medal.is_some();
    if has_earned || run.outcome() == Outcome::Won || session.kind.has_champion() {
        cues.write(Cue::Triumph);
    }
}
