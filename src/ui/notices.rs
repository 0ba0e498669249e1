//! Shows each notice at the top of the window for a while.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Ui,
    layout::Areas,
    widgets::{column, fill, prose},
};
use crate::{keyfile::clip, mode::Theme, notice::Notice};

const MOST_AT_ONCE: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(2);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>().add_systems(
        Update,
        (
            keep_current.in_set(Ui::Think),
            draw_notices
                .in_set(Ui::Draw)
                .run_if(resource_changed::<Showing>.or_eager(resource_changed::<Theme>)),
        ),
    );
}

/// Each notice with the time it has left, the oldest first.
#[derive(Resource, Default)]
pub(super) struct Showing(pub Vec<(String, Duration)>);

fn keep_current(mut notices: MessageReader<Notice>, time: Res<Time>, mut showing: ResMut<Showing>) {
    for (_, left) in &mut showing.bypass_change_detection().0 {
        *left = left.saturating_sub(time.delta());
    }
    if showing.0.iter().any(|(_, left)| left.is_zero()) {
        showing.0.retain(|(_, left)| !left.is_zero());
    }
    for Notice(text) in notices.read() {
        let text = clip(text, 400);
        let time = LEAST_TIME + TIME_PER_LETTER * text.len() as u32;
        showing.0.retain(|(old, _)| *old != text);
        showing.0.push((text, time));
        if showing.0.len() > MOST_AT_ONCE {
            showing.0.remove(0);
        }
    }
}

fn draw_notices(
    showing: Res<Showing>,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    fill(
        &mut commands,
        areas.notices,
        Node { align_items: AlignItems::Center, ..column(6.0) },
        |stack| {
            for (text, _) in &showing.0 {
                let card = Node {
                    max_width: percent(100),
                    padding: UiRect::axes(px(16), px(9)),
                    border: UiRect::all(px(2)),
                    border_radius: BorderRadius::all(px(12)),
                    ..default()
                };
                let words = prose(text, 16.0, theme.text);
                stack.spawn((
                    card,
                    BackgroundColor(theme.card),
                    BorderColor::all(theme.accent),
                    children![words],
                ));
            }
        },
    );
}
