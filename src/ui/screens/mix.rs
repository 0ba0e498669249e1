//! Switches twists on and off over a live preview. The party's lobby borrows the same items.

use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::Stream,
    mode::{Mix, Mode, rule_of, twist_name},
    replay::Replay,
};

use super::prelude::*;
use crate::{
    picture::Shape,
    session::{PlayKind, Seeds, events::Launch, kinds::ShowBehindMenus},
    storage::EditSettings,
    view::twist_icon,
};

/// Low, so that all the cards are in view together.
const CARD_ASPECT_RATIO: f32 = 2.7;
/// The dice give up after so many mixes that do not work.
const MOST_ROLLS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Mix, describe)
        .add_observer(edit_own_mix.run_if(in_state(Menu::Mix)));
}

/// Each choice has the step that was taken. Whatever changes, the board behind the menu follows.
#[derive(Event, Clone, Copy)]
pub(super) enum EditMix {
    Nothing,
    Switch(&'static str),
    Board(i32),
    Speed(i32),
    Roll,
    Clear,
}

/// Makes the mode that a mix is played as, or says why there is none.
pub(super) type Rules<'a> = &'a dyn Fn(&Mix) -> Result<Mode, Phrase>;

/// The stored mix. Its board may have been deleted since.
fn own_mix(facts: &Facts) -> Mix {
    let mix = facts.settings.mix.clone();
    if facts.catalog.arenas().contains(&&*mix.board) {
        mix
    } else {
        Mix {
            board: CLASSIC.into(),
            ..mix
        }
    }
}

fn for_one(mix: &Mix, catalog: &Catalog) -> Result<Mode, Phrase> {
    mix.on(&catalog.setup(&mix.board)?.mode, &catalog.twists.0)
}

fn describe(facts: Facts) -> Page {
    let mix = own_mix(&facts);
    let play = match for_one(&mix, &facts.catalog) {
        Ok(mode) => Item::event(
            "play",
            Launch::listed(PlayKind::Solo, &mix.board, mode.clone()),
        )
        .value(wording::best(facts.best_of(&mode), &mode))
        .medal(facts.medal_of(&mode)),
        Err(reason) => Item::action("play", move |commands| {
            commands.notify(phrase!("start.failed", reason = reason.clone()))
        }),
    };
    page_for(&mix, play, &facts)
}

pub(super) fn page_for(mix: &Mix, start: Item, facts: &Facts) -> Page {
    let board = facts
        .catalog
        .setup(&mix.board)
        .map(|setup| wording::shortened(setup.mode.title()));
    let speed = Phrase::known(format!("option-speed.{}", mix.speed));
    let pill = |item: Item| item.kind(ItemKind::Pill);
    let link = for_one(mix, &facts.catalog).ok().map(|mode| {
        let share = facts.share(Phrase::Empty, Replay::invitation(&mode).into());
        pill(share.label("mix.share"))
    });
    let mut items = vec![
        start.on_focus(EditMix::Nothing),
        Item::stepper("party-board", board.unwrap_or_default(), |commands, by| {
            commands.trigger(EditMix::Board(by))
        }),
        Item::stepper("option-speed", speed.unwrap_or_default(), |commands, by| {
            commands.trigger(EditMix::Speed(by))
        }),
        pill(Item::event("mix.roll", EditMix::Roll)),
        pill(Item::event("mix.clear", EditMix::Clear)),
    ];
    items.extend(link);
    for twist in facts.catalog.twists.0.iter() {
        items.push(switch(
            twist.name,
            mix.has(twist.name),
            EditMix::Switch(twist.name),
        ));
    }
    Page {
        items,
        beside: Beside::Preview,
        ..Page::new("mode-mix", 0.7)
    }
}

/// A twist's card, which triggers the event when it is chosen.
pub(super) fn switch(
    twist: &'static str,
    is_on: bool,
    event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
) -> Item {
    let size = Vec2::new(CARD_ASPECT_RATIO, 1.0) * Picture::HEIGHT;
    let glow = Shape::stroked(
        format!("M500 500H{:.0}", size.x - 500.0),
        size.y,
        true,
        Color::srgba(0.45, 0.9, 0.35, 0.16),
    );
    let mut picture = Picture::new(size.x, is_on.then_some(glow));
    picture = picture.with(
        &twist_icon(twist),
        size / 2.0,
        if is_on { 880.0 } else { 700.0 },
    );
    if is_on {
        picture = picture.with(
            &Picture::named("icons/tick"),
            Vec2::new(size.x - 480.0, 500.0),
            620.0,
        );
    }
    Item::event(twist_name(twist), event)
        .id(twist)
        .value(if is_on { "on" } else { "off" })
        .note(rule_of(twist).unwrap_or_default())
        .kind(ItemKind::Switch(picture))
}

fn edit_own_mix(edit: On<EditMix>, facts: Facts, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let rules = |mix: &Mix| for_one(mix, &facts.catalog);
    let mix = edit.apply(
        &own_mix(&facts),
        &rules,
        &facts.catalog,
        &mut seeds,
        &mut commands,
    );
    if mix != facts.settings.mix {
        commands.trigger(EditSettings::new(move |settings| {
            settings.mix = mix.clone()
        }));
    }
}

impl EditMix {
    /// Gives the mix after the edit, and shows it.
    pub fn apply(
        self,
        old: &Mix,
        rules: Rules,
        catalog: &Catalog,
        seeds: &mut Seeds,
        commands: &mut Commands,
    ) -> Mix {
        let (mix, mode) = self.edited(old, rules, catalog, seeds, commands);
        if let Some(mode) = mode {
            commands.trigger(ShowBehindMenus(mode, Some(mix.board.clone())));
        }
        mix
    }

