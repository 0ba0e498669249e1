//! Puts into words what medals ask for, and how near to one a run came.

use coil_rules::{
    game::Run,
    mode::{Medal, Medals, Mode, RunResult},
};

use super::prelude::*;
use crate::ui::pictures::{medal_picture, medal_picture_if_held};

/// Makes a badge for each medal, which says what it asks for. Only those that are held have their
/// colours.
pub(super) fn marks(medals: &Medals, held: Option<Medal>) -> Vec<(Picture, Phrase)> {
    let mut badges = Vec::new();
    for &(medal, mark) in &medals.marks {
        let words = Phrase::list("list-keys", [medal.name(), wording::mark(medals, mark)]);
        badges.push((medal_picture_if_held(medal, held), words));
    }
    badges
}

/// Makes the badges of a result: the medal that is new, if one is, and the way to the next.
pub(super) fn after_run(
    run: &Run,
    mode: &Mode,
    medals: &Medals,
    held: Option<Medal>,
    new: Option<Medal>,
) -> Vec<(Picture, Phrase)> {
    let result = run.result(mode);
    // Medals by time are only for a run that was won.
    let qualifies = !medals.by_time || run.is_won(mode);
    let earned = if qualifies {
        medals.earned(result)
    } else {
        None
    };
    // For a player who holds every medal, the next is the one above what this run has earned.
    let next = medals
        .next_after(held.max(earned))
        .or(medals.next_after(earned));

    let mut badges = Vec::new();
    if let Some(medal) = new {
        let words = phrase!("medal-won", medal = medal.name());
        badges.push((medal_picture(medal), words));
    } else if let Some(medal) = earned
        && next.is_none()
    {
        badges.push((medal_picture(medal), medal.name()));
    }
    if let Some((medal, mark)) = next {
        let words = if qualifies {
            shortfall(result, medal, mark, medals)
        } else {
            let time = wording::mark(medals, mark);
            phrase!("medal-near.unfinished", medal = medal.name(), time)
        };
        badges.push((medal_picture(medal).greyed(), words));
    }
    badges
}

/// Says by how many points, turns or seconds a run has missed a medal's mark.
fn shortfall(result: RunResult, medal: Medal, mark: u32, medals: &Medals) -> Phrase {
    let medal = medal.name();
    if !medals.by_time {
        let count = mark.saturating_sub(result.score);
        phrase!("medal-near", medal, count)
    } else if let Some(turns) = result.turns {
        let count = turns.saturating_sub(mark);
        phrase!("medal-near.in-turns", medal, count)
    } else {
        let millis_over = result.millis.saturating_sub(u64::from(mark) * 1000);
        let number = Phrase::Tenths(millis_over.div_ceil(100) as i64);
        phrase!("medal-near.by-time", medal, number)
    }
}
