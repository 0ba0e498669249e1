//! What is showing, as the engine's states: a screen, its phase, and the menus opened over it.
//!
//! A sub-state, such as [`Phase`], exists only while its parent state has a certain value. A
//! computed state, such as [`Menu`], is never set: the engine works it out from other states.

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
        .add_systems(Update, count_screen_change);
}

/// The three main parts of the game.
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

/// How far a run that people play has come.
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Run)]
pub(crate) enum Phase {
    /// The board waits for the first press.
    #[default]
    Ready,
    Countdown,
    Playing,
    Paused,
    /// The last moment of the run is held in view, and all input but Restart is ignored.
    Finish,
    Result,
}

/// What the viewer is doing.
#[derive(SubStates, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Viewer)]
pub(crate) enum ViewerPhase {
    /// A long replay is being played through, before it is offered or shown.
    Loading,
    /// A menu offers to watch or race a replay.
    Offer,
    #[default]
    Watching,
}

/// The menus that the player has opened, with the latest last. It is kept while the viewer is open.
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
    Friends,
    Friend,
    FriendName,
    /// Asks for the player's name. It opens over whatever is showing, and Back returns there.
    OwnName,
    Standings,
    Week,
    PuzzleCalendar,
    Matches,
    Match,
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

/// The menus of online play.
#[cfg(feature = "online")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OnlineMenu {
    Together,
    Start,
    Code,
    Relay,
    Room,
    Invite,
    Mix,
    /// Asks for the name of the first or the second player at this device.
    Name(usize),
}

impl ComputedStates for Menu {
    type SourceStates = (BackStack, Option<Phase>, Option<ViewerPhase>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        let (BackStack(opened), phase, viewer_phase) = sources;
        let latest = opened.last().copied();
        if latest == Some(Self::OwnName) {
            return latest;
        }
        if let Some(phase) = phase {
            return match phase {
                Phase::Paused => Some(latest.unwrap_or(Self::Pause)),
                Phase::Result => Some(Self::Result),
                Phase::Ready | Phase::Countdown | Phase::Playing | Phase::Finish => None,
            };
        }
        match viewer_phase {
            Some(ViewerPhase::Loading) => Some(Self::Loading),
            Some(ViewerPhase::Offer) => Some(Self::Offer),
            Some(ViewerPhase::Watching) => None,
            // With neither a run nor the viewer, the screen is that of the menus.
            None => Some(latest.unwrap_or(Self::Title)),
        }
    }
}

/// A state that exists while players can steer on the board, or are about to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Steering;

impl ComputedStates for Steering {
    type SourceStates = Phase;

    fn compute(phase: Phase) -> Option<Self> {
        match phase {
            Phase::Ready | Phase::Countdown | Phase::Playing => Some(Self),
            Phase::Paused | Phase::Finish | Phase::Result => None,
        }
    }
}

/// Goes to another screen or menu, by setting all the states that have to change together.
#[derive(Event, Clone, Copy)]
pub(crate) enum Navigate {
    /// Opens a menu over the one that is showing. From a run's result it opens over the title.
    Open(Menu),
    /// Closes the menu that was opened last.
    Back,
    /// Closes every menu, and goes to the title.
    Title,
    /// Goes to the last of these menus, as if each had been opened from the one before.
    Path(&'static [Menu]),
    /// Goes to the menu from which the viewer was opened.
    Menus,
    Run(Phase),
    Viewer(ViewerPhase),
}

/// Answers [`Navigate`]. It only sets each `NextState`, and the engine then makes the changes
/// together.
fn navigate(
    to: On<Navigate>,
    showing: Showing,
    stack: Res<State<BackStack>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_stack: ResMut<NextState<BackStack>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut next_viewer: ResMut<NextState<ViewerPhase>>,
) {
    let mut opened = stack.get().0.clone();
    // The name is asked for only as long as nothing else is opened.
    if !matches!(*to, Navigate::Back) {
        opened.retain(|&menu| menu != Menu::OwnName);
    }
    let screen = match *to {
        Navigate::Open(menu) => {
            opened.push(menu);
            if showing.is(Phase::Paused) || menu == Menu::OwnName {
                showing.screen()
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

    let leaves_run_for_viewer = showing.screen() == Screen::Run && screen == Screen::Viewer;
    if leaves_run_for_viewer || matches!(*to, Navigate::Title | Navigate::Run(_)) {
        opened.clear();
    }
    // Unlike `set`, this does not run `OnExit` and `OnEnter` for a state that stays the same. It is
    // called by its full name because `ResMut` has a `set_if_neq` of its own.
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

    /// Whether the viewer is playing a replay or the autopilot.
    pub fn is_watching(&self) -> bool {
        self.viewer
            .as_ref()
            .is_some_and(|phase| *phase.get() == ViewerPhase::Watching)
    }

    /// Whether any of the states has changed since the system last ran.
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

/// A run condition: the screen, the phase or the menu has changed.
pub(crate) fn showing_changed(showing: Showing) -> bool {
    showing.is_changed()
}

/// Tells `input` that something else is showing, so that it ignores a key that is still held from
/// before.
fn count_screen_change(showing: Showing, mut changes: ResMut<ScreenChanges>) {
    // The start of play does not count, since the presses that start a run are meant for it.
    if showing.is_changed() && !showing.is(Phase::Playing) {
        changes.0 += 1;
    }
}
