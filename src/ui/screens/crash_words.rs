//! Says who hit what in a round of a match.

use coil_rules::{
    game::Run,
    mode::Mode,
    replay::{Crash, Obstacle, Recording, Timeline},
};

use super::prelude::*;
use crate::{screen::Phase, session::Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crashes>()
        .add_systems(OnEnter(Phase::Result), find_crashes);
}

/// The crashes of the round whose result is showing.
#[derive(Resource, Default)]
pub(super) struct Crashes(pub Vec<Crash>);

/// Plays the round again to find its crashes. The world itself may not have seen them, if it was
/// rolled back or has been continued.
fn find_crashes(
    session: Res<Session>,
    recording: Res<Recording>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut crashes: ResMut<Crashes>,
) {
    crashes.0.clear();
    if session.kind.is_match()
        && let Some(replay) = session.replay_so_far(&recording, &mode, &run)
    {
        crashes.0 = Timeline::new(&replay).crashes;
    }
}

/// Makes one text with a sentence for each crash. Two heads that have met get one between them.
pub(super) fn who_hit_what(crashes: &[Crash], session: &Session, mode: &Mode) -> Phrase {
    let mut sentences = Vec::new();
    for (index, crash) in crashes.iter().enumerate() {
        let is_other_half = |other: &Crash| {
            other.tick == crash.tick
                && other.obstacle == Obstacle::HeadOf(crash.player)
                && crash.obstacle == Obstacle::HeadOf(other.player)
        };
        if !crashes[..index].iter().any(is_other_half) {
            sentences.push(sentence(crash, session, mode));
        }
    }
    Phrase::list("list-keys", sentences)
}

fn sentence(crash: &Crash, session: &Session, mode: &Mode) -> Phrase {
    let name = session.name(crash.player).phrase();
    match crash.obstacle {
        Obstacle::Wall => phrase!("crash.wall", name),
        Obstacle::Itself => phrase!("crash.itself", name),
        Obstacle::BodyOf(other) => {
            phrase!(
                "crash.body",
                name,
                other = wording::snake_name(other, session, mode)
            )
        }
        Obstacle::HeadOf(other) => {
            phrase!(
                "crash.head",
                name,
                other = wording::snake_name(other, session, mode)
            )
        }
        Obstacle::Named(word) => {
            let id = format!("crash-by.{word}");
            if Phrase::known(id.clone()).is_some() {
                phrase!(id, name)
            } else {
                phrase!("crash.other", name)
            }
        }
    }
}
