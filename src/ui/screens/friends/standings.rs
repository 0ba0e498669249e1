//! The page of one contest: its board, the way to play it, and everyone's best.

use coil_rules::mode::DailyPuzzle;

use super::table_items;
use crate::{
    friends::ShowStandings,
    session::{PlayKind, Session, events::Launch, kinds::ShowBehindMenus},
    storage::Contest,
    ui::screens::{prelude::*, puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Standings, describe)
        .add_systems(OnEnter(Menu::Standings), show_board)
        .add_observer(go_to_standings);
}

/// The contest that the page shows.
#[derive(Resource, Deref)]
struct Shown(ShowStandings);

impl ShowStandings {
    /// Opens the page over the menu that is showing, so that Back returns there.
    pub(in crate::ui) fn open(self, commands: &mut Commands) {
        commands.insert_resource(Shown(self));
        commands.trigger(Navigate::Open(Menu::Standings));
    }
}

fn go_to_standings(show: On<ShowStandings>, mut commands: Commands) {
    commands.insert_resource(Shown(show.clone()));
    commands.trigger(Navigate::Path(&[Menu::Standings]));
    // The page may be open already, with another board beside it.
    commands.run_system_cached(show_board);
}

fn show_board(shown: Res<Shown>, mut commands: Commands) {
    commands.trigger(ShowBehindMenus(shown.mode.clone(), None));
}

fn describe(facts: Facts, shown: Res<Shown>) -> Page {
    let mut title = shown.mode.title();
    let mut items = Vec::new();
    match shown.contest {
        Contest::Puzzle(day) if let Some(puzzle) = DailyPuzzle::of_day(day) => {
            return puzzle::describe(puzzle, &facts);
        }
        Contest::Daily(date) => {
            title = phrase!("past-daily", date);
            // Any other day's board is played only as a race.
            if date == facts.calendar.today {
                items.push(Item::event("play", Launch::of_daily(date)).hero("icons/play"));
            }
        }
        _ => {
            let launch = Launch::new(shown.mode.clone(), Session::new(PlayKind::Solo));
            items.push(Item::event("play", launch).hero("icons/play"));
        }
    }
    items.extend(table_items(shown.contest, title.clone(), &facts));
    if items.is_empty() {
        items.push(main_menu());
    }
    Page {
        items,
        lines: vec![title],
        ..Page::new("friends.table", 0.66)
    }
}
