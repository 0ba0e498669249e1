//! Shows whichever menu is open, and moves through it. It knows none of them.

mod drawing;
mod navigation;
mod page;
mod rows;
mod scrolling;

use bevy::prelude::*;

pub(crate) use self::navigation::MenuSound;
pub(super) use self::{
    page::{Describe, Item, Page, cycle},
    rows::{OpenMenu, outdate_menu},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_plugins((
        rows::plugin,
        navigation::plugin,
        drawing::plugin,
        scrolling::plugin,
    ));
}
