//! Moves a run from ready through play and pause to its result.

use std::time::Duration;

use bevy::prelude::*;

use super::{Clock, Purpose, Screen, Session, go, restart, screen, seats, two_buttons};
use crate::{
    game::{Run, end_run},
    input::{Action, Gesture, Input, PlayerLeft, Reading, ScreenChanges},
    mode::{Game, Mode},
};

const BEATS: u32 = 3;
const OPENING_BEAT: Duration = Duration::from_millis(600);
const RESUMING_BEAT: Duration = Duration::from_millis(350);
/// Long enough that keys mashed at the moment of death choose nothing.
const FINISH_HOLD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Phase>()
        .add_observer(|input: On<Input>, screen: Res<State<Screen>>, mut commands: Commands| {
            let input = *input;
            if !input.repeat && screen.is_live() {
                commands.queue(move |world: &mut World| respond(world, input));
            }
        })
        .add_observer(stay_on_result::<Input>)
        .add_observer(stay_on_result::<Gesture>)
        .add_systems(OnEnter(Screen::Countdown), |run: Res<Run>, mut phase: ResMut<Phase>| {
            phase.begin(Some(BEATS * if run.tick() == 0 { OPENING_BEAT } else { RESUMING_BEAT }));
        })
        .add_systems(OnEnter(Screen::Finish), |mut phase: ResMut<Phase>| {
            phase.begin(Some(FINISH_HOLD))
        })
        .add_systems(OnEnter(Screen::Result), |mode: Res<Mode>, mut phase: ResMut<Phase>| {
            phase.begin(mode.play.restart_ms.map(|millis| Duration::from_millis(millis.into())));
        })
        .add_systems(
            PreUpdate,
            pause.run_if(on_message::<PlayerLeft>).after(Reading::Devices).before(Reading::Respond),
        )
        .add_systems(Update, (move_on, count_screen_change.run_if(state_changed::<Screen>)));
}

/// The time left on a screen that ends by itself.
#[derive(Resource, Default)]
pub(crate) struct Phase(Option<Timer>);

impl Phase {
    fn begin(&mut self, length: Option<Duration>) {
        self.0 = length.map(|length| Timer::new(length, TimerMode::Once));
    }

    /// The number that a countdown shows.
    pub fn beat(&self) -> u32 {
        self.0
            .as_ref()
            .map_or(0, |timer| (timer.fraction_remaining() * BEATS as f32).ceil().max(1.0) as u32)
    }
}

/// Goes to the screen on which the run starts or carries on.
pub(crate) fn go_on(world: &mut World) {
    let (session, run) = (world.resource::<Session>(), world.resource::<Run>());
    let next = match session.purpose {
        Purpose::Backdrop => return,
        Purpose::Watch | Purpose::Review => Screen::Viewer,
        _ if !run.is_playing() => Screen::Result,
        _ if run.tick() == 0 && session.mode.play.wait_for_input => Screen::Ready,
        _ => Screen::Countdown,
    };
    go(world, next);
}

pub(crate) fn pause(world: &mut World) {
    // An input of this frame may have started the run.
    world.run_schedule(StateTransition);
    match screen(world) {
        Screen::Countdown | Screen::Playing if world.resource::<Run>().is_playing() => {
            go(world, Screen::Paused)
        }
        Screen::Viewer => world.resource_mut::<Clock>().held = true,
        _ => {}
    }
}

fn respond(world: &mut World, input: Input) {
    let (mode, ready) = (world.resource::<Mode>(), screen(world) == Screen::Ready);
    let confirm_ends = mode.play.confirm_ends && world.resource::<Run>().tick() > 0;
    let steered = match mode.game {
        Game::Bird => two_buttons::respond(world, input),
        Game::Snake => seats::steer(world, input),
    };
    match input.action {
        _ if steered && ready => go(world, Screen::Playing),
        _ if steered || !world.resource::<Run>().is_playing() => {}
        Some(Action::Back) if two_buttons::claims(world, input) => {}
        Some(Action::Pause | Action::Back) => go(world, Screen::Paused),
        // In a party, one player's key must not void the round for all.
        Some(Action::Restart) if world.resource::<Session>().party().is_none() => restart(world),
        Some(Action::Confirm) if confirm_ends => end_run(world),
        _ => {}
    }
}

/// Someone who is using the result's menu does not want it to vanish.
fn stay_on_result<E: Event>(_: On<E>, screen: Res<State<Screen>>, mut phase: ResMut<Phase>) {
    if *screen.get() == Screen::Result {
        phase.begin(None);
    }
}

fn count_screen_change(screen: Res<State<Screen>>, mut changes: ResMut<ScreenChanges>) {
    // The presses that start a run are meant for it.
    if *screen.get() != Screen::Playing {
        changes.0 += 1;
    }
}

fn move_on(
    screen: Res<State<Screen>>,
    run: Res<Run>,
    time: Res<Time>,
    mut phase: ResMut<Phase>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let mut is_up =
        || phase.0.as_mut().is_some_and(|timer| timer.tick(time.delta()).just_finished());
    match screen.get() {
        Screen::Ready | Screen::Countdown | Screen::Playing | Screen::Paused
            if !run.is_playing() =>
        {
            next.set(Screen::Finish)
        }
        Screen::Countdown if is_up() => next.set(Screen::Playing),
        Screen::Finish if is_up() => next.set(Screen::Result),
        Screen::Result if is_up() => commands.queue(restart),
        _ => {}
    }
}
