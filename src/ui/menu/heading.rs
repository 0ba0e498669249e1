//! Draws what stands above a menu's items.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    localization::{Locale, Phrase},
    mode::Theme,
};

use super::Page;
use crate::{
    input::Action,
    ui::{
        localized::span,
        pictures::picture,
        widgets::{Icon, Parent, button, label, prose, raised, row, square},
    },
};

/// What the narrowest menu has beside its button.
const ROOM: f32 = 296.0;
const SMALLEST_HEADING: f32 = 20.0;
const BUTTON_ROOM: f32 = 64.0;
/// In ems. A badge with more words than this has a line to itself.
const SENTENCE: f32 = 10.0;

pub(super) fn draw_heading(
    panel: &mut Parent,
    page: &Page,
    is_cramped: bool,
    locale: &Locale,
    theme: &Theme,
) {
    let inset = |left| Node {
        flex_shrink: 0.0,
        margin: UiRect {
            left: px(left),
            right: px(8),
            ..default()
        },
        ..row(12.0)
    };
    let size = |roomy, cramped| if is_cramped { cramped } else { roomy };
    // A time or a party's tally is wider than a score.
    let small_figure = if matches!(page.figure, Some(Phrase::Number(_))) {
        44.0
    } else {
        30.0
    };
    let room_beside = |figure: &Phrase| ROOM - 28.0 - small_figure * span(figure, locale);
    // With little height the figure shares the heading's line, unless the heading would have to wrap.
    let heading_span = span(&page.heading, locale);
    let shares_line =
        |figure: &&Phrase| is_cramped && room_beside(figure) >= SMALLEST_HEADING * heading_span;
    let beside = page.figure.as_ref().filter(shares_line);
    let room = ROOM - BUTTON_ROOM * page.buttons.len() as f32;
    let fitting = (beside.map_or(room, room_beside) / heading_span)
        .floor()
        .max(SMALLEST_HEADING);

    panel
        .spawn(inset(if page.back.is_some() { 8.0 } else { 16.0 }))
        .with_children(|line| {
            if page.back.is_some() {
                button(
                    line,
                    Action::Back,
                    Icon::Chevron(Direction::Left),
                    42.0,
                    theme,
                );
            }
            let heading = |most: f32, colour| {
                (
                    Name::new("Heading"),
                    prose(page.heading.clone(), most.min(fitting), colour),
                )
            };
            match (&page.logo, &page.figure) {
                (Some(logo), _) => {
                    line.spawn(picture(logo.clone().tinted(theme.focus), size(116.0, 62.0)))
                }
                (None, Some(_)) => line.spawn(heading(26.0, theme.accent)),
                (None, None) => line.spawn(heading(size(34.0, 28.0), theme.text)),
            };
            if !page.buttons.is_empty() {
                let end = Node {
                    margin: UiRect::left(Val::Auto),
                    flex_shrink: 0.0,
                    ..row(6.0)
                };
                line.spawn(end).with_children(|end| {
                    for &(action, name) in &page.buttons {
                        button(end, action, Icon::Picture(name), 42.0, theme);
                    }
                });
            }
            if let Some(figure) = beside {
                let node = Node {
                    margin: UiRect {
                        left: Val::Auto,
                        right: px(16),
                        ..default()
                    },
                    ..default()
                };
                line.spawn((node, label(figure.clone(), small_figure, theme.text)));
            }
        });
    if let Some(figure) = page.figure.as_ref().filter(|_| beside.is_none()) {
        let roomy = (ROOM * 1.2 / span(figure, locale)).floor().min(88.0);
        panel.spawn((
            inset(24.0),
            children![label(figure.clone(), size(roomy, 30.0), theme.text)],
        ));
    }
    if let Some(own) = page.picture.clone() {
        panel.spawn((inset(24.0), children![picture(own, size(222.0, 132.0))]));
    }
    for text in &page.lines {
        panel.spawn((
            inset(24.0),
            children![prose(text.clone(), 16.0, theme.dim_text)],
        ));
    }
    if !page.badges.is_empty() {
        let line = Node {
            flex_wrap: FlexWrap::Wrap,
            column_gap: px(18),
            ..inset(22.0)
        };
        panel.spawn(line).with_children(|line| {
            for (own, words) in page.badges.iter().cloned() {
                let is_sentence = span(&words, locale) > SENTENCE;
                line.spawn((
                    Node {
                        width: if is_sentence { percent(100) } else { Val::Auto },
                        ..row(6.0)
                    },
                    children![
                        picture(own, size(34.0, 26.0)),
                        prose(words, 16.0, theme.text)
                    ],
                ));
            }
        });
    }
    if let Some(progress) = page.progress {
        let bar = |width| Node {
            width,
            ..square(10.0, 5.0)
        };
        let track = Node {
            justify_content: JustifyContent::Start,
            margin: UiRect::axes(px(24), px(8)),
            ..bar(Val::Auto)
        };
        let filled = (
            Name::new("Progress"),
            bar(percent(100.0 * progress)),
            BackgroundColor(theme.focus),
        );
        panel.spawn((track, BackgroundColor(raised(theme)), children![filled]));
    }
}
