//! How the game in play is steered, in the words and buttons that the other widgets show.

use bevy::prelude::*;
use coil_rules::{grid::Direction, localization::Phrase, mode::Mode};

use super::{Ui, widgets::Icon, wording};
use crate::{
    input::{Action, LastDevice},
    session::Session,
    storage::{Settings, Stored},
};

/// The four steering actions, in the order of W, A, S and D.
pub(super) const DIRECTIONS: &[Action] = &[Action::Up, Action::Left, Action::Down, Action::Right];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompts>()
        .add_systems(Update, prompt_for_snakes.in_set(Ui::Prompt));
}

/// What the hints, the banner and the buttons say about steering.
#[derive(Resource, Default)]
pub(super) struct Prompts {
    /// How to steer with keys or a pad.
    pub hint: Hint,
    /// How to steer with a finger or the mouse, unless the buttons say enough.
    pub pointer_hint: Option<PointerHint>,
    pub how_to_start: Phrase,
    /// The on-screen buttons, row by row. There may be none.
    pub buttons: Vec<Vec<ScreenButton>>,
    /// The buttons that undo and give a hint. They stand apart, so that a thumb does not slip onto
    /// them.
    pub helps: Vec<ScreenButton>,
    /// How many rules of twists and tiles the run explains before it starts.
    pub rule_count: usize,
    /// Whether holding Confirm dashes.
    pub has_dash_button: bool,
    /// The id of the message in which the result tells of a crash into something fixed.
    pub crash: &'static str,
}

/// Says what the keys or pad buttons for some actions do.
#[derive(Clone, Copy, Default)]
pub(super) struct Hint {
    pub actions: &'static [Action],
    /// The id of the message that says what they do.
    pub effect: &'static str,
}

impl Hint {
    pub fn new(actions: &'static [Action], effect: &'static str) -> Self {
        Self { actions, effect }
    }
}

/// Says what a gesture does. Each field is the id of a message.
#[derive(Clone, Copy)]
pub(super) struct PointerHint {
    /// The gesture's name on a touch screen.
    pub touch: &'static str,
    /// The gesture's name with a mouse.
    pub mouse: &'static str,
    pub effect: &'static str,
}

impl PointerHint {
    pub fn tap(effect: &'static str) -> Self {
        Self {
            touch: "gesture-tap",
            mouse: "gesture-click",
            effect,
        }
    }

    pub fn swipe(effect: &'static str) -> Self {
        Self {
            touch: "gesture-swipe",
            mouse: "gesture-drag",
            effect,
        }
    }

    pub fn drag(effect: &'static str) -> Self {
        Self {
            touch: "gesture-drag",
            mouse: "gesture-drag",
            effect,
        }
    }
}

/// An on-screen button: what it does, and what it shows.
#[derive(Clone, Copy)]
pub(super) struct ScreenButton {
    pub action: Action,
    pub face: Icon,
}

impl ScreenButton {
    pub fn new(action: Action, face: Icon) -> Self {
        Self { action, face }
    }

    fn arrow(direction: Direction) -> Self {
        Self::new(Action::from(direction), Icon::Chevron(direction))
    }
}

fn prompt_for_snakes(
    mode: Res<Mode>,
    session: Res<Session>,
    settings: Res<Stored<Settings>>,
    device: Res<LastDevice>,
    mut prompts: ResMut<Prompts>,
) {
    prompts.has_dash_button = mode.amendments().uses_button && !mode.play.confirm_ends;
    prompts.rule_count = wording::rules(&mode, &session.kind).len();
    prompts.helps = help_buttons(&mode);
    if !mode.has_snakes() {
        return;
    }

    // With the "two buttons" setting, left and right turn the snake from where it is heading.
    if settings.two_buttons {
        prompts.hint = Hint::new(&[Action::Left, Action::Right], "hint-turn");
        prompts.pointer_hint = Some(PointerHint::tap("hint-turn"));
    } else {
        prompts.hint = Hint::new(DIRECTIONS, "hint-steer");
        prompts.pointer_hint = Some(PointerHint::swipe("hint-steer"));
    }
    prompts.how_to_start = how_to_start(&mode, &settings, *device).into();
    prompts.buttons = steering_buttons(&mode, &settings, *device);
    prompts.crash = "story-wall";
}

/// The id of the message that says how to set the snake going.
fn how_to_start(mode: &Mode, settings: &Settings, device: LastDevice) -> &'static str {
    if mode.play.turns {
        return "start-by-turns";
    }
    if settings.two_buttons && device.is_pointer() {
        return "start-by-button";
    }
    match device {
        LastDevice::Touch => "start-by-swipe",
        LastDevice::Mouse => "start-by-drag",
        LastDevice::Keyboard | LastDevice::Pad(_) => "start-by-direction",
    }
}

fn steering_buttons(
    mode: &Mode,
    settings: &Settings,
    device: LastDevice,
) -> Vec<Vec<ScreenButton>> {
    // A finger or the mouse has no other way to turn with two buttons, or to undo a puzzle's turn.
    let are_needed = device.is_pointer() && (settings.two_buttons || mode.play.turns);
    let are_asked_for = mode.play.buttons || settings.arrows;
    if !are_needed && !are_asked_for {
        return Vec::new();
    }

    let up = ScreenButton::arrow(Direction::Up);
    let down = ScreenButton::arrow(Direction::Down);
    let left = ScreenButton::arrow(Direction::Left);
    let right = ScreenButton::arrow(Direction::Right);
    if mode.play.turns && settings.two_buttons {
        vec![vec![left, up, right]]
    } else if mode.play.turns {
        vec![vec![up], vec![left, down, right]]
    } else if settings.two_buttons {
        vec![vec![left, right]]
    } else {
        vec![vec![up], vec![left, right], vec![down]]
    }
}

fn help_buttons(mode: &Mode) -> Vec<ScreenButton> {
    let mut helps = Vec::new();
    if mode.play.turns {
        helps.push(ScreenButton::new(
            Action::Undo,
            Icon::Picture("editor/undo"),
        ));
    }
    if mode.is_puzzle() {
        helps.push(ScreenButton::new(Action::Hint, Icon::Picture("icons/hint")));
    }
    helps
}
