//! The bar above the board, which holds the score and all that stands beside it.
//!
//! Small systems each fill in a part of the [`Bar`] resource, and [`draw_bar`] spawns the bar anew
//! whenever that changes.

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    localization::{Phrase, phrase},
    mode::{Mode, Theme},
};

use super::{
    FONT_SIZE, ScorePanel,
    best::{BestEntry, describe_best, find_best_entry},
    captions::{describe_subtitle, describe_title},
    players::{PlayerCard, describe_players},
};
use crate::{
    input::{Action, LastDevice},
    screen::{Screen, Showing},
    session::{Settled, ShownHint, kinds::GhostEnding},
    storage::{Records, Stored},
    ui::{
        Ui,
        areas::{Areas, WindowShape},
        pictures::picture,
        surroundings_changed,
        widgets::{Icon, Parent, button, column, fill, justify, label, prose, row, square},
    },
    view::Looks,
};

pub(super) fn plugin(app: &mut App) {
    let best_outdated = resource_changed::<Stored<Records>>.or_eager(surroundings_changed);
    let contents_outdated = resource_changed::<Run>
        .or_eager(resource_exists_and_changed::<Settled>)
        .or_eager(resource_changed::<BestEntry>)
        .or_eager(resource_changed::<WindowShape>)
        .or_eager(resource_changed::<GhostEnding>)
        .or_eager(resource_changed::<ShownHint>)
        .or_eager(surroundings_changed);
    let nodes_outdated = resource_changed::<Bar>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_changed::<Looks>);
    let describe_bar = (
        describe_players,
        describe_goal,
        describe_title,
        describe_subtitle,
        describe_best,
        adapt_to_device,
    );

    app.init_resource::<Bar>().init_resource::<BestEntry>();
    app.add_systems(
        Update,
        (
            find_best_entry.run_if(best_outdated),
            describe_bar
                .chain()
                .run_if(is_outside_menus.and_then(contents_outdated)),
            draw_bar.run_if(is_outside_menus.and_then(nodes_outdated)),
        )
            .chain()
            .in_set(Ui::Draw),
    );
}

fn is_outside_menus(screen: Res<State<Screen>>) -> bool {
    *screen != Screen::Menus
}

/// What the bar shows, apart from the plain score.
///
/// Any write counts as a change and redraws the bar, so each system compares before it writes.
#[derive(Resource, Default)]
pub(super) struct Bar {
    /// A card for each player, if there are several. They take the place of the score and the best.
    pub players: Vec<PlayerCard>,
    /// The score together with the mode's goal, if it has one. It takes the plain score's place.
    score_of_goal: Option<Phrase>,
    /// The upper line in the middle.
    pub title: Phrase,
    /// The lower line in the middle.
    pub subtitle: Phrase,
    /// The record to beat, at the right end.
    pub best: Phrase,
    has_pause_button: bool,
    is_cramped: bool,
}

fn describe_goal(run: Res<Run>, mode: Res<Mode>, mut bar: ResMut<Bar>) {
    let score = run.top_score();
    let goal = mode.food.goal;
    let score_of_goal = goal.map(|goal| phrase!("score-of-goal", score, goal));
    if bar.score_of_goal != score_of_goal {
        bar.score_of_goal = score_of_goal;
    }
}

/// Gives a pause button to a player who has no key for it, and a smaller title to a small window.
fn adapt_to_device(
    showing: Showing,
    device: Res<LastDevice>,
    shape: Res<WindowShape>,
    mut bar: ResMut<Bar>,
) {
    let has_pause_button = showing.is_steering() && device.is_pointer();
    if bar.has_pause_button != has_pause_button {
        bar.has_pause_button = has_pause_button;
    }
    if bar.is_cramped != shape.is_cramped {
        bar.is_cramped = shape.is_cramped;
    }
}

/// Whether the bar stands beside a menu on a phone, where it has room for little but the scores.
pub(super) fn is_narrow(shape: &WindowShape, showing: &Showing) -> bool {
    shape.is_low() && showing.menu().is_some()
}

/// Replaces the bar's nodes with new ones that show the [`Bar`].
pub(super) fn draw_bar(
    bar: Res<Bar>,
    areas: Res<Areas>,
    theme: Res<Theme>,
    looks: Res<Looks>,
    mut commands: Commands,
) {
    let gap = if bar.players.is_empty() { 8.0 } else { 4.0 };
    let node = Node {
        padding: UiRect::horizontal(px(6)),
        ..row(gap)
    };
    fill(&mut commands, areas.score, node, |parent| {
        if bar.players.is_empty() {
            bar.draw_left_end(parent, &looks, &theme);
        }
        for (player, card) in bar.players.iter().enumerate() {
            card.draw(parent, looks.colour(player), &theme);
        }
        bar.draw_middle(parent, &theme);
        bar.draw_right_end(parent, &theme);
    });
}

/// The node for one end of the bar. Both ends grow alike, which keeps the title in the middle.
fn end_node(justify_content: JustifyContent) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        justify_content,
        ..row(9.0)
    }
}

impl Bar {
    /// Draws a picture of the food, and the score after it.
    fn draw_left_end(&self, parent: &mut Parent, looks: &Looks, theme: &Theme) {
        let mut left = parent.spawn(end_node(JustifyContent::Start));
        if theme.is_lively() {
            left.with_child(picture(looks.food.clone(), 30.0));
        } else {
            left.with_child((square(18.0, 9.0), BackgroundColor(theme.food)));
        }

        if let Some(score_of_goal) = &self.score_of_goal {
            left.with_child(label(score_of_goal.clone(), FONT_SIZE, theme.text));
        } else {
            // The systems in `mod.rs` put the plain score here.
            left.insert(ScorePanel);
        }
    }

    fn draw_middle(&self, parent: &mut Parent, theme: &Theme) {
        let node = Node {
            min_width: px(0),
            overflow: Overflow::clip_x(),
            flex_shrink: if self.players.is_empty() { 1.0 } else { 0.0 },
            ..column(0.0)
        };
        parent.spawn(node).with_children(|middle| {
            let size = if self.is_cramped { 15.0 } else { 17.0 };
            let title = middle.spawn(prose(self.title.clone(), size, theme.dim_text));
            justify(title, Justify::Center);

            if !self.subtitle.is_empty() {
                let subtitle = middle.spawn(prose(self.subtitle.clone(), 14.0, theme.accent));
                justify(subtitle, Justify::Center);
            }
        });
    }

    fn draw_right_end(&self, parent: &mut Parent, theme: &Theme) {
        let node = if self.players.is_empty() {
            end_node(JustifyContent::End)
        } else {
            row(0.0)
        };
        parent.spawn(node).with_children(|right| {
            if self.players.is_empty() {
                right.spawn(label(self.best.clone(), 19.0, theme.accent));
            }
            if self.has_pause_button {
                button(right, Action::Pause, Icon::Pause, 44.0, theme);
            }
        });
    }
}
