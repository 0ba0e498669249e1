//! The menu of one mode: play it, race it, watch it, and set the options that it offers.

use std::sync::Arc;

use coil_rules::{
    catalog::CUSTOM,
    mode::{Choices, Mode, Setup},
};

use super::{
    medal_words,
    option_words::{self, OptionWords, refusal},
    prelude::*,
};
use crate::{
    session::{
        PlayKind,
        events::Launch,
        kinds::{ShowBehindMenus, viewer::WatchSolution},
    },
    storage::{CatalogMut, Entry, Storage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Options, describe)
        .add_systems(OnExit(Menu::Options), cancel_delete);
}

/// The id of the mode that this menu is about.
#[derive(Resource, Clone)]
pub(super) struct ShownMode(pub String);

/// Exists while the player has chosen Delete once, and is asked whether they mean it.
#[derive(Resource)]
struct AskedToDelete;

fn cancel_delete(mut commands: Commands) {
    commands.remove_resource::<AskedToDelete>();
}

fn describe(facts: Facts, shown: Res<ShownMode>, asked: Option<Res<AskedToDelete>>) -> Page {
    let id = &shown.0;
    // `base` is the mode as its file has it, and `mode` is that with the player's choices.
    let Ok(base) = facts.catalog.setup(id) else {
        return Page::new("modes.gone", 0.3);
    };
    let stored_choices = facts.settings.choices.get(id).cloned().unwrap_or_default();
    let (choices, Setup { mode, .. }) = base.with_fitting(&stored_choices);
    let options = &base.mode.play.options;

    let mut items = vec![play_item(id, &mode, &facts)];
    for option in options {
        items.push(option_item(option, &base, &choices, &mode));
    }
    // Each set of options has its own best run, so the item that races it comes and goes.
    let mut spare_row = false;
    match facts.race_best(own_best(id, &mode, &facts)) {
        Some(race) => items.push(race.kind(ItemKind::Row)),
        None => spare_row = !options.is_empty(),
    }
    items.extend(watch_item(id, &mode));
    if !options.is_empty() {
        let reset = Item::action("reset-options", |commands| {
            commands.run_system_cached_with(store_choices, Choices::new());
        });
        items.push(reset.button("editor/undo"));
    }
    items.push(edit_copy(&mode).button("editor/pen"));
    if let Some(listing) = facts.catalog.find(id)
        && let Some(file) = listing.stored_file()
    {
        items.push(match asked {
            Some(_) => confirm_delete_item(file.to_owned()),
            None => delete_item(),
        });
    }

    Page {
        lines: vec![mode.description()],
        badges: medal_badges(&mode, &base.mode, &facts),
        items,
        spare_row,
        ..Page::new(mode.title(), 0.7)
    }
}

/// Returns the best run of a listed mode. Custom has none while its rules are another mode's.
pub(super) fn own_best<'a>(id: &str, mode: &Mode, facts: &'a Facts) -> Option<&'a Entry> {
    if id == CUSTOM && Mode::shipped_with_rules(mode.fingerprint()).is_some() {
        return None;
    }
    facts.best_of(mode)
}

/// Gives an item the best result and the medal of a listed mode, if it has any.
pub(super) fn with_best(item: Item, id: &str, mode: &Mode, facts: &Facts) -> Item {
    let best = own_best(id, mode, facts);
    let medal = facts.medal_of(mode);
    if id == CUSTOM && best.is_none() {
        return item;
    }
    item.value(wording::best(best, mode)).medal(medal)
}

fn play_item(id: &str, mode: &Mode, facts: &Facts) -> Item {
    let play = Item::event("play", Launch::listed(PlayKind::Solo, id, mode.clone()))
        .hero("icons/play")
        .on_focus(ShowBehindMenus(mode.clone(), Some(id.into())));
    with_best(play, id, mode, facts)
}

