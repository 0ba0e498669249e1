//! What is showing, as the engine's states: a screen, its phase, and the menus opened over it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::input::ScreenChanges;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .add_sub_state::<ViewerPhase>()
        .init_state::<BackStack>()
        .add_computed_state::<Menu>()
        .add_computed_state::<Steering>()
        .add_observer(navigate)
        .add_systems(Update, count_change);
}

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// The title and what opens from it.
    #[default]
    Menus,
    /// People are playing.
    Run,
    /// A replay or the autopilot is shown.
    Viewer,
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Run)]
pub(crate) enum Phase {
    #[default]
    Ready,
    Countdown,
    Playing,
    Paused,
    /// Holds the last moment of a run in view, deaf to all input but Restart.
    Finish,
    Result,
}

#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Viewer)]
pub(crate) enum ViewerPhase {
    /// A long replay is being played through, before it is offered or shown.
    Loading,
    /// Offers to watch or race a replay.
    Offer,
    #[default]
    Watching,
}

/// The menus that the player has opened, the latest last. It lasts through a visit to the viewer.
#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BackStack(Vec<Menu>);

/// The menu that is showing. The state exists only while one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    Title,
    Unfinished,
    Modes,
    Options,
    Mix,
    Daily,
    Party,
    PartyMix,
    Journey,
    Levels,
    Level,
    Editor,
    LevelRules,
    LevelTwists,
    LevelName,
    ShareLevel,
    Challenges,
    Arrived,
    Looks,
    Replays,
    Records,
    Table,
    Days,
    Settings,
    Language,
    Controls,
    Import,
    Question,
    Loading,
    Offer,
    Pause,
    Result,
    #[cfg(feature = "online")]
    Online(OnlineMenu),
}

#[cfg(feature = "online")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OnlineMenu {
    Together,
    Start,
    Code,
    Room,
    Invite,
    Mix,
    /// Of the first or the second player at this device.
    Name(usize),
}

impl ComputedStates for Menu {
    type SourceStates = (BackStack, Option<Phase>, Option<ViewerPhase>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((BackStack(opened), phase, viewer): Self::SourceStates) -> Option<Self> {
        let over = |bottom| Some(opened.last().copied().unwrap_or(bottom));
        match (phase, viewer) {
            (None, None) => over(Self::Title),
            (Some(Phase::Paused), _) => over(Self::Pause),
            (Some(Phase::Result), _) => Some(Self::Result),
            (_, Some(ViewerPhase::Loading)) => Some(Self::Loading),
            (_, Some(ViewerPhase::Offer)) => Some(Self::Offer),
            _ => None,
        }
    }
}

/// Exists while the board is the player's to steer on, or is about to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Steering;

impl ComputedStates for Steering {
    type SourceStates = Phase;

    fn compute(phase: Phase) -> Option<Self> {
        matches!(phase, Phase::Ready | Phase::Countdown | Phase::Playing).then_some(Self)
    }
}

/// Sets the states that have to change together.
#[derive(Event, Clone, Copy)]
pub(crate) enum Navigate {
    /// Over the menu that is showing. From a run's result it opens over the title.
    Open(Menu),
    Back,
    Title,
    /// To the last of these, as if each had been opened from the one before.
    Path(&'static [Menu]),
    /// To the menu from which the viewer was opened.
    Menus,
    Run(Phase),
    Viewer(ViewerPhase),
}

fn navigate(
    to: On<Navigate>,
    (showing, stack): (Showing, Res<State<BackStack>>),
    (mut next_screen, mut next_stack): (ResMut<NextState<Screen>>, ResMut<NextState<BackStack>>),
    (mut next_phase, mut next_viewer): (ResMut<NextState<Phase>>, ResMut<NextState<ViewerPhase>>),
) {
    let mut opened = stack.get().0.clone();
    let screen = match *to {
        Navigate::Open(menu) => {
            opened.push(menu);
            if showing.is(Phase::Paused) {
                Screen::Run
            } else {
                Screen::Menus
            }
        }
        Navigate::Back => {
            opened.pop();
            showing.screen()
        }
        Navigate::Path(menus) => {
            opened = menus.to_vec();
            Screen::Menus
        }
        Navigate::Title | Navigate::Menus => Screen::Menus,
        Navigate::Run(phase) => {
            next_phase.set(phase);
            Screen::Run
        }
        Navigate::Viewer(phase) => {
            NextState::set_if_neq(&mut next_viewer, phase);
            Screen::Viewer
        }
    };
    let leaves_run = showing.screen() == Screen::Run && screen == Screen::Viewer;
    if leaves_run || matches!(*to, Navigate::Title | Navigate::Run(_)) {
        opened.clear();
    }
    NextState::set_if_neq(&mut next_screen, screen);
    NextState::set_if_neq(&mut next_stack, BackStack(opened));
}

/// All the states at once, for a system that draws differently in several of them.
#[derive(SystemParam)]
pub(crate) struct Showing<'w> {
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    viewer: Option<Res<'w, State<ViewerPhase>>>,
    menu: Option<Res<'w, State<Menu>>>,
    steering: Option<Res<'w, State<Steering>>>,
}

impl Showing<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn phase(&self) -> Option<Phase> {
        self.phase.as_ref().map(|phase| *phase.get())
    }

    pub fn is(&self, phase: Phase) -> bool {
        self.phase() == Some(phase)
    }

    pub fn menu(&self) -> Option<Menu> {
        self.menu.as_ref().map(|menu| *menu.get())
    }

    pub fn is_steering(&self) -> bool {
        self.steering.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.viewer
            .as_ref()
            .is_some_and(|phase| *phase.get() == ViewerPhase::Watching)
    }

    pub fn is_changed(&self) -> bool {
        self.screen.is_changed()
            || self.phase.as_ref().is_some_and(Res::is_changed)
            || self.viewer.as_ref().is_some_and(Res::is_changed)
            || self.menu.as_ref().is_some_and(Res::is_changed)
    }
}

/// The changes of state that have been asked for, which the engine makes in the next frame.
#[derive(SystemParam)]
pub(crate) struct NextStates<'w> {
    screen: Res<'w, NextState<Screen>>,
    phase: Res<'w, NextState<Phase>>,
    viewer: Res<'w, NextState<ViewerPhase>>,
    stack: Res<'w, NextState<BackStack>>,
}

impl NextStates<'_> {
    pub fn is_any_pending(&self) -> bool {
        !matches!(*self.screen, NextState::Unchanged)
            || !matches!(*self.phase, NextState::Unchanged)
            || !matches!(*self.viewer, NextState::Unchanged)
            || !matches!(*self.stack, NextState::Unchanged)
    }
}

pub(crate) fn showing_changed(showing: Showing) -> bool {
    showing.is_changed()
}

fn count_change(showing: Showing, mut changes: ResMut<ScreenChanges>) {
    // The presses that start a run are meant for it.
    if showing.is_changed() && !showing.is(Phase::Playing) {
        changes.0 += 1;
    }
}
