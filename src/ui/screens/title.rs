//! The title, which is the first menu.

use coil_rules::{
    catalog::{CLASSIC, Catalog},
    mode::{DailyPuzzle, Theme, journey::Level},
};

use super::{
    friends::{self, lead_of_friend},
    prelude::*,
    puzzle, puzzle_calendar, unfinished,
};
use crate::{
    friends::ShowStandings,
    platform::{Request, Surroundings},
    rewards::{Achievements, MOST_STARS, medal_of_day, total_stars},
    session::{
        PlayKind, SavedRuns,
        events::{Continue, Launch, RunSaved},
        kinds::ShowBehindMenus,
    },
    storage::{Contest, Records, Settings, Stored},
    ui::menu::OpenMenu,
    view::{Coat, twist_icon},
};

/// The id of the mode that stands beside Classic.
const CROWD: &str = "crowd";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Title), open_title)
        .add_menu(Menu::Title, describe)
        .add_observer(forget_focus);
}

/// Makes the title open with the focus on Continue, once there is a run to continue. One more press
/// of Confirm then starts no other run in its place.
fn forget_focus(_: On<RunSaved>, mut open: ResMut<OpenMenu>) {
    open.left_at.remove(&Menu::Title);
}

/// Takes in what other windows have saved, and shows Classic behind the menu.
fn open_title(
    mut records: ResMut<Stored<Records>>,
    mut saved: ResMut<Stored<SavedRuns>>,
    catalog: Res<Catalog>,
    settings: Res<Stored<Settings>>,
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
    achievements: Res<Achievements>,
    theme: Res<Theme>,
    surroundings: Res<Surroundings>,
) -> Page {
    let mut items = continue_items(&saved);
    items.extend(play_tile(CLASSIC, Picture::named("icons/play"), &facts));
    items.extend(play_tile(CROWD, twist_icon(CROWD), &facts));
    if let Some(item) = storage_item(&surroundings, &facts.records) {
        items.push(item);
    }

    // The outline sets a green snake off from the green of the focus.
    let coat = Coat::of_skin(achievements.skin(&facts.settings), &theme);
    let skin = coat.sample().outlined(30.0);
    items.extend([
        daily_tile(&facts),
        puzzle_tile(&facts),
        journey_tile(&facts.records),
        tile("modes", Menu::Modes, Picture::named("icons/modes")).value("modes.value"),
        friends_tile(&facts),
        multiplayer_tile(),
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
        remembers_focus: true,
        ..Page::whole(verbatim("coil"))
    }
}

/// Makes a tile that starts the mode of this id at once. It shows the record, once there is one.
fn play_tile(id: &str, picture: Picture, facts: &Facts) -> Option<Item> {
    let mode = facts.catalog.chosen(id, &facts.settings.choices).ok()?.mode;
    let value = match facts.best_of(&mode) {
        Some(best) => wording::best(Some(best), &mode),
        None => phrase!(format!("mode-{id}.short")),
    };
    let medal = facts.medal_of(&mode);
    let play = Item::event(mode.title(), Launch::listed(PlayKind::Solo, id, mode));
    let tile = play.kind(ItemKind::Tile(Some(picture)));
    Some(tile.id(id).value(value).medal(medal))
}

fn journey_tile(records: &Records) -> Item {
    let count = total_stars(records);
    let most = Level::all().count() as u32 * MOST_STARS;
    let stars = phrase!("journey.stars", count, most);
    tile("journey", Menu::Journey, Picture::named("things/exit-open")).value(stars)
}

fn daily_tile(facts: &Facts) -> Item {
    let today = facts.calendar.today;
    let result = match facts.records.best_of_day(today) {
        Some(best) => {
            let score = wording::daily_score(best.entry, best.pace);
            phrase!("daily.today", score)
        }
        None => "daily.unplayed".into(),
    };
    tile("daily", Menu::Daily, Picture::named("icons/daily"))
        .value(lead_of_friend(Contest::Daily(today), facts).unwrap_or(result))
        .medal(medal_of_day(&facts.records, today))
}

fn puzzle_tile(facts: &Facts) -> Item {
    let today = facts.calendar.today;
    let kind = ItemKind::Tile(Some(Picture::named("things/key")));
    let Some(puzzle) = DailyPuzzle::of_day(today) else {
        let calendar = puzzle_calendar::link(today).label("puzzle").id("puzzle");
        return calendar.kind(kind).value("puzzle.none");
    };

    let result = match puzzle::own_best(puzzle, facts) {
        Some(best) => phrase!("daily.today", score = wording::time_taken(best.into())),
        None => puzzle::difficulty(puzzle),
    };
    let open = Item::action("puzzle", move |commands| {
        ShowStandings::of_puzzle(puzzle).open(commands);
    });
    open.kind(kind)
        .value(lead_of_friend(Contest::Puzzle(today), facts).unwrap_or(result))
        .medal(puzzle::medal(puzzle, facts))
}

fn friends_tile(facts: &Facts) -> Item {
    let value = friends::place_this_week(facts).unwrap_or("friends.value".into());
    tile("friends", Menu::Friends, Picture::named("icons/friends")).value(value)
}

/// With online play, the tile leads to a choice between that and a party at this device.
#[cfg(feature = "online")]
fn multiplayer_tile() -> Item {
    let menu = Menu::Online(crate::screen::OnlineMenu::Together);
    tile("together", menu, Picture::named("icons/party")).value("together.value")
}

#[cfg(not(feature = "online"))]
fn multiplayer_tile() -> Item {
    tile("party", Menu::Party, Picture::named("icons/party")).value("party.value")
}

fn tile(label: &'static str, menu: Menu, picture: Picture) -> Item {
    Item::link(label, menu).kind(ItemKind::Tile(Some(picture)))
}

/// Makes Continue for the latest unfinished run, and a link to them all if there are more. The two
/// share a line, so that the title still fits the window.
fn continue_items(saved: &SavedRuns) -> Vec<Item> {
    let Some(run) = saved.runs.first() else {
        return Vec::new();
    };
    let latest = Item::event("continue", Continue(run.slot)).value(unfinished::summary(run));
    if saved.runs.len() == 1 {
        return vec![latest.kind(ItemKind::Hero(Picture::named("icons/play")))];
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

/// Makes an item that warns the player, where the browser keeps less than they would expect.
fn storage_item(surroundings: &Surroundings, records: &Records) -> Option<Item> {
    if surroundings.is_forgetful_frame {
        return Some(Item::event("page-own-address", Request::LeaveFrame).note("leave-frame"));
    }
    // A page that is installed on a home screen may not share the browser's storage.
    if surroundings.is_installed && records.totals().runs == 0 {
        return Some(Item::event("import", Request::Import).note("import.from-browser"));
    }
    None
}
