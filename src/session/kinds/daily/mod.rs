//! The daily: one board a day, with the same rules and the same seed for everyone.

mod puzzle;
mod streak;

use bevy::prelude::*;
use chrono::NaiveDate;
use coil_rules::{game::Run, localization::phrase, mode::Daily};

use crate::{
    notice::Notify,
    session::{Calendar, PlayKind, Session, calendar::update_today, events::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((streak::plugin, puzzle::plugin))
        .add_systems(
            First,
            choose_day
                .run_if(resource_changed::<Calendar>)
                .run_if(playing_daily)
                .after(update_today),
        )
        .add_observer(choose_day_at_launch);
}

/// A run condition: the run is a daily, and not a race on an earlier day's board.
fn playing_daily(session: Res<Session>) -> bool {
    matches!(session.kind, PlayKind::Daily(_))
}

impl Launch {
    /// Launches a run on this day's board.
    pub fn of_daily(day: NaiveDate) -> Self {
        let session = Session {
            seed: Some(Daily(day).seed()),
            ..Session::new(PlayKind::Daily(day))
        };
        Self::new(Daily(day).mode(), session)
    }
}

/// Chooses the day for each new attempt. A run that is continued keeps its day.
fn choose_day_at_launch(launched: On<Launched>, mut commands: Commands) {
    if launched.is_new_attempt {
        commands.run_system_cached(choose_day);
    }
}

/// Decides which day a run counts for, as long as it has not begun. A daily is always today's, and
/// a race on the board of any day counts for that day.
fn choose_day(
    session: Res<Session>,
    run: Res<Run>,
    calendar: Res<Calendar>,
    mut commands: Commands,
) {
    if !run.is_playing() || run.tick() > 0 {
        return;
    }

    if let PlayKind::Daily(day) = session.kind
        && day != calendar.today
    {
        let mut launch = Launch::of_daily(calendar.today);
        launch.keeps_screen = true;
        commands.trigger(launch);
    } else if session.kind == PlayKind::Race
        && let Some(ghost) = &session.replay
        && let Some(day) = Daily::day_of(ghost, calendar.today)
    {
        let mut launch = Launch::of_daily(day);
        launch.keeps_screen = true;
        launch.session.replay = Some(ghost.clone());
        if day != calendar.today {
            launch.session.kind = PlayKind::PastDaily(day);
            commands.notify(phrase!("past-daily.counts", date = day));
        }
        commands.trigger(launch);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use coil_bots::pilots::pilot_named;
    use coil_rules::{game::Sim, grid::Direction, mode::Mode};

    use super::*;

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    /// Whether a pilot reaches this score. A stray press now and then makes each attempt after
    /// number 0 take another course.
    fn pilot_reaches(score: u32, mode: &Mode, seed: u64, attempt: u32) -> bool {
        let mut sim = Sim::new(mode.clone(), seed);
        sim.set_pilot(0, pilot_named("careful").unwrap());
        while sim.run().is_playing() && sim.run().tick() < 1000 {
            if sim.run().top_score() >= score {
                break;
            }
            if sim.run().tick() % 40 + 1 == attempt {
                sim.press(0, Direction::ALL[attempt as usize % 4]);
            }
            sim.tick();
        }
        sim.run().top_score() >= score
    }

    #[test]
    fn every_day_of_two_years_has_its_own_seed_and_can_be_played() {
        let mut seeds = HashSet::new();
        let mut failures = Vec::new();
        for day in date("2026-12-26").iter_days().take(740) {
            let Launch { mode, session, .. } = Launch::of_daily(day);
            let seed = session.seed.unwrap();
            assert!(seeds.insert(seed));
            assert!(
                day < date("2027-01-04") || (2..=3).contains(&mode.twists.len()),
                "{day}"
            );

            // One run that earns the medal shows that it can be done.
            let bronze = mode.medals().unwrap().marks[0].1.max(5);
            if !(0..=40).any(|attempt| pilot_reaches(bronze, &mode, seed, attempt)) {
                failures.push(format!("{day}: {:?} on {:?}", mode.twists, mode.grid()));
            }
        }
        assert_eq!(failures, [""; 0]);
    }

    fn describe_mix(day: &str) -> String {
        let mode = Daily(date(day)).mode();
        format!("{} on {}", mode.twists.join(" "), mode.board.width)
    }

    #[test]
    fn a_days_board_never_changes() {
        let launch = Launch::of_daily(date("2027-01-01"));
        assert_eq!(launch.mode.name(), "Daily: Portals");
        assert_eq!(launch.session.seed, Some(3_932_692_800));

        assert_eq!(describe_mix("2027-01-04"), "drift flip on 19");
        assert_eq!(describe_mix("2027-01-05"), "crates shells walls on 17");
        assert_eq!(describe_mix("2028-12-31"), "locks walls on 17");
    }
}
