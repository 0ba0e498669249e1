//! A bar for each of a table's latest runs, under the lines that its medals ask for.

use bevy::prelude::*;
use coil_rules::{
    catalog::Catalog,
    localization::Phrase,
    mode::{Medal, Theme},
};

use crate::{
    rewards::medal_held,
    storage::{Entry, Records, Table},
    ui::{
        pictures::{medal_picture_if_held, picture},
        widgets::{Parent, label, row},
        wording,
    },
};

/// With fewer runs, the bars stay as narrow as with this many.
const FEWEST_PLACES: usize = 12;
const LEGEND_WIDTH: f32 = 58.0;

pub(super) struct Chart {
    /// The best medal that the player holds for these rules.
    held: Option<Medal>,
    results: Vec<Entry>,
    by_time: bool,
    /// Each with its height and its words, from the lowest.
    marks: Vec<(Medal, f32, Phrase)>,
}

impl Chart {
    /// The chart of the table with this key, unless that has been deleted.
    pub fn of(key: &str, records: &Records, catalog: &Catalog) -> Option<Self> {
        let table = records.tables.get(key)?;
        let mut chart = Self {
            held: None,
            results: records.progress(key).results,
            by_time: table.by_time,
            marks: Vec::new(),
        };
        if let Some(rules) = Table::fingerprint(key)
            && let Some(medals) = catalog.medals(rules, &table.name(key))
        {
            chart.held = medal_held(records, rules, &medals);
            for &(medal, mark) in &medals.marks {
                let words = wording::mark(&medals, mark);
                chart.marks.push((medal, mark as f32, words));
            }
            // Against the clock, the best medal has the lowest mark.
            if medals.by_time {
                chart.marks.reverse();
            }
        }
        Some(chart)
    }

    fn height_of(&self, entry: &Entry) -> f32 {
        match entry.turns {
            _ if !self.by_time => entry.score as f32,
            Some(turns) => turns as f32,
            None => entry.millis as f32 / 1000.0,
        }
    }

    pub fn draw(&self, parent: &mut Parent, is_cramped: bool, theme: &Theme) {
        super::card(parent, "Chart", "records.latest".into(), theme, |card| {
            let padding = UiRect::left(px(LEGEND_WIDTH));
            let plot = Node {
                flex_grow: 1.0,
                padding,
                align_items: AlignItems::End,
                border: UiRect::bottom(px(1.5)),
                ..default()
            };
            card.spawn((plot, BorderColor::all(theme.dim_text)))
                .with_children(|plot| self.draw_plot(plot, is_cramped, theme));
            let ends = [self.results.first(), self.results.last()];
            let mut dates: Vec<_> = ends.into_iter().flatten().map(|entry| entry.date).collect();
            dates.dedup();
            let axis = Node {
                justify_content: JustifyContent::SpaceBetween,
                min_height: px(15),
                ..row(0.0)
            };
            card.spawn(axis).with_children(|axis| {
                for date in dates {
                    axis.spawn(label(date, 12.0, theme.dim_text));
                }
            });
        });
    }

    fn draw_plot(&self, plot: &mut Parent, is_cramped: bool, theme: &Theme) {
        let tallest = self
            .results
            .iter()
            .max_by(|a, b| self.height_of(a).total_cmp(&self.height_of(b)));
        let reached = tallest.map_or(0.0, |entry| self.height_of(entry));
        // Up to the next mark, since a far one would flatten the bars.
        let next = self
            .marks
            .iter()
            .map(|mark| mark.1)
            .find(|&mark| mark >= reached);
        let top = next.unwrap_or(reached).max(1.0);

        let mut levels: Vec<_> = self
            .marks
            .iter()
            .filter(|mark| mark.1 <= top)
            .map(|(medal, height, words)| (Some(*medal), *height, words.clone()))
            .collect();
        if next.is_none()
            && let Some(entry) = tallest
        {
            levels.push((None, top, wording::achievement(entry, self.by_time)));
        }
        // A legend hangs below its line, and needs this share of the height.
        let legend_share = if is_cramped { 0.3 } else { 0.12 };
        let mut free_from = 1.0;
        for (medal, height, words) in levels.into_iter().rev() {
            let line = Node {
                position_type: PositionType::Absolute,
                top: percent(100.0 * (1.0 - height / top)),
                left: px(0),
                right: px(0),
                border: UiRect::top(px(1.5)),
                ..row(2.0)
            };
            let mut line =
                plot.spawn((line, BorderColor::all(theme.card.mix(&theme.dim_text, 0.3))));
            if (legend_share..=free_from).contains(&(height / top)) {
                free_from = height / top - legend_share;
                line.with_children(|legend| {
                    if let Some(medal) = medal {
                        legend.spawn(picture(medal_picture_if_held(medal, self.held), 18.0));
                    }
                    legend.spawn(label(words, 12.0, theme.dim_text));
                });
            }
        }
        self.draw_bars(plot, top, theme);
    }

    /// Draws a bar for each run. One as high as `top` reaches the top of the plot.
    fn draw_bars(&self, plot: &mut Parent, top: f32, theme: &Theme) {
        let merit = |entry: &&Entry| {
            if self.by_time {
                -self.height_of(entry)
            } else {
                self.height_of(entry)
            }
        };
        let best = self
            .results
            .iter()
            .rev()
            .max_by(|a, b| merit(a).total_cmp(&merit(b)));
        let place = 100.0 / self.results.len().max(FEWEST_PLACES) as f32;
        for entry in &self.results {
            let bar = Node {
                width: percent(0.72 * place),
                height: percent(100.0 * self.height_of(entry) / top),
                min_height: px(2),
                margin: UiRect::left(percent(0.26 * place)),
                border_radius: BorderRadius::top(px(4)),
                ..default()
            };
            plot.spawn((
                Name::new("Bar"),
                bar,
                BackgroundColor(if Some(entry) == best {
                    theme.accent
                } else {
                    theme.focus
                }),
            ));
        }
    }
}
