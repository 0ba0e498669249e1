//! A line of text that is typed, or spelt with letters on the screen for a pad or a finger.

use coil_rules::localization::Locale;

use super::prelude::*;
use crate::input::{Gesture, TextEntry};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_observer(edit.run_if(resource_exists::<TextEntry>));
}

#[derive(Resource, Default)]
pub(super) struct Typed {
    pub text: String,
    /// Until then, a letter replaces the whole of the old text.
    pub is_edited: bool,
    /// Whether the player has chosen Done. Back keeps the old text.
    pub is_done: bool,
    longest: usize,
    /// If there are any, only these capitals are taken.
    only: &'static str,
}

/// Until [`stop_typing`].
pub(super) fn start_typing(
    commands: &mut Commands,
    text: String,
    longest: usize,
    only: &'static str,
) {
    commands.insert_resource(Typed {
        text,
        is_edited: false,
        is_done: false,
        longest,
        only,
    });
    commands.insert_resource(TextEntry);
}

pub(super) fn stop_typing(mut commands: Commands) {
    commands.remove_resource::<TextEntry>();
}

fn edit(gesture: On<Gesture>, mut typed: ResMut<Typed>) {
    match *gesture {
        Gesture::Type(letter) => {
            let letter = if typed.only.is_empty() {
                letter
            } else {
                letter.to_ascii_uppercase()
            };
            if !typed.is_edited {
                typed.text.clear();
            }
            if typed.text.chars().count() < typed.longest
                && (typed.only.is_empty() || typed.only.contains(letter))
            {
                typed.text.push(letter);
            }
        }
        Gesture::Erase => _ = typed.text.pop(),
        _ => return,
    }
    typed.is_edited = true;
}

/// The pills, Erase, and a key for each letter.
pub(super) fn keyboard(pills: [Item; 2], letters: impl Iterator<Item = char>) -> Vec<Item> {
    let key = |letter: char| {
        Item::event(verbatim(letter), Gesture::Type(letter))
            .id(letter.to_lowercase())
            .kind(ItemKind::Key)
    };
    let pills = pills
        .into_iter()
        .chain([Item::event("level-name.erase", Gesture::Erase)]);
    pills
        .map(|item| item.kind(ItemKind::Pill))
        .chain(letters.map(key))
        .collect()
}

impl Typed {
    /// `purpose` is read out.
    pub fn page_for_name(&self, purpose: &'static str, locale: &Locale) -> Page {
        let is_first = !self.is_edited || self.text.is_empty();
        let letters = locale.say(&"level-name.letters".into());
        let cased = |letter: char| {
            letter
                .to_uppercase()
                .next()
                .filter(|_| is_first)
                .unwrap_or(letter)
        };
        let pills = [
            Item::action("level-name.done", |commands| {
                commands.run_system_cached(|mut typed: ResMut<Typed>| typed.is_done = true);
                commands.trigger(Navigate::Back);
            }),
            Item::event("key.Space", Gesture::Type(' ')),
        ];
        Page {
            items: keyboard(pills, letters.chars().map(cased)),
            announcement: purpose.into(),
            ..Page::new(verbatim(format!("{}_", self.text)), 0.8)
        }
    }
}
