//! One mode: play it, race it, watch it, and set the options that it offers.

use bevy::prelude::*;

use super::{Subject, best_of, preview, race, with_replay};
use crate::{
    keyfile::clip,
    mode::{Choices, Setup},
    notice::notify,
    session::{Purpose, launch_listed, viewer::watch_autopilot},
    storage::{Catalog, Settings, Stored},
    ui::{
        menu::{Item, Menu},
        wording,
    },
};

/// For each option: its label, its unit, what it is called when left out, and a note.
const WORDS: &[(&str, &str, &str, &str, &str)] = &[
    ("board", "Board", "", "", ""),
    ("board.edge", "Edges", "", "", ""),
    ("speed.tick_ms", "Tick", " ms", "", ""),
    ("speed.speedup_percent", "Faster per point", "%", "", ""),
    ("speed.min_tick_ms", "Shortest tick", " ms", "", ""),
    ("food.count", "Lasting food", "", "", ""),
    ("food.every", "Timed food every", " ticks", "Never", ""),
    ("food.lifetime", "Timed food lasts", " ticks", "Stays", "Select to switch"),
    ("food.goal", "Points to win", "", "No goal", ""),
    ("snake.max_length", "Longest", "", "No limit", ""),
    ("snake.bite", "Biting yourself", "", "", ""),
    ("snake.tail", "Leaving tail", "", "", ""),
    ("snake.reverse", "Reversing", "", "", ""),
    ("snake.patrol", "Patrol corners", "", "", "Needs Cross and Fold"),
    ("play.max_ticks", "Time limit", " ticks", "None", ""),
    ("play.wait_for_input", "Wait to start", "", "", ""),
    ("play.buttons", "Screen buttons", "", "", ""),
    ("theme.line", "Line colour", "", "", ""),
    ("theme.cell", "Cell colour", "", "", ""),
    ("theme.snake", "Snake colour", "", "", ""),
];

pub(super) fn menu(world: &World) -> Menu {
    let Subject { id, parent } = world.resource::<Subject>();
    let (catalog, settings) = (world.resource::<Catalog>(), world.resource::<Stored<Settings>>());
    let (Ok(base), Ok(setup)) = (catalog.setup(id), catalog.chosen(id, settings)) else {
        return Menu::new("This mode is gone", 0.3).back_to(*parent);
    };
    let choices = settings
        .choices
        .get(id)
        .filter(|choices| base.with(choices).is_ok())
        .cloned()
        .unwrap_or_default();
    let best = best_of(world, &setup.mode);
    let on_subject = |act: fn(&mut World, &str)| {
        let id = id.clone();
        move |world: &mut World| act(world, &id)
    };

    let play =
        Item::action("Play", on_subject(|world, id| launch_listed(world, Purpose::Play, id)));
    let mut items =
        vec![play.value(wording::best(best, &setup.mode)).on_focus(on_subject(preview))];
    items.extend(
        base.mode.play.options.iter().map(|option| option_item(id, option, &base, &choices)),
    );
    items.extend(with_replay("Race your best", best.and_then(|best| best.replay.as_ref()), race));
    items.push(Item::action("Watch", on_subject(watch_autopilot)).value("The autopilot plays"));
    if !base.mode.play.options.is_empty() {
        items.push(Item::action(
            "Reset options",
            on_subject(|world, id| store(world, id, Choices::new())),
        ));
    }
    Menu {
        lines: vec![clip(&setup.mode.about, 120)],
        items,
        ..Menu::new(setup.mode.name(), 0.64).back_to(*parent)
    }
}

fn option_item(id: &str, option: &str, base: &Setup, choices: &Choices) -> Item {
    let leaf = wording::capitalised(option.rsplit('.').next().unwrap_or(option));
    let (_, label, unit, absent, note) =
        WORDS.iter().copied().find(|words| words.0 == option).unwrap_or(("", &leaf, "", "Off", ""));
    let spelled = base.value(option, choices);
    let word = spelled.as_deref().map(|spelled| spelled.trim_matches('"'));
    let value = match word {
        None => absent.into(),
        Some("true") => "On".into(),
        Some("false") => "Off".into(),
        Some(word) => format!("{}{unit}", clip(&wording::capitalised(word), 12)),
    };
    let swatch = word
        .filter(|word| word.starts_with('#'))
        .and_then(|hex| Srgba::hex(hex).ok())
        .map(Color::from);

    let (id, option, base, choices) =
        (id.to_owned(), option.to_owned(), base.clone(), choices.clone());
    let adjust = move |world: &mut World, by| match base.step(&option, &choices, by) {
        Ok(choices) => store(world, &id, choices),
        Err(reason) => notify(world, reason),
    };
    Item { swatch, ..Item::choice(label, value, adjust).note(note) }
}

fn store(world: &mut World, id: &str, choices: Choices) {
    let key = id.to_owned();
    world.resource_mut::<Stored<Settings>>().edit(move |settings| {
        settings.choices.insert(key.clone(), choices.clone());
    });
    preview(world, id);
}
