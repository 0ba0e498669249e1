//! What medals ask for, and how near a run came.

use coil_rules::{
    game::Run,
    mode::{Feat, Medal, Medals, Mode},
};

use super::prelude::*;
use crate::ui::pictures::medal_picture;

pub(super) fn marks(medals: &Medals) -> Vec<(Picture, Phrase)> {
    medals
        .marks
        .iter()
        .map(|&(medal, mark)| (medal_picture(medal), wording::mark(medals, mark)))
        .collect()
}

/// The medal that is new, if one is, and the way to the next.
pub(super) fn after_run(
    run: &Run,
    mode: &Mode,
    medals: &Medals,
    held: Option<Medal>,
    new: Option<Medal>,
) -> Vec<(Picture, Phrase)> {
    let feat @ Feat {
        score,
        millis,
        turns,
    } = run.feat(mode);
    let counts = !medals.by_time || run.is_won(mode);
    let earned = medals.earned(feat).filter(|_| counts);
    // Someone who holds them all still has this run to measure.
    let next = medals
        .next_after(held.max(earned))
        .or(medals.next_after(earned));
    let shown = new.or(earned.filter(|_| next.is_none()));
    let shown = shown.map(|medal| {
        (
            medal,
            if new.is_some() {
                phrase!("medal-won", medal = medal.name())
            } else {
                medal.name()
            },
        )
    });
    let next = next.map(|(own, mark)| {
        let medal = own.name();
        (
            own,
            match (medals.by_time, counts) {
                (false, _) => phrase!("medal-near", medal, count = mark.saturating_sub(score)),
                (true, true) if let Some(turns) = turns => {
                    phrase!(
                        "medal-near.in-turns",
                        medal,
                        count = turns.saturating_sub(mark)
                    )
                }
                (true, true) => {
                    let tenths = millis.saturating_sub(u64::from(mark) * 1000).div_ceil(100);
                    phrase!(
                        "medal-near.by-time",
                        medal,
                        number = Phrase::Tenths(tenths as i64)
                    )
                }
                (true, false) => {
                    phrase!(
                        "medal-near.unfinished",
                        medal,
                        time = wording::mark(medals, mark)
                    )
                }
            },
        )
    });
    shown
        .into_iter()
        .chain(next)
        .map(|(medal, words)| (medal_picture(medal), words))
        .collect()
}
