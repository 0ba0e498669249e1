//! The skins and foods, and what earns those that are locked. The board beside them wears the choice.

use coil_rules::mode::Theme;

use super::prelude::*;
use crate::{
    rewards::{Achievements, FOODS, Goal, SKINS},
    storage::{EditSettings, Settings},
    view::Coat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Looks, describe);
}

fn describe(facts: Facts, earned: Res<Achievements>, theme: Res<Theme>) -> Page {
    let (worn, served) = (earned.skin(&facts.settings), earned.food(&facts.settings));
    let skins = SKINS.iter().map(|skin| {
        let item = choice(
            skin.name(),
            skin.id,
            |settings| &mut settings.skin,
            skin.id == worn.id,
        );
        card(
            item,
            "looks.skins",
            Coat::of_skin(skin, &theme).sample(),
            skin.goal,
            &earned,
        )
    });
    let foods = FOODS.iter().map(|food| {
        let item = choice(
            food.name(),
            food.id,
            |settings| &mut settings.food,
            food.id == served.id,
        );
        card(
            item,
            "looks.foods",
            food.picture(&theme),
            food.goal,
            &earned,
        )
    });
    Page {
        items: skins.chain(foods).collect(),
        lines: Vec::from_iter((!theme.is_lively()).then(|| "looks.plain".into())),
        beside: Beside::Preview,
        ..Page::list("looks", 0.7)
    }
}

fn choice(
    name: Phrase,
    id: &'static str,
    field: fn(&mut Settings) -> &mut Option<String>,
    is_in_use: bool,
) -> Item {
    let item = Item::action(name, move |commands| {
        commands.trigger(EditSettings::new(move |settings| {
            *field(settings) = Some(id.into())
        }))
    });
    if is_in_use {
        item.value("in-use")
    } else {
        item
    }
}

fn card(
    item: Item,
    group: &'static str,
    picture: Picture,
    goal: Option<Goal>,
    earned: &Achievements,
) -> Item {
    let item = match goal
        .filter(|_| !earned.meets(goal))
        .map(|goal| earned.describe(goal))
    {
        Some(goal) => {
            let (badge, note) = (
                Some((Picture::named("icons/lock"), goal.clone())),
                goal.clone(),
            );
            Item {
                badge,
                note,
                ..Item::action(item.label, move |commands| commands.notify(goal.clone()))
                    .value("looks.locked")
            }
        }
        None => item,
    };
    item.group(group)
        .kind(ItemKind::card(picture.framed(1.9, 0.9)))
}
