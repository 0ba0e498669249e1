//! The first menu.

use super::{prelude::*, unfinished};
use crate::rewards::LevelProgress;
use crate::{
    mode::{Setup, Theme, journey::Level},
    platform::{Request, Surroundings},
    rewards::{Achievements, MOST_STARS},
    session::{
        ResumableKinds, SavedRuns,
        events::{Continue, Launch, RunSaved},
        kinds::{Daily, ShowBehindMenus, Solo},
    },
    storage::{CLASSIC, Catalog, Records, Settings, Stored},
    ui::menu::OpenMenu,
    view::Coat,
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
    (mut records, mut saved): (ResMut<Stored<Records>>, ResMut<Stored<SavedRuns>>),
    (catalog, settings): (Res<Catalog>, Res<Stored<Settings>>),
    mut commands: Commands,
) {
    records.sync();
    saved.sync();
    if let Ok(classic) = catalog.chosen(CLASSIC, &settings.choices) {
        commands.trigger(ShowBehindMenus(classic.mode, Some(CLASSIC.into())));
    }
}

fn describe(
    facts: Facts,
    saved: Res<Stored<SavedRuns>>,
    kinds: Res<ResumableKinds>,
    earned: Res<Achievements>,
    theme: Res<Theme>,
    surroundings: Res<Surroundings>,
    mut page: ResMut<Page>,
) {
    let about_storage = storage_item(&surroundings, &facts.records);
    let today = facts.records.best_of_day(facts.calendar.today);
    let today =
        today.map(|(pace, best)| phrase!("daily.today", score = wording::daily_score(best, pace)));
    let hero = |item: Item| item.look(Look::Hero, Picture::named("icons/play"));
    let tile = |label: &'static str, menu, value: Phrase| {
        Item::link(label, menu)
            .value(value)
            .look(Look::Tile, Picture::find(&format!("icons/{label}")))
    };
    let pill = |item: Item| item.look(Look::Pill, None);
    let skin = Coat::of_skin(earned.skin(&facts.settings), &theme).sample();
    let stars: u32 = Level::all().map(|level| level.stars(&facts.records)).sum();
    let most_stars = Level::all().count() as u32 * MOST_STARS;
    let extra_rows = usize::from(!saved.runs.is_empty()) + usize::from(about_storage.is_some());
    let share = 0.64 + 0.09 * extra_rows as f32;
    let items = [
        facts.catalog.chosen(CLASSIC, &facts.settings.choices).ok().map(
            |Setup { mode, .. }| {
                let (best, medal) =
                    (wording::best(facts.best_of(&mode), &mode), facts.medal_of(&mode));
                hero(
                    Item::event(mode.title(), Launch::listed(Solo, CLASSIC, mode))
                        .id(CLASSIC)
                        .value(best)
                        .medal(medal),
                )
            },
        ),
        about_storage,
        Some(
            tile(
                "journey",
                Menu::Journey,
                phrase!("journey.stars", count = stars, most = most_stars),
            )
            .look(Look::Tile, Picture::named("things/exit-open")),
        ),
        Some(
            tile("daily", Menu::Daily, today.unwrap_or("daily.unplayed".into()))
                .medal(Daily(facts.calendar.today).medal_held(&facts.records)),
        ),
        Some(tile("modes", Menu::Modes, "modes.value".into())),
        #[cfg(feature = "online")]
        Some(
            tile(
                "together",
                Menu::Online(crate::screen::OnlineMenu::Together),
                "together.value".into(),
            )
            .look(Look::Tile, Picture::named("icons/party")),
        ),
        #[cfg(not(feature = "online"))]
        Some(tile("party", Menu::Party, "party.value".into())),
        Some(
            tile("create", Menu::Levels, "create.value".into())
                .look(Look::Tile, Picture::named("editor/pen")),
        ),
        Some(Item::link("looks", Menu::Looks).value("looks.value").look(Look::Tile, skin)),
        Some(pill(Item::link("records", Menu::Records))),
        Some(pill(Item::link("settings", Menu::Settings))),
        quit().map(pill),
    ];
    *page = Page {
        logo: Some(Picture::named("logo")),
        items: ways_to_continue(&saved, &kinds)
            .into_iter()
            .chain(items.into_iter().flatten())
            .collect(),
        back: None,
        ..Page::list(verbatim("coil"), share)
    };
}

/// They take one line, so that the title still fits the window.
fn ways_to_continue(saved: &SavedRuns, kinds: &ResumableKinds) -> Vec<Item> {
    let Some(run) = saved.runs.first() else {
        return Vec::new();
    };
    let latest = Item::event("continue", Continue(run.slot)).value(unfinished::summary(run, kinds));
    if saved.runs.len() == 1 {
        return vec![latest.look(Look::Hero, Picture::named("icons/play"))];
    }
    let count = phrase!("labelled", label = "import.runs", value = saved.runs.len());
    let all = Item::link("unfinished.short", Menu::Unfinished).id("unfinished").value(count);
    vec![latest.look(Look::Tile, None), all.look(Look::Tile, None)]
}

/// What a player has to know here, since the browser keeps less than they would expect.
fn storage_item(surroundings: &Surroundings, records: &Records) -> Option<Item> {
    if surroundings.is_forgetful_frame {
        return Some(Item::event("page-own-address", Request::LeaveFrame).note("leave-frame"));
    }
    let starts_empty = surroundings.is_installed && records.totals().runs == 0;
    starts_empty.then(|| Item::event("import", Request::Import).note("import.from-browser"))
}
