//! The first menu.

use super::{options::ShownMode, prelude::*};
use crate::{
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
        summary.unwrap_or_else(|| format!("{}, score {}", clip(&run.name, 18), run.score))
    });
    let today = facts.records.best_of_day(facts.calendar.today);
    let today = today.map(|(pace, best)| format!("Today {}", wording::daily_score(best, pace)));
    let items = [
        saved.map(|summary| Item::event("Continue", Continue).value(summary)),
        facts.catalog.chosen(CLASSIC, &facts.settings).ok().map(|classic| {
            let best = wording::best(facts.best_of(&classic.mode), &classic.mode);
            Item::event("Classic", Launch::listed(Solo, CLASSIC, classic.mode)).value(best)
        }),
        Some(Item::link("Daily", Menu::Daily).value(today.unwrap_or("Not played today".into()))),
        Some(Item::link("Party", Menu::Party).value("2 to 4 players")),
        Some(Item::link("More modes", Menu::Modes).value("Speeds, sizes, mazes")),
        Some(Item::link_with("Custom game", Menu::Options, ShownMode(CUSTOM.into()))),
        Some(Item::link("Replays", Menu::Replays)),
        Some(Item::link("Records", Menu::Records)),
        Some(Item::link("Settings", Menu::Settings)),
        quit(),
    ];
    *page = Page {
        items: items.into_iter().flatten().collect(),
        back: None,
        ..Page::list("coil", 0.68)
    };
}
