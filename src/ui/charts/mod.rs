//! The pictures beside the records. They show what the list's focus is on, and take no input.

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
use crate::{
    screen::{Menu, Showing},
    session::Calendar,
    storage::{Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Page>
        .or_eager(resource_changed::<Charted>)
        .or_eager(resource_changed::<Theme>);
    app.init_resource::<Charted>()
        .add_observer(choose_subject)
        .add_systems(OnEnter(Menu::Title), forget_subject)
        .add_systems(Update, draw_charts.in_set(Ui::Draw).run_if(outdated));
}

#[derive(Event, Clone)]
pub(super) enum ShowInCharts {
    /// By its key in the records.
    Table(String),
    Day(NaiveDate),
}

#[derive(Resource, Default)]
struct Charted {
    table: Option<String>,
    day: Option<NaiveDate>,
}

fn choose_subject(show: On<ShowInCharts>, mut charted: ResMut<Charted>) {
    match show.clone() {
        ShowInCharts::Table(key) => charted.table = Some(key),
        ShowInCharts::Day(day) => charted.day = Some(day),
    }
}

fn forget_subject(mut charted: ResMut<Charted>) {
    *charted = default();
}

fn draw_charts(
    showing: Showing,
    page: Res<Page>,
    charted: Res<Charted>,
    records: Res<Stored<Records>>,
    catalog: Res<Catalog>,
    calendar: Res<Calendar>,
    areas: Res<Areas>,
    shape: Res<WindowShape>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let menu = showing.menu().filter(|_| page.beside == Beside::Charts);
    let both = Node {
        justify_content: JustifyContent::Center,
        ..column(8.0)
    };
    fill(&mut commands, areas.charts, both, |both| {
        if matches!(menu, Some(Menu::Records | Menu::Table)) {
            let key = charted
                .table
                .as_ref()
                .or(records.latest_table())
                .or(records.tables.keys().next());
            scores::Chart::of(key, &records, &catalog).draw(both, shape.is_cramped, &theme);
        }
        if matches!(menu, Some(Menu::Records | Menu::Days)) {
            let chosen = charted.day.filter(|_| menu == Some(Menu::Days));
            calendar::draw(
                both,
                chosen.unwrap_or(calendar.today),
                &records,
                shape.is_cramped,
                &theme,
            );
        }
    });
}

/// A card with a title, which takes this share of the height.
fn card(
    parent: &mut Parent,
    name: &'static str,
    share: f32,
    title: Phrase,
    theme: &Theme,
    draw: impl FnOnce(&mut Parent),
) {
    let node = Node {
        flex_grow: share,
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
