//! Shows whichever menu is open, and moves through it. It knows none of them.

mod heading;
mod items;
mod lines;
mod navigation;
mod page;
mod panel;
mod rows;
mod scrolling;
mod trail;

use bevy::prelude::*;

pub(crate) use self::navigation::MenuSound;
pub(super) use self::{
    navigation::FocusItem,
    page::{Beside, Describe, Item, Look, Page, cycle},
    rows::{OpenMenu, outdate_menu},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_plugins((
        rows::plugin,
        navigation::plugin,
        panel::plugin,
        items::plugin,
        scrolling::plugin,
        trail::plugin,
    ));
}
