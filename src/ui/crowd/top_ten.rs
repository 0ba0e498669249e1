//! The ten longest snakes of a crowd, and below them each followed player who is not among those.

use bevy::prelude::*;
use coil_rules::{
    game::{Body, Head},
    keyfile::clip,
    localization::{Phrase, verbatim},
    mode::{Mode, Theme},
    twists::Standing,
};

use super::{MARGIN, backing, news::Names};
use crate::{
    ui::{
        localized::Localized,
        widgets::{Parent, column, label, row, square},
    },
    view::{Looks, Stage},
};

const TOP: u32 = 10;
const FONT_SIZE: f32 = 12.5;
const WIDTH: f32 = 128.0;
/// A person's own name is cut to this many characters.
const LONGEST_NAME: usize = 8;

/// A row of the list, with the entities of its parts. Its texts are rewritten and never respawned.
#[derive(Component)]
pub(super) struct Row {
    place: usize,
    dot: Entity,
    /// The rank, the name and the length.
    texts: [Entity; 3],
}

/// What one row says.
struct Entry {
    player: usize,
    rank: u32,
    length: usize,
}

/// Spawns the list in the upper right corner, with enough rows for the ten and for every player.
pub(super) fn spawn(parent: &mut Parent, mode: &Mode, theme: &Theme) {
    let list = Node {
        position_type: PositionType::Absolute,
        top: px(MARGIN),
        right: px(MARGIN),
        width: px(WIDTH),
        padding: UiRect::axes(px(6), px(4)),
        border_radius: BorderRadius::all(px(8)),
        ..column(0.0)
    };
    let mut list = parent.spawn((Name::new("Top ten"), list, backing(theme)));
    list.with_children(|list| {
        for place in 0..TOP as usize + mode.players() {
            spawn_row(list, place, theme);
        }
    });
}

fn spawn_row(list: &mut Parent, place: usize, theme: &Theme) {
    let line = Node {
        width: percent(100),
        ..row(4.0)
    };
    let row = list.spawn(line).id();
    let commands = list.commands_mut();
    let mut spawn_text = |node: Node| {
        let text = label(Phrase::Empty, FONT_SIZE, theme.text);
        commands.spawn((node, text)).id()
    };

    let rank = spawn_text(Node {
        min_width: px(16),
        ..default()
    });
    let name = spawn_text(Node {
        flex_grow: 1.0,
        ..default()
    });
    let length = spawn_text(Node::default());
    let dot = commands.spawn(square(8.0, 4.0)).id();
    let texts = [rank, name, length];
    commands
        .entity(row)
        .insert(Row { place, dot, texts })
        .add_children(&[rank, dot, name, length]);
}

/// Writes the present standings into the rows, and hides those that are left over.
pub(super) fn update_rows(
    snakes: Query<(&Head, &Body, &Standing)>,
    mut rows: Query<(&Row, &mut Node)>,
    mut texts: Query<(&mut Localized, &mut TextColor)>,
    mut dots: Query<&mut BackgroundColor>,
    names: Names,
    stage: Res<Stage>,
    looks: Res<Looks>,
    theme: Res<Theme>,
) {
    let entries = entries(snakes, &stage);
    for (row, node) in &mut rows {
        let entry = entries.get(row.place);
        let display = if entry.is_some() {
            Display::Flex
        } else {
            Display::None
        };
        node.map_unchanged(|node| &mut node.display)
            .set_if_neq(display);
        let Some(entry) = entry else {
            continue;
        };

        if let Ok(mut dot) = dots.get_mut(row.dot) {
            dot.set_if_neq(BackgroundColor(looks.colour(entry.player)));
        }
        let colour = if stage.follows(entry.player) {
            theme.accent
        } else {
            theme.text
        };
        let name = match names.of(entry.player) {
            Phrase::Verbatim(text) => verbatim(clip(&text, LONGEST_NAME)),
            translated => translated,
        };
        let phrases = [entry.rank.into(), name, entry.length.into()];
        for (entity, phrase) in row.texts.into_iter().zip(phrases) {
            if let Ok((mut text, mut text_colour)) = texts.get_mut(entity) {
                text.set_if_neq(Localized(phrase));
                text_colour.set_if_neq(TextColor(colour));
            }
        }
    }
}

fn entries(snakes: Query<(&Head, &Body, &Standing)>, stage: &Stage) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (head, body, standing) in &snakes {
        let is_listed = standing.rank <= TOP || stage.follows(head.player());
        if head.is_alive() && standing.rank > 0 && is_listed {
            entries.push(Entry {
                player: head.player(),
                rank: standing.rank,
                length: body.length(),
            });
        }
    }
    entries.sort_by_cached_key(|entry| entry.rank);
    entries
}
