//! The Mode and Theme tabs: every key of the running mode and theme, and which have been changed.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use coil_rules::{
    catalog::Catalog,
    keyfile::Key,
    mode::{Mode, Theme},
};

use super::keys::{self, Docs, Form, KeyFault, changes, map, twists, widgets};
use crate::inspector::{Request, Requests, rules::Baseline};

/// The mode as its form has it, which may be invalid on its way to something valid.
#[derive(Default)]
pub(super) struct Draft {
    mode: Mode,
    /// The running mode that it began from.
    source: Mode,
    fault: Option<KeyFault>,
}

pub(super) fn show_mode(
    InMut(ui): InMut<Ui>,
    running: Res<Mode>,
    baseline: Res<Baseline>,
    catalog: Res<Catalog>,
    mut draft: Local<Draft>,
    mut requests: ResMut<Requests>,
) {
    // Only an invalid draft is kept. A valid one has become the mode by now, or has been refused.
    if draft.fault.is_none() || draft.source != *running {
        *draft = Draft {
            mode: running.clone(),
            source: running.clone(),
            fault: None,
        };
    }
    let Draft { mode, fault, .. } = &mut *draft;
    let before = mode.clone();

    changes::show_of_mode(ui, mode, &baseline.mode);
    twists::show(ui, mode, &baseline.mode);
    let form = Form {
        docs: Docs::of_modes(),
        baseline: &baseline.mode,
        fault: fault.as_ref(),
    };
    keys::show(ui, mode, &form, |ui, key, mode| {
        show_special_key(ui, key, mode, &catalog)
    });
    if *mode == before {
        return;
    }

    if mode.board != before.board {
        map::fit_to_board(mode);
    }
    let verdict = mode.find_twists(&catalog.twists.0);
    *fault = verdict
        .and_then(|()| mode.check())
        .err()
        .map(KeyFault::from);
    if fault.is_none() && *mode != *running {
        requests.push(Request::ChangeMode(mode.clone().into()));
    }
}

/// Draws the keys whose types say too little about them, and returns whether this is one of those.
fn show_special_key(ui: &mut Ui, key: &Key, mode: &mut Mode, catalog: &Catalog) -> bool {
    match key.name.as_str() {
        "theme" => {
            let names = catalog.themes.iter().map(|theme| theme.id.as_str());
            widgets::one_of(ui, &mut mode.theme, names);
        }
        "twists" => {
            let names = catalog.twists.0.iter().map(|twist| twist.name.into());
            widgets::some_of(ui, &mut mode.twists, names);
        }
        "play.options" => widgets::some_of(ui, &mut mode.play.options, Mode::possible_options()),
        "board.map" => map::show(ui, mode),
        _ => return false,
    }
    true
}

pub(super) fn show_theme(
    InMut(ui): InMut<Ui>,
    running: Res<Theme>,
    baseline: Res<Baseline>,
    mut requests: ResMut<Requests>,
) {
    let mut theme = running.clone();
    changes::show_of_theme(ui, &mut theme, &baseline.theme);
    let form = Form {
        docs: Docs::of_themes(),
        baseline: &baseline.theme,
        fault: None,
    };
    keys::show(ui, &mut theme, &form, |_, _, _| false);
    if theme != *running {
        requests.push(Request::ChangeTheme(theme.into()));
    }
}
