//! Holds the game's messages back until the picture, which trails the rules, has caught up.
//!
//! In the rules a snake eats as soon as a tick begins, but on screen its head takes most of that
//! tick to glide to the food. So effects, sound and rumble do not read `Ate` or `Died`. They read a
//! [`Cue`], which is written when the head is seen to arrive.

use std::collections::VecDeque;

use bevy::prelude::*;
use coil_rules::{
    game::{AfterTick, Ate, Died, Gait, Head, Moment, Outcome, Press, Restored, Run, Steered},
    grid::Cell,
    mode::{Mode, Theme},
};

use super::{Drawing, Framing};
use crate::{
    screen::Phase,
    session::{Bumped, Clock, Session, Settled},
};

/// How far into its glide a head touches the food ahead of it.
const BITE_GLIDE: f64 = 0.6;
/// How far into its glide a head touches the obstacle ahead of it.
pub(super) const CRASH_GLIDE: f64 = 0.2;
/// Where a crash is marked, in cells back from the middle of the obstacle.
const IMPACT_OFFSET: f32 = 0.3;
/// A rollback can undo this many cues without one being shown twice.
const CUES_REMEMBERED: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .init_resource::<CueQueue>()
        // An observer runs at once when its event is triggered, and not at a place in a schedule.
        .add_observer(queue_turn)
        .add_observer(follow_restore)
        .add_observer(cue_bump)
        .add_systems(FixedUpdate, queue_cues.in_set(AfterTick))
        .add_systems(Update, write_due_cues.in_set(Drawing::Cues))
        .add_systems(OnEnter(Phase::Finish), cue_triumph);
}

/// A message that says that it is time for an effect, a sound or a rumble.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// A snake has taken a press.
    Turn(Press),
    /// A head has reached its food.
    Bite {
        player: usize,
        cell: Cell,
        points: i32,
        /// Whether it was ordinary food, and not a twist's.
        is_plain_food: bool,
    },
    /// A head has hit something.
    Crash {
        player: usize,
        /// The point of impact, in the world.
        at: Vec2,
    },
    /// A twist has announced something.
    Moment(Moment),
    /// A turn-based press has been refused at this cell.
    Bump(Cell),
    /// The run has ended with a win, a record or a medal.
    Triumph,
}

impl Cue {
    /// Whether it is the bite or the crash of a snake that is no player's. Those are many, so they
    /// are shown quietly.
    pub fn is_of_wild_snake(self, mode: &Mode) -> bool {
        match self {
            Self::Bite { player, .. } | Self::Crash { player, .. } => mode.is_wild(player),
            Self::Turn(_) | Self::Moment(_) | Self::Bump(_) | Self::Triumph => false,
        }
    }
}

/// The cues that wait to be shown, and what is needed to show none twice after a rollback.
#[derive(Resource, Default)]
pub(super) struct CueQueue {
    waiting: Vec<WaitingCue>,
    /// The cues that were shown most recently.
    shown: VecDeque<CueOfTick>,
    /// The shown cues that a rollback has taken back, and that have not happened again yet.
    undone: Vec<CueOfTick>,
}

#[derive(Clone, Copy, PartialEq)]
struct CueOfTick {
    tick: u32,
    cue: Cue,
}

struct WaitingCue {
    tick: u32,
    cue: Cue,
    /// How far into that tick's glide the cue is due, from 0 to 1.
    glide: f64,
}

impl CueQueue {
    /// Queues a cue for a point in a tick's glide, unless it was shown before a rollback.
    pub fn push(&mut self, tick: u32, cue: Cue, glide: f64) {
        let new = CueOfTick { tick, cue };
        if let Some(index) = self.undone.iter().position(|&undone| undone == new) {
            self.undone.swap_remove(index);
        } else {
            self.waiting.push(WaitingCue { tick, cue, glide });
        }
    }

    /// The cells of plain food that the rules have removed, and that no head has been seen to
    /// reach.
    pub fn unbitten(&self) -> impl Iterator<Item = Cell> {
        self.waiting.iter().filter_map(|waiting| match waiting.cue {
            Cue::Bite {
                cell,
                is_plain_food: true,
                ..
            } => Some(cell),
            _ => None,
        })
    }
}

/// Queues the cue of a press. It belongs to the next tick, in which the snake will turn.
fn queue_turn(steered: On<Steered>, run: Res<Run>, mut queue: ResMut<CueQueue>) {
    let next_tick = run.tick().saturating_add(1);
    queue.push(next_tick, Cue::Turn(steered.0), 0.0);
}

