//! "Play from here": the player takes a replay over at the tick that is showing, to practise.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Run},
    ids::unique_id,
    mode::Mode,
    replay::{Assist, Replay},
};

use super::Viewer;
use crate::{
    input::{Action, ScreenChanges},
    screen::Showing,
    session::{Attempt, PlayKind, Session, events::Launch, kinds::InRoom},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TakeOverOffer>()
        .add_observer(take_over)
        .add_systems(
            RunFixedMainLoop,
            update_offer.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

/// Takes over the replay that is being watched, if there is a snake to take.
#[derive(Event)]
pub(crate) struct TakeOver;

impl TakeOver {
    /// The action that asks for it. It is Undo, since it takes back the rest of the replay.
    pub const ACTION: Action = Action::Undo;
}

/// Whether the viewer offers [`TakeOver`] at the tick that is showing.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct TakeOverOffer {
    /// The player whose snake a person would get, or `None` if there is none to take.
    player: Option<usize>,
}

impl TakeOverOffer {
    pub fn is_open(&self) -> bool {
        self.player.is_some()
    }
}

/// Keeps [`TakeOverOffer`] up to date, after each frame's ticks.
fn update_offer(
    heads: Query<&Head>,
    showing: Showing,
    viewer: Res<Viewer>,
    mode: Res<Mode>,
    run: Res<Run>,
    in_room: Option<Res<InRoom>>,
    mut offer: ResMut<TakeOverOffer>,
) {
    let is_watching_replay =
        showing.is_watching() && viewer.timeline.is_some() && !viewer.has_left_replay;
    // A run of one's own would take the player out of the online room that they are waiting in.
    let player = if is_watching_replay && in_room.is_none() && run.is_playing() {
        first_player_left(&heads, &mode, &run)
    } else {
        None
    };
    offer.set_if_neq(TakeOverOffer { player });
}

/// Returns the first player who is still in the run, and is not one of the mode's own bots.
fn first_player_left(heads: &Query<&Head>, mode: &Mode, run: &Run) -> Option<usize> {
    // Crashy Bird has one player, and no head.
    if !mode.has_snakes() {
        return Some(0);
    }
    let mut players = Vec::new();
    for head in heads {
        let player = head.player();
        let can_move_again = head.is_alive() || mode.respawns_for().is_some();
        if can_move_again && !run.has_left(player) && !mode.gives_to_bot(player) {
            players.push(player);
        }
    }
    players.into_iter().min()
}

/// Answers [`TakeOver`]. An input of this frame may have moved to another tick, so the offer is
/// worked out again first.
fn take_over(_: On<TakeOver>, mut commands: Commands) {
    commands.run_system_cached(update_offer);
    commands.run_system_cached(launch_from_here);
}

/// Launches a run that has the replay's past, up to the tick that is showing.
fn launch_from_here(
    offer: Res<TakeOverOffer>,
    viewer: Res<Viewer>,
    watched: Res<Session>,
    run: Res<Run>,
    mut screen_changes: ResMut<ScreenChanges>,
    mut commands: Commands,
) {
    let Some(player) = offer.player else {
        return;
    };
    let Some(replay) = &watched.replay else {
        return;
    };
    let past = Arc::new(replay.cut_at(run.tick()));

    // A replay lacks what only the menus need of a mode, such as a level's solution.
    let mode = match &viewer.way_back {
        Some(way_back) => way_back.mode.clone(),
        None => past.mode.clone(),
    };
    let mut session = session_for(player, &mode, viewer.way_back.as_ref());
    begin_marked_attempt(&mut session, &past);
    commands.trigger(Launch::after(past, mode, session));

    // A turn-based run is in play at once, and the key that is still held must not undo its turns.
    screen_changes.0 += 1;
}

/// Returns the session of the new run. If the replay was opened from a run, such as a level of the
/// journey or the daily, it is the same kind of play, so its menus and Restart are that run's.
fn session_for(player: usize, mode: &Mode, way_back: Option<&Launch>) -> Session {
    if let Some(way_back) = way_back
        && way_back.session.is_played()
        && !way_back.session.kind.is_match()
    {
        return Session {
            // That run may be waiting in Continue, and must not be overwritten.
            slot: unique_id(),
            ..way_back.session.clone()
        };
    }
    if mode.is_for_one_person() {
        Session::new(PlayKind::Solo)
    } else {
        Session::new(PlayKind::TakenOver(player))
    }
}

/// Gives the session a new attempt that sets no record, and has all the aids of its past.
fn begin_marked_attempt(session: &mut Session, past: &Replay) {
    session.attempt = Attempt {
        id: unique_id(),
        seats: session.kind.seats(&past.mode),
        aids: past.aids,
        ..default()
    };
    session.mark(Assist::Rewound);
    // This mark on a replay means that its rules were changed, which lasts through restarts.
    session.tweaked |= past.aids.assist == Some(Assist::Edited);
}
