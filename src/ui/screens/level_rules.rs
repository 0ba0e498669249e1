//! The menus for all of a draft that is not drawn: its size, its speed, its goal, its twists and
//! its theme.

use coil_rules::{
    keyfile::Key,
    mode::{Choices, Mode, SIDES, Setup, Theme, shipped::THEMES},
    twists::Twists,
};

use super::{
    mix,
    option_words::{self, OptionWords, refusal},
    prelude::*,
};
use crate::editor::{Draft, EditLevel};

/// The least width of the empty board on which options are tried, so that a snake fits on it.
const LEAST_TRIAL_WIDTH: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::LevelRules, describe)
        .add_menu(Menu::LevelTwists, describe_twists);
}

fn describe(draft: Res<Draft>) -> Page {
    let level = &draft.mode;
    let mut items = vec![
        Item::link("level-name", Menu::LevelName).value(verbatim(level.name())),
        option_stepper("play.turns", level),
        size_stepper("option-board-width", IVec2::X, level),
        size_stepper("option-board-height", IVec2::Y, level),
        option_stepper("board.edge", level),
        theme_stepper(level),
        Item::link("option-twists", Menu::LevelTwists).value(wording::twists(&level.twists)),
        option_stepper("food.goal", level),
        option_stepper("food.count", level),
        option_stepper("speed.tick_ms", level),
        option_stepper("play.max_ticks", level),
    ];
    if !level.has_snakes() {
        items.push(option_stepper("game", level));
    }
    Page {
        items,
        ..Page::new("level-rules", 0.62)
    }
}

/// Makes the stepper for one of the mode's keys, such as `food.count`.
fn option_stepper(name: &'static str, level: &Mode) -> Item {
    let key = Key::named::<Mode>(name).expect("it is one of the mode's keys");
    let spelled = key.get(level);
    let OptionWords { label, value, .. } = option_words::describe(name, spelled.as_deref(), level);

    let setup = trial_setup(name, level);
    let current = Choices::from([(name.into(), spelled)]);
    let stepper = Item::stepper(label, value, move |commands, by| {
        match setup.step(name, &current, by) {
            Ok(next) => {
                let key = key.clone();
                commands.trigger(EditLevel::new(move |level| {
                    // This cannot fail, since the same value has just been set on the trial board.
                    let _ = key.set(level, next[name].as_deref());
                }));
            }
            Err(error) => commands.notify(refusal(error)),
        }
    });
    stepper.id(name)
}

/// Makes an empty board like the level's, which offers this one option. The option is stepped
/// there, since an unfinished level may have problems for which every step would be refused.
fn trial_setup(option: &str, level: &Mode) -> Setup {
    let mut mode = Mode {
        speed: level.speed.clone(),
        ..default()
    };
    mode.board.width = level.board.width.max(LEAST_TRIAL_WIDTH);
    mode.board.height = level.board.height;
    mode.play.options = vec![option.into()];
    Setup {
        mode,
        theme: Theme::default(),
    }
}

/// Makes the stepper for the board's width or height. `axis` is `IVec2::X` or `IVec2::Y`.
fn size_stepper(label: &'static str, axis: IVec2, level: &Mode) -> Item {
    let size = level.grid().size().as_ivec2();
    let length = size.dot(axis) as u32;
    Item::stepper(label, length, move |commands, by| {
        let next_size = if by < 0 { size - axis } else { size + axis };
        let next_length = next_size.dot(axis) as usize;
        if SIDES.contains(&next_length) {
            commands.trigger(EditLevel::Resize(next_size));
        }
    })
}

/// Makes the stepper for the level's theme. It offers only the shipped themes, since a friend who
/// is sent the level has no others.
fn theme_stepper(level: &Mode) -> Item {
    let name = level.theme.as_deref().unwrap_or(Theme::DEFAULT_NAME);
    let index = THEMES
        .iter()
        .position(|(shipped, _)| shipped.eq_ignore_ascii_case(name))
        .unwrap_or(0);
    let value = wording::name_of("theme", name);
    Item::stepper("theme", value, move |commands, by| {
        let (next, _) = THEMES[cycle(index, by, THEMES.len())];
        commands.trigger(EditLevel::new(move |level| level.theme = Some(next.into())));
    })
}

fn describe_twists(facts: Facts, draft: Res<Draft>) -> Page {
    let twists = &facts.catalog.twists;
    let mut items = Vec::new();
    for twist in &*twists.0 {
        // A copy of a mode may have an unlisted twist, which can then be switched off.
        if !twist.amendments.is_unlisted || draft.mode.twist_plugins.contains(twist) {
            items.push(twist_switch(twist.name, &draft.mode, twists.clone()));
        }
    }
    Page {
        items,
        beside: Beside::Preview,
        ..Page::new("option-twists", 0.7)
    }
}

/// Makes the card that switches one of the level's twists on or off.
fn twist_switch(name: &'static str, level: &Mode, twists: Twists) -> Item {
    let is_on = level.twists.iter().any(|own| own == name);
    let toggle = EditLevel::new(move |level| {
        level.twists.retain(|own| own != name);
        if !is_on {
            level.twists.push(name.into());
        }
        // This cannot fail, since the draft was read with the same twists.
        let _ = level.find_twists(&twists.0);
    });
    mix::twist_card(name, is_on, Some(level), toggle)
}
