//! One mode: play it, race it, watch it, and set the options that it offers.

use std::sync::Arc;

use coil_rules::{
    catalog::Listing,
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
    storage::{CatalogMut, Storage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Options, describe)
        .add_systems(OnExit(Menu::Options), |mut commands: Commands| {
            commands.remove_resource::<AskedToDelete>()
        });
}

/// The id of the mode that this menu is about.
#[derive(Resource, Clone)]
pub(super) struct ShownMode(pub String);

/// The player has chosen Delete once, and is asked whether they mean it.
#[derive(Resource)]
struct AskedToDelete;

fn describe(facts: Facts, shown: Res<ShownMode>, asked: Option<Res<AskedToDelete>>) -> Page {
    let id = &shown.0;
    let Ok(base) = facts.catalog.setup(id) else {
        return Page::new("modes.gone", 0.3);
    };
    let (choices, Setup { mode, .. }) =
        base.with_fitting(facts.settings.choices.get(id).unwrap_or(&Choices::new()));
    let (best, options) = (facts.best_of(&mode), &base.mode.play.options);

    let play = Item::event("play", Launch::listed(PlayKind::Solo, id, mode.clone()))
        .value(wording::best(best, &mode))
        .medal(facts.medal_of(&mode));
    let mut items = vec![play.on_focus(ShowBehindMenus(mode.clone(), Some(id.clone())))];
    items.extend(
        options
            .iter()
            .map(|option| option_item(option, &base, &choices, &mode)),
    );
    let race_best = facts.race_best(best);
    let spare_row = race_best.is_none() && !options.is_empty();
    items.extend(race_best);
    items.extend(match (&mode.play.solution, mode.play.turns) {
        (Some(_), _) => Some(Item::event(
            "watch-solution",
            WatchSolution(Launch::still(mode.clone())),
        )),
        // The autopilot would make presses that are refused.
        (None, true) => None,
        (None, false) => Some(
            Item::event("watch", Launch::listed(PlayKind::Watch, id, mode.clone()))
                .value("modes.autopilot"),
        ),
    });
    items.extend((!options.is_empty()).then(|| {
        Item::action("reset-options", |commands| {
            commands.run_system_cached_with(store, Choices::new())
        })
    }));
    items.push(edit_copy(&mode));
    items.extend(
        facts
            .catalog
            .find(id)
            .and_then(Listing::stored_file)
            .map(|file| {
                let (label, file) = ("delete-mode", file.to_owned());
                match asked {
                    None => Item::action(label, |commands| commands.insert_resource(AskedToDelete)),
                    Some(_) => Item::action(label, move |commands| {
                        commands.run_system_cached_with(delete, file.clone())
                    })
                    .value("delete-mode.confirm"),
                }
            }),
    );
    let badges = match facts.catalog.medals(mode.fingerprint(), &mode.name()) {
        Some(medals) => medal_words::marks(&medals),
        // In the marks' place, so that the options stay where they are.
        None => Vec::from_iter(
            base.mode
                .medals()
                .map(|_| (Picture::named("icons/lock"), "modes.no-medals".into())),
        ),
    };
    let lines = vec![mode.description()];
    Page {
        lines,
        badges,
        items,
        spare_row,
        ..Page::new(mode.title(), 0.66)
    }
}

fn option_item(option: &str, base: &Setup, choices: &Choices, chosen: &Mode) -> Item {
    let spelled = base.value(option, choices);
    let OptionWords { label, value, note } =
        option_words::describe(option, spelled.as_deref(), chosen);
    let swatch = spelled
        .as_ref()
        .and_then(|spelled| Srgba::hex(spelled.trim_matches('"').strip_prefix('#')?).ok());

    let id = option;
    let (option, base, choices) = (option.to_owned(), base.clone(), choices.clone());
    let adjust = move |commands: &mut Commands, by| match base.step(&option, &choices, by) {
        Ok(next) => {
            let others = next.iter().filter(|&(other, value)| {
                *other != option && *value != base.value(other, &choices)
            });
            let words = others
                .map(|(other, value)| option_words::describe(other, value.as_deref(), &base.mode));
            let changes = words
                .map(|OptionWords { label, value, .. }| phrase!("also-sets.change", label, value));
            let changes = Phrase::list("list-and", changes);
            if !changes.is_empty() {
                commands.notify(phrase!("also-sets", changes));
            }
            commands.run_system_cached_with(store, next);
        }
        Err(misfit) => commands.notify(refusal(misfit)),
    };
    let kind = ItemKind::Stepper {
        adjust: Arc::new(adjust),
        swatch: swatch.map(Color::from),
    };
    Item::new(label).id(id).value(value).note(note).kind(kind)
}

fn store(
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

fn delete(In(file): In<String>, mut modes: CatalogMut, mut commands: Commands) {
    match modes.delete(&file) {
        Ok(()) => {
            commands.notify("delete-mode.done");
            commands.trigger(Navigate::Back);
        }
        Err(error) => commands.notify(phrase!(
            "delete-mode.failed",
            reason = Storage::explain(error.kind())
        )),
    }
}
