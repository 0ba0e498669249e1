//! The events of a session: requests such as [`Launch`], and announcements such as [`RunOver`].
//!
//! All of them are triggered and observed, so each is handled at once and not in a later frame.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use coil_rules::{
    game::{Outcome, Run, Snapshot},
    mode::Mode,
    replay::{AnyPress, Replay},
};

use super::{PlayKind, Session};

/// Replaces the run in the world. There is no other way to do that.
#[derive(Event, Clone)]
pub(crate) struct Launch {
    pub mode: Mode,
    pub session: Session,
    /// The moment of the run at which play begins.
    pub start: Start,
    /// Whether to stay on the screen that is showing, and not go to the run's own.
    pub keeps_screen: bool,
}

/// The moment at which a launched run begins.
#[derive(Clone)]
pub(crate) enum Start {
    /// The mode's opening position.
    Opening,
    /// The position in this snapshot.
    At(Arc<Snapshot>),
    /// The end of this replay. The session's attempt goes on, as if the player had just played it.
    After(Arc<Replay>),
}

impl Launch {
    /// Launches a run from its opening position.
    pub fn new(mode: Mode, session: Session) -> Self {
        Self {
            mode,
            session,
            start: Start::Opening,
            keeps_screen: false,
        }
    }

    /// Launches the mode that has this id in the catalog.
    pub fn listed(kind: PlayKind, id: &str, mode: Mode) -> Self {
        let session = Session {
            listing: Some(id.into()),
            ..Session::new(kind)
        };
        Self::new(mode, session)
    }

    /// Launches a run with a replay's mode and seed, in order to race it or to show it.
    pub fn of_replay(kind: PlayKind, replay: Arc<Replay>) -> Self {
        let mode = replay.mode.clone();
        let session = Session {
            seed: Some(replay.seed),
            replay: Some(replay),
            ..Session::new(kind)
        };
        Self::new(mode, session)
    }

    /// Launches a run that goes on from the end of a replay.
    pub fn after(replay: Arc<Replay>, mode: Mode, session: Session) -> Self {
        Self {
            start: Start::After(replay),
            ..Self::new(mode, session)
        }
    }
}

/// Announces that the run of a [`Launch`] is in the world.
#[derive(Event)]
pub(crate) struct Launched {
    /// Whether the attempt is new, which it is not for a run that was continued or rewound.
    pub is_new_attempt: bool,
}

/// Goes to the screen on which the run starts or carries on.
#[derive(Event, Clone)]
pub(crate) struct Resume;

/// Pauses the run, or holds the viewer.
#[derive(Event)]
pub(crate) struct Pause;

/// Starts another attempt at the same thing. A score given up in this way still counts.
#[derive(Event, Clone)]
pub(crate) struct Restart;

/// Announces a restart, after the old attempt is closed. An observer may still change the session
/// and the mode from which the next attempt is made.
#[derive(Event)]
pub(crate) struct Restarting;

/// Goes back a few seconds from the end of a run, to practise.
#[derive(Event, Clone)]
pub(crate) struct Rewind;

impl Rewind {
    const LENGTH: Duration = Duration::from_secs(3);

    /// Returns the tick that it goes back to.
    pub fn tick_in(run: &Run) -> u32 {
        let ticks = Self::LENGTH.div_duration_f32(run.tick_length()).ceil() as u32;
        run.tick().saturating_sub(ticks)
    }
}

/// Announces that a run which had ended with this outcome is being played on.
#[derive(Event)]
pub(crate) struct Rewound(pub Outcome);

/// Announces that a puzzle's player has been given a hint, which the session has counted.
#[derive(Event)]
pub(crate) struct HintTaken;

/// Makes way for another run, or for quitting. The run either waits in Continue or is closed.
#[derive(Event)]
pub(crate) struct LeaveRun;

/// Ends the attempt and stores its result, unless that has been done.
#[derive(Event)]
pub(crate) struct CloseAttempt;

/// Announces that an attempt which had begun is being closed. It comes once, however the run ended.
#[derive(Event)]
pub(crate) struct RunOver(pub Outcome);

/// Returns to the unfinished run in this slot: paused, or at the result of a match's round.
#[derive(Event, Clone)]
pub(crate) struct Continue(pub u64);

/// Gives up the unfinished run in this slot. Its score counts as it stands.
#[derive(Event, Clone)]
pub(crate) struct EndUnfinished(pub u64);

/// Announces a player's press in a run that is shared with other devices.
#[derive(Event)]
#[cfg_attr(not(feature = "online"), expect(dead_code))]
pub(crate) struct SharedPress(pub AnyPress);

/// Announces that the run in the world has been saved for Continue.
#[derive(Event)]
pub(crate) struct RunSaved;

/// Sets the theme: the player's if they chose one, or else the mode's with its options.
#[derive(Event)]
pub(crate) struct ApplyTheme;
