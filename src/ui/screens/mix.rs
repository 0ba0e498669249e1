//! The Mix screen, which switches twists on and off over a live preview. The lobbies of a party and
//! of an online room use the same page.

use coil_rules::{
    catalog::{CLASSIC, Catalog},
    game::SeededRng,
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

/// The width of a twist's card over its height. The cards are low, so that all are in view
/// together.
const CARD_ASPECT_RATIO: f32 = 2.7;
/// The colour behind the icon of a twist that is on.
const GLOW: Color = Color::srgba(0.45, 0.9, 0.35, 0.16);
/// Rolling the dice gives up after this many mixes that cannot be played.
const MOST_ROLLS: usize = 50;
/// The place of the normal speed in [`Mix::SPEEDS`].
const NORMAL_SPEED: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Mix, describe)
        .add_observer(edit_own_mix.run_if(in_state(Menu::Mix)));
}

/// Changes the mix, and shows it behind the menu. A number is the step that the player took: -1 for
/// left, 1 for right and 0 for Confirm.
#[derive(Event, Clone, Copy)]
pub(super) enum EditMix {
    /// Changes nothing, and only shows the mix.
    ShowBoard,
    /// Switches the twist of this name on or off.
    Switch(&'static str),
    Board(i32),
    Speed(i32),
    /// Picks the twists and the board at random.
    Roll,
    /// Switches every twist off.
    Clear,
}

/// A function that makes the mode that a mix is played as, or says why there is none. It differs
/// between one player, a party and an online room.
pub(super) type Rules<'a> = &'a dyn Fn(&Mix) -> Result<Mode, Phrase>;

/// Returns the mix that the settings hold. If its board has been deleted, it is on Classic's.
fn own_mix(facts: &Facts) -> Mix {
    let mut mix = facts.settings.mix.clone();
    if !facts.catalog.arenas().contains(&mix.board.as_str()) {
        mix.board = CLASSIC.into();
    }
    mix
}

/// Returns the mode that one player plays a mix as.
fn solo_rules(mix: &Mix, catalog: &Catalog) -> Result<Mode, Phrase> {
    let board = catalog.setup(&mix.board)?;
    mix.on(&board.mode, &catalog.twists.0)
}

fn describe(facts: Facts) -> Page {
    let mix = own_mix(&facts);
    let play = match solo_rules(&mix, &facts.catalog) {
        Ok(mode) => {
            let launch = Launch::listed(PlayKind::Solo, &mix.board, mode.clone());
            let play = Item::event("play", launch);
            // With no twist it is only its board's own mode, whose record is not the mix's.
            if mix.twists.is_empty() {
                play
            } else {
                let best = wording::best(facts.best_of(&mode), &mode);
                play.value(best).medal(facts.medal_of(&mode))
            }
        }
        Err(reason) => Item::action("play", move |commands| {
            commands.notify(phrase!("start.failed", reason = reason.clone()));
        }),
    };
    page_for(&mix, play, &facts)
}

/// Describes the Mix screen for any mix, with `start` as its first item.
pub(super) fn page_for(mix: &Mix, start: Item, facts: &Facts) -> Page {
    let speed = Phrase::known(format!("option-speed.{}", mix.speed)).unwrap_or_default();
    let mut items = vec![
        start.with_icon("icons/play").on_focus(EditMix::ShowBoard),
        board_stepper(mix, facts),
        Item::stepper("option-speed", speed, |commands, by| {
            commands.trigger(EditMix::Speed(by));
        }),
        Item::event("mix.roll", EditMix::Roll).kind(ItemKind::Pill),
        Item::event("mix.clear", EditMix::Clear).kind(ItemKind::Pill),
    ];
    let mode = solo_rules(mix, &facts.catalog).ok();
    if let Some(mode) = &mode {
        let share = facts.share_replay(Replay::invitation(mode).into(), Author::Unknown);
        items.push(share.label("mix.share").kind(ItemKind::Pill));
    }
    for twist in facts.catalog.twists.listed() {
        let name = twist.name;
        let switch = EditMix::Switch(name);
        items.push(twist_card(name, mix.has(name), mode.as_ref(), switch));
    }

    Page {
        items,
        beside: Beside::Preview,
        ..Page::new("mode-mix", 0.7)
    }
}

/// Makes the stepper that chooses a mix's board.
pub(super) fn board_stepper(mix: &Mix, facts: &Facts) -> Item {
    let name = match facts.catalog.setup(&mix.board) {
        Ok(board) => wording::shortened(board.mode.title()),
        Err(_) => Phrase::Empty,
    };
    Item::stepper("party-board", name, |commands, by| {
        commands.trigger(EditMix::Board(by));
    })
}

/// Makes a twist's card, which triggers the event when it is chosen. It states the twist's rule
/// with the numbers of `mode`.
pub(super) fn twist_card(
    twist: &'static str,
    is_on: bool,
    mode: Option<&Mode>,
    event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
) -> Item {
    let tuned_rule = mode.and_then(|mode| mode.tuned_rule_of(twist));
    Item::event(twist_name(twist), event)
        .id(twist)
        .value(if is_on { "on" } else { "off" })
        .note(tuned_rule.or(rule_of(twist)).unwrap_or_default())
        .kind(ItemKind::Switch(card_picture(twist, is_on)))
}

/// Draws a twist's icon. One that is on is larger, with a glow behind it and a tick beside it. The
/// numbers are in a picture's own units, of which it is [`Picture::HEIGHT`] high.
fn card_picture(twist: &'static str, is_on: bool) -> Picture {
    let size = Vec2::new(CARD_ASPECT_RATIO, 1.0) * Picture::HEIGHT;
    let middle = size / 2.0;
    let icon = twist_icon(twist);
    if !is_on {
        return Picture::new(size.x, []).with(&icon, middle, 700.0);
    }

    // The glow is one line as thick as the card is high, with round ends.
    let line = format!("M500 500H{:.0}", size.x - 500.0);
    let glow = Shape::round_stroke(line, size.y, GLOW);
    let tick_middle = Vec2::new(size.x - 480.0, 500.0);
    Picture::new(size.x, [glow])
        .with(&icon, middle, 880.0)
        .with(&Picture::named("icons/tick"), tick_middle, 620.0)
}

/// Applies an edit to the mix that the settings hold.
fn edit_own_mix(edit: On<EditMix>, facts: Facts, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let old = own_mix(&facts);
    let rules = |mix: &Mix| solo_rules(mix, &facts.catalog);
    let mix = edit.apply(&old, &rules, &facts.catalog, &mut seeds, &mut commands);
    if mix != facts.settings.mix {
        commands.trigger(EditSettings::new(move |settings| {
            settings.mix = mix.clone();
        }));
    }
}

impl EditMix {
    /// Returns the mix after this edit, and shows it behind the menu.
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

