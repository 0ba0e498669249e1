//! Says in words what is happening, for the window's title and for screen readers.

use std::fmt;

use bevy::prelude::*;

use super::{Ui, menu::OpenMenu, notices::Showing, wording};
use crate::{
    game::Run,
    session::{Screen, Session, viewer::ShowIsOver},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Run>
        .or_eager(state_changed::<Screen>)
        .or_eager(resource_changed::<OpenMenu>)
        .or_eager(resource_changed::<ShowIsOver>)
        .or_eager(resource_changed::<Showing>);
    app.init_resource::<Status>().add_systems(Update, describe.in_set(Ui::Draw).run_if(outdated));
}

/// What the game is showing, in words. Its `Display` is what a screen reader hears.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Such as "Ready", "Playing. Score 3" or the name of a menu.
    pub state: String,
    /// The focused menu item with its value, such as "Music: 40%".
    pub focus: Option<String>,
    /// The latest notice, while it is showing.
    pub notice: Option<String>,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.state)?;
        self.focus.iter().chain(&self.notice).try_for_each(|more| write!(f, ". {more}"))
    }
}

fn describe(
    (screen, run, session): (Res<State<Screen>>, Res<Run>, Res<Session>),
    (menu, notices, show_is_over): (Res<OpenMenu>, Res<Showing>, Res<ShowIsOver>),
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    let score = run.top_score();
    let state = match screen.get() {
        Screen::Title => "Title".into(),
        Screen::Ready => "Ready".into(),
        Screen::Countdown => "Get ready".into(),
        Screen::Playing => format!("Playing. Score {score}"),
        Screen::Viewer if show_is_over.0 => format!("Watching. Score {score}. The run has ended"),
        Screen::Viewer => format!("Watching. Score {score}"),
        Screen::Finish | Screen::Result => {
            format!("{}. Score {score}", wording::ending(run.outcome(), &session))
        }
        _ => menu.menu.as_ref().map(|menu| menu.heading.clone()).unwrap_or_default(),
    };
    if state != status.state {
        window.title = format!("Coil: {state}");
    }
    let focus = menu.focused().map(|item| {
        if item.value.is_empty() {
            item.label.clone()
        } else {
            format!("{}: {}", item.label, item.value)
        }
    });
    status.set_if_neq(Status {
        state,
        focus,
        notice: notices.0.last().map(|(text, _)| text.clone()),
    });
}
