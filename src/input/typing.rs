//! One line of text that is being entered: by keys, by an input method, by the letters on the
//! screen, or in a field of the web page.

use bevy::prelude::*;
use coil_rules::localization::Phrase;

use super::{Gesture, InputQueue, Reading, keyboard::read_keys};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_observer(edit.run_if(resource_exists::<TextEntry>))
        .add_systems(
            PreUpdate,
            read_input_method.in_set(Reading::Devices).after(read_keys),
        )
        .add_systems(PostUpdate, allow_input_method);
}

/// While this resource exists, the keys that type something do only that.
#[derive(Resource)]
pub(crate) struct TextEntry;

/// The player has chosen Done.
#[derive(Event, Clone, Copy)]
pub(crate) struct FinishTyping;

/// What a text is, which decides the keyboard that it gets.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(not(feature = "online"), expect(dead_code))]
pub(crate) enum TextKind {
    /// Words in any script.
    #[default]
    Name,
    /// Capitals from among these.
    Code(&'static str),
    /// An address on the network.
    Address,
}

/// The text that is being entered, or that was entered last.
#[derive(Resource, Default)]
pub(crate) struct Typed {
    /// What is asked for.
    pub label: Phrase,
    pub kind: TextKind,
    /// The most characters that the text may have.
    pub longest: usize,
    pub text: String,
    /// What an input method shows after the text, until the player has chosen its characters.
    pub composing: String,
    /// Whether the player has changed the text. Until then, a letter replaces all of an old name.
    pub is_edited: bool,
    /// Whether the player has chosen Done. Back keeps the old text.
    pub is_done: bool,
}

impl Typed {
    pub fn new(label: impl Into<Phrase>, kind: TextKind, text: &str, longest: usize) -> Self {
        Self {
            label: label.into(),
            kind,
            longest,
            text: text.chars().take(longest).collect(),
            ..default()
        }
    }

    /// Makes keys type this text instead of steering, until [`TextEntry`] is removed.
    pub fn start(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.insert_resource(TextEntry);
    }

    /// Puts as much of this text as is allowed in the place of the old one.
    pub fn replace(&mut self, text: &str) {
        self.text.clear();
        self.is_edited = true;
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            self.add(letter);
        }
    }

    /// Adds a letter, if it is allowed and there is room for it.
    fn add(&mut self, mut letter: char) {
        if !self.is_edited && self.kind == TextKind::Name {
            self.text.clear();
        }
        self.is_edited = true;

        if let TextKind::Code(allowed) = self.kind {
            letter = letter.to_ascii_uppercase();
            if !allowed.contains(letter) {
                return;
            }
        }
        if self.text.chars().count() < self.longest {
            self.text.push(letter);
        }
    }

    fn erase(&mut self) {
        self.text.pop();
        self.is_edited = true;
    }
}

/// Applies each letter that is typed or erased, wherever it comes from.
fn edit(gesture: On<Gesture>, mut typed: ResMut<Typed>) {
    match *gesture {
        Gesture::Type(letter) => typed.add(letter),
        Gesture::Erase => typed.erase(),
        _ => {}
    }
}

/// Switches the system's input method on while a name is typed. At any other time it would swallow
/// the keys that steer.
fn allow_input_method(
    entry: Option<Res<TextEntry>>,
    typed: Res<Typed>,
    mut window: Single<&mut Window>,
) {
    let is_wanted = entry.is_some() && typed.kind == TextKind::Name;
    if window.ime_enabled != is_wanted {
        window.ime_enabled = is_wanted;
    }
}

/// Reads the input method, with which Chinese and Japanese are typed.
fn read_input_method(
    mut messages: MessageReader<Ime>,
    mut typed: ResMut<Typed>,
    mut queue: ResMut<InputQueue>,
) {
    for message in messages.read() {
        match message {
            Ime::Preedit { value, .. } => typed.composing.clone_from(value),
            Ime::Commit { value, .. } => {
                typed.composing.clear();
                for letter in value.chars().filter(|letter| !letter.is_control()) {
                    queue.push_gesture(Gesture::Type(letter));
                }
            }
            Ime::Enabled { .. } | Ime::Disabled { .. } => {}
        }
    }
}
