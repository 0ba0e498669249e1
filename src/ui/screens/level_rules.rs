//! All of a draft that is not drawn: its size, its pace, its goal, its twists and its theme.

use coil_rules::{
    keyfile::Key,
    mode::{Choices, Mode, SIDES, Setup, Theme, shipped::THEMES},
};

use super::{
    mix,
    option_words::{self, OptionWords, refusal},
    prelude::*,
};
use crate::editor::{Draft, EditLevel};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::LevelRules, describe)
        .add_menu(Menu::LevelTwists, describe_twists);
}

fn describe(draft: Res<Draft>) -> Page {
    let level = &draft.mode;
    let mut items = vec![
        Item::link("level-name", Menu::LevelName).value(verbatim(level.name())),
        option("play.turns", level),
        side("option-board-width", IVec2::X, level),
        side("option-board-height", IVec2::Y, level),
        option("board.edge", level),
        theme(level),
        Item::link("option-twists", Menu::LevelTwists).value(wording::twists(&level.twists)),
    ];
    items.extend(
        ["food.goal", "food.count", "speed.tick_ms", "play.max_ticks"]
            .map(|key| option(key, level)),
    );
    items.extend((!level.has_snakes()).then(|| option("game", level)));
    Page {
        items,
        ..Page::new("level-rules", 0.62)
    }
}

/// Stepped on a bare board, since the draft's own may have problems for now.
fn option(name: &'static str, level: &Mode) -> Item {
    let key = Key::named::<Mode>(name).expect("it is one of the mode's keys");
    let mut bare = Mode {
        speed: level.speed.clone(),
        ..default()
    };
    (bare.board.width, bare.board.height) = (level.board.width.max(8), level.board.height);
    bare.play.options = vec![name.into()];
    let spelled = key.get(level);
    let OptionWords { label, value, .. } = option_words::describe(name, spelled.as_deref(), level);
    let (setup, now) = (
        Setup {
            mode: bare,
            theme: Theme::default(),
        },
        Choices::from([(name.into(), spelled)]),
    );
    let adjust = move |commands: &mut Commands, by| match setup.step(name, &now, by) {
        Ok(next) => {
            let key = key.clone();
            commands.trigger(EditLevel::new(move |level| {
                _ = key.set(level, next[name].as_deref())
            }));
        }
        Err(misfit) => commands.notify(refusal(misfit)),
    };
    Item::stepper(label, value, adjust).id(name)
}

fn side(label: &'static str, axis: IVec2, level: &Mode) -> Item {
    let size = level.grid().size().as_ivec2();
    Item::stepper(label, size.dot(axis) as u32, move |commands, by| {
        let next = size + if by < 0 { -axis } else { axis };
        if SIDES.contains(&(next.dot(axis) as usize)) {
            commands.trigger(EditLevel::Resize(next));
        }
    })
}

/// Only those that ship, since a friend has no others.
fn theme(level: &Mode) -> Item {
    let name = level.theme.as_deref().unwrap_or(Theme::DEFAULT_NAME);
    let at = THEMES
        .iter()
        .position(|(own, _)| own.eq_ignore_ascii_case(name))
        .unwrap_or(0);
    Item::stepper(
        "theme",
        wording::name_of("theme", name),
        move |commands, by| {
            let (next, _) = THEMES[cycle(at, by, THEMES.len())];
            commands.trigger(EditLevel::new(move |level| level.theme = Some(next.into())));
        },
    )
}

fn describe_twists(facts: Facts, draft: Res<Draft>) -> Page {
    let card = |name: &'static str| {
        let (is_on, twists) = (
            draft.mode.twists.iter().any(|own| own == name),
            facts.catalog.twists.clone(),
        );
        let switch = EditLevel::new(move |level| {
            level.twists.retain(|own| own != name);
            level.twists.extend((!is_on).then(|| name.into()));
            // They are all known, since the draft was read with them.
            let _ = level.find_twists(&twists.0);
        });
        mix::switch(name, is_on, switch)
    };
    let items = facts
        .catalog
        .twists
        .0
        .iter()
        .map(|twist| card(twist.name))
        .collect();
    Page {
        items,
        beside: Beside::Preview,
        ..Page::new("option-twists", 0.7)
    }
}
