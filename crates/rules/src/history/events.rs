//! What a history lists of each tick: presses, meals, deaths, the moments of twists, and edits.

use std::{fmt, sync::Arc};

use super::EditId;
use crate::{
    game::{Ate, Moment},
    replay::AnyPress,
};

/// Something that happened in a run.
#[derive(Clone, Debug)]
pub struct RunEvent {
    /// The tick in which it happened. For a press that is the first tick after it, and for an edit
    /// the last one before it.
    pub tick: u32,
    /// What happened.
    pub happening: Happening,
}

/// What happened in a [`RunEvent`]. It displays as a few words.
#[derive(Clone, Debug)]
pub enum Happening {
    /// A press has counted.
    Press(AnyPress),
    /// A snake has eaten.
    Ate(Ate),
    /// The snake of this number has died, and the sentence says how.
    Died(usize, Arc<str>),
    /// A twist has announced something.
    Moment(Moment),
    /// The run has been edited, as the words say.
    Edit(EditId, Arc<str>),
}

/// The variants of [`Happening`] without their contents, for filters and breakpoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A press.
    Press,
    /// A meal.
    Ate,
    /// A death.
    Died,
    /// A twist's moment.
    Moment,
    /// An edit.
    Edit,
}

impl EventKind {
    /// Every kind.
    pub const ALL: [Self; 5] = [Self::Press, Self::Ate, Self::Died, Self::Moment, Self::Edit];
}

impl Happening {
    /// Which variant it is.
    pub fn kind(&self) -> EventKind {
        match self {
            Self::Press(_) => EventKind::Press,
            Self::Ate(_) => EventKind::Ate,
            Self::Died(..) => EventKind::Died,
            Self::Moment(_) => EventKind::Moment,
            Self::Edit(..) => EventKind::Edit,
        }
    }
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(AnyPress::Turn(press)) => {
                write!(
                    f,
                    "Player {} pressed {:?}",
                    press.player + 1,
                    press.direction
                )
            }
            Self::Press(AnyPress::Button(hold)) => {
                let verb = if hold.is_down { "held" } else { "let go of" };
                write!(f, "Player {} {verb} the button", hold.player + 1)
            }
            Self::Ate(meal) => write!(
                f,
                "Snake {} ate {} at {}, for a score of {}",
                meal.snake + 1,
                meal.kind.unwrap_or("food"),
                meal.cell,
                meal.score
            ),
            Self::Moment(Moment(name, cell)) => write!(f, "\"{name}\" at {cell}"),
            Self::Died(_, words) | Self::Edit(_, words) => f.write_str(words),
        }
    }
}
