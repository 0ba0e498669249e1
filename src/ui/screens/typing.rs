//! Entering one line of text: on a keyboard, or with letters on the screen for a pad or a finger.

use coil_rules::localization::Locale;

use super::prelude::*;
use crate::input::{Gesture, TextEntry};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_observer(edit.run_if(resource_exists::<TextEntry>));
}

/// The text that is being entered.
#[derive(Resource, Default)]
pub(super) struct Typed {
    pub text: String,
    /// Whether the player has changed the text. Until then, a letter replaces all of the old text.
    pub is_edited: bool,
    /// Whether the player has chosen Done. Back keeps the old text.
    pub is_done: bool,
    /// The most characters that the text may have.
    longest: usize,
    /// The capitals that may be typed. If this is empty, any character may.
    allowed: &'static str,
}

/// Makes keys type text instead of steering, until [`stop_typing`].
pub(super) fn start_typing(
    commands: &mut Commands,
    text: String,
    longest: usize,
    allowed: &'static str,
) {
    commands.insert_resource(Typed {
        text,
        is_edited: false,
        is_done: false,
        longest,
        allowed,
    });
    commands.insert_resource(TextEntry);
}

/// Lets keys steer and move through menus again.
pub(super) fn stop_typing(mut commands: Commands) {
    commands.remove_resource::<TextEntry>();
}

/// Applies each letter that is typed or erased, whether on a real keyboard or on the screen's.
fn edit(gesture: On<Gesture>, mut typed: ResMut<Typed>) {
    match *gesture {
        Gesture::Type(letter) => typed.add(letter),
        Gesture::Erase => typed.erase(),
        _ => {}
    }
}

/// Makes the keyboard on the screen: the two given pills, Erase, and a key for each letter.
pub(super) fn keyboard(pills: [Item; 2], letters: impl Iterator<Item = char>) -> Vec<Item> {
    let mut items = Vec::new();
    for pill in pills {
        items.push(pill.kind(ItemKind::Pill));
    }
    items.push(Item::event("level-name.erase", Gesture::Erase).kind(ItemKind::Pill));
    for letter in letters {
        let key = Item::event(verbatim(letter), Gesture::Type(letter));
        items.push(key.id(letter.to_lowercase()).kind(ItemKind::Key));
    }
    items
}

impl Typed {
    /// Adds a letter, if it is allowed and there is room for it.
    fn add(&mut self, mut letter: char) {
        if !self.is_edited {
            self.text.clear();
        }
        self.is_edited = true;

        if !self.allowed.is_empty() {
            letter = letter.to_ascii_uppercase();
            if !self.allowed.contains(letter) {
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

    /// Describes the page on which a name is entered. A screen reader says the message `purpose`.
    pub fn page_for_name(&self, purpose: &'static str, locale: &Locale) -> Page {
        let mut letters: Vec<char> = locale.say(&"level-name.letters".into()).chars().collect();
        // A name starts with a capital.
        let is_first_letter = !self.is_edited || self.text.is_empty();
        if is_first_letter {
            for letter in &mut letters {
                *letter = letter.to_uppercase().next().unwrap_or(*letter);
            }
        }

        let done = Item::action("level-name.done", |commands| {
            commands.run_system_cached(|mut typed: ResMut<Typed>| typed.is_done = true);
            commands.trigger(Navigate::Back);
        });
        let space = Item::event("key.Space", Gesture::Type(' '));
        Page {
            items: keyboard([done, space], letters.into_iter()),
            announcement: purpose.into(),
            ..Page::new(verbatim(format!("{}_", self.text)), 0.8)
        }
    }
}
