//! Everything with words on it: the score overlay, the menus and the hints.

mod areas;
mod banner;
mod bird;
mod bot_lines;
mod buttons;
mod charts;
mod crowd;
mod dash_button;
mod editor;
mod hints;
mod key_names;
mod layout;
mod localized;
mod markers;
mod menu;
mod notices;
mod pictures;
mod points;
mod presses;
mod prompts;
mod score;
mod screens;
mod splits;
mod status;
mod viewer_bar;
mod widgets;
mod wording;
mod wrapping;

use bevy::prelude::*;
use coil_rules::mode::{Mode, Theme};

use crate::{
    editor::Editing,
    input::{Bindings, LastDevice},
    language_choice::follow_choice,
    screen::Showing,
    session::{OnlyBotsLeft, Session, kinds::viewer::ViewerAtEnd},
    storage::{Settings, Stored},
    view::Drawing,
};
#[cfg(feature = "inspector")]
pub(crate) use layout::WindowInsets;
pub(crate) use menu::MenuSound;
pub(crate) use screens::ShownLevel;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Ui::Prompt,
            Ui::Think,
            Ui::Arrange,
            Drawing::Framing,
            Ui::Draw,
        )
            .chain()
            .after(follow_choice)
            .after(Editing::Prove)
            .before(Drawing::Cues),
    )
    .configure_sets(
        Update,
        Ui::Restyle.in_set(Ui::Draw).run_if(surroundings_changed),
    )
    .configure_sets(Update, Ui::Prompt.run_if(surroundings_changed));

    // The areas come first, since other plugins spawn their nodes inside them.
    app.add_plugins((
        areas::plugin,
        localized::plugin,
        wrapping::plugin,
        pictures::plugin,
        prompts::plugin,
        bird::plugin,
        layout::plugin,
    ));
    app.add_plugins((
        score::plugin,
        splits::plugin,
        presses::plugin,
        points::plugin,
        banner::plugin,
        markers::plugin,
        hints::plugin,
        buttons::plugin,
        dash_button::plugin,
        crowd::plugin,
        viewer_bar::plugin,
        bot_lines::plugin,
    ));
    app.add_plugins((
        menu::plugin,
        screens::plugin,
        charts::plugin,
        editor::plugin,
        notices::plugin,
        status::plugin,
    ));
}

/// The steps that the UI takes in each frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ui {
    /// Works out how the game in play is steered, in words and buttons.
    Prompt,
    /// Decides what there is to show, such as the open menu's items.
    Think,
    /// Shares the window out among the things to show.
    Arrange,
    /// Spawns and updates their nodes.
    Draw,
    /// The part of `Draw` that need not run while a snake merely moves.
    Restyle,
}

/// A run condition: whether anything has changed that widgets depend on, other than the run itself.
///
/// Widgets join it to their own conditions with `or_eager`, which always checks both sides. A
/// condition sees the changes since it last ran, so one that was skipped would report an old change
/// in a later frame.
fn surroundings_changed(
    showing: Showing,
    session: Res<Session>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    settings: Res<Stored<Settings>>,
    device: Res<LastDevice>,
    bindings: Res<Bindings>,
    viewer_at_end: Res<ViewerAtEnd>,
    only_bots: Res<OnlyBotsLeft>,
) -> bool {
    showing.is_changed()
        || session.is_changed()
        || mode.is_changed()
        || theme.is_changed()
        || settings.is_changed()
        || device.is_changed()
        || bindings.is_changed()
        || viewer_at_end.is_changed()
        || only_bots.is_changed()
}
