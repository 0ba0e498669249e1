//! Lets guests play in the window. A guest is a Battlesnake bot that the command line has named.
//!
//! A tick waits for the guests' moves, but frames go on being drawn meanwhile.

use std::sync::Arc;

use bevy::{platform::cell::SyncCell, prelude::*};
use coil_bots::battlesnake::{Bot, Guests};
use coil_rules::{
    game::{Board, Restored, Run, Snapshot},
    localization::phrase,
    mode::{MAX_SNAKES, Mode},
    pilot::Pilots,
    replay::Recording,
};

use crate::{
    notice::Notify,
    session::{Clock, Seat, Session, events::Launched},
};

/// Adds these bots as guests. The one at index `n` steers the player in
/// [`Seat::guest(n)`](Seat::guest).
pub(crate) struct GuestsPlugin(pub Vec<Arc<Bot>>);

impl Plugin for GuestsPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(InvitedGuests {
            bots: self.0.clone(),
            reported_missing: Vec::new(),
        })
        .add_observer(|_: On<Launched>, mut commands: Commands| {
            commands.run_system_cached(seat_guests);
        })
        .add_observer(ask_again_after_restore)
        .add_systems(
            PreUpdate,
            (
                seat_guests.run_if(has_lost_its_guests),
                pass_on_answers.run_if(resource_exists::<SeatedGuests>),
            )
                .chain(),
        )
        .add_systems(
            PostUpdate,
            Snapshot::of.pipe(ask_guests).run_if(has_new_position),
        );
    }
}

/// All the guests that the command line has named.
#[derive(Resource)]
struct InvitedGuests {
    bots: Vec<Arc<Bot>>,
    /// The guests who have missed a move. The player is told of that only once for each.
    reported_missing: Vec<usize>,
}

/// The guests who play in this run. It exists until they have been told how the run ended.
#[derive(Resource)]
struct SeatedGuests {
    /// A resource must be `Sync`. `SyncCell` makes a value so by giving only exclusive access to
    /// it.
    guests: SyncCell<Guests>,
    /// The tick whose position they were last sent.
    asked_at: Option<u32>,
}

/// Whether the inspector has gone back in a run whose guests have been told that it is over.
fn has_lost_its_guests(
    seated: Option<Res<SeatedGuests>>,
    run: Res<Run>,
    pilots: Res<Pilots>,
) -> bool {
    let has_guest = (0..MAX_SNAKES).any(|player| pilots.is_guest(player));
    has_guest && seated.is_none() && run.is_playing()
}

fn seat_guests(
    session: Res<Session>,
    invited: Res<InvitedGuests>,
    mode: Res<Mode>,
    mut pilots: ResMut<Pilots>,
    mut recording: ResMut<Recording>,
    mut commands: Commands,
) {
    let mut seated = Vec::new();
    let mut names = Vec::new();
    for player in 0..mode.players() {
        names.push(session.name(player).phrase().to_string());
    }
    for (player, seat) in session.attempt.seats.iter().enumerate() {
        if let Some(number) = seat.guest_number()
            && let Some(bot) = invited.bots.get(number)
            && let Some(name) = names.get_mut(player)
        {
            name.clone_from(&bot.name);
            pilots.leave_to_guest(player);
            seated.push((player, bot.clone()));
        }
    }

    if seated.is_empty() {
        commands.remove_resource::<SeatedGuests>();
        return;
    }
    let (guests, log) = Guests::seat(seated, names);
    recording.bot_log = Some(log);
    commands.insert_resource(SeatedGuests {
        guests: SyncCell::new(guests),
        asked_at: None,
    });
}

/// Forgets what was last sent, since a restored world may have another position at the same tick.
fn ask_again_after_restore(_: On<Restored>, mut seated: If<ResMut<SeatedGuests>>) {
    seated.asked_at = None;
}

/// Whether there is a position, or an ending, that the guests have not been sent.
fn has_new_position(seated: Option<Res<SeatedGuests>>, run: Res<Run>, clock: Res<Clock>) -> bool {
    if clock.is_in_mid_tick {
        return false;
    }
    seated.is_some_and(|seated| seated.asked_at != Some(run.tick()) || !run.is_playing())
}

/// Asks the guests for their next moves, or tells them that the run is over.
fn ask_guests(
    In(position): In<Snapshot>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut recording: ResMut<Recording>,
    mut seated: ResMut<SeatedGuests>,
    mut commands: Commands,
) {
    let Some(log) = &mut recording.bot_log else {
        return;
    };
    // The inspector can add snakes in mid-run.
    log.players.resize_with(mode.players(), default);
    seated.asked_at = Some(position.run().tick());
    if position.run().is_playing() {
        seated.guests.get().ask(&position, &mode, &board, log);
    } else {
        seated.guests.get().end(&position, &mode, &board, log);
        commands.remove_resource::<SeatedGuests>();
    }
}

/// Hands the moves that have come to the pilots, for which the next tick is waiting.
fn pass_on_answers(
    mut seated: ResMut<SeatedGuests>,
    mut invited: ResMut<InvitedGuests>,
    session: Res<Session>,
    mut pilots: ResMut<Pilots>,
    mut recording: ResMut<Recording>,
    mut commands: Commands,
) {
    let Some(log) = &mut recording.bot_log else {
        return;
    };
    for (player, answer) in seated.guests.get().answers(log) {
        pilots.decide(player, answer);
        if answer.is_some() {
            continue;
        }

        let seat = session.attempt.seats.get(player);
        if let Some(number) = seat.and_then(Seat::guest_number)
            && !invited.reported_missing.contains(&number)
        {
            invited.reported_missing.push(number);
            commands.notify(phrase!("guest-missed", number = number + 1));
        }
    }
}
