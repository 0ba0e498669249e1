//! How the run ended, and what to do next. A kind of play with a result of its own makes it in its
//! own file.

use coil_rules::mode::DailyPuzzle;

use super::{daily, ended_run::EndedRun, journey_runs, level, party, prelude::*, puzzle};
use crate::{editor::Draft, session::PlayKind};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Result, describe);
}

fn describe(
    ended: EndedRun,
    draft: Res<Draft>,
    #[cfg(feature = "online")] current_room: Option<Res<crate::online::CurrentRoom>>,
) -> Page {
    let is_counted_win = ended.session.counts() && ended.run.is_won(&ended.mode);
    if is_counted_win && let Some(puzzle) = DailyPuzzle::with_rules(&ended.mode) {
        return puzzle::result(&ended, puzzle);
    }
    match &ended.session.kind {
        PlayKind::Daily(day) => daily::result(&ended, *day),
        PlayKind::PastDaily(day) => daily::past_result(&ended, *day),
        PlayKind::Journey(level) => journey_runs::result(&ended, *level),
        PlayKind::Party(party) => party::result(&ended, party),
        #[cfg(feature = "online")]
        PlayKind::Online(round) => super::online::result(&ended, round, current_room.as_deref()),
        _ => plain_result(&ended, &draft),
    }
}

fn plain_result(ended: &EndedRun, draft: &Draft) -> Page {
    let EndedRun {
        facts,
        session,
        mode,
        ..
    } = ended;
    let mut items = Vec::new();
    if let Some(to_editor) = level::back_to_editor(session) {
        items.extend([to_editor.hero("editor/pen"), ended.again_item()]);
        items.extend(ended.rewind_item("rewind.value"));
    } else {
        items.extend(ended.retry_items());
    }
    items.extend(ended.replay_items());
    if session.kind == PlayKind::Solo {
        items.extend(facts.race_best(facts.best_of(mode)));
    }
    items.extend(level::back_to_level(session, mode, draft));
    items.push(main_menu_button());
    ended.page(items)
}
