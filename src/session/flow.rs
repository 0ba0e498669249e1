//! Moves a run through its phases: from ready, through play and pause, to its result.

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

/// The number from which a countdown starts.
const BEATS: u32 = 3;
/// How long each number of the countdown shows before a new run.
const OPENING_BEAT: Duration = Duration::from_millis(600);
/// How long each number of the countdown shows after a pause.
const RESUMING_BEAT: Duration = Duration::from_millis(350);
/// How long the end of a run is shown before its result. Keys mashed at the moment of death would
/// otherwise choose something in the result's menu.
const FINISH_HOLD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PhaseTimer>()
        .add_observer(resume)
        .add_observer(pause)
        .add_observer(answer_shortcuts.run_if(in_state(Steering)))
        .add_observer(restart_when_ended)
        .add_observer(stay_on_result::<Input>)
        .add_observer(stay_on_result::<Gesture>)
        .add_systems(
            PreUpdate,
            request_pause
                .run_if(on_message::<PlayerLeft>)
                .after(Reading::Devices)
                .before(Reading::Respond),
        )
        .add_systems(
            Update,
            advance_phase
                .run_if(in_state(Screen::Run))
                .run_if(is_clock_free),
        );
    for phase in [Phase::Countdown, Phase::Finish, Phase::Result] {
        app.add_systems(OnEnter(phase), start_timer);
    }
}

/// The time left in a phase that ends by itself.
#[derive(Resource, Default)]
pub(crate) struct PhaseTimer(Option<Timer>);

impl PhaseTimer {
    /// Returns the number that the countdown is at, if one is showing.
    pub fn beat(&self, showing: &Showing) -> Option<u32> {
        if !showing.is(Phase::Countdown) {
            return None;
        }
        let beats_left = self.0.as_ref()?.fraction_remaining() * BEATS as f32;
        Some(beats_left.ceil().max(1.0) as u32)
    }

    /// Lets time pass, and returns whether that has used up the timer.
    fn runs_out_after(&mut self, delta: Duration) -> bool {
        match &mut self.0 {
            Some(timer) => timer.tick(delta).just_finished(),
            None => false,
        }
    }
}

/// Sets the timer for the phase that has just been entered.
fn start_timer(
    phase: Res<State<Phase>>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut timer: ResMut<PhaseTimer>,
) {
    let length = match phase.get() {
        Phase::Countdown if run.tick() == 0 => Some(BEATS * OPENING_BEAT),
        Phase::Countdown => Some(BEATS * RESUMING_BEAT),
        Phase::Finish => Some(FINISH_HOLD),
        // A result ends by itself only in a mode that restarts by itself.
        _ => mode
            .play
            .restart_ms
            .map(|millis| Duration::from_millis(millis.into())),
    };
    timer.0 = length.map(|length| Timer::new(length, TimerMode::Once));
}

/// Goes to the screen and the phase in which the run starts or carries on.
fn resume(
    _: On<Resume>,
    session: Res<Session>,
    run: Res<Run>,
    mode: Res<Mode>,
    mut commands: Commands,
) {
    match session.kind.screen() {
        Screen::Menus => {}
        Screen::Viewer => commands.trigger(Navigate::Viewer(ViewerPhase::Watching)),
        Screen::Run => commands.trigger(Navigate::Run(phase_to_resume(&session, &run, &mode))),
    }
}

fn phase_to_resume(session: &Session, run: &Run, mode: &Mode) -> Phase {
    let has_begun = run.tick() > 0;
    let waits_for_press = mode.play.wait_for_input || mode.play.turns;
    // The other devices have played on meanwhile, so there is no time for a countdown.
    let rejoins_round = has_begun && session.kind.is_shared();

    if !run.is_playing() {
        Phase::Result
    } else if !has_begun && waits_for_press {
        Phase::Ready
    } else if mode.play.turns || rejoins_round {
        Phase::Playing
    } else {
        Phase::Countdown
    }
}

/// Pauses when the window loses the focus or is hidden.
fn request_pause(mut commands: Commands) {
    commands.trigger(Pause);
}

/// Answers [`Pause`]. A run that is shared with other devices cannot be paused.
fn pause(_: On<Pause>, session: Res<Session>, mut commands: Commands) {
    if session.kind.is_shared() {
        return;
    }
    // An input of this frame may have started the run, so pending changes of state are made first.
    commands.run_schedule(StateTransition);
    commands.run_system_cached(pause_what_is_showing);
}

/// Pauses a run that is under way, or holds the viewer.
fn pause_what_is_showing(
    showing: Showing,
    run: Res<Run>,
    mut clock: ResMut<Clock>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    let is_under_way = matches!(showing.phase(), Some(Phase::Countdown | Phase::Playing));
    if is_under_way && run.is_playing() {
        next_phase.set(Phase::Paused);
    }
    if showing.is_watching() {
        clock.held = true;
    }
}

/// Answers the keys that pause, restart or end a run while it is played.
fn answer_shortcuts(
    input: On<UnclaimedInput>,
    session: Res<Session>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    if input.repeat || !run.is_playing() {
        return;
    }
    match input.action {
        Some(Action::Pause | Action::Back) => commands.trigger(Navigate::Run(Phase::Paused)),
        Some(Action::Restart) if !session.kind.is_match() => commands.trigger(Restart),
        Some(Action::Confirm) if mode.play.confirm_ends && run.tick() > 0 => {
            commands.queue(end_run);
        }
        _ => {}
    }
}

/// Answers Restart between the end of a run and its result. Other keys are ignored then, since they
/// may be mashed, but a player presses Restart on purpose, and often at once.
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

/// Cancels the result's automatic restart at any input, since someone is using its menu.
fn stay_on_result<E: Event>(_: On<E>, showing: Showing, mut timer: ResMut<PhaseTimer>) {
    if showing.is(Phase::Result) {
        timer.0 = None;
    }
}

/// A run condition: the inspector is not holding the run. While it is, no result covers the board.
fn is_clock_free(clock: Res<Clock>) -> bool {
    !clock.held
}

/// Goes to the next phase when the run has ended, or when the phase's timer has run out.
fn advance_phase(
    phase: Res<State<Phase>>,
    run: Res<Run>,
    time: Res<Time>,
    mut timer: ResMut<PhaseTimer>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    let delta = time.delta();
    match phase.get() {
        Phase::Ready | Phase::Countdown | Phase::Playing | Phase::Paused if !run.is_playing() => {
            next_phase.set(Phase::Finish);
        }
        Phase::Countdown if timer.runs_out_after(delta) => next_phase.set(Phase::Playing),
        Phase::Finish if timer.runs_out_after(delta) => next_phase.set(Phase::Result),
        Phase::Result if timer.runs_out_after(delta) => commands.trigger(Restart),
        _ => {}
    }
}
