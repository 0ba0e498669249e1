//! Shows each notice for a while, at the bottom of the window, in the place of the hints.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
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
/// The gap between two notices.
const GAP: f32 = 4.0;
/// A notice stays for this long, and a little longer for each of its letters.
const LEAST_TIME: Duration = Duration::from_secs(2);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Notices>
        .or_eager(resource_changed::<Theme>)
        .or_eager(showing_changed);
    app.init_resource::<Notices>().add_systems(
        Update,
        (
            (expire_notices, receive_notices).chain().in_set(Ui::Think),
            draw_notices.in_set(Ui::Draw).run_if(outdated),
        ),
    );
}

/// The notices that are showing, the oldest first.
#[derive(Resource, Default)]
pub(super) struct Notices(Vec<ShownNotice>);

struct ShownNotice {
    text: Phrase,
    time_left: Duration,
}

impl Notices {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn latest(&self) -> Option<&Phrase> {
        self.0.last().map(|notice| &notice.text)
    }
}

#[derive(Component)]
#[require(Name::new("Notice"))]
struct NoticeCard;

/// Measures the notices, as the engine has laid them out in the frame before.
#[derive(SystemParam)]
pub(super) struct NoticesSize<'w, 's> {
    cards: Query<'w, 's, &'static ComputedNode, With<NoticeCard>>,
}

impl NoticesSize<'_, '_> {
    /// The height of their stack, in UI units.
    pub fn height(&self) -> f32 {
        let mut height = 0.0;
        for card in &self.cards {
            height += card.size().y * card.inverse_scale_factor() + GAP;
        }
        height
    }
}

fn expire_notices(time: Res<Time>, mut shown: ResMut<Notices>) {
    // Counting down must not mark the resource as changed, or it would be redrawn in every frame.
    for notice in &mut shown.bypass_change_detection().0 {
        notice.time_left = notice.time_left.saturating_sub(time.delta());
    }
    if shown.0.iter().any(|notice| notice.time_left.is_zero()) {
        shown.0.retain(|notice| !notice.time_left.is_zero());
    }
}

/// Adds each new notice. One that is showing already moves to the end, and starts its time again.
fn receive_notices(
    mut notices: MessageReader<Notice>,
    locale: Res<Locale>,
    mut shown: ResMut<Notices>,
) {
    for Notice(text) in notices.read() {
        shown.0.retain(|old| old.text != *text);
        shown.0.push(ShownNotice {
            text: text.clone(),
            time_left: time_to_read(&words_for(text, &locale)),
        });
        if shown.0.len() > MOST_AT_ONCE {
            shown.0.remove(0);
        }
    }
}

fn time_to_read(words: &str) -> Duration {
    let mut letters = 0;
    for letter in words.chars() {
        // A Chinese character, which is long in UTF-8, says about as much as three letters.
        letters += if letter.len_utf8() > 2 { 3 } else { 1 };
    }
    LEAST_TIME + TIME_PER_LETTER * letters
}

fn draw_notices(
    shown: Res<Notices>,
    showing: Showing,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    // Below a board that fills the window there is room for only one.
    let most = if showing.menu().is_some() {
        MOST_AT_ONCE
    } else {
        1
    };
    let latest = &shown.0[shown.0.len().saturating_sub(most)..];

    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::End,
        ..column(GAP)
    };
    fill(&mut commands, areas.notices, node, |stack| {
        for notice in latest {
            let card = Node {
                max_width: percent(100),
                flex_shrink: 0.0,
                padding: UiRect::axes(px(14), px(3)),
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(12)),
                ..default()
            };
            stack.spawn((
                NoticeCard,
                card,
                BackgroundColor(theme.card),
                BorderColor::all(theme.accent),
                children![prose(notice.text.clone(), 15.0, theme.text)],
            ));
        }
    });
}
