//! The first menu.

use coil_rules::{
    catalog::{CLASSIC, Catalog},
    mode::{Setup, Theme, journey::Level},
};

use super::{prelude::*, unfinished};
use crate::{
    platform::{Request, Surroundings},
    rewards::{Achievements, LevelProgress, MOST_STARS},
    session::{
        PlayKind, SavedRuns,
        events::{Continue, Launch, RunSaved},
        kinds::{Daily, ShowBehindMenus},
    },
    storage::{Records, Settings, Stored},
    ui::menu::OpenMenu,
    view::Coat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), arrive)
        .add_menu(Menu::Title, describe)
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
    earned: Res<Achievements>,
    theme: Res<Theme>,
    surroundings: Res<Surroundings>,
) -> Page {
    let about_storage = storage_item(&surroundings, &facts.records);
    let today = facts.records.best_of_day(facts.calendar.today);
    let today =
        today.map(|(pace, best)| phrase!("daily.today", score = wording::daily_score(best, pace)));
    let skin = Coat::of_skin(earned.skin(&facts.settings), &theme).sample();
    let stars: u32 = Level::all().map(|level| level.stars(&facts.records)).sum();
    let most_stars = Level::all().count() as u32 * MOST_STARS;
    let extra_rows = usize::from(!saved.runs.is_empty()) + usize::from(about_storage.is_some());
    let share = 0.64 + 0.09 * extra_rows as f32;

    let mut items = ways_to_continue(&saved);
    if let Ok(Setup { mode, .. }) = facts.catalog.chosen(CLASSIC, &facts.settings.choices) {
        let best = wording::best(facts.best_of(&mode), &mode);
        let medal = facts.medal_of(&mode);
        let play = Item::event(mode.title(), Launch::listed(PlayKind::Solo, CLASSIC, mode));
        items.push(hero(play).id(CLASSIC).value(best).medal(medal));
    }
    items.extend(about_storage);
    items.extend([
        tile("journey", Menu::Journey, Picture::named("things/exit-open")).value(phrase!(
            "journey.stars",
            count = stars,
            most = most_stars
        )),
        tile("daily", Menu::Daily, Picture::named("icons/daily"))
            .value(today.unwrap_or("daily.unplayed".into()))
            .medal(Daily(facts.calendar.today).medal_held(&facts.records)),
        tile("modes", Menu::Modes, Picture::named("icons/modes")).value("modes.value"),
        #[cfg(feature = "online")]
        tile(
            "together",
            Menu::Online(crate::screen::OnlineMenu::Together),
            Picture::named("icons/party"),
        )
        .value("together.value"),
        #[cfg(not(feature = "online"))]
        tile("party", Menu::Party, Picture::named("icons/party")).value("party.value"),
        tile("create", Menu::Levels, Picture::named("editor/pen")).value("create.value"),
        tile("looks", Menu::Looks, skin).value("looks.value"),
        Item::link("records", Menu::Records).kind(ItemKind::Pill),
        Item::link("settings", Menu::Settings).kind(ItemKind::Pill),
    ]);
    if let Some(quit) = quit() {
        items.push(quit.kind(ItemKind::Pill));
    }
    Page {
        logo: Some(Picture::named("logo")),
        items,
        back: None,
        ..Page::list(verbatim("coil"), share)
    }
}

fn hero(item: Item) -> Item {
    item.kind(ItemKind::Hero(Picture::named("icons/play")))
}

fn tile(label: &'static str, menu: Menu, picture: Picture) -> Item {
    Item::link(label, menu).kind(ItemKind::Tile(Some(picture)))
}

/// They take one line, so that the title still fits the window.
fn ways_to_continue(saved: &SavedRuns) -> Vec<Item> {
    let Some(run) = saved.runs.first() else {
        return Vec::new();
    };
    let latest = Item::event("continue", Continue(run.slot)).value(unfinished::summary(run));
    if saved.runs.len() == 1 {
        return vec![hero(latest)];
    }
    let count = phrase!("labelled", label = "import.runs", value = saved.runs.len());
    let all = Item::link("unfinished.short", Menu::Unfinished)
        .id("unfinished")
        .value(count);
    vec![
        latest.kind(ItemKind::Tile(None)),
        all.kind(ItemKind::Tile(None)),
    ]
}

/// What a player has to know here, since the browser keeps less than they would expect.
fn storage_item(surroundings: &Surroundings, records: &Records) -> Option<Item> {
    if surroundings.is_forgetful_frame {
        return Some(Item::event("page-own-address", Request::LeaveFrame).note("leave-frame"));
    }
    let starts_empty = surroundings.is_installed && records.totals().runs == 0;
    starts_empty.then(|| Item::event("import", Request::Import).note("import.from-browser"))
}
