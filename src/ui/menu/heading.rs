//! Draws what stands above a menu's items.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    localization::{Locale, Phrase},
    mode::Theme,
};

use super::{Page, stars::draw_stars};
use crate::{
    input::Action,
    picture::Picture,
    ui::{
        areas::WindowShape,
        localized::width_in_ems,
        pictures::picture,
        widgets::{Icon, Parent, button, centred_row, label, prose, raised, row, square},
    },
};

/// The width that the narrowest menu has beside its Back button, in UI units.
const ROOM: f32 = 296.0;
/// The font size below which a heading wraps, and shrinks no further.
const SMALLEST_HEADING: f32 = 20.0;
const BUTTON_SIZE: f32 = 42.0;
/// The width that each further button takes from the heading.
const BUTTON_ROOM: f32 = 64.0;
/// The width that a tally takes from the heading.
const TALLY_ROOM: f32 = 110.0;
/// A badge whose words are wider than this many ems has a line to itself.
const SENTENCE_WIDTH: f32 = 10.0;

/// The top of a page, with all that is needed to draw it.
pub(super) struct PageTop<'a> {
    pub page: &'a Page,
    pub shape: WindowShape,
    pub locale: &'a Locale,
    pub theme: &'a Theme,
}

impl PageTop<'_> {
    /// Draws each part that the page has, from the top down.
    pub fn draw(&self, panel: &mut Parent) {
        let page = self.page;
        self.draw_first_line(panel);
        if let Some(figure) = &page.figure
            && self.figure_beside_heading().is_none()
        {
            self.draw_large_figure(panel, figure);
        }
        if let Some(count) = page.stars {
            let height = if self.shape.is_low() { 38.0 } else { 64.0 };
            draw_stars(panel, count, height, self.theme);
        }
        if let Some(large) = &page.picture {
            self.draw_large_picture(panel, large);
        }
        self.draw_lines(panel);
        if !page.badges.is_empty() {
            self.draw_badges(panel);
        }
        if let Some(progress) = page.progress {
            self.draw_progress(panel, progress);
        }
    }

    fn draw_lines(&self, panel: &mut Parent) {
        let mut lines = self.page.lines.clone();
        if let Some(countdown) = &self.page.countdown {
            let text = prose(countdown.clone(), self.text_size(), self.theme.dim_text);
            panel.spawn((indented_row(24.0), children![text]));
        }
        // Where height is scarce, short lines run on.
        if self.shape.is_low() && self.page.is_shown_whole && !lines.is_empty() {
            lines = vec![Phrase::list("score-notes", lines)];
        }
        for line in lines {
            let text = prose(line, self.text_size(), self.theme.dim_text);
            panel.spawn((Name::new("Line"), indented_row(24.0), children![text]));
        }
    }

    fn text_size(&self) -> f32 {
        if self.shape.is_low() { 14.0 } else { 16.0 }
    }

    /// Draws the Back button, the heading, and whatever stands to the right of that.
    fn draw_first_line(&self, panel: &mut Parent) {
        let has_back = self.page.back.is_some();
        let indent = if has_back { 8.0 } else { 16.0 };
        panel.spawn(indented_row(indent)).with_children(|line| {
            if has_back {
                let face = Icon::Chevron(Direction::Left);
                button(line, Action::Back, face, BUTTON_SIZE, self.theme);
            }
            self.draw_heading(line);
            if !self.page.buttons.is_empty() {
                self.draw_buttons(line);
            }
            if let Some(figure) = self.figure_beside_heading() {
                self.draw_small_figure(line, figure);
            }
            if let Some((icon, count)) = &self.page.tally {
                let count = label(count.clone(), 20.0, self.theme.text);
                let at_right_end = Node {
                    margin: UiRect::new(Val::Auto, px(8), px(0), px(0)),
                    ..row(6.0)
                };
                line.spawn((at_right_end, children![picture(icon.clone(), 26.0), count]));
            }
        });
    }

    fn draw_heading(&self, line: &mut Parent) {
        if let Some(logo) = &self.page.logo {
            let height = if self.shape.is_cramped { 62.0 } else { 116.0 };
            line.spawn(picture(logo.clone().tinted(self.theme.focus), height));
            return;
        }

        // Above a figure, the heading is only its caption.
        let (largest_size, colour) = if self.page.figure.is_some() {
            (26.0, self.theme.accent)
        } else if self.shape.is_cramped {
            (28.0, self.theme.text)
        } else {
            (34.0, self.theme.text)
        };
        let room = match self.figure_beside_heading() {
            Some(figure) => self.room_beside(figure),
            None if self.page.tally.is_some() => ROOM - TALLY_ROOM,
            None => ROOM - BUTTON_ROOM * self.page.buttons.len() as f32,
        };
        let fitting_size = (room / width_in_ems(&self.page.heading, self.locale)).floor();
        let size = fitting_size.max(SMALLEST_HEADING).min(largest_size);

        let text = prose(self.page.heading.clone(), size, colour);
        line.spawn((Name::new("Heading"), text));
    }

    fn draw_buttons(&self, line: &mut Parent) {
        let at_right_end = Node {
            margin: UiRect::left(Val::Auto),
            flex_shrink: 0.0,
            ..row(6.0)
        };
        line.spawn(at_right_end).with_children(|end| {
            for &(action, name) in &self.page.buttons {
                button(end, action, Icon::Picture(name), BUTTON_SIZE, self.theme);
            }
        });
    }

    /// The page's figure, if it shares the heading's line. It does so in a cramped window, unless
    /// the heading would then have to wrap.
    fn figure_beside_heading(&self) -> Option<&Phrase> {
        let figure = self.page.figure.as_ref()?;
        let narrowest_heading = SMALLEST_HEADING * width_in_ems(&self.page.heading, self.locale);
        if self.shape.is_cramped && self.room_beside(figure) >= narrowest_heading {
            Some(figure)
        } else {
            None
        }
    }

    /// The width that a figure on the heading's line leaves for the heading.
    fn room_beside(&self, figure: &Phrase) -> f32 {
        let gaps = 28.0;
        ROOM - gaps - small_figure_size(figure) * width_in_ems(figure, self.locale)
    }

    fn draw_small_figure(&self, line: &mut Parent, figure: &Phrase) {
        let at_right_end = Node {
            margin: UiRect {
                left: Val::Auto,
                right: px(16),
                ..default()
            },
            ..default()
        };
        let text = label(figure.clone(), small_figure_size(figure), self.theme.text);
        line.spawn((at_right_end, text));
    }

    fn draw_large_figure(&self, panel: &mut Parent, figure: &Phrase) {
        let size = if self.shape.is_cramped {
            30.0
        } else {
            let fitting_size = ROOM * 1.2 / width_in_ems(figure, self.locale);
            fitting_size.floor().min(88.0)
        };
        let text = label(figure.clone(), size, self.theme.text);
        panel.spawn((indented_row(24.0), children![text]));
    }

    /// Draws the picture in the middle, as large as the menu has room for.
    fn draw_large_picture(&self, panel: &mut Parent, large: &Picture) {
        let height = if self.shape.is_low() { 150.0 } else { 300.0 };
        let line = Node {
            flex_shrink: 0.0,
            ..centred_row(0.0)
        };
        panel.spawn((
            line,
            children![(Name::new("Large picture"), picture(large.clone(), height))],
        ));
    }

    fn draw_badges(&self, panel: &mut Parent) {
        let height = if self.shape.is_cramped { 26.0 } else { 34.0 };
        let wrapping_row = Node {
            flex_wrap: FlexWrap::Wrap,
            column_gap: px(12),
            ..indented_row(22.0)
        };
        panel.spawn(wrapping_row).with_children(|line| {
            for (badge, words) in &self.page.badges {
                let is_sentence =
                    width_in_ems(words, self.locale) > SENTENCE_WIDTH && !self.shape.is_low();
                let node = Node {
                    width: if is_sentence { percent(100) } else { Val::Auto },
                    ..row(4.0)
                };
                let text = prose(words.clone(), self.text_size(), self.theme.text);
                let icon = picture(badge.clone().tinted(self.theme.dim_text), height);
                line.spawn((Name::new("Line"), node, children![icon, text]));
            }
        });
    }

    fn draw_progress(&self, panel: &mut Parent, progress: f32) {
        let track = Node {
            width: Val::Auto,
            justify_content: JustifyContent::Start,
            margin: UiRect::axes(px(24), px(8)),
            ..square(10.0, 5.0)
        };
        let filled = Node {
            width: percent(100.0 * progress),
            ..square(10.0, 5.0)
        };
        panel.spawn((
            track,
            BackgroundColor(raised(self.theme)),
            children![(
                Name::new("Progress"),
                filled,
                BackgroundColor(self.theme.focus)
            )],
        ));
    }
}

/// The font size of a figure beside the heading. A time or a party's tally is wider than a score.
fn small_figure_size(figure: &Phrase) -> f32 {
    if matches!(figure, Phrase::Number(_)) {
        44.0
    } else {
        30.0
    }
}

fn indented_row(left: f32) -> Node {
    Node {
        flex_shrink: 0.0,
        margin: UiRect {
            left: px(left),
            right: px(8),
            ..default()
        },
        ..row(12.0)
    }
}
