//! Everything with words on it: the score overlay, the menus and the hints.

mod areas;
mod banner;
mod bird;
mod buttons;
mod charts;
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

use bevy::prelude::*;
use coil_rules::mode::{Mode, Theme};

use crate::{
    editor::Editing,
    input::{Bindings, LastDevice},
    language_choice::follow_choice,
    screen::Showing,
    session::{OnlyBotsLeft, Session, kinds::viewer::ShowIsOver},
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
    .configure_sets(Update, Ui::Prompt.run_if(surroundings_changed))
    .add_plugins((
        (areas::plugin, localized::plugin, pictures::plugin),
        prompts::plugin,
        bird::plugin,
        layout::plugin,
        (score::plugin, splits::plugin, presses::plugin),
        points::plugin,
        (banner::plugin, markers::plugin),
        hints::plugin,
        buttons::plugin,
        viewer_bar::plugin,
        menu::plugin,
        (screens::plugin, charts::plugin, editor::plugin),
        notices::plugin,
        status::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ui {
    Prompt,
    Think,
    Arrange,
    Draw,
    /// The part of `Draw` that need not run while a snake merely moves.
    Restyle,
}

fn surroundings_changed(
    (showing, session, mode): (Showing, Res<Session>, Res<Mode>),
    (theme, settings): (Res<Theme>, Res<Stored<Settings>>),
    (device, bindings): (Res<LastDevice>, Res<Bindings>),
    (show_is_over, only_bots): (Res<ShowIsOver>, Res<OnlyBotsLeft>),
) -> bool {
    showing.is_changed()
        || session.is_changed()
        || mode.is_changed()
        || theme.is_changed()
        || settings.is_changed()
        || device.is_changed()
        || bindings.is_changed()
        || show_is_over.is_changed()
        || only_bots.is_changed()
}
