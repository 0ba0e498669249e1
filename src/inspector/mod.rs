//! The inspector: a debugger that can go back in time, docked around the running game. F1 opens it.
//!
//! Its [`panels`] only read the world, and ask for each change with a [`Request`]. The other files
//! carry those out:
//!
//! - `travel` goes to any tick of the run's [`History`](coil_rules::history::History).
//! - `probes` watch each tick, for `steps` and for `breakpoints`.
//! - `edits` change the run, `rules` its mode and theme, and `seats` who steers. `undo` takes
//!   changes back.
//! - `remote` lets other programs make the same edits.

mod breakpoints;
mod edits;
mod fields;
mod forecast;
mod panels;
mod probes;
#[cfg(not(target_arch = "wasm32"))]
mod remote;
mod requests;
mod rules;
mod saving;
mod seats;
mod selection;
mod shortcuts;
mod steps;
mod travel;
mod undo;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::remote::Remote;
use self::requests::{Request, Requests};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Inspector>();
    app.add_plugins((
        breakpoints::plugin,
        forecast::plugin,
        panels::plugin,
        probes::plugin,
        requests::plugin,
        rules::plugin,
        saving::plugin,
        seats::plugin,
        selection::plugin,
        shortcuts::plugin,
        steps::plugin,
        travel::plugin,
        undo::plugin,
    ));
}

/// What the parts of the inspector share.
#[derive(Resource, Default)]
struct Inspector {
    is_open: bool,
    /// What the right-hand panel shows.
    tab: Tab,
    /// What has become of the latest request, or why the run has stopped.
    status: StatusLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    Selection,
    Mode,
    Theme,
    Resources,
}

#[derive(Default)]
enum StatusLine {
    #[default]
    Empty,
    Note(String),
    Refusal(String),
}

/// The result of something that the inspector may refuse. The error is a sentence that says why.
type Refusable<T = ()> = Result<T, String>;

/// A run condition: the panels are showing.
fn is_open(inspector: Res<Inspector>) -> bool {
    inspector.is_open
}

/// Opens the inspector, or closes it.
fn toggle(world: &mut World) {
    let mut inspector = world.resource_mut::<Inspector>();
    inspector.is_open = !inspector.is_open;
    if inspector.is_open {
        probes::add(world);
    } else {
        steps::finish_tick(world);
        probes::remove(world);
        travel::hand_back_to_player(world);
    }
}
