//! One board a day, the same for everyone.

mod mix;
mod past;
mod streak;

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use coil_rules::{
    game::{Run, Stream},
    localization::phrase,
    mode::{Medal, Mode, shipped::DAILIES},
};

use crate::{
    notice::Notify,
    session::{Calendar, PlayKind, Session, calendar::turn_page, events::*},
    storage::Records,
};

pub(super) fn plugin(app: &mut App) {
    let at_midnight = settle_day
        .run_if(resource_changed::<Calendar>)
        .run_if(playing_daily);
    app.add_plugins(streak::plugin);
    app.add_systems(First, at_midnight.after(turn_page))
        .add_observer(|launched: On<Launched>, mut commands: Commands| {
            if launched.is_new_attempt {
                commands.run_system_cached(settle_day);
            }
        });
}

/// A run condition.
fn playing_daily(session: Res<Session>) -> bool {
    matches!(session.kind, PlayKind::Daily(_))
}

/// The board of this day.
pub(crate) struct Daily(pub NaiveDate);

impl Daily {
    fn number(&self) -> u32 {
        self.0.num_days_from_ce().unsigned_abs()
    }

    pub fn mode(&self) -> Mode {
        if self.0 >= mix::FIRST_DAY {
            return mix::of_day(self.number());
        }
        let (name, text) = DAILIES[self.number() as usize % DAILIES.len()];
        Mode::parse(name, text).expect("a test plays every daily")
    }

    fn seed(&self) -> u64 {
        Stream::new(self.number().into(), 0).seed()
    }

    pub fn launch(self) -> Launch {
        let seed = Some(self.seed());
        Launch::new(
            self.mode(),
            Session {
                seed,
                ..Session::new(PlayKind::Daily(self.0))
            },
        )
    }

    /// At any game speed.
    pub fn medal_held(&self, records: &Records) -> Option<Medal> {
        let best = records
            .bests_of_day(self.0)
            .map(|(_, best)| best)
            .max_by_key(|best| best.score)?;
        self.mode().medals()?.earned(best)
    }
}

/// A daily that has not begun is today's, and a race on any day's board counts for that day.
fn settle_day(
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
        commands.trigger(Launch {
            keeps_screen: true,
            ..Daily(calendar.today).launch()
        });
        return;
    }
    let Some(ghost) = session
        .replay
        .as_ref()
        .filter(|_| session.kind == PlayKind::Race)
    else {
        return;
    };
    let Some(day) = Daily::day_of(ghost, calendar.today) else {
        return;
    };
    let mut launch = Launch {
        keeps_screen: true,
        ..Daily(day).launch()
    };
    launch.session.replay = Some(ghost.clone());
    if day != calendar.today {
        launch.session.kind = PlayKind::PastDaily(day);
        commands.notify(phrase!("past-daily.counts", date = day));
    }
    commands.trigger(launch);
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_bots::pilots::pilot_named;
    use coil_rules::{game::Sim, grid::Direction};

    fn date(text: &str) -> NaiveDate {
        text.parse().unwrap()
    }

    #[test]
    fn every_day_of_two_years_has_its_own_seed_and_can_be_played() {
        let (mut seeds, mut failures) = (std::collections::HashSet::new(), Vec::new());
        for day in date("2026-12-26").iter_days().take(740) {
            let Launch {
                mode,
                session: Session { seed, .. },
                ..
            } = Daily(day).launch();
            assert!(seeds.insert(seed));
            assert!(
                day < mix::FIRST_DAY || (2..=3).contains(&mode.twists.len()),
                "{day}"
            );
            let bronze = mode.medals().unwrap().marks[0].1.max(5);
            let what = format!("{day}: {:?} on {:?}", mode.twists, mode.grid());
            // One run that earns the medal shows that it can be done. A stray press now and
            // then makes each later attempt take another course.
            let earns_bronze = |attempt: u32| {
                let mut sim = Sim::new(mode.clone(), seed.unwrap());
                sim.set_pilot(0, pilot_named("careful").unwrap());
                while sim.run().is_playing()
                    && sim.run().top_score() < bronze
                    && sim.run().tick() < 1000
                {
                    if sim.run().tick() % 40 + 1 == attempt {
                        sim.press(0, Direction::ALL[attempt as usize % 4]);
                    }
                    sim.tick();
                }
                sim.run().top_score() >= bronze
            };
            failures.extend((!(0..=40).any(earns_bronze)).then_some(what));
        }
        assert_eq!(failures, [""; 0]);
    }

    #[test]
    fn a_days_board_never_changes() {
        let Launch {
            mode,
            session: Session { seed, .. },
            ..
        } = Daily(date("2027-01-01")).launch();
        assert_eq!(
            (mode.name().as_str(), seed),
            ("Daily: Portals", Some(3_932_692_800))
        );
        let mixes = ["2027-01-04", "2027-01-05", "2028-12-31"].map(|day| {
            let mode = Daily(date(day)).mode();
            format!("{} on {}", mode.twists.join(" "), mode.board.width)
        });
        assert_eq!(
            mixes,
            [
                "drift flip on 19",
                "crates shells walls on 17",
                "locks walls on 17"
            ]
        );
    }
}
