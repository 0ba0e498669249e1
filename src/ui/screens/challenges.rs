//! The menu of the replays and mixes that have been sent to the player.

use coil_rules::mode::translated_name;

use super::{prelude::*, question::Question};
use crate::storage::{Challenge, Challenges, Stored};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deleted>()
        .add_menu(Menu::Challenges, describe);
}

/// The challenges that have been deleted since the game started, with the latest last.
#[derive(Resource, Default)]
struct Deleted(Vec<Challenge>);

/// Makes a link to this menu, unless it would be empty.
pub(super) fn link(challenges: &Challenges) -> Option<Item> {
    let count = challenges.challenges.len();
    if count == 0 {
        return None;
    }
    Some(Item::link("challenges", Menu::Challenges).value(count))
}

fn describe(facts: Facts, challenges: Res<Stored<Challenges>>, deleted: Res<Deleted>) -> Page {
    let mut items = Vec::new();
    if !deleted.0.is_empty() {
        items.push(Item::action("undo-delete", |commands| {
            commands.run_system_cached(undo_delete);
        }));
    }
    for (index, challenge) in challenges.challenges.iter().enumerate() {
        items.push(row(challenge, &facts).id(format!("challenge-{}", index + 1)));
    }
    Page {
        items,
        ..Page::list("challenges", 0.66)
    }
    .saying(vec!["challenges.about".into()])
}

/// Makes a challenge's item, which asks whether to open it or delete it.
fn row(challenge: &Challenge, facts: &Facts) -> Item {
    // A mix is named after its twists, so its title has to come from its rules.
    let mode = match facts.catalog.twists.decode_replay(&challenge.code) {
        Ok(replay) => replay.mode.title(),
        Err(_) => translated_name(&challenge.name),
    };
    let title = match challenge.score {
        Some(score) => phrase!("continue.run", mode, score),
        None => mode,
    };

    let to_delete = challenge.clone();
    let delete = Item::action("delete-level", move |commands| {
        commands.run_system_cached_with(delete, to_delete.clone());
    });
    let about = Phrase::list("score-notes", [title.clone(), challenge.date.into()]);
    let question = Question::new("challenge", [about])
        .answer(facts.offer("open", &challenge.code, Author::Unknown))
        .answer(delete);
    question.into_item(title).value(challenge.date)
}

/// Deletes a challenge, and remembers it so that this can be undone.
fn delete(
    In(challenge): In<Challenge>,
    mut challenges: ResMut<Stored<Challenges>>,
    mut deleted: ResMut<Deleted>,
    mut commands: Commands,
) {
    deleted.0.push(challenge.clone());
    challenges.edit(move |challenges| challenges.remove(&challenge.code));
    commands.notify("my-levels.deleted");
}

fn undo_delete(mut challenges: ResMut<Stored<Challenges>>, mut deleted: ResMut<Deleted>) {
    if let Some(challenge) = deleted.0.pop() {
        challenges.edit(move |challenges| challenges.add(&challenge));
    }
}
