//! One mode: play it, race it, watch it, and set the options that it offers.

use bevy::prelude::*;

use super::{
    Subject, best_of,
    option_words::{OptionWords, describe, refusal},
    preview, race, with_replay,
};
use crate::{
    keyfile::clip,
    mode::{Choices, Mode, Setup},
    notice::notify,
    session::{Purpose, Screen, go, launch_listed, viewer::watch_autopilot},
    storage::{Catalog, Listing, Settings, Shelf, Stored, store_choices},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Options), |mut commands: Commands| {
        commands.remove_resource::<AskedToDelete>()
    });
}

/// The player has chosen Delete once, and is asked whether they mean it.
#[derive(Resource)]
struct AskedToDelete;

pub(super) fn menu(world: &World) -> Menu {
    let Subject { id, parent } = world.resource::<Subject>();
    let (catalog, settings) = (world.resource::<Catalog>(), world.resource::<Stored<Settings>>());
    let Ok(base) = catalog.setup(id) else {
        return Menu::new("This mode is gone", 0.3).back_to(*parent);
    };
    let (choices, setup) = base.with_fitting(settings.choices.get(id).unwrap_or(&Choices::new()));
    let (best, options) = (best_of(world, &setup.mode), &base.mode.play.options);
    let on_subject = |act: fn(&mut World, &str)| {
        let id = id.clone();
        move |world: &mut World| act(world, &id)
    };

    let play =
        Item::action("Play", on_subject(|world, id| launch_listed(world, Purpose::Play, id)));
    let mut items =
        vec![play.value(wording::best(best, &setup.mode)).on_focus(on_subject(preview))];
    items
        .extend(options.iter().map(|option| option_item(id, option, &base, &choices, &setup.mode)));
    let race_best = with_replay("Race your best", best.and_then(|best| best.replay.as_ref()), race);
    let spare_row = race_best.is_none() && !options.is_empty();
    items.extend(race_best);
    items.push(Item::action("Watch", on_subject(watch_autopilot)).value("The autopilot plays"));
    if !options.is_empty() {
        items.push(Item::action(
            "Reset options",
            on_subject(|world, id| store(world, id, Choices::new())),
        ));
    }
    items.extend(
        catalog.find(id).and_then(Listing::hidden_file).map(|file| delete_item(world, file)),
    );
    Menu {
        lines: vec![clip(&setup.mode.about, 120)],
        items,
        spare_row,
        ..Menu::new(setup.mode.name(), 0.64).back_to(*parent)
    }
}

fn option_item(id: &str, option: &str, base: &Setup, choices: &Choices, chosen: &Mode) -> Item {
    let spelled = base.value(option, choices);
    let OptionWords { label, value, note } = describe(option, spelled.as_deref(), chosen);
    let swatch =
        Some(&value).filter(|hex| hex.starts_with('#')).and_then(|hex| Srgba::hex(hex).ok());

    let (id, option, base, choices) =
        (id.to_owned(), option.to_owned(), base.clone(), choices.clone());
    let adjust = move |world: &mut World, by| match base.step(&option, &choices, by) {
        Ok(next) => {
            let others = next.iter().filter(|&(other, value)| {
                *other != option && *value != base.value(other, &choices)
            });
            let words = others.map(|(other, value)| describe(other, value.as_deref(), &base.mode));
            let also: Vec<_> =
                words.map(|words| format!("{} to {}", words.label, words.value)).collect();
            if !also.is_empty() {
                notify(world, format!("That also sets {}.", also.join(" and ")));
            }
            store(world, &id, next);
        }
        Err(misfit) => notify(world, refusal(misfit)),
    };
    Item { swatch: swatch.map(Color::from), ..Item::choice(label, value, adjust).note(note) }
}

fn store(world: &mut World, id: &str, choices: Choices) {
    store_choices(world, id, choices);
    preview(world, id);
}

fn delete_item(world: &World, file: &str) -> Item {
    let label = "Delete this mode";
    if !world.contains_resource::<AskedToDelete>() {
        return Item::action(label, |world| world.insert_resource(AskedToDelete));
    }
    let file = file.to_owned();
    let delete = move |world: &mut World| match Catalog::delete(world, &file) {
        Ok(()) => {
            notify(world, "Deleted. Its records stay.");
            go(world, Screen::Modes);
        }
        Err(error) => notify(world, format!("Cannot delete it: {}.", Shelf::explain(error.kind()))),
    };
    Item::action(label, delete).value("Select again")
}
