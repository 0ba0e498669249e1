//! The menus, with one file for each.
//!
//! A menu is a system, usually called `describe`, that returns a whole `Page`. It spawns nothing:
//! `ui::menu` makes entities of the page's items, and runs the system again whenever a resource
//! among its parameters changes. The files whose names end in `_words` hold wording that menus
//! share.

mod arrived;
mod challenges;
mod controls;
mod crash_words;
mod daily;
mod ended_run;
mod friends;
mod import;
mod journey;
mod journey_runs;
mod language;
mod level;
mod level_name;
mod level_rules;
mod levels;
mod loading;
mod looks;
mod matches;
mod medal_words;
mod mix;
mod modes;
mod offer;
#[cfg(feature = "online")]
mod online;
mod option_words;
mod options;
mod party;
mod party_mix;
mod pause;
mod prelude;
mod puzzle;
mod puzzle_calendar;
mod question;
mod records;
mod replays;
mod result;
mod settings;
mod sharing;
mod table_words;
mod title;
mod typing;
mod unfinished;

use bevy::prelude::*;

pub(super) use self::controls::Rebinding;
pub(crate) use self::journey::ShownLevel;

pub(super) fn plugin(app: &mut App) {
    // One call takes only so many plugins, so they are added in groups.
    app.add_plugins((
        title::plugin,
        modes::plugin,
        options::plugin,
        daily::plugin,
        party::plugin,
    ))
    .add_plugins((
        replays::plugin,
        records::plugin,
        matches::plugin,
        settings::plugin,
        language::plugin,
        controls::plugin,
    ))
    .add_plugins((
        mix::plugin,
        party_mix::plugin,
        looks::plugin,
        loading::plugin,
        offer::plugin,
        pause::plugin,
        result::plugin,
        crash_words::plugin,
    ))
    .add_plugins((
        arrived::plugin,
        challenges::plugin,
        import::plugin,
        question::plugin,
        unfinished::plugin,
        friends::plugin,
        puzzle::plugin,
        puzzle_calendar::plugin,
        sharing::plugin,
    ))
    .add_plugins((
        journey::plugin,
        level::plugin,
        levels::plugin,
        level_rules::plugin,
        level_name::plugin,
        typing::plugin,
        #[cfg(feature = "online")]
        online::plugin,
    ));
}