/// Cues a refused press at once. It moves nothing, so there is no glide to wait for.
fn cue_bump(bumped: On<Bumped>, mut cues: MessageWriter<Cue>) {
    cues.write(Cue::Bump(bumped.0));
}

/// Queues a cue for each bite, moment and crash of the tick that has just run. In a crowd there
/// are none for what happens to others out of view.
pub(super) fn queue_cues(
    mut meals: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    mut moments: MessageReader<Moment>,
    heads: Query<(&Head, &Cell)>,
    gaits: Query<(&Head, &Gait)>,
    run: Res<Run>,
    mode: Res<Mode>,
    framing: Res<Framing>,
    mut queue: ResMut<CueQueue>,
) {
    for meal in meals.read() {
        if mode.is_wild(meal.player) && !framing.shows(meal.cell) {
            continue;
        }
        let bite = Cue::Bite {
            player: meal.player,
            cell: meal.cell,
            points: meal.points,
            is_plain_food: meal.kind.is_none(),
        };
        // A head that takes both halves of a split tick is not at its food before the second.
        let is_slow = gaits
            .iter()
            .any(|(head, &gait)| head.snake() == meal.snake && gait == Gait::Slow);
        queue.push(run.tick(), bite, if is_slow { 1.0 } else { BITE_GLIDE });
    }

    for &moment in moments.read() {
        if framing.shows(moment.1) || mode.wild_snakes() == 0 {
            queue.push(run.tick(), Cue::Moment(moment), CRASH_GLIDE);
        }
    }

    // A twist and the core may both report one death, so only each player's first counts.
    let mut deaths: Vec<&Died> = deaths.read().collect();
    deaths.sort_by_cached_key(|death| death.player);
    deaths.dedup_by_key(|death| death.player);
    for death in deaths {
        let Some((head, cell)) = heads.iter().find(|(head, _)| head.snake() == death.snake) else {
            continue;
        };
        if !head.is_wild() || framing.shows(*cell) {
            queue.push(run.tick(), crash_of(head, *cell), CRASH_GLIDE);
        }
    }
}

fn crash_of(head: &Head, cell: Cell) -> Cue {
    let came_from = cell.shifted(head.facing(), -1);
    Cue::Crash {
        player: head.player(),
        at: cell.centre().lerp(came_from.centre(), IMPACT_OFFSET),
    }
}

/// Takes back the cues of the ticks that restoring a snapshot has undone.
fn follow_restore(restored: On<Restored>, run: Res<Run>, mut queue: ResMut<CueQueue>) {
    if restored.is_jump {
        *queue = CueQueue::default();
        return;
    }

    queue.waiting.retain(|waiting| waiting.tick <= run.tick());
    queue.undone = queue
        .shown
        .iter()
        .copied()
        .filter(|shown| shown.tick > run.tick())
        .collect();
}

/// Writes each waiting cue as a message, once the picture has come to it.
fn write_due_cues(
    run: Res<Run>,
    clock: Res<Clock>,
    theme: Res<Theme>,
    settled: Option<Res<Settled>>,
    mut queue: ResMut<CueQueue>,
    mut cues: MessageWriter<Cue>,
) {
    // A plain reference, unlike a `ResMut`, lets two fields be borrowed at once.
    let queue = &mut *queue;

    let progress = theme.glide_progress(clock.glide);
    let due = queue.waiting.extract_if(.., |waiting| {
        let has_arrived = waiting.tick != run.tick() || progress >= waiting.glide;
        has_arrived && is_certain(waiting, settled.as_deref())
    });
    for WaitingCue { tick, cue, .. } in due {
        cues.write(cue);
        queue.shown.push_back(CueOfTick { tick, cue });
    }

    while queue.shown.len() > CUES_REMEMBERED {
        queue.shown.pop_front();
    }
}

/// Whether no rollback can take the cue back. A turn counts as certain, so that it is heard at
/// once.
fn is_certain(waiting: &WaitingCue, settled: Option<&Settled>) -> bool {
    let is_turn = matches!(waiting.cue, Cue::Turn(_));
    is_turn || settled.is_none_or(|settled| waiting.tick <= settled.tick)
}

/// Cues a triumph if the run that has just ended deserves one.
fn cue_triumph(session: Res<Session>, run: Res<Run>, mut cues: MessageWriter<Cue>) {
    let has_earned = session.attempt.is_record || session.attempt.new_medal.is_some();
    let has_won = run.outcome() == Outcome::Won || session.kind.has_champion();
    if has_earned || has_won {
        cues.write(Cue::Triumph);
    }
}
