//! What can be asked of a session, and what it tells the kinds of play.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::{Outcome, Press, Snapshot},
    mode::Mode,
    replay::Replay,
};

use super::{PlayKind, Session};

/// Replaces the run in the world. There is no other way to do that.
#[derive(Event, Clone)]
pub(crate) struct Launch {
    pub mode: Mode,
    pub session: Session,
    pub start: Start,
    pub keeps_screen: bool,
}

#[derive(Clone)]
pub(crate) enum Start {
    Opening,
    At(Arc<Snapshot>),
    /// Goes on with the session's attempt, as if the player had just played this.
    After(Arc<Replay>),
}

impl Launch {
    pub fn new(mode: Mode, session: Session) -> Self {
        Self {
            mode,
            session,
            start: Start::Opening,
            keeps_screen: false,
        }
    }

    /// Of a mode in the catalog.
    pub fn listed(kind: PlayKind, id: &str, mode: Mode) -> Self {
        Self::new(
            mode,
            Session {
                listing: Some(id.into()),
                ..Session::new(kind)
            },
        )
    }

    /// Races or shows a replay.
    pub fn of_replay(kind: PlayKind, replay: Arc<Replay>) -> Self {
        let (mode, seed) = (replay.mode.clone(), Some(replay.seed));
        Self::new(
            mode,
            Session {
                seed,
                replay: Some(replay),
                ..Session::new(kind)
            },
        )
    }

    pub fn after(replay: Arc<Replay>, mode: Mode, session: Session) -> Self {
        Self {
            start: Start::After(replay),
            ..Self::new(mode, session)
        }
    }
}

/// A [`Launch`] is in the world.
#[derive(Event)]
pub(crate) struct Launched {
    pub is_new_attempt: bool,
}

/// Goes to the screen on which the run starts or carries on.
#[derive(Event, Clone)]
pub(crate) struct Resume;

#[derive(Event)]
pub(crate) struct Pause;

/// Another attempt at the same thing. A score given up in this way still counts.
#[derive(Event, Clone)]
pub(crate) struct Restart;

/// The old attempt is closed, and the next will be made from the session and the mode as they are.
#[derive(Event)]
pub(crate) struct Restarting;

/// Goes back a few seconds from the end of a run, to practise.
#[derive(Event, Clone)]
pub(crate) struct Rewind;

/// A run that had this outcome is being played on.
#[derive(Event)]
pub(crate) struct Rewound(pub Outcome);

/// The run is about to go, so it either waits in Continue or is closed.
#[derive(Event)]
pub(crate) struct LeaveRun;

/// Does all the bookkeeping of the attempt, unless that is done.
#[derive(Event)]
pub(crate) struct CloseAttempt;

/// An attempt that has begun is being closed: once, however it ended.
#[derive(Event)]
pub(crate) struct RunOver(pub Outcome);

/// Returns to the unfinished run in this slot: paused, or at the result of a match's round.
#[derive(Event, Clone)]
pub(crate) struct Continue(pub u64);

/// Gives up the unfinished run in this slot. Its score counts as it stands.
#[derive(Event, Clone)]
pub(crate) struct EndUnfinished(pub u64);

/// A player has pressed in a run that is shared with other devices.
#[derive(Event)]
#[cfg_attr(not(feature = "online"), expect(dead_code))]
pub(crate) struct SharedPress(pub Press);

/// The run in the world has been put in Continue.
#[derive(Event)]
pub(crate) struct RunSaved;

/// Sets the theme: the player's if they chose one, or else the mode's with its options.
#[derive(Event)]
pub(crate) struct ApplyTheme;
