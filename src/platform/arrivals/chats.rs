//! Shows what has arrived from friends: one run, one table, or a whole chat.

use bevy::prelude::*;
use coil_rules::{
    localization::phrase,
    replay::{Chat, Shared, SignedRun},
    twists::Twists,
};

use super::opening::{refuse, show_menu};
use crate::{
    friends::ShowStandings,
    notice::Notify,
    screen::Menu,
    session::{
        Calendar,
        kinds::viewer::{Author, OpenReplay},
    },
    storage::{Contest, Settings, Stored},
};

/// Opens a chat whose contents have been kept.
pub(super) fn open_chat(In(chat): In<Chat>, mut commands: Commands) {
    if let Some(refusal) = chat.refused.first() {
        let reason = refusal.reason.clone();
        commands.notify(phrase!(
            "friends.left-out",
            count = chat.refused.len(),
            reason
        ));
    }

    let has_signed_runs = chat
        .found
        .iter()
        .any(|found| matches!(found, Shared::Runs(_)));
    if let [Shared::Runs(runs)] = &chat.found[..] {
        commands.run_system_cached_with(open_runs, runs.clone());
    } else if has_signed_runs {
        show_menu(Menu::Friends, &mut commands);
    } else {
        show_menu(Menu::Levels, &mut commands);
    }
}

/// Opens the runs of one code. One run is offered for a race, and several are a table.
fn open_runs(
    In(runs): In<Vec<SignedRun>>,
    twists: Res<Twists>,
    calendar: Res<Calendar>,
    settings: Res<Stored<Settings>>,
    mut commands: Commands,
) {
    let SignedRun { sender, replay } = &runs[0];
    let replay = match twists.read_replay(replay) {
        Ok(replay) => replay,
        Err(refusal) => {
            refuse(refusal.reason, &mut commands);
            return;
        }
    };

    if runs.len() > 1 {
        let contest = Contest::of_replay(&replay, calendar.today);
        let mode = replay.mode;
        commands.trigger(ShowStandings { contest, mode });
    } else if Some(sender.id) == settings.player_id {
        commands.trigger(OpenReplay::to_offer(replay).by(Author::You));
    } else {
        commands.trigger(OpenReplay::to_offer(replay).by(Author::Friend(sender.clone())));
    }
}
