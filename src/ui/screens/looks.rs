//! The menu of skins and foods, which says what earns those that are locked. The board beside it
//! shows the choice.

use coil_rules::mode::Theme;

use super::prelude::*;
use crate::{
    rewards::{Achievements, FOODS, Goal, SKINS},
    storage::EditSettings,
    view::Coat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Looks, describe);
}

fn describe(facts: Facts, achievements: Res<Achievements>, theme: Res<Theme>) -> Page {
    let mut items = Vec::new();

    let skin_in_use = achievements.skin(&facts.settings);
    for skin in &SKINS {
        let choose = EditSettings::new(move |settings| settings.skin = Some(skin.id.into()));
        let mut item = look_item(skin.name(), choose, skin.goal, &achievements);
        if skin.id == skin_in_use.id {
            item = item.value("in-use");
        }
        let picture = Coat::of_skin(skin, &theme).sample();
        items.push(item.group("looks.skins").kind(card(&picture)));
    }

    let food_in_use = achievements.food(&facts.settings);
    for food in &FOODS {
        let choose = EditSettings::new(move |settings| settings.food = Some(food.id.into()));
        let mut item = look_item(food.name(), choose, food.goal, &achievements);
        if food.id == food_in_use.id {
            item = item.value("in-use");
        }
        let picture = food.picture(&theme);
        items.push(item.group("looks.foods").kind(card(&picture)));
    }

    let mut lines = Vec::new();
    if !theme.is_lively() {
        lines.push("looks.plain".into());
    }
    Page {
        items,
        lines,
        beside: Beside::Preview,
        ..Page::list("looks", 0.7)
    }
}

/// Makes the item that chooses a look. While its goal is not met, it says what the goal is instead.
fn look_item(
    name: Phrase,
    choose: EditSettings,
    goal: Option<Goal>,
    achievements: &Achievements,
) -> Item {
    match goal {
        Some(unmet) if !achievements.meets(goal) => locked_item(name, achievements.describe(unmet)),
        _ => Item::event(name, choose),
    }
}

fn locked_item(name: Phrase, goal: Phrase) -> Item {
    let notice = goal.clone();
    let mut item = Item::action(name, move |commands| commands.notify(notice.clone()));
    item.badge = Some((Picture::named("icons/lock"), goal.clone()));
    item.value("looks.locked").note(goal)
}

fn card(picture: &Picture) -> ItemKind {
    ItemKind::card(picture.framed(1.9, 0.9))
}