    /// Returns the mix after this edit, with its mode if it has one. An edit that would make a
    /// playable mix unplayable is refused, and gives the old mix and no mode.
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
            Self::ShowBoard => {}
            Self::Switch(twist) if old.has(twist) => mix.twists.retain(|own| own != twist),
            Self::Switch(twist) => switch_on(&mut mix, twist, catalog, commands),
            Self::Board(by) => mix = next_board(old, by, rules, &catalog.arenas()),
            Self::Speed(by) => mix.speed = next_speed(&old.speed, by).into(),
            Self::Roll => mix = roll(old, rules, catalog, SeededRng::new(seeds.deal(), 0)),
            Self::Clear => mix.twists.clear(),
        }

        match rules(&mix) {
            Ok(mode) => (mix, Some(mode)),
            Err(reason) if rules(old).is_ok() => {
                commands.notify(phrase!("mix.refused", reason));
                (old.clone(), None)
            }
            Err(_) => (mix, None),
        }
    }
}

fn next_speed(speed: &str, by: i32) -> &'static str {
    let index = Mix::SPEEDS.iter().position(|&(name, _)| name == speed);
    let next = cycle(index.unwrap_or(NORMAL_SPEED), by, Mix::SPEEDS.len());
    let (name, _) = Mix::SPEEDS[next];
    name
}

/// Switches a twist on. It switches off those that clash with it, and tells the player why.
fn switch_on(mix: &mut Mix, twist: &str, catalog: &Catalog, commands: &mut Commands) {
    for known in &*catalog.twists.0 {
        let Some((other, reason)) = known.amendments.clashes_with else {
            continue;
        };
        // Either twist of a pair may be the one that declares the clash.
        let rival = if twist == known.name {
            other
        } else if twist == other {
            known.name
        } else {
            continue;
        };
        if mix.has(rival) {
            mix.twists.retain(|own| own != rival);
            let reason = phrase!(reason);
            commands.notify(phrase!(
                "mix.switched-off",
                twist = twist_name(rival),
                reason
            ));
        }
    }
    mix.twists.push(twist.into());
}

/// Returns the mix on the next or the previous board. Boards with no room for its twists are
/// skipped.
pub(super) fn next_board(mix: &Mix, by: i32, rules: Rules, boards: &[&str]) -> Mix {
    let mut index = boards.iter().position(|&id| id == mix.board).unwrap_or(0);
    for _ in 0..boards.len() {
        index = cycle(index, by, boards.len());
        let candidate = Mix {
            board: boards[index].into(),
            ..mix.clone()
        };
        if rules(&candidate).is_ok() {
            return candidate;
        }
    }
    mix.clone()
}

/// Picks two or three twists and a board at random, until they can be played together.
fn roll(old: &Mix, rules: Rules, catalog: &Catalog, mut rng: SeededRng) -> Mix {
    // A twist that is made for several snakes comes up only if there are that many.
    let players = rules(old).map_or(1, |mode| mode.players());
    let mut suitable = Vec::new();
    for twist in catalog.twists.listed() {
        if Mode::shipped(twist.name).is_none_or(|mode| mode.players() <= players) {
            suitable.push(twist.name);
        }
    }

    let boards = catalog.arenas();
    for _ in 0..MOST_ROLLS {
        let mut mix = old.clone();
        mix.twists.clear();
        let mut unused = suitable.clone();
        let twist_count = 2 + rng.below(2);
        for _ in 0..twist_count {
            let twist = unused.remove(rng.below(unused.len()));
            mix.twists.push(twist.into());
        }
        mix.board = boards[rng.below(boards.len())].into();

        if rules(&mix).is_ok() {
            return mix;
        }
    }
    old.clone()
}
