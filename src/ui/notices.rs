//! Shows each notice for a while, at the bottom of the window, in the place of the hints.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    localization::{Locale, Phrase},
    mode::Theme,
};

use super::{
    Ui,
    areas::Areas,
    localized::words_for,
    widgets::{column, fill, prose},
};
use crate::{
    notice::Notice,
    screen::{Showing, showing_changed},
};

const MOST_AT_ONCE: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(2);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(
        Update,
        (
            keep_current.in_set(Ui::Think),
            draw_notices.in_set(Ui::Draw).run_if(
                resource_changed::<Notices>
                    .or_eager(resource_changed::<Theme>)
                    .or_eager(showing_changed),
            ),
        ),
    );
}

/// Each notice with the time it has left, the oldest first.
#[derive(Resource, Default)]
pub(super) struct Notices(pub Vec<(Phrase, Duration)>);

fn keep_current(
    mut notices: MessageReader<Notice>,
    (time, locale): (Res<Time>, Res<Locale>),
    mut shown: ResMut<Notices>,
) {
    for (_, left) in &mut shown.bypass_change_detection().0 {
        *left = left.saturating_sub(time.delta());
    }
    if shown.0.iter().any(|(_, left)| left.is_zero()) {
        shown.0.retain(|(_, left)| !left.is_zero());
    }
    for Notice(notice) in notices.read() {
        // A Chinese character says about as much as three letters.
        let weigh = |letter: char| if letter.len_utf8() > 2 { 3 } else { 1 };
        let letters: u32 = words_for(notice, &locale).chars().map(weigh).sum();
        shown.0.retain(|(old, _)| old != notice);
        shown
            .0
            .push((notice.clone(), LEAST_TIME + TIME_PER_LETTER * letters));
        if shown.0.len() > MOST_AT_ONCE {
            shown.0.remove(0);
        }
    }
}

fn draw_notices(
    (shown, showing): (Res<Notices>, Showing),
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    // Below a board that fills the window there is room for one.
    let most = if showing.menu().is_some() {
        MOST_AT_ONCE
    } else {
        1
    };
    let stack = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::End,
        ..column(4.0)
    };
    fill(&mut commands, areas.notices, stack, |stack| {
        for (text, _) in &shown.0[shown.0.len().saturating_sub(most)..] {
            let card = Node {
                max_width: percent(100),
                padding: UiRect::axes(px(14), px(3)),
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(12)),
                ..default()
            };
            stack.spawn((
                Name::new("Notice"),
                card,
                BackgroundColor(theme.card),
                BorderColor::all(theme.accent),
                children![prose(text.clone(), 15.0, theme.text)],
            ));
        }
    });
}