/// Makes the item that shows the mode's solution, or else the autopilot playing it.
fn watch_item(id: &str, mode: &Mode) -> Option<Item> {
    if mode.play.solution.is_some() {
        let watch = WatchSolution::from_menu(Launch::listed(PlayKind::Solo, id, mode.clone()));
        return Some(Item::event("watch-solution", watch).button("icons/hint"));
    }
    // In a turn-based mode the autopilot would make presses that are refused.
    if mode.play.turns {
        return None;
    }
    let launch = Launch::listed(PlayKind::Watch, id, mode.clone());
    Some(
        Item::event("modes.autopilot", launch)
            .id("watch")
            .button("icons/eye"),
    )
}

fn delete_item() -> Item {
    Item::action("delete-mode", |commands| {
        commands.insert_resource(AskedToDelete);
    })
}

fn confirm_delete_item(file: String) -> Item {
    let item = Item::action("delete-mode", move |commands| {
        commands.run_system_cached_with(delete, file.clone());
    });
    item.value("delete-mode.confirm")
}

/// Says what each medal asks for. If the chosen options leave the mode without its medals, it says
/// that in their place, so that the items below stay where they are.
fn medal_badges(chosen: &Mode, base: &Mode, facts: &Facts) -> Vec<(Picture, Phrase)> {
    if let Some(medals) = facts.catalog.medals(chosen.fingerprint(), &chosen.name()) {
        medal_words::marks(&medals, facts.medal_of(chosen))
    } else if base.medals().is_some() {
        vec![(Picture::named("icons/lock"), "modes.no-medals".into())]
    } else {
        Vec::new()
    }
}

/// Makes the stepper for one option.
fn option_item(option: &str, base: &Setup, choices: &Choices, chosen: &Mode) -> Item {
    let spelled = base.value(option, choices);
    let OptionWords { label, value, note } =
        option_words::describe(option, spelled.as_deref(), chosen);
    let swatch = spelled.as_deref().and_then(colour_of);
    let item = Item::new(label).id(option).value(value).note(note);

    let option = option.to_owned();
    let base = base.clone();
    let choices = choices.clone();
    let adjust = Arc::new(move |commands: &mut Commands, by| {
        step_option(&option, by, &base, &choices, commands);
    });
    item.kind(ItemKind::Stepper { adjust, swatch })
}

/// Returns the colour that a value such as `"#ff8800"` stands for.
fn colour_of(spelled: &str) -> Option<Color> {
    let digits = spelled.trim_matches('"').strip_prefix('#')?;
    Srgba::hex(digits).ok().map(Color::from)
}

/// Steps an option and stores the result. It tells the player if that is refused, or if it has
/// changed other options too.
fn step_option(option: &str, by: i32, base: &Setup, choices: &Choices, commands: &mut Commands) {
    let next = match base.step(option, choices, by) {
        Ok(next) => next,
        Err(error) => {
            commands.notify(refusal(error));
            return;
        }
    };

    let mut changes = Vec::new();
    for (other, spelled) in &next {
        if other != option && *spelled != base.value(other, choices) {
            let OptionWords { label, value, .. } =
                option_words::describe(other, spelled.as_deref(), &base.mode);
            changes.push(phrase!("also-sets.change", label, value));
        }
    }
    if !changes.is_empty() {
        let changes = Phrase::list("list-and", changes);
        commands.notify(phrase!("also-sets", changes));
    }
    commands.run_system_cached_with(store_choices, next);
}

/// Stores the choices for the mode that is shown, and shows their effect behind the menu.
fn store_choices(
    In(choices): In<Choices>,
    shown: Res<ShownMode>,
    mut modes: CatalogMut,
    mut commands: Commands,
) {
    modes.store_choices(shown.0.clone(), choices);
    if let Ok(setup) = modes.catalog.chosen(&shown.0, &modes.settings.choices) {
        commands.trigger(ShowBehindMenus(setup.mode, Some(shown.0.clone())));
    }
}

/// Deletes one of the player's mode files, and leaves its menu.
fn delete(In(file): In<String>, mut modes: CatalogMut, mut commands: Commands) {
    match modes.delete(&file) {
        Ok(()) => {
            commands.notify("delete-mode.done");
            commands.trigger(Navigate::Back);
        }
        Err(error) => {
            let reason = Storage::explain(error.kind());
            commands.notify(phrase!("delete-mode.failed", reason));
        }
    }
}
