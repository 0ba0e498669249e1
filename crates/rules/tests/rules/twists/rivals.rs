//! Tests that each character of a crowd's rivals does what a player is told to expect of it.

use std::collections::{HashMap, HashSet};

use coil_rules::{
    game::{Gait, Run, Sim, Snake, Snapshot},
    grid::{Cell, Grid},
    mode::Mode,
    twists::{Character, Rival, Standing},
};

use super::crowd::circle;
use crate::support::Script;

const GRID: Grid = Grid {
    width: 96,
    height: 96,
    wraps: false,
};

/// What the rivals of one character were seen to do, added up over many glances.
#[derive(Default)]
struct Habits {
    glances: f64,
    dashing: f64,
    near_leftovers: f64,
    dashing_near_leftovers: f64,
    /// How often another head was within three steps.
    in_company: f64,
    kills: f64,
    rivals: f64,
}

fn character(snake: &Snake) -> Character {
    snake.component::<Rival>().unwrap().character
}

fn glance_at(now: &Snapshot, habits: &mut HashMap<Character, Habits>) {
    let rivals: Vec<&Snake> = now.snakes()[1..]
        .iter()
        .filter(|snake| snake.death().is_none())
        .collect();
    let leftovers: Vec<Cell> = now.food_where(|food| !food.lasting).collect();
    for rival in &rivals {
        let within = |steps, cell| GRID.distance(rival.body()[0], cell) <= steps;
        let heads_near = rivals.iter().filter(|other| within(3, other.body()[0]));
        let leftovers_near = leftovers.iter().filter(|&&cell| within(8, cell));
        let sees_feast = leftovers_near.count() >= 3;
        let dashes = rival.component() == Some(&Gait::Quick);

        let own = habits.entry(character(rival)).or_default();
        own.glances += 1.0;
        own.dashing += f64::from(dashes);
        own.near_leftovers += f64::from(sees_feast);
        own.dashing_near_leftovers += f64::from(dashes && sees_feast);
        own.in_company += f64::from(heads_near.count() > 1);
    }
}

fn habits_in_a_crowd() -> HashMap<Character, Habits> {
    let mut habits = HashMap::new();
    let mut run = Sim::new(Mode::shipped("crowd").unwrap(), 1);
    for _ in 0..5000 {
        // The rivals play on after the player has crashed.
        run.world_mut().resource_mut::<Run>().reopen();
        run.tick();
        if run.run().tick().is_multiple_of(7) {
            glance_at(&run.snapshot(), &mut habits);
        }
    }
    for rival in &run.snapshot().snakes()[1..] {
        let own: &mut Habits = habits.get_mut(&character(rival)).unwrap();
        own.kills += f64::from(rival.component::<Standing>().unwrap().kills);
        own.rivals += 1.0;
    }
    habits
}

#[test]
fn grazers_never_dash_cowards_keep_away_scavengers_rush_to_the_dead_and_all_make_mistakes() {
    let habits = habits_in_a_crowd();
    let [grazers, hunters, cowards, scavengers] = [
        Character::Grazer,
        Character::Hunter,
        Character::Coward,
        Character::Scavenger,
    ]
    .map(|character| &habits[&character]);

    assert_eq!(grazers.dashing, 0.0);
    assert!(hunters.dashing > 0.1 * hunters.glances);
    let company = |own: &Habits| own.in_company / own.glances;
    assert!(company(cowards) < 0.7 * company(grazers));
    assert!(company(hunters) > 1.3 * company(grazers));
    assert!(scavengers.dashing > 0.03 * scavengers.glances);
    // A rival looks around only now and then, so a dash outlasts its feast by a few moves.
    let at_a_feast = scavengers.dashing_near_leftovers / scavengers.near_leftovers;
    let elsewhere = (scavengers.dashing - scavengers.dashing_near_leftovers)
        / (scavengers.glances - scavengers.near_leftovers);
    assert!(at_a_feast > 5.0 * elsewhere, "{at_a_feast} {elsewhere}");
    assert!(habits.values().all(|own| own.kills > own.rivals));
}

/// A crowd of one rival, which is a long circler.
fn with_a_circler(seed: u64) -> Sim {
    let rules = "twists = ['crowd', 'dash']\ncrowd.rivals = 1\nfood.count = 0
        board = { width = 30, height = 30 }\nsnake = { head = [15, 15], bite = 'cross' }";
    Sim::new(Mode::parse("own", rules).unwrap(), seed)
}

#[test]
fn a_circler_goes_all_round_a_small_snake_but_spares_it_at_the_start() {
    let mut surrounded = 0;
    for seed in 0..6 {
        let mut run = with_a_circler(seed);
        let mut most_sides = 0;
        for _ in 0..600 {
            circle(&mut run, 1, 1);
            let is_truce = run.run().elapsed().as_secs() < 6;
            assert!(!is_truce || run.run().half_ticks() == 2 * u64::from(run.run().tick()));

            let (x, y) = run.body(0)[0];
            let mut sides = HashSet::new();
            for (other_x, other_y) in run.body(1) {
                let is_in_line = other_x == x || other_y == y;
                if is_in_line && other_x.abs_diff(x) + other_y.abs_diff(y) <= 5 {
                    sides.insert((other_x.cmp(&x), other_y.cmp(&y)));
                }
            }
            most_sides = most_sides.max(sides.len());
        }
        surrounded += u32::from(most_sides == 4);
    }
    assert!(surrounded >= 4, "{surrounded}");
}

#[test]
fn a_rival_knows_nothing_of_a_player_who_is_more_than_eight_steps_away() {
    let mut run = with_a_circler(1);
    let mut compared = 0;
    for _ in 0..1500 {
        // In a copy of the run, the player turns the other way.
        let before = run.snapshot();
        let [player, rival] = [0, 1].map(|snake| before.snakes()[snake].body()[0]);
        if GRID.distance(player, rival) > 8 + 2 {
            let outcomes = [1, -1].map(|turn| {
                run.restore(&before);
                run.press(0, before.snakes()[0].heading().turned(turn));
                let has_survived = run.play("..").run().is_playing();
                has_survived.then(|| run.body(1))
            });
            if let [Some(after_right), Some(after_left)] = outcomes {
                assert_eq!(after_right, after_left);
                compared += 1;
            }
            run.restore(&before);
        }
        circle(&mut run, 1, 1);
    }
    assert!(compared > 100, "{compared}");
}
