//! A line for each bot from outside, above a replay's timeline: its thinking time and its shout.

use bevy::{prelude::*, text::LineHeight};
use coil_rules::mode::Theme;

use super::{
    Ui,
    localized::Localized,
    widgets::{Parent, label, row, square},
};
use crate::{screen::ViewerPhase, session::BotAnswers, view::player_colours};

const FONT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 18.0;
/// The bots share this many lines, though each has at least one. What does not fit is cut off.
const SHARED_LINES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_lines
            .in_set(Ui::Draw)
            .run_if(in_state(ViewerPhase::Watching)),
    );
}

/// The text of the bot that is this player.
#[derive(Component)]
struct BotLine(usize);

/// The height that the lines of so many bots take.
pub(super) fn height(bots: usize) -> f32 {
    bots as f32 * height_of_each(bots)
}

fn height_of_each(bots: usize) -> f32 {
    let lines = (SHARED_LINES / bots.max(1)).max(1);
    lines as f32 * LINE_HEIGHT
}

/// Draws each bot's line, after a dot in the colour of its snake.
pub(super) fn draw(bar: &mut Parent, answers: &BotAnswers, theme: &Theme) {
    let height = height_of_each(answers.bots().count());
    for player in answers.bots() {
        let line = Node {
            width: percent(100),
            height: px(height),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(10)),
            align_items: AlignItems::Start,
            overflow: Overflow::clip(),
            ..row(8.0)
        };
        let dot = Node {
            margin: UiRect::top(px(4)),
            flex_shrink: 0.0,
            ..square(10.0, 5.0)
        };
        let text = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            ..default()
        };
        let words = label(answers.describe(player), FONT_SIZE, theme.text);
        let [colour, _] = player_colours(player, theme);
        bar.spawn(line).with_children(|line| {
            line.spawn((dot, BackgroundColor(colour)));
            line.spawn((BotLine(player), text, words, LineHeight::Px(LINE_HEIGHT)))
                .insert(TextLayout::linebreak(LineBreak::WordOrCharacter));
        });
    }
}

fn update_lines(mut lines: Query<(&BotLine, &mut Localized)>, answers: BotAnswers) {
    for (&BotLine(player), mut text) in &mut lines {
        text.set_if_neq(Localized(answers.describe(player)));
    }
}
