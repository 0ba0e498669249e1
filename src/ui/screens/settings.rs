//! The settings menu: language, sound, look and accessibility. Each change is saved as it is made.

use coil_rules::catalog::Catalog;

use super::prelude::*;
use crate::{
    input::{Action, UnclaimedInput},
    language_choice::Languages,
    platform::{CAN_RUMBLE, Imports, Request, UndoImport, can_fill_screen},
    session::events::ApplyTheme,
    storage::{EditSettings, Records, Settings, Stored},
};

/// How much one step changes a volume or the game speed.
const PERCENT_STEP: u32 = 10;
/// The values of the setting for reduced motion, each with the id of its name.
const MOTIONS: [(Option<bool>, &str); 3] = [
    (None, "as-system"),
    (Some(true), "on"),
    (Some(false), "off"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Settings, describe)
        .add_observer(toggle_mute);
}

fn describe(
    settings: Res<Stored<Settings>>,
    catalog: Res<Catalog>,
    languages: Res<Languages>,
    imports: Res<Imports>,
    records: Res<Stored<Records>>,
) -> Page {
    let mut items = vec![
        // The language is first, where someone who cannot read the other items will find it.
        Item::link("language", Menu::Language).value(languages.wanted(&settings).own_name()),
        percentage("sound", &settings, 0, |own| &mut own.sound_percent),
        percentage("music", &settings, 0, |own| &mut own.music_percent),
        switch("mute", &settings, |own| &mut own.muted),
    ];
    if can_fill_screen() {
        items.push(switch("fullscreen", &settings, |own| &mut own.fullscreen));
    }

    let slowest = Settings::SLOWEST_PERCENT;
    items.extend([
        theme_item(&settings, &catalog),
        motion_item(&settings),
        percentage("game-speed", &settings, slowest, |own| {
            &mut own.speed_percent
        })
        .note("game-speed.note"),
        switch("two-buttons", &settings, |own| &mut own.two_buttons).note("two-buttons.note"),
        switch("screen-arrows", &settings, |own| &mut own.arrows),
        switch("show-splits", &settings, |own| &mut own.show_splits).note("show-splits.note"),
        switch("show-presses", &settings, |own| &mut own.show_presses),
    ]);
    if CAN_RUMBLE {
        items.push(switch("rumble", &settings, |own| &mut own.rumble));
    }

    items.extend([
        Item::link("controls", Menu::Controls),
        Item::event("export", Request::Export).value("export.value"),
        Item::event("import", Request::Import).value("import.value"),
    ]);
    if imports.can_be_undone(&records) {
        items.push(Item::event("undo-import", UndoImport));
    }
    Page {
        items,
        ..Page::list("settings", 0.84)
    }
}

/// A function that picks one field of the settings, so that an item can both read it and set it.
type Field<T> = fn(&mut Settings) -> &mut T;

/// Returns a field's value. It reads from a copy, since a [`Field`] needs mutable access.
fn read<T: Copy>(field: Field<T>, settings: &Settings) -> T {
    *field(&mut settings.clone())
}

/// Makes the item for a setting that is on or off.
fn switch(label: &'static str, settings: &Settings, field: Field<bool>) -> Item {
    let is_on = read(field, settings);
    let value = if is_on { "on" } else { "off" };
    Item::stepper(label, value, move |commands, _| {
        commands.trigger(EditSettings::new(move |settings| *field(settings) = !is_on));
    })
}

/// Makes the item for a setting that goes from `least` to 100 percent.
fn percentage(label: &'static str, settings: &Settings, least: u32, field: Field<u32>) -> Item {
    let current = read(field, settings).clamp(least, 100);
    let value = phrase!("percent", number = current);
    Item::stepper(label, value, move |commands, by| {
        let next = if by < 0 {
            current.saturating_sub(PERCENT_STEP).max(least)
        } else if by == 0 && current == 100 {
            // Confirm steps up like Right, but it goes round, so that it can reach every value.
            least
        } else {
            (current + PERCENT_STEP).min(100)
        };
        commands.trigger(EditSettings::new(move |settings| *field(settings) = next));
    })
}

fn motion_item(settings: &Settings) -> Item {
    let index = MOTIONS
        .iter()
        .position(|&(value, _)| value == settings.reduced_motion)
        .unwrap_or(0);
    let (_, name) = MOTIONS[index];
    Item::stepper("reduced-motion", name, move |commands, by| {
        let (next, _) = MOTIONS[cycle(index, by, MOTIONS.len())];
        commands.trigger(EditSettings::new(move |settings| {
            settings.reduced_motion = next;
        }));
    })
}

fn theme_item(settings: &Settings, catalog: &Catalog) -> Item {
    // The first choice, `None`, lets each mode have its own theme.
    let mut choices = vec![None];
    for listing in &catalog.themes {
        let choice = Some(listing.id.clone());
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    let index = choices
        .iter()
        .position(|choice| *choice == settings.theme)
        .unwrap_or(0);

    let value = match &settings.theme {
        Some(name) => wording::name_of("theme", name),
        None => "theme.of-mode".into(),
    };
    Item::stepper("theme", value, move |commands, by| {
        let next = choices[cycle(index, by, choices.len())].clone();
        commands.trigger(EditSettings::new(move |settings| {
            settings.theme.clone_from(&next);
        }));
        commands.trigger(ApplyTheme);
    })
}

/// Answers the Mute key, on every screen.
fn toggle_mute(
    input: On<UnclaimedInput>,
    mut settings: ResMut<Stored<Settings>>,
    mut commands: Commands,
) {
    if input.action == Some(Action::Mute) && !input.repeat {
        let muted = !settings.muted;
        settings.edit(move |settings| settings.muted = muted);
        commands.notify(if muted { "sound.off" } else { "sound.on" });
    }
}
