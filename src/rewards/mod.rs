//! What playing earns: medals, skins and foods. All follow from the records, so none is stored.

mod journey;
mod looks;

use bevy::prelude::*;
use coil_rules::{
    localization::{Phrase, phrase},
    mode::{Medal, Medals, Mode},
};

pub(crate) use self::journey::{LevelProgress, MOST_STARS, stars_for};
pub(crate) use self::looks::{FOODS, Pattern, SKINS, Skin, Snack};
use crate::{
    notice::Notify,
    storage::{Records, Settings, Stored},
};

pub(crate) fn plugin(app: &mut App) {
    let achievements = Achievements::of(app.world().resource::<Stored<Records>>());
    app.insert_resource(achievements).add_systems(
        Last,
        announce_rewards.run_if(resource_changed::<Stored<Records>>),
    );
}

/// What has to be done for a skin or a food.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Points(u64),
    Length(u64),
    Dailies(u64),
    /// So many shipped modes with this medal or a better one.
    Medals(Medal, u64),
}

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Achievements {
    points: u64,
    longest: u64,
    dailies: u64,
    medals: Vec<Medal>,
}

impl Achievements {
    fn of(records: &Records) -> Self {
        let medal = |(rules, mode): &(u32, Mode)| medal_held(records, *rules, &mode.medals()?);
        Self {
            points: records.totals().points,
            longest: records.longest.into(),
            dailies: records.days_played() as u64,
            medals: Mode::all_shipped().iter().filter_map(medal).collect(),
        }
    }

    /// How much is done, and how much is needed.
    fn measure(&self, goal: Goal) -> (u64, u64) {
        match goal {
            Goal::Points(needed) => (self.points, needed),
            Goal::Length(needed) => (self.longest, needed),
            Goal::Dailies(needed) => (self.dailies, needed),
            Goal::Medals(least, needed) => (
                self.medals.iter().filter(|&&medal| medal >= least).count() as u64,
                needed,
            ),
        }
    }

    pub fn meets(&self, goal: Option<Goal>) -> bool {
        goal.map(|goal| self.measure(goal))
            .is_none_or(|(done, needed)| done >= needed)
    }

    /// What to do, and how far the player has come.
    pub fn describe(&self, goal: Goal) -> Phrase {
        let (done, needed) = self.measure(goal);
        match goal {
            Goal::Points(_) => phrase!("goal.points", done, needed),
            Goal::Length(_) => phrase!("goal.length", done, needed),
            Goal::Dailies(_) => phrase!("goal.dailies", done, needed),
            Goal::Medals(medal, _) => phrase!("goal.medals", medal = medal.name(), done, needed),
        }
    }

    pub fn skin(&self, settings: &Settings) -> &'static Skin {
        let is_worn =
            |skin: &&Skin| settings.skin.as_deref() == Some(skin.id) && self.meets(skin.goal);
        SKINS.iter().find(is_worn).unwrap_or(&SKINS[0])
    }

    pub fn food(&self, settings: &Settings) -> &'static Snack {
        let is_served =
            |food: &&Snack| settings.food.as_deref() == Some(food.id) && self.meets(food.goal);
        FOODS.iter().find(is_served).unwrap_or(&FOODS[0])
    }
}

/// The best medal that these rules have earned, at any game speed.
pub(crate) fn medal_held(records: &Records, fingerprint: u32, medals: &Medals) -> Option<Medal> {
    records
        .bests_by_rules(fingerprint)
        .filter_map(|best| medals.earned(best))
        .max()
}

fn announce_rewards(
    records: Res<Stored<Records>>,
    mut known: ResMut<Achievements>,
    mut commands: Commands,
) {
    let now = Achievements::of(&records);
    let skins = SKINS.iter().map(|skin| (skin.name(), skin.goal));
    let all = skins.chain(FOODS.iter().map(|food| (food.name(), food.goal)));
    let new = all.filter(|&(_, goal)| now.meets(goal) && !known.meets(goal));
    let names = Phrase::list("list-comma", new.map(|(name, _)| name));
    if !names.is_empty() {
        commands.notify(phrase!("looks.earned", names));
    }
    known.set_if_neq(now);
}
