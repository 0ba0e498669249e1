//! One board a day, the same for everyone.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use super::{Calendar, Purpose, Session, calendar::turn_page, launch::begin};
use crate::{
    game::{Run, Stream},
    mode::{Mode, shipped::DAILIES},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        replace_unbegun_board.after(turn_page).run_if(resource_changed::<Calendar>),
    );
}

pub(crate) fn session(day: NaiveDate) -> Session {
    let number = day.num_days_from_ce().unsigned_abs();
    let (name, text) = DAILIES[number as usize % DAILIES.len()];
    let mode = Mode::parse(name, text).expect("a test plays every daily");
    let seed = Stream::new(number.into(), 0).seed();
    Session { seed: Some(seed), ..Session::new(Purpose::Daily(day), mode) }
}

/// A new attempt at a daily is at today's, and a race on today's board counts for the day.
pub(super) fn as_of(today: NaiveDate, attempted: Session) -> Session {
    match attempted.purpose {
        Purpose::Daily(day) if day != today => session(today),
        Purpose::Race => {
            let board = |session: &Session| (session.seed, session.mode.fingerprint());
            let daily = session(today);
            if board(&daily) == board(&attempted) {
                Session { replay: attempted.replay, ..daily }
            } else {
                attempted
            }
        }
        _ => attempted,
    }
}

fn replace_unbegun_board(world: &mut World) {
    let (waiting, run) = (world.resource::<Session>(), world.resource::<Run>());
    if matches!(waiting.purpose, Purpose::Daily(_)) && run.is_playing() && run.tick() == 0 {
        begin(world, waiting.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Sim,
        pilot::pilot_named,
        storage::{Entry, Filing, Ranking, Records},
    };

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn every_day_of_a_year_has_its_own_seed_and_can_be_played() {
        let mut seeds = std::collections::HashSet::new();
        for day in date("2027-01-01").iter_days().take(365) {
            let Session { mode, seed, .. } = session(day);
            assert!(seeds.insert(seed));
            let mut sim = Sim::new(mode, seed.unwrap());
            sim.set_pilot(0, pilot_named("careful").unwrap());
            while sim.run().is_playing() && sim.run().top_score() < 5 && sim.run().tick() < 1000 {
                sim.tick();
            }
            assert_eq!(sim.run().top_score(), 5, "{day}");
        }
    }

    #[test]
    fn a_days_board_never_changes() {
        let Session { mode, seed, .. } = session(date("2027-01-01"));
        assert_eq!((mode.name().as_str(), seed), ("Daily: Portals", Some(3_932_692_800)));
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_survives_until_a_day_is_missed() {
        let mut records = Records::default();
        let days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(date);
        for (day, id) in days.into_iter().zip(0..) {
            let entry =
                Entry { date: day, score: 1, length: 4, millis: 1, replay: None, run: Some(id) };
            let ranking = Some(Ranking::Daily { day, pace: 100 });
            records.file(Filing { entry, ranking, grown_to: 4 });
        }
        let streaks =
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| records.streak(date(today)));
        assert_eq!(streaks, [3, 3, 0]);
    }
}
