//! Sound, look and accessibility. Each change is saved as it is made.

use bevy::prelude::*;

use super::Listening;
use crate::{
    audio::CAN_RUMBLE,
    input::{Action, Input},
    notice::notify,
    platform::{Request, can_fill_screen},
    session::{Screen, Session, backup, dress},
    storage::{Catalog, Settings, Stored},
    ui::{
        menu::{Item, Menu, cycle},
        wording,
    },
};

const PERCENT_STEP: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mute_on_its_key);
}

pub(super) fn menu(world: &World) -> Menu {
    let settings = world.resource::<Stored<Settings>>();
    let theme = settings
        .theme
        .as_deref()
        .map_or("Mode's own".into(), |name| crate::keyfile::clip(&wording::capitalised(name), 12));
    let motion = [(None, "As system"), (Some(true), "On"), (Some(false), "Off")];
    let motion_at =
        motion.iter().position(|(value, _)| *value == settings.reduced_motion).unwrap_or(0);
    let mut items = vec![
        percentage("Sound", settings, 0, |settings| &mut settings.sound_percent),
        percentage("Music", settings, 0, |settings| &mut settings.music_percent),
        switch("Mute", settings, |settings| &mut settings.muted),
    ];
    items.extend(
        can_fill_screen()
            .then(|| switch("Fullscreen", settings, |settings| &mut settings.fullscreen)),
    );
    items.extend([
        Item::choice("Theme", theme, change_theme),
        Item::choice("Reduced motion", motion[motion_at].1, move |world, by| {
            edit(world, move |settings| {
                settings.reduced_motion = motion[cycle(motion_at, by, motion.len())].0
            });
        }),
        percentage("Game speed", settings, Settings::SLOWEST_PERCENT, |settings| {
            &mut settings.speed_percent
        })
        .note("Has its own records"),
        switch("Two buttons", settings, |settings| &mut settings.two_buttons)
            .note("Turn left, turn right"),
        switch("Screen arrows", settings, |settings| &mut settings.arrows),
    ]);
    items.extend(CAN_RUMBLE.then(|| switch("Rumble", settings, |settings| &mut settings.rumble)));
    items.extend([
        Item::link("Keys and buttons", Screen::Controls),
        Item::action("Export", export).value("Everything, as one file"),
        Item::action("Import", |world| world.trigger(Request::Import))
            .value("Adds to your records"),
    ]);
    let parent =
        if world.resource::<Session>().is_played() { Screen::Paused } else { Screen::Title };
    Menu { items, ..Menu::new("Settings", 0.84).back_to(parent) }
}

fn export(world: &mut World) {
    let (name, text) = backup::export(world);
    world.trigger(Request::Export { name, text });
}

fn edit(world: &mut World, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
    world.resource_mut::<Stored<Settings>>().edit(change);
}

fn switch(label: &str, settings: &Settings, field: fn(&mut Settings) -> &mut bool) -> Item {
    let is_on = *field(&mut settings.clone());
    Item::choice(label, if is_on { "On" } else { "Off" }, move |world, _| {
        edit(world, move |settings| *field(settings) = !is_on)
    })
}

fn percentage(
    label: &str,
    settings: &Settings,
    least: u32,
    field: fn(&mut Settings) -> &mut u32,
) -> Item {
    let now = (*field(&mut settings.clone())).clamp(least, 100);
    Item::choice(label, format!("{now}%"), move |world, by| {
        let next = match by {
            0 if now == 100 => least,
            0.. => (now + PERCENT_STEP).min(100),
            _ => now.saturating_sub(PERCENT_STEP).max(least),
        };
        edit(world, move |settings| *field(settings) = next);
    })
}

fn change_theme(world: &mut World, by: i32) {
    let mut names = vec![None];
    for (name, _) in &world.resource::<Catalog>().themes {
        if !names.contains(&Some(name.clone())) {
            names.push(Some(name.clone()));
        }
    }
    let at = names
        .iter()
        .position(|name| *name == world.resource::<Stored<Settings>>().theme)
        .unwrap_or(0);
    let next = names[cycle(at, by, names.len())].clone();
    edit(world, move |settings| settings.theme.clone_from(&next));
    dress(world);
}

fn mute_on_its_key(
    input: On<Input>,
    listening: Res<Listening>,
    settings: Res<Stored<Settings>>,
    mut commands: Commands,
) {
    if input.action == Some(Action::Mute) && !input.repeat && listening.0.is_none() {
        let muted = !settings.muted;
        commands.queue(move |world: &mut World| {
            edit(world, move |settings| settings.muted = muted);
            notify(world, if muted { "Sound off" } else { "Sound on" });
        });
    }
}
