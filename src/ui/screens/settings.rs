//! Sound, look and accessibility. Each change is saved as it is made.

use super::prelude::*;
use crate::{
    input::{Action, UnclaimedInput},
    platform::{CAN_RUMBLE, Request, can_fill_screen},
    session::events::ApplyTheme,
    storage::{Catalog, EditSettings, Settings, Stored},
};

const PERCENT_STEP: u32 = 10;
const MOTIONS: [(Option<bool>, &str); 3] =
    [(None, "As system"), (Some(true), "On"), (Some(false), "Off")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Describe(Menu::Settings), describe).add_observer(mute_on_its_key);
}

fn describe(settings: Res<Stored<Settings>>, catalog: Res<Catalog>, mut page: ResMut<Page>) {
    let motion =
        MOTIONS.iter().position(|&(value, _)| value == settings.reduced_motion).unwrap_or(0);
    let items = [
        Some(percentage("Sound", &settings, 0, |settings| &mut settings.sound_percent)),
        Some(percentage("Music", &settings, 0, |settings| &mut settings.music_percent)),
        Some(switch("Mute", &settings, |settings| &mut settings.muted)),
        can_fill_screen()
            .then(|| switch("Fullscreen", &settings, |settings| &mut settings.fullscreen)),
        Some(theme_item(&settings, &catalog)),
        Some(Item::choice("Reduced motion", MOTIONS[motion].1, move |commands, by| {
            let (next, _) = MOTIONS[cycle(motion, by, MOTIONS.len())];
            commands.trigger(EditSettings::new(move |settings| settings.reduced_motion = next));
        })),
        Some(
            percentage("Game speed", &settings, Settings::SLOWEST_PERCENT, |own| {
                &mut own.speed_percent
            })
            .note("Has its own records"),
        ),
        Some(
            switch("Two buttons", &settings, |own| &mut own.two_buttons)
                .note("Turn left, turn right"),
        ),
        Some(switch("Screen arrows", &settings, |settings| &mut settings.arrows)),
        CAN_RUMBLE.then(|| switch("Rumble", &settings, |settings| &mut settings.rumble)),
        Some(Item::link("Keys and buttons", Menu::Controls)),
        Some(Item::event("Export", Request::Export).value("Everything, as one file")),
        Some(Item::event("Import", Request::Import).value("Adds to your records")),
    ];
    *page = Page { items: items.into_iter().flatten().collect(), ..Page::list("Settings", 0.84) };
}

fn switch(label: &str, settings: &Settings, field: fn(&mut Settings) -> &mut bool) -> Item {
    let is_on = *field(&mut settings.clone());
    Item::choice(label, if is_on { "On" } else { "Off" }, move |commands, _| {
        commands.trigger(EditSettings::new(move |settings| *field(settings) = !is_on))
    })
}

fn percentage(
    label: &str,
    settings: &Settings,
    least: u32,
    field: fn(&mut Settings) -> &mut u32,
) -> Item {
    let now = (*field(&mut settings.clone())).clamp(least, 100);
    Item::choice(label, format!("{now}%"), move |commands, by| {
        let next = match by {
            0 if now == 100 => least,
            0.. => (now + PERCENT_STEP).min(100),
            _ => now.saturating_sub(PERCENT_STEP).max(least),
        };
        commands.trigger(EditSettings::new(move |settings| *field(settings) = next));
    })
}

fn theme_item(settings: &Settings, catalog: &Catalog) -> Item {
    let mut names = vec![None];
    for name in catalog.themes.iter().map(|listing| Some(listing.id.clone())) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    let at = names.iter().position(|name| *name == settings.theme).unwrap_or(0);
    let value = settings
        .theme
        .as_deref()
        .map_or("Mode's own".into(), |name| clip(&wording::capitalised(name), 12));
    Item::choice("Theme", value, move |commands, by| {
        let next = names[cycle(at, by, names.len())].clone();
        commands.trigger(EditSettings::new(move |settings| settings.theme.clone_from(&next)));
        commands.trigger(ApplyTheme);
    })
}

fn mute_on_its_key(
    input: On<UnclaimedInput>,
    mut settings: ResMut<Stored<Settings>>,
    mut commands: Commands,
) {
    if input.action == Some(Action::Mute) && !input.repeat {
        let muted = !settings.muted;
        settings.edit(move |settings| settings.muted = muted);
        commands.notify(if muted { "Sound off" } else { "Sound on" });
    }
}
