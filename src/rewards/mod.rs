//! What playing earns: medals, stars, skins and foods. All follow from the records, so none is
//! stored.

mod journey;
mod looks;

use bevy::prelude::*;
use chrono::NaiveDate;
use coil_rules::{
    localization::{Phrase, phrase},
    mode::{Daily, Medal, Medals, Mode},
};

pub(crate) use self::journey::{LevelProgress, MOST_STARS, stars_for, total_stars};
pub(crate) use self::looks::{FOODS, FoodLook, Pattern, SKINS, Skin};
use crate::{
    notice::Notify,
    storage::{Records, Settings, Stored},
};

pub(crate) fn plugin(app: &mut App) {
    let records = app.world().resource::<Stored<Records>>();
    let achievements = Achievements::of(records);
    app.insert_resource(achievements).add_systems(
        Last,
        announce_rewards.run_if(resource_changed::<Stored<Records>>),
    );
}

/// What has to be done to earn a skin or a food.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Score this many points, over all runs.
    Points(u64),
    /// Grow a snake to this length.
    Length(u64),
    /// Play the daily on this many days.
    Dailies(u64),
    /// Earn this medal or a better one in this many shipped modes.
    Medals(Medal, u64),
    /// Earn this many of the journey's stars.
    Stars(u64),
}

/// The figures of the records that goals are measured by.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Achievements {
    points: u64,
    longest: u64,
    dailies: u64,
    stars: u64,
    /// The best medal of each shipped mode in which one is held.
    medals: Vec<Medal>,
}

impl Goal {
    /// Returns the number that has to be reached.
    fn needed(self) -> u64 {
        match self {
            Self::Points(needed)
            | Self::Length(needed)
            | Self::Dailies(needed)
            | Self::Stars(needed)
            | Self::Medals(_, needed) => needed,
        }
    }
}

impl Achievements {
    fn of(records: &Records) -> Self {
        let mut medals = Vec::new();
        for (fingerprint, mode) in Mode::all_shipped().iter().chain(Mode::all_retired()) {
            if let Some(on_offer) = mode.medals()
                && let Some(medal) = medal_held(records, *fingerprint, &on_offer)
            {
                medals.push(medal);
            }
        }
        Self {
            points: records.totals().points,
            longest: records.longest.into(),
            dailies: records.days_played() as u64,
            stars: total_stars(records).into(),
            medals,
        }
    }

    /// Returns the number that the player has reached, of those that a goal needs.
    fn done_towards(&self, goal: Goal) -> u64 {
        match goal {
            Goal::Points(_) => self.points,
            Goal::Length(_) => self.longest,
            Goal::Dailies(_) => self.dailies,
            Goal::Stars(_) => self.stars,
            Goal::Medals(least, _) => {
                self.medals.iter().filter(|&&medal| medal >= least).count() as u64
            }
        }
    }

    /// Whether a goal has been reached. A look that has no goal is always earned.
    pub fn meets(&self, goal: Option<Goal>) -> bool {
        match goal {
            Some(goal) => self.done_towards(goal) >= goal.needed(),
            None => true,
        }
    }

    /// Says what a goal asks, and how far the player has come.
    pub fn describe(&self, goal: Goal) -> Phrase {
        let done = self.done_towards(goal);
        let needed = goal.needed();
        match goal {
            Goal::Points(_) => phrase!("goal.points", done, needed),
            Goal::Length(_) => phrase!("goal.length", done, needed),
            Goal::Dailies(_) => phrase!("goal.dailies", done, needed),
            Goal::Stars(_) => phrase!("goal.stars", done, needed),
            Goal::Medals(medal, _) => phrase!("goal.medals", medal = medal.name(), done, needed),
        }
    }

    /// Returns the skin that the player has chosen if it is earned, or else the first.
    pub fn skin(&self, settings: &Settings) -> &'static Skin {
        let chosen = settings.skin.as_deref();
        match SKINS.iter().find(|skin| Some(skin.id) == chosen) {
            Some(skin) if self.meets(skin.goal) => skin,
            _ => &SKINS[0],
        }
    }

    /// Returns the food that the player has chosen if it is earned, or else the first.
    pub fn food(&self, settings: &Settings) -> &'static FoodLook {
        let chosen = settings.food.as_deref();
        match FOODS.iter().find(|food| Some(food.id) == chosen) {
            Some(food) if self.meets(food.goal) => food,
            _ => &FOODS[0],
        }
    }
}

/// Returns the best medal that has been earned by these rules, at any game speed.
pub(crate) fn medal_held(records: &Records, fingerprint: u32, medals: &Medals) -> Option<Medal> {
    records
        .bests_by_rules(fingerprint)
        .filter_map(|best| medals.earned(best))
        .max()
}

/// Returns the medal that a day's best score on the timed board has earned, at any game speed.
pub(crate) fn medal_of_day(records: &Records, day: NaiveDate) -> Option<Medal> {
    let bests = records.bests_of_day(day);
    let best = bests.iter().max_by_key(|best| best.entry.score)?;
    Daily(day).mode().medals()?.earned(best.entry)
}

/// Brings [`Achievements`] up to date with the records, and names the looks that are newly earned.
fn announce_rewards(
    records: Res<Stored<Records>>,
    mut achievements: ResMut<Achievements>,
    mut commands: Commands,
) {
    let updated = Achievements::of(&records);
    let mut earned = Vec::new();
    for skin in &SKINS {
        if updated.meets(skin.goal) && !achievements.meets(skin.goal) {
            earned.push(skin.name());
        }
    }
    for food in &FOODS {
        if updated.meets(food.goal) && !achievements.meets(food.goal) {
            earned.push(food.name());
        }
    }

    if !earned.is_empty() {
        let names = Phrase::list("list-comma", earned);
        commands.notify(phrase!("looks.earned", names));
    }
    achievements.set_if_neq(updated);
}
