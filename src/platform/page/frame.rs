//! Offers a way out of a frame whose storage the browser forgets, as WebKit does on another site.
//!
//! `web/page/scripts/frame.js` is its other half.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    platform::{OutgoingFile, Request, Surroundings, backup},
    storage::{Levels, Records, Settings, Stored},
};

#[wasm_bindgen(js_namespace = coilPage)]
extern "C" {
    #[wasm_bindgen(js_name = isForgetfulFrame)]
    fn is_forgetful_frame() -> bool;
    #[wasm_bindgen(js_name = offerOwnAddress)]
    fn offer_own_address(fragment: &str);
}

pub(super) fn plugin(app: &mut App) {
    if is_forgetful_frame() {
        app.world_mut()
            .resource_mut::<Surroundings>()
            .is_forgetful_frame = true;
        app.add_systems(PostStartup, request_way_out);
    }
}

fn request_way_out(mut commands: Commands) {
    commands.trigger(Request::LeaveFrame);
}

/// Has the page show a link to its own address, with this backup in it.
pub(super) fn offer_way_out(
    In(file): In<OutgoingFile>,
    records: Res<Stored<Records>>,
    levels: Res<Stored<Levels>>,
    settings: Res<Stored<Settings>>,
) {
    // A newcomer gets a link with no backup, and so is not asked to import an empty one.
    let is_newcomer =
        records.totals().runs == 0 && levels.levels.is_empty() && settings.are_untouched();
    let fragment = if is_newcomer {
        String::new()
    } else {
        backup::link::fragment_of(&file.text)
    };
    offer_own_address(&fragment);
}
