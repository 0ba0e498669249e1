//! The first menu.

use super::{options::ShownMode, prelude::*};
use crate::{
    mode::translated_name,
    session::{
        ResumableKinds, SavedRun,
        events::{Continue, Launch, RunSaved},
        kinds::{ShowBehindMenus, Solo},
    },
    storage::{CLASSIC, CUSTOM, Catalog, Records, Settings, Stored},
    ui::menu::OpenMenu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), arrive)
        .add_systems(Describe(Menu::Title), describe)
        // So that the focus is on Continue, and one more press of Confirm gives up no run.
        .add_observer(|_: On<RunSaved>, mut open: ResMut<OpenMenu>| {
            _ = open.left_at.remove(&Menu::Title)
        });
}

fn arrive(
    (mut records, mut saved): (ResMut<Stored<Records>>, ResMut<Stored<SavedRun>>),
    (catalog, settings): (Res<Catalog>, Res<Stored<Settings>>),
    mut commands: Commands,
) {
    records.sync();
    saved.sync();
    if let Ok(classic) = catalog.chosen(CLASSIC, &settings) {
        commands.trigger(ShowBehindMenus(classic.mode, Some(CLASSIC.into())));
    }
}

fn describe(
    facts: Facts,
    saved: Res<Stored<SavedRun>>,
    kinds: Res<ResumableKinds>,
    mut page: ResMut<Page>,
) {
    let saved = saved.run.as_ref().map(|run| {
        let summary = kinds.read(&run.purpose).and_then(|kind| kind.summary());
        summary.unwrap_or_else(|| {
            phrase!("continue.run", mode = translated_name(&run.name), score = run.score)
        })
    });
    let today = facts.records.best_of_day(facts.calendar.today);
    let today =
        today.map(|(pace, best)| phrase!("daily.today", score = wording::daily_score(best, pace)));
    let items = [
        saved.map(|summary| Item::event("continue", Continue).value(summary)),
        facts.catalog.chosen(CLASSIC, &facts.settings).ok().map(|classic| {
            let best = wording::best(facts.best_of(&classic.mode), &classic.mode);
            Item::event(classic.mode.title(), Launch::listed(Solo, CLASSIC, classic.mode))
                .id(CLASSIC)
                .value(best)
        }),
        Some(Item::link("daily", Menu::Daily).value(today.unwrap_or("daily.unplayed".into()))),
        Some(Item::link("party", Menu::Party).value("party.value")),
        Some(Item::link("more-modes", Menu::Modes).value("more-modes.value")),
        Some(Item::link_with("custom-game", Menu::Options, ShownMode(CUSTOM.into()))),
        Some(Item::link("replays", Menu::Replays)),
        Some(Item::link("records", Menu::Records)),
        Some(Item::link("settings", Menu::Settings)),
        quit(),
    ];
    *page = Page {
        items: items.into_iter().flatten().collect(),
        back: None,
        ..Page::list(verbatim("coil"), 0.68)
    };
}
