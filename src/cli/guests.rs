//! Seats the command line's bots in the window. A tick waits for their moves, and no frame does.

use std::sync::Arc;

use bevy::{platform::cell::SyncCell, prelude::*};
use coil_bots::battlesnake::{Bot, Guests};
use coil_rules::{
    game::{Board, Restored, Run, Snapshot},
    localization::phrase,
    mode::Mode,
    pilot::Pilots,
};

use crate::{
    notice::Notify,
    session::{Session, events::Launched},
};

/// Its n-th bot steers [`Seat::guest(n)`](crate::session::Seat::guest).
pub(crate) struct GuestsPlugin(pub Vec<Arc<Bot>>);

impl Plugin for GuestsPlugin {
    fn build(&self, app: &mut App) {
        let has_new_position = |round: Option<Res<Round>>, run: Res<Run>| {
            round.is_some_and(|round| round.asked_at != Some(run.tick()) || !run.is_playing())
        };
        app.insert_resource(Invited {
            bots: self.0.clone(),
            noticed: Vec::new(),
        })
        .add_observer(seat_guests)
        .add_observer(|_: On<Restored>, round: If<ResMut<Round>>| {
            round.0.into_inner().asked_at = None;
        })
        .add_systems(PreUpdate, pass_on_answers.run_if(resource_exists::<Round>))
        .add_systems(PostUpdate, Snapshot::of.pipe(ask).run_if(has_new_position));
    }
}

#[derive(Resource)]
struct Invited {
    bots: Vec<Arc<Bot>>,
    /// Those whose first missed move has been shown.
    noticed: Vec<usize>,
}

#[derive(Resource)]
struct Round {
    guests: SyncCell<Guests>,
    asked_at: Option<u32>,
}

fn seat_guests(
    _: On<Launched>,
    (session, invited): (Res<Session>, Res<Invited>),
    mut pilots: ResMut<Pilots>,
    mut commands: Commands,
) {
    let seats = session.attempt.seats.iter().enumerate();
    let bots = Vec::from_iter(seats.filter_map(|(player, seat)| {
        Some((player, invited.bots.get(seat.guest_number()?)?.clone()))
    }));
    bots.iter()
        .for_each(|&(player, _)| pilots.leave_to_guest(player));
    if bots.is_empty() {
        commands.remove_resource::<Round>();
    } else {
        let guests = SyncCell::new(Guests::new(bots.into_iter()));
        commands.insert_resource(Round {
            guests,
            asked_at: None,
        });
    }
}

fn ask(
    In(now): In<Snapshot>,
    (mode, board): (Res<Mode>, Res<Board>),
    mut round: ResMut<Round>,
    mut commands: Commands,
) {
    round.asked_at = Some(now.run().tick());
    if now.run().is_playing() {
        round.guests.get().ask(&now, &mode, &board);
    } else {
        round.guests.get().end(&now, &mode, &board);
        commands.remove_resource::<Round>();
    }
}

fn pass_on_answers(
    (mut round, mut invited): (ResMut<Round>, ResMut<Invited>),
    (session, mut pilots): (Res<Session>, ResMut<Pilots>),
    mut commands: Commands,
) {
    for (player, answer) in round.guests.get().answers() {
        pilots.decide(player, answer);
        let number = session
            .attempt
            .seats
            .get(player)
            .and_then(|seat| seat.guest_number());
        if let Some(number) =
            number.filter(|own| answer.is_none() && !invited.noticed.contains(own))
        {
            invited.noticed.push(number);
            commands.notify(phrase!("guest-missed", number = number + 1));
        }
    }
}
