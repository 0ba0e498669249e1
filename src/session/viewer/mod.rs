//! The controls for watching a replay or the autopilot.

mod loading;

use bevy::prelude::*;

pub(crate) use self::loading::{Loading, offer, review, review_finished_run};
use super::{
    Clock, Purpose, Screen, Session, go, go_on, launch, launch::take_up, restart, screen,
    show_behind_menus,
};
use crate::{
    game::{Run, jump_to},
    input::{Action, Gesture, Input},
    replay::Timeline,
};

const SLOWEST: f64 = 0.25;
const FASTEST_REPLAY: f64 = 16.0;
/// Enough for the autopilot to fill 30 by 30 cells in under a minute.
const FASTEST_AUTOPILOT: f64 = 256.0;
/// A skip covers this share of the replay.
const SKIPS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_non_send::<Viewer>()
        .init_resource::<ShowIsOver>()
        .add_plugins(loading::plugin)
        .add_systems(
            RunFixedMainLoop,
            note_the_end.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_observer(|input: On<Input>, screen: Res<State<Screen>>, mut commands: Commands| {
            let acts =
                *screen.get() == Screen::Viewer && (!input.repeat || input.direction().is_some());
            if let Some(action) = input.action.filter(|_| acts) {
                commands.queue(move |world: &mut World| respond(world, action));
            }
        })
        .add_observer(|gesture: On<Gesture>, viewer: NonSend<Viewer>, mut commands: Commands| {
            if let (Gesture::Slide { fraction }, Some(timeline)) = (*gesture, &viewer.timeline) {
                let tick = (fraction * timeline.last_tick as f32).round() as u32;
                commands.queue(move |world: &mut World| seek(world, tick));
            }
        });
}

#[derive(Default)]
pub(crate) struct Viewer {
    /// Present for a replay, and absent for the autopilot.
    pub timeline: Option<Timeline>,
    pub shows_plan: bool,
    origin: Origin,
}

/// Where Back leads in the end.
#[derive(Clone)]
enum Origin {
    Menu(Screen),
    Result(Box<Session>),
}

impl Default for Origin {
    fn default() -> Self {
        Self::Menu(Screen::Title)
    }
}

impl Origin {
    fn here(world: &World) -> Self {
        match (screen(world), &world.non_send::<Viewer>().origin) {
            (Screen::Loading | Screen::Offer | Screen::Viewer, &Self::Menu(menu)) => {
                Self::Menu(menu)
            }
            (menu, _) if world.resource::<Session>().purpose == Purpose::Backdrop => {
                Self::Menu(menu)
            }
            // A run that is left waits in Continue.
            _ => Self::default(),
        }
    }
}

/// Whether the viewer is showing the last moment of its run.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShowIsOver(pub bool);

impl Viewer {
    fn is_at_end(&self, run: &Run) -> bool {
        !run.is_playing() || self.timeline.as_ref().is_some_and(|all| run.tick() >= all.last_tick)
    }
}

fn note_the_end(
    (screen, run): (Res<State<Screen>>, Res<Run>),
    viewer: NonSend<Viewer>,
    mut is_over: ResMut<ShowIsOver>,
) {
    is_over.set_if_neq(ShowIsOver(*screen.get() == Screen::Viewer && viewer.is_at_end(&run)));
}

pub(crate) fn watch_autopilot(world: &mut World, id: &str) {
    let origin = Origin::here(world);
    world.insert_non_send(Viewer { timeline: None, shows_plan: true, origin });
    launch::launch_listed(world, Purpose::Watch, id);
}

fn seek(world: &mut World, tick: u32) {
    if let Some(position) =
        world.non_send_mut::<Viewer>().timeline.as_mut().map(|timeline| timeline.seek(tick))
    {
        jump_to(world, &position);
        world.resource_mut::<Clock>().glide = 1.0;
    }
}

fn respond(world: &mut World, action: Action) {
    let last_tick = world.non_send::<Viewer>().timeline.as_ref().map(|timeline| timeline.last_tick);
    let (run, held) = (world.resource::<Run>(), world.resource::<Clock>().held);
    let (tick, at_end) = (run.tick(), world.non_send::<Viewer>().is_at_end(run));
    let stride = last_tick.filter(|_| !held).map_or(1, |last| last.div_ceil(SKIPS));
    let fastest = if last_tick.is_some() { FASTEST_REPLAY } else { FASTEST_AUTOPILOT };
    let mut clock = world.resource_mut::<Clock>();
    match (action, last_tick) {
        (Action::Up, _) => clock.rate = (clock.rate * 2.0).min(fastest),
        (Action::Down, _) => clock.rate = (clock.rate / 2.0).max(SLOWEST),
        (Action::Confirm | Action::Pause, _) if !at_end => clock.held = !held,
        (Action::Confirm | Action::Restart, _) => {
            let rate = clock.rate;
            restart(world);
            world.resource_mut::<Clock>().rate = rate;
        }
        (Action::Left, Some(_)) => seek(world, tick.saturating_sub(stride)),
        (Action::Right, Some(_)) => seek(world, tick + stride),
        (Action::Left, None) => world.non_send_mut::<Viewer>().shows_plan ^= true,
        (Action::Right, None) => Clock::step(world),
        (Action::Back, _) => go_back(world),
        _ => {}
    }
}

fn go_back(world: &mut World) {
    let viewer = world.non_send::<Viewer>();
    if viewer.timeline.is_some() && matches!(viewer.origin, Origin::Menu(_)) {
        seek(world, u32::MAX);
        go(world, Screen::Offer);
    } else {
        close(world);
    }
}

/// Returns to where the replay or the autopilot was opened.
pub(crate) fn close(world: &mut World) {
    let Viewer { origin, .. } = std::mem::take(&mut *world.non_send_mut::<Viewer>());
    let Session { mode, listing, replay, .. } = world.resource::<Session>().clone();
    match (origin, replay) {
        (Origin::Result(session), Some(replay)) => {
            take_up(world, *session, &replay);
            go_on(world);
        }
        (Origin::Menu(menu), _) => {
            show_behind_menus(world, Session { listing, ..Session::new(Purpose::Backdrop, mode) });
            go(world, menu);
        }
        (Origin::Result(_), None) => go(world, Screen::Title),
    }
}
