//! Shows whichever menu is open, and moves through it. Nothing here is about any particular menu.
//!
//! Each menu is a system in `ui/screens` that returns a [`Page`]. `describing` runs that system,
//! `rows` gives each of the page's items an entity, `panel` and `draw_items` draw them, and
//! `navigation` answers the player.

mod describing;
mod draw_items;
mod heading;
mod item;
mod lines;
mod navigation;
mod page;
mod panel;
mod rows;
mod scrolling;
mod stars;
mod trail;

use bevy::prelude::*;

pub(crate) use self::navigation::MenuSound;
pub(super) use self::{
    describing::AddMenu,
    item::{Day, Icon, Item, ItemKind, Lead, Stop, StopState, cycle},
    navigation::FocusItem,
    page::{Beside, Page},
    panel::MenuSize,
    rows::OpenMenu,
    stars::stars_picture,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<OpenMenu>()
        .add_plugins((
            describing::plugin,
            navigation::plugin,
            panel::plugin,
            draw_items::plugin,
            scrolling::plugin,
            stars::plugin,
            trail::plugin,
        ));
}
