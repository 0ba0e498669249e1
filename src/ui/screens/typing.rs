//! The page on which one line of text is entered, with letters to pick for a pad or a pointer.

use bevy::ecs::system::SystemParam;
use coil_rules::localization::Locale;

use super::prelude::*;
use crate::{
    input::{FinishTyping, Gesture, LastDevice, TextEntry, TextKind, Typed},
    platform::Request,
};

/// How many characters from the end of a long address the heading shows.
const LONGEST_SHOWN_ADDRESS: usize = 22;
const ADDRESS_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz1234567890.-:/";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_when_done.run_if(resource_exists::<TextEntry>))
        .add_systems(
            Update,
            place_input_method.run_if(resource_exists::<TextEntry>),
        );
}

/// Lets keys steer and move through menus again.
pub(super) fn stop_typing(mut commands: Commands) {
    commands.remove_resource::<TextEntry>();
}

/// Closes the page of a name. Other kinds of text are checked first, by their own menus.
fn close_when_done(_: On<FinishTyping>, mut typed: ResMut<Typed>, mut commands: Commands) {
    if typed.kind == TextKind::Name {
        typed.is_done = true;
        commands.trigger(Navigate::Back);
    }
}

/// Has an input method show its choices under the text, which is the page's heading.
fn place_input_method(
    nodes: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
    mut window: Single<&mut Window>,
) {
    for (name, node, transform) in &nodes {
        if name.as_str() != "Heading" {
            continue;
        }
        let lower_left = transform.translation + node.size() * Vec2::new(-0.5, 0.5);
        let position = lower_left / window.scale_factor();
        if window.ime_position != position {
            window.ime_position = position;
        }
    }
}

/// The resources that a page for typing is made from.
#[derive(SystemParam)]
pub(super) struct Typing<'w> {
    pub typed: Res<'w, Typed>,
    device: Res<'w, LastDevice>,
    locale: Res<'w, Locale>,
}

impl Typing<'_> {
    /// Describes the page, with this item in the place of Done.
    pub fn page(&self, done: Item) -> Page {
        let mut items = vec![done.kind(ItemKind::Pill)];
        // The web page has a text field for every device but a pad.
        let has_field = cfg!(target_arch = "wasm32") && !matches!(*self.device, LastDevice::Pad(_));
        let second = match self.typed.kind {
            TextKind::Name if has_field => None,
            TextKind::Name => Some(Item::event("key.Space", Gesture::Type(' '))),
            TextKind::Address if cfg!(target_arch = "wasm32") => None,
            TextKind::Code(_) | TextKind::Address => {
                Some(Item::event("join-room.paste", Request::Paste))
            }
        };
        items.extend(second.map(|item| item.kind(ItemKind::Pill)));
        let mut page = Page::new(verbatim(self.shown_text() + "_"), 0.8);
        if has_field {
            // The field shows the label itself.
            page.announcement = self.typed.label.clone();
        } else {
            items.extend(self.letter_items());
            page.lines.push(self.typed.label.clone());
        }
        Page { items, ..page }
    }

    fn shown_text(&self) -> String {
        let Typed {
            text, composing, ..
        } = &*self.typed;
        let length = text.chars().count();
        match self.typed.kind {
            // The old name is about to be replaced by what is being composed.
            TextKind::Name if !self.typed.is_edited && !composing.is_empty() => composing.clone(),
            TextKind::Address if length > LONGEST_SHOWN_ADDRESS => {
                let end: String = text.chars().skip(length - LONGEST_SHOWN_ADDRESS).collect();
                format!("…{end}")
            }
            _ => format!("{text}{composing}"),
        }
    }

    /// Makes the keyboard on the screen: Erase, and a key for each letter.
    fn letter_items(&self) -> Vec<Item> {
        let letters = match self.typed.kind {
            TextKind::Name => self.locale.say(&"level-name.letters".into()),
            TextKind::Code(allowed) => allowed.into(),
            TextKind::Address => ADDRESS_LETTERS.into(),
        };
        let is_first_letter = !self.typed.is_edited || self.typed.text.is_empty();
        let starts_name = self.typed.kind == TextKind::Name && is_first_letter;

        let mut items = vec![Item::event("level-name.erase", Gesture::Erase).kind(ItemKind::Pill)];
        for mut letter in letters.chars() {
            // A letter such as ß has no capital of one letter.
            if starts_name && letter.to_uppercase().len() == 1 {
                letter = letter.to_uppercase().next().unwrap_or(letter);
            }
            let key = Item::event(verbatim(letter), Gesture::Type(letter));
            items.push(
                key.id(letter.to_lowercase())
                    .kind(ItemKind::Key(verbatim(letter))),
            );
        }
        items
    }
}

/// Describes the page for any text that needs no more than Done.
pub(super) fn describe_typing(typing: Typing) -> Page {
    typing.page(Item::event("level-name.done", FinishTyping))
}
