//! The score overlay: the number above the board, which is kept equal to the player's [`Score`].
//!
//! The rules add to the `Score` when the snake eats, and know nothing of any text. This file only
//! reads it. Most of a Bevy game's UI works much this way: one system spawns a text with a marker
//! component, and another finds the text by that marker and writes to it.

// The rest of the overlay, which you do not need in order to read this file: the bar around the
// number, the best score so far, the mode's name or its clock, and a card for each of several
// players.
mod bar;
mod best;
mod captions;
mod players;

use bevy::prelude::*;
use coil_rules::{
    game::{Head, Score},
    localization::Phrase,
    mode::Theme,
};

use super::{Ui, localized::Localized};

const FONT_SIZE: f32 = 32.0;

/// Adds the overlay's systems. Any function that takes `&mut App` is a plugin.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bar::plugin);
    app.add_systems(
        Update,
        // `chain` runs these in order, and applies the first one's `Commands` in between. So a new
        // text has its number before it is first seen.
        (spawn_score_text, update_score_text)
            .chain()
            // `draw_bar` spawns the panel that the text goes in.
            .after(bar::draw_bar)
            // A system set is a name for a group of systems, by which the whole group is ordered.
            // `Ui::Draw` holds those that draw Coil's UI.
            .in_set(Ui::Draw),
    );
}

/// Marks the box at the left end of the bar, in which the score belongs. `bar.rs` spawns it, and
/// only in a game with one player.
///
/// A marker is a component with no data. It is there so that a query can pick out its entity.
#[derive(Component)]
struct ScorePanel;

/// Marks the text that shows the score.
#[derive(Component)]
struct ScoreText;

/// Puts a text into each new panel.
///
/// This is not a `Startup` system, because the bar is spawned anew whenever its look changes. The
/// `Added` filter matches only the panels that have appeared since this system last ran.
fn spawn_score_text(
    new_panels: Query<Entity, Added<ScorePanel>>,
    // `Theme` is Coil's resource for the colours in use.
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for panel in &new_panels {
        commands.spawn((
            ScoreText,
            // A `Phrase` is something to say, in no particular language. Coil's `Localized`
            // component gives its entity a Bevy `Text`, and writes the phrase into that in the
            // player's language: the same number is "1,000" in English and "1.000" in German.
            Localized(Phrase::Empty),
            TextFont::from_font_size(FONT_SIZE),
            TextColor(theme.text),
            TextLayout::linebreak(LineBreak::NoWrap),
            // A `Text` is part of Bevy's UI, which lays an entity out inside its parent. A child is
            // also despawned along with its parent.
            ChildOf(panel),
        ));
    }
}

/// Writes the score into the text.
fn update_score_text(
    // `Score` is the rules' component for a player's points. It is on the snake's head.
    // `Option` also lets in an entity that has no `Head`, such as the bird of Crashy Bird.
    scores: Query<(&Score, Option<&Head>)>,
    // `With` keeps only the entities that have the marker, so no other text is touched.
    mut texts: Query<&mut Localized, With<ScoreText>>,
) {
    let mut points = 0;
    for (score, head) in &scores {
        // There is one player, but some modes add snakes that are nobody's.
        if !head.is_some_and(Head::is_wild) {
            points = score.0;
        }
    }

    for mut text in &mut texts {
        // Bevy counts any write to a component as a change, even a write of the same value.
        // `set_if_neq` writes only a different one, so an unchanged text costs no further work.
        text.set_if_neq(Localized(Phrase::from(points)));
    }
}
