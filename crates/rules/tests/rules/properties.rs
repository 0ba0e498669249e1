//! What holds for any mode and any presses, tried on seeded random ones.

use coil_rules::{
    game::{Board, Outcome, Sim, Snapshot},
    grid::Direction,
    mode::Mode,
    replay::{Replay, Timeline},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

const CASES: u64 = 150;
const TICKS: usize = 80;

struct Case {
    rules: String,
    bodies: Vec<String>,
    /// For each tick, each press with its player.
    presses: Vec<Vec<(usize, Direction)>>,
    seed: u64,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let players = random.random_range(1..=3);
        let (width, height) = (random.random_range(5..9), random.random_range(6..9));
        let is_wall =
            |random: &mut Random, x, y| (x > 3 || y % 2 == 1) && random.random_ratio(1, 25);
        let map: String = (0..height)
            .map(|y| {
                (0..width)
                    .map(|x| if is_wall(&mut random, x, y) { '#' } else { '.' })
                    .chain(['\n'])
                    .collect::<String>()
            })
            .collect();
        let mut pick = |choices: &[&'static str]| choices[random.random_range(0..choices.len())];
        let rules = [
            format!("board.map = '''\n{map}'''"),
            format!(
                "board.edge = '{}'",
                pick(&["wall", "wrap", "wrap", "block"])
            ),
            pick(&[
                "",
                "snake.reverse = 'swap'",
                "snake.bite = 'cross'",
                "snake.bite = 'cross'\nsnake.reverse = 'swap'",
                "snake.bite = 'cross'\nsnake.reverse = 'fold'\nsnake.patrol = true",
            ])
            .into(),
            pick(&["", "snake.tail = 'solid'"]).into(),
            pick(&["", "snake.growth = 'at_tail'", "snake.growth = 'next_move'"]).into(),
            pick(&["", "", "snake.max_length = 5"]).into(),
            format!("food.count = {}", pick(&["0", "1", "6", "25"])),
            pick(&["", "food.every = 2", "food.every = 3\nfood.lifetime = 4"]).into(),
            pick(&["", "speed.speedup_percent = 7"]).into(),
        ];
        let press = |random: &mut Random| {
            (
                random.random_range(0..players),
                Direction::ALL[random.random_range(0..4)],
            )
        };
        Self {
            rules: rules.join("\n"),
            bodies: (0..players)
                .map(|player| format!("[[2, {0}], [1, {0}], [0, {0}]]", 2 * player))
                .collect(),
            presses: (0..TICKS)
                .map(|_| {
                    (0..random.random_range(0..2 + players))
                        .map(|_| press(&mut random))
                        .collect()
                })
                .collect(),
            seed: random.random(),
        }
    }

    fn mode(&self) -> Mode {
        Mode::parse(
            "random",
            format!(
                "{}\nstart.snakes = [{}]",
                self.rules,
                self.bodies.join(", ")
            ),
        )
        .unwrap()
    }

    fn play(&self, sim: &mut Sim, mut each: impl FnMut(&Sim)) {
        each(sim);
        for presses in &self.presses {
            if sim.run().outcome() != Outcome::Playing {
                break;
            }
            presses
                .iter()
                .for_each(|&(player, direction)| sim.press(player, direction));
            sim.tick();
            each(sim);
        }
    }

    fn positions(&self) -> Vec<Snapshot> {
        let mut positions = Vec::new();
        self.play(&mut Sim::new(self.mode(), self.seed), |sim| {
            positions.push(sim.snapshot())
        });
        positions
    }
}

#[test]
fn a_body_stays_connected_and_food_lies_only_on_free_floor() {
    let mut ticks = 0;
    for case in (0..CASES).map(Case::new) {
        case.play(&mut Sim::new(case.mode(), case.seed), |sim| {
            let (board, position) = (sim.world().resource::<Board>(), sim.snapshot());
            for snake in position.snakes() {
                let touches = |&[ahead, behind]: &[_; 2]| {
                    Direction::ALL
                        .iter()
                        .any(|&way| board.step(behind, way) == ahead)
                };
                assert!(snake.body().array_windows().all(touches), "{}", case.rules);
            }
            let living = || {
                position
                    .snakes()
                    .iter()
                    .filter(|snake| snake.death().is_none())
                    .flat_map(|snake| snake.body())
            };
            assert!(
                position
                    .food()
                    .all(|food| board.is_floor(food) && living().all(|&cell| cell != food)),
                "{}",
                case.rules
            );
            let cells = (0..board.width())
                .flat_map(|x| (0..board.height()).map(move |y| coil_rules::grid::Cell::new(x, y)));
            assert!(
                cells
                    .filter(|&cell| board.is_floor(cell))
                    .all(|cell| board.is_open(cell) != living().any(|&own| own == cell))
            );
            ticks += 1;
        });
    }
    assert!(
        ticks > 10 * CASES,
        "the runs are too short to show much: {ticks} ticks"
    );
}

#[test]
fn renumbering_the_players_only_renumbers_the_result() {
    for seed in 0..CASES {
        let (case, mut flipped) = (Case::new(seed), Case::new(seed));
        let last = case.bodies.len() - 1;
        flipped.bodies.reverse();
        flipped
            .presses
            .iter_mut()
            .flatten()
            .for_each(|(player, _)| *player = last - *player);

        let lines = |case: &Case| {
            case.positions()
                .iter()
                .map(|position| crate::support::json(&position.to_json()))
                .collect::<Vec<_>>()
        };
        let mut back = lines(&flipped);
        for line in &mut back {
            line["snakes"].as_array_mut().unwrap().reverse();
            if let Some(winner) = line.get("winner").and_then(|winner| winner.as_u64()) {
                line["winner"] = (last as u64 - winner).into();
            }
        }
        assert_eq!(back, lines(&case), "{}", case.rules);
    }
}

#[test]
fn a_replay_survives_its_code_and_seeks_to_every_position_of_the_run() {
    for case in (0..CASES).map(Case::new) {
        let replay = Sim::record(case.mode(), case.seed, |sim| case.play(sim, |_| {}));
        assert_eq!(
            Replay::decode(replay.encode().unwrap()).as_ref(),
            Ok(&replay)
        );
        let mut timeline = Timeline::new(&replay);
        for (tick, position) in case.positions().into_iter().enumerate().rev().step_by(3) {
            assert_eq!(timeline.seek(tick as u32), position, "{}", case.rules);
        }
    }
}
