//! The chart beside the records. It shows what the list's focus is on, and takes no input.

mod calendar;
mod scores;

use bevy::prelude::*;
use chrono::NaiveDate;
use coil_rules::{catalog::Catalog, localization::Phrase, mode::Theme};

use super::{
    Ui,
    areas::{Areas, WindowShape},
    menu::{Beside, Page},
    widgets::{Parent, column, fill, label},
};
use crate::storage::{Records, Stored};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Page>
        .or_eager(resource_changed::<Charted>)
        .or_eager(resource_changed::<Theme>);
    app.init_resource::<Charted>()
        .add_observer(choose_subject)
        .add_systems(Update, draw_charts.in_set(Ui::Draw).run_if(outdated));
}

/// What the chart shows.
#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum Charted {
    /// There is no chart, and the board has its place.
    #[default]
    Nothing,
    /// The latest runs of the table with this key.
    Table(String),
    /// The month of this day's daily.
    Day(NaiveDate),
}

/// Changes what the chart shows.
#[derive(Event, Clone)]
pub(super) struct ShowInChart(Charted);

impl ShowInChart {
    /// A chart of fewer runs or days than this would show nothing that the list does not.
    const FEWEST: usize = 2;

    pub fn nothing() -> Self {
        Self(Charted::Nothing)
    }

    pub fn table(key: &str, records: &Records) -> Self {
        if records.progress(key).results.len() < Self::FEWEST {
            return Self::nothing();
        }
        Self(Charted::Table(key.into()))
    }

    pub fn day(day: NaiveDate, records: &Records) -> Self {
        if records.days_played() < Self::FEWEST {
            return Self::nothing();
        }
        Self(Charted::Day(day))
    }
}

fn choose_subject(show: On<ShowInChart>, mut charted: ResMut<Charted>) {
    charted.set_if_neq(show.0.clone());
}

fn draw_charts(
    page: Res<Page>,
    charted: Res<Charted>,
    records: Res<Stored<Records>>,
    catalog: Res<Catalog>,
    areas: Res<Areas>,
    shape: Res<WindowShape>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let node = Node {
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    fill(&mut commands, areas.charts, node, |area| match &*charted {
        _ if page.beside != Beside::Charts => {}
        Charted::Nothing => {}
        Charted::Table(key) => {
            if let Some(chart) = scores::Chart::of(key, &records, &catalog) {
                chart.draw(area, shape.is_cramped, &theme);
            }
        }
        &Charted::Day(day) => calendar::draw(area, day, &records, shape.is_cramped, &theme),
    });
}

/// A card with a title.
fn card(
    parent: &mut Parent,
    name: &'static str,
    title: Phrase,
    theme: &Theme,
    draw: impl FnOnce(&mut Parent),
) {
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        max_height: px(420),
        padding: UiRect::axes(px(12), px(7)),
        border_radius: BorderRadius::all(px(16)),
        overflow: Overflow::clip(),
        ..column(2.0)
    };
    parent
        .spawn((Name::new(name), node, BackgroundColor(theme.card)))
        .with_children(|card| {
            card.spawn(label(title, 16.0, theme.text));
            draw(card);
        });
}
