//! The editor's screen: a palette as a menu, and the board as a canvas beside it.

mod canvas;
mod controls;
mod marks;
mod palette;

use bevy::prelude::*;
use coil_rules::grid::Cell;

pub(super) use self::marks::verdict;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCursor>().add_plugins((
        palette::plugin,
        canvas::plugin,
        controls::plugin,
        marks::plugin,
    ));
}

/// The cell that the mouse is over, or that keys and pads have moved to.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct BoardCursor {
    cell: Cell,
    /// Whether keys and pads work on the board, and not on the palette.
    pub has_focus: bool,
}
