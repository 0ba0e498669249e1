//! Edits the keys of the running mode and theme.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use coil_rules::{
    catalog::Catalog,
    keyfile::Key,
    mode::{Mode, Theme},
};

use super::{
    edits::ChangeRules,
    keys::{self, Docs, map},
};
use crate::session::Session;

#[derive(Default)]
pub(super) struct Draft {
    /// It may be invalid on its way to something valid.
    mode: Mode,
    /// The running mode that it began from.
    source: Mode,
    /// The key at fault, and what is wrong with it.
    fault: Option<(&'static str, String)>,
}

pub(super) fn show_mode(
    InMut(ui): InMut<Ui>,
    running: Res<Mode>,
    catalog: Res<Catalog>,
    mut draft: Local<Draft>,
    mut commands: Commands,
) {
    if draft.source != *running {
        *draft = Draft {
            mode: running.clone(),
            source: running.clone(),
            fault: None,
        };
    }
    let Draft { mode, fault, .. } = &mut *draft;
    let changed = keys::show(
        ui,
        mode,
        Docs::of_modes(),
        fault.as_ref(),
        |ui, key: &Key, mode| {
            match key.name.as_str() {
                "theme" => keys::one_of(
                    ui,
                    &mut mode.theme,
                    catalog.themes.iter().map(|theme| theme.id.as_str()),
                ),
                "twists" => keys::some_of(
                    ui,
                    &mut mode.twists,
                    catalog.twists.0.iter().map(|twist| twist.name.into()),
                ),
                "play.options" => {
                    keys::some_of(ui, &mut mode.play.options, Mode::possible_options());
                }
                "board.map" => map::show(ui, mode),
                _ => return false,
            }
            true
        },
    );
    if changed {
        map::fit_to_board(mode);
        let checked = mode
            .find_twists(&catalog.twists.0)
            .and_then(|()| mode.check());
        *fault = checked
            .err()
            .map(|fault| (fault.key, fault.reason.to_string()));
        if fault.is_none() {
            commands.trigger(ChangeRules(mode.clone()));
        }
    }
}

pub(super) fn show_theme(
    InMut(ui): InMut<Ui>,
    mut theme: ResMut<Theme>,
    mut session: ResMut<Session>,
) {
    if keys::show(
        ui,
        theme.bypass_change_detection(),
        Docs::of_themes(),
        None,
        |_, _, _| false,
    ) {
        theme.set_changed();
        session.tweaked = true;
    }
}