    /// With the new mix's mode, if the edit stands and has one. An edit that cannot be played is refused.
    pub fn edited(
        self,
        old: &Mix,
        rules: Rules,
        catalog: &Catalog,
        seeds: &mut Seeds,
        commands: &mut Commands,
    ) -> (Mix, Option<Mode>) {
        let mut mix = old.clone();
        match self {
            Self::Nothing => {}
            Self::Switch(twist) if old.has(twist) => mix.twists.retain(|own| own != twist),
            Self::Switch(twist) => switch_on(&mut mix, twist, catalog, commands),
            Self::Board(by) => mix = next_board(old, by, rules, &catalog.arenas()),
            Self::Speed(by) => {
                let at = Mix::SPEEDS
                    .iter()
                    .position(|(word, _)| *word == old.speed)
                    .unwrap_or(1);
                mix.speed = Mix::SPEEDS[cycle(at, by, Mix::SPEEDS.len())].0.into();
            }
            Self::Roll => mix = roll(old, rules, catalog, Stream::new(seeds.deal(), 0)),
            Self::Clear => mix.twists.clear(),
        }
        match rules(&mix) {
            Err(reason) if rules(old).is_ok() => {
                commands.notify(phrase!("mix.refused", reason));
                (old.clone(), None)
            }
            mode => (mix, mode.ok()),
        }
    }
}

fn switch_on(mix: &mut Mix, twist: &str, catalog: &Catalog, commands: &mut Commands) {
    let clashes = catalog
        .twists
        .0
        .iter()
        .filter_map(|own| Some((own.name, own.amendments.clashes_with?)));
    for (one, (other, reason)) in clashes {
        let rival = if twist == one { other } else { one };
        if [one, other].contains(&twist) && mix.has(rival) {
            mix.twists.retain(|own| own != rival);
            commands.notify(phrase!(
                "mix.switched-off",
                twist = twist_name(rival),
                reason = phrase!(reason)
            ));
        }
    }
    mix.twists.push(twist.into());
}

/// Skips those that have no room for the twists.
pub(super) fn next_board(mix: &Mix, by: i32, rules: Rules, boards: &[&str]) -> Mix {
    let at = boards.iter().position(|&id| id == mix.board).unwrap_or(0);
    let places = std::iter::successors(Some(at), |&at| Some(cycle(at, by, boards.len())));
    let mut others = places.skip(1).take(boards.len()).map(|at| Mix {
        board: boards[at].into(),
        ..mix.clone()
    });
    others
        .find(|other| rules(other).is_ok())
        .unwrap_or_else(|| mix.clone())
}

/// Two or three twists, and a board. A twist that is made for several snakes comes up only for them.
fn roll(old: &Mix, rules: Rules, catalog: &Catalog, mut chance: Stream) -> Mix {
    let players = rules(old).map_or(1, |mode| mode.players());
    let suits = |twist: &&str| Mode::shipped(twist).is_none_or(|mode| mode.players() <= players);
    let offered = Vec::from_iter(
        catalog
            .twists
            .0
            .iter()
            .map(|twist| twist.name)
            .filter(suits),
    );
    let boards = catalog.arenas();
    let mut rolls = (0..MOST_ROLLS).map(|_| {
        let mut left = offered.clone();
        let twists = (0..2 + chance.below(2))
            .map(|_| left.remove(chance.below(left.len())).into())
            .collect();
        Mix {
            twists,
            board: boards[chance.below(boards.len())].into(),
            ..old.clone()
        }
    });
    rolls
        .find(|mix| rules(mix).is_ok())
        .unwrap_or_else(|| old.clone())
}
