//! Language, sound, look and accessibility. Each change is saved as it is made.

use coil_rules::catalog::Catalog;

use super::prelude::*;
use crate::{
    input::{Action, UnclaimedInput},
    language_choice::Languages,
    platform::{CAN_RUMBLE, Imports, Request, UndoImport, can_fill_screen},
    session::events::ApplyTheme,
    storage::{EditSettings, Records, Settings, Stored},
};

const PERCENT_STEP: u32 = 10;
const MOTIONS: [(Option<bool>, &str); 3] = [
    (None, "as-system"),
    (Some(true), "on"),
    (Some(false), "off"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Settings, describe)
        .add_observer(mute_on_its_key);
}

fn describe(
    settings: Res<Stored<Settings>>,
    catalog: Res<Catalog>,
    languages: Res<Languages>,
    imports: Res<Imports>,
    records: Res<Stored<Records>>,
) -> Page {
    let motion = MOTIONS
        .iter()
        .position(|&(value, _)| value == settings.reduced_motion)
        .unwrap_or(0);
    let items = [
        // First, where someone who cannot read the others will find it.
        Some(Item::link("language", Menu::Language).value(languages.wanted(&settings).own_name())),
        Some(percentage("sound", &settings, 0, |settings| {
            &mut settings.sound_percent
        })),
        Some(percentage("music", &settings, 0, |settings| {
            &mut settings.music_percent
        })),
        Some(switch("mute", &settings, |settings| &mut settings.muted)),
        can_fill_screen()
            .then(|| switch("fullscreen", &settings, |settings| &mut settings.fullscreen)),
        Some(theme_item(&settings, &catalog)),
        Some(Item::stepper(
            "reduced-motion",
            MOTIONS[motion].1,
            move |commands, by| {
                let (next, _) = MOTIONS[cycle(motion, by, MOTIONS.len())];
                commands.trigger(EditSettings::new(move |settings| {
                    settings.reduced_motion = next
                }));
            },
        )),
        Some(
            percentage("game-speed", &settings, Settings::SLOWEST_PERCENT, |own| {
                &mut own.speed_percent
            })
            .note("game-speed.note"),
        ),
        Some(switch("two-buttons", &settings, |own| &mut own.two_buttons).note("two-buttons.note")),
        Some(switch("screen-arrows", &settings, |settings| {
            &mut settings.arrows
        })),
        Some(switch("show-splits", &settings, |own| &mut own.show_splits).note("show-splits.note")),
        Some(switch("show-presses", &settings, |own| {
            &mut own.show_presses
        })),
        CAN_RUMBLE.then(|| switch("rumble", &settings, |settings| &mut settings.rumble)),
        Some(Item::link("controls", Menu::Controls)),
        Some(Item::event("export", Request::Export).value("export.value")),
        Some(Item::event("import", Request::Import).value("import.value")),
        imports
            .can_be_undone(&records)
            .then(|| Item::event("undo-import", UndoImport)),
    ];
    Page {
        items: items.into_iter().flatten().collect(),
        ..Page::list("settings", 0.84)
    }
}

fn switch(label: &'static str, settings: &Settings, field: fn(&mut Settings) -> &mut bool) -> Item {
    let is_on = *field(&mut settings.clone());
    Item::stepper(
        label,
        if is_on { "on" } else { "off" },
        move |commands, _| {
            commands.trigger(EditSettings::new(move |settings| *field(settings) = !is_on))
        },
    )
}

fn percentage(
    label: &'static str,
    settings: &Settings,
    least: u32,
    field: fn(&mut Settings) -> &mut u32,
) -> Item {
    let now = (*field(&mut settings.clone())).clamp(least, 100);
    Item::stepper(
        label,
        phrase!("percent", number = now),
        move |commands, by| {
            let next = match by {
                0 if now == 100 => least,
                0.. => (now + PERCENT_STEP).min(100),
                _ => now.saturating_sub(PERCENT_STEP).max(least),
            };
            commands.trigger(EditSettings::new(move |settings| *field(settings) = next));
        },
    )
}

fn theme_item(settings: &Settings, catalog: &Catalog) -> Item {
    let mut names = vec![None];
    for name in catalog
        .themes
        .iter()
        .map(|listing| Some(listing.id.clone()))
    {
        names.extend((!names.contains(&name)).then_some(name));
    }
    let at = names
        .iter()
        .position(|name| *name == settings.theme)
        .unwrap_or(0);
    let value = settings
        .theme
        .as_deref()
        .map_or("theme.of-mode".into(), |name| {
            wording::name_of("theme", name)
        });
    Item::stepper("theme", value, move |commands, by| {
        let next = names[cycle(at, by, names.len())].clone();
        commands.trigger(EditSettings::new(move |settings| {
            settings.theme.clone_from(&next)
        }));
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
        commands.notify(if muted { "sound.off" } else { "sound.on" });
    }
}
