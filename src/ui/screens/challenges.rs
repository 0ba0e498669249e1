//! The replays and mixes that have been sent to the player.

use coil_rules::mode::translated_name;

use super::{prelude::*, question::Question};
use crate::storage::{Challenge, Challenges, Stored};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deleted>()
        .add_menu(Menu::Challenges, describe);
}

/// What has been deleted since the game started, the latest last.
#[derive(Resource, Default)]
struct Deleted(Vec<Challenge>);

/// The way here, once there is something to see.
pub(super) fn link(challenges: &Challenges) -> Option<Item> {
    let count = challenges.challenges.len();
    (count > 0).then(|| Item::link("challenges", Menu::Challenges).value(count))
}

fn describe(facts: Facts, challenges: Res<Stored<Challenges>>, deleted: Res<Deleted>) -> Page {
    let mut items = Vec::new();
    if !deleted.0.is_empty() {
        items.push(Item::action("undo-delete", |commands| {
            commands.run_system_cached(undo_delete)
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

fn row(challenge: &Challenge, facts: &Facts) -> Item {
    // A mix is called after its twists, which only its rules have.
    let mode = match facts.catalog.twists.decode_replay(&challenge.code) {
        Ok(replay) => replay.mode.title(),
        Err(_) => translated_name(&challenge.name),
    };
    let title = match challenge.score {
        Some(score) => phrase!("continue.run", mode, score),
        None => mode,
    };
    let doomed = challenge.clone();
    let delete = Item::action("delete-level", move |commands| {
        commands.run_system_cached_with(delete, doomed.clone());
    });
    let about = Phrase::list("score-notes", [title.clone(), challenge.date.into()]);
    let question = Question::new("challenge", [about])
        .answer(facts.offer_code("open", &challenge.code))
        .answer(delete);
    question.behind(title).value(challenge.date)
}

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
