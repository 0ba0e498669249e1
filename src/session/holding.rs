//! Holds a player's button for as long as they hold Confirm, or the way that they already go.
//!
//! A key that has turned the snake does not count. Many players leave a finger on it, and would
//! dash their length away without meaning to.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Hold, Holding, Run},
    mode::Mode,
    pilot::Pilots,
    replay::AnyPress,
};

use super::{Session, events::SharedPress, steering::SeatedSnakes};
use crate::{
    input::{Action, Control, HeldControls, Input, Reading},
    screen::Steering,
    storage::{Settings, Stored},
};

/// A press of the way that the snake goes is a tap unless it lasts this long.
const STRAIGHT_ON_DELAY: Duration = Duration::from_millis(120);
/// Two buttons have no straight on, so there a turn counts once it has been held for this long.
const TURN_DELAY: Duration = Duration::from_millis(350);
/// The buttons of a pad that dash beside Confirm, unless the player has given them another use.
const TRIGGERS: [GamepadButton; 4] = [
    GamepadButton::LeftTrigger,
    GamepadButton::LeftTrigger2,
    GamepadButton::RightTrigger,
    GamepadButton::RightTrigger2,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grips>()
        .add_observer(take_grip.run_if(in_state(Steering).and_then(has_button)))
        .add_systems(OnExit(Steering), let_go_of_all)
        .add_systems(
            PreUpdate,
            hold_buttons.after(Reading::Respond).run_if(has_button),
        );
}

/// A run condition: the mode has a twist that gives players a button.
fn has_button(buttons: Query<(), With<Holding>>) -> bool {
    !buttons.is_empty()
}

/// The controls that are down, and that hold a player's button or soon will.
#[derive(Resource, Default)]
struct Grips(Vec<Grip>);

struct Grip {
    player: usize,
    input: Input,
    /// The real time from which it counts.
    counts_from: Duration,
}

impl Grips {
    /// The grips that hold this player's button now.
    fn of(&self, player: usize, now: Duration) -> impl Iterator<Item = &Grip> {
        self.0
            .iter()
            .filter(move |grip| grip.player == player && grip.counts_from <= now)
    }
}

/// Notes an input that may hold its player's button.
fn take_grip(
    input: On<Input>,
    snakes: SeatedSnakes,
    settings: Res<Stored<Settings>>,
    mode: Res<Mode>,
    run: Res<Run>,
    time: Res<Time<Real>>,
    mut grips: ResMut<Grips>,
) {
    if input.repeat {
        return;
    }
    let now = time.elapsed();
    let (player, delay) = if let Some((head, pressed)) = snakes.steered_by(*input) {
        let player = head.player();
        let is_relative = settings.two_buttons && input.control != Control::Swipe;
        // A stick or a finger that starts the run stays down in order to steer.
        let is_continuous = matches!(input.control, Control::Stick(_) | Control::Swipe);
        let mut holding = grips.of(player, now);

        if holding.any(|grip| grip.input.direction().is_some()) {
            // A dash that a direction holds goes on round a corner.
            (player, Duration::ZERO)
        } else if is_continuous && (is_relative || run.tick() == 0) {
            return;
        } else if is_relative {
            (player, TURN_DELAY)
        } else if pressed == head.intent() {
            (player, STRAIGHT_ON_DELAY)
        } else {
            return;
        }
    } else if is_dash_button(*input, &mode)
        && let Some(player) = snakes.owner_of(input.control)
    {
        (player, Duration::ZERO)
    } else {
        return;
    };

    grips.0.push(Grip {
        player,
        input: *input,
        counts_from: now + delay,
    });
}

fn is_dash_button(input: Input, mode: &Mode) -> bool {
    match (input.action, input.control) {
        (Some(Action::Confirm), _) => !mode.play.confirm_ends,
        (None, Control::PadButton(_, button)) => TRIGGERS.contains(&button),
        _ => false,
    }
}

fn let_go_of_all(mut grips: ResMut<Grips>) {
    grips.0.clear();
}

/// Puts each person's button down or lets it go, wherever the run has it otherwise than they do.
fn hold_buttons(
    heads: Query<(&Head, &Holding)>,
    controls: HeldControls,
    session: Res<Session>,
    pilots: Res<Pilots>,
    steering: Option<Res<State<Steering>>>,
    time: Res<Time<Real>>,
    mut grips: ResMut<Grips>,
    mut commands: Commands,
) {
    grips.0.retain(|grip| controls.is_held(grip.input));
    // An online round goes on behind a menu, so there a button has to come up even then.
    let is_shared = session.kind.is_shared();
    if steering.is_none() && !is_shared {
        return;
    }

    for (head, holding) in &heads {
        let player = head.player();
        if !head.is_main() || !head.is_alive() || !session.is_local(player) {
            continue;
        }
        let is_gripped = grips.of(player, time.elapsed()).next().is_some();
        let is_down = is_gripped && !pilots.steers(player);
        if is_down == holding.0 {
            continue;
        }
        let hold = Hold { player, is_down };
        if is_shared {
            commands.trigger(SharedPress(AnyPress::Button(hold)));
        } else {
            commands.trigger(hold);
        }
    }
}
