//! Moves a run from ready through play and pause to its result.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{Run, end_run},
    mode::Mode,
};

use super::{Clock, Session, events::*};
use crate::{
    input::{Action, Gesture, Input, PlayerLeft, Reading, UnclaimedInput},
    screen::{Navigate, Phase, Screen, Showing, Steering, ViewerPhase},
};

const BEATS: u32 = 3;
const OPENING_BEAT: Duration = Duration::from_millis(600);
const RESUMING_BEAT: Duration = Duration::from_millis(350);
/// Long enough that keys mashed at the moment of death choose nothing.
const FINISH_HOLD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let pause_for_absence =
        (|mut commands: Commands| commands.trigger(Pause)).run_if(on_message::<PlayerLeft>);
    app.init_resource::<PhaseTimer>()
        .add_observer(resume)
        .add_observer(pause)
        .add_observer(answer_shortcuts.run_if(in_state(Steering)))
        .add_observer(restart_when_ended)
        .add_observer(stay_on_result::<Input>)
        .add_observer(stay_on_result::<Gesture>)
        .add_systems(
            PreUpdate,
            pause_for_absence
                .after(Reading::Devices)
                .before(Reading::Respond),
        )
        .add_systems(Update, move_on.run_if(in_state(Screen::Run)));
    for phase in [Phase::Countdown, Phase::Finish, Phase::Result] {
        app.add_systems(OnEnter(phase), start_timer);
    }
}

/// The time left in a phase that ends by itself.
#[derive(Resource, Default)]
pub(crate) struct PhaseTimer(Option<Timer>);

impl PhaseTimer {
    /// The number that the countdown is at, if one is showing.
    pub fn beat(&self, showing: &Showing) -> Option<u32> {
        let timer = self.0.as_ref().filter(|_| showing.is(Phase::Countdown))?;
        Some((timer.fraction_remaining() * BEATS as f32).ceil().max(1.0) as u32)
    }
}

fn start_timer(
    phase: Res<State<Phase>>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut timer: ResMut<PhaseTimer>,
) {
    let length = match phase.get() {
        Phase::Countdown => Some(
            BEATS
                * if run.tick() == 0 {
                    OPENING_BEAT
                } else {
                    RESUMING_BEAT
                },
        ),
        Phase::Finish => Some(FINISH_HOLD),
        _ => mode
            .play
            .restart_ms
            .map(|millis| Duration::from_millis(millis.into())),
    };
    timer.0 = length.map(|length| Timer::new(length, TimerMode::Once));
}

fn resume(
    _: On<Resume>,
    session: Res<Session>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    commands.trigger(match session.kind.screen() {
        Screen::Menus => return,
        Screen::Viewer => Navigate::Viewer(ViewerPhase::Watching),
        Screen::Run if !run.is_playing() => Navigate::Run(Phase::Result),
        Screen::Run if run.tick() == 0 && (mode.play.wait_for_input || mode.play.turns) => {
            Navigate::Run(Phase::Ready)
        }
        Screen::Run if mode.play.turns || (session.kind.is_shared() && run.tick() > 0) => {
            Navigate::Run(Phase::Playing)
        }
        Screen::Run => Navigate::Run(Phase::Countdown),
    });
}

fn pause(_: On<Pause>, session: Res<Session>, mut commands: Commands) {
    if session.kind.is_shared() {
        return;
    }
    // An input of this frame may have started the run.
    commands.run_schedule(StateTransition);
    commands.run_system_cached(
        |showing: Showing,
         run: Res<Run>,
         mut clock: ResMut<Clock>,
         mut next: ResMut<NextState<Phase>>| {
            if matches!(showing.phase(), Some(Phase::Countdown | Phase::Playing))
                && run.is_playing()
            {
                next.set(Phase::Paused);
            }
            clock.held |= showing.is_watching();
        },
    );
}

fn answer_shortcuts(
    input: On<UnclaimedInput>,
    (session, mode, run): (Res<Session>, Res<Mode>, Res<Run>),
    mut commands: Commands,
) {
    match input.action.filter(|_| !input.repeat && run.is_playing()) {
        Some(Action::Pause | Action::Back) => commands.trigger(Navigate::Run(Phase::Paused)),
        Some(Action::Restart) if !session.kind.is_match() => commands.trigger(Restart),
        Some(Action::Confirm) if mode.play.confirm_ends && run.tick() > 0 => {
            commands.queue(end_run)
        }
        _ => {}
    }
}

/// Until the result shows, keys that were mashed at the moment of death choose nothing. Restart is
/// none of those: a player presses it on purpose, and often at once.
fn restart_when_ended(
    input: On<UnclaimedInput>,
    showing: Showing,
    session: Res<Session>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let awaits_result = showing.is(Phase::Finish) || (showing.is_steering() && !run.is_playing());
    let is_restart = input.action == Some(Action::Restart) && !input.repeat;
    if awaits_result && is_restart && !session.kind.is_match() {
        commands.trigger(Restart);
    }
}

/// Someone who is using the result's menu does not want it to vanish.
fn stay_on_result<E: Event>(_: On<E>, showing: Showing, mut timer: ResMut<PhaseTimer>) {
    timer.0.take_if(|_| showing.is(Phase::Result));
}

fn move_on(
    (phase, run, time): (Res<State<Phase>>, Res<Run>, Res<Time>),
    mut timer: ResMut<PhaseTimer>,
    mut next: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let mut is_up = || {
        timer
            .0
            .as_mut()
            .is_some_and(|timer| timer.tick(time.delta()).just_finished())
    };
    match phase.get() {
        Phase::Ready | Phase::Countdown | Phase::Playing | Phase::Paused if !run.is_playing() => {
            next.set(Phase::Finish)
        }
        Phase::Countdown if is_up() => next.set(Phase::Playing),
        Phase::Finish if is_up() => next.set(Phase::Result),
        Phase::Result if is_up() => commands.trigger(Restart),
        _ => {}
    }
}
