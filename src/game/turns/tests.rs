//! Holds the short cuts of the journal and of the board's index to the long way round.

use super::*;
use crate::{
    game::{Board, Stream},
    grid::Cell,
};

const TWISTS: [&str; 18] = [
    "walls", "warp", "holes", "flip", "drift", "mirror", "locks", "crates", "poison", "mines",
    "shed", "dark", "shells", "bonus", "hunger", "storm", "remains", "trails",
];

const BOARDS: [&str; 4] = [
    "board = { width = 12, height = 10 }\nfood.count = 25",
    "board = { width = 12, height = 10, edge = 'wrap' }\nfood = { count = 3, every = 1, lifetime = 9 }",
    "board = { width = 14, height = 12 }\nfood.count = 20\nsnake.growth = 'at_tail'
    start.snakes = [[[3, 1], [2, 1]], [[3, 4], [2, 4]]]",
    "food.count = 6\nstart.snakes = [[[3, 1], [2, 1]]]\nboard.map = '''
    ............
    .....*..b.o.
    ..k.b.......
    .1..o...*...
    ......K.....
    ..*.........
    .........1..
    ..........E.'''",
];

/// All that the board says of each cell, and of the whole.
fn index_of(sim: &Sim) -> impl PartialEq + std::fmt::Debug + use<> {
    let board = sim.world().resource::<Board>();
    let mut cells = Vec::new();
    for (cell, barred) in board.grid().cells().zip(board.barred_ways()) {
        let floor = [board.is_floor(cell), board.is_lasting_floor(cell), board.is_free(cell)];
        let segments = [0, 1, 2, 3].map(|snake| board.segments_at(cell, snake));
        cells.push((floor, board.food_at(cell).is_some(), barred, segments));
    }
    (cells, board.uncovered(), board.lasting_food())
}

fn random_mode(seed: u64) -> Option<Mode> {
    let mut stream = Stream::new(seed, 0);
    let mut twists: Vec<_> = (0..seed % 5).map(|_| TWISTS[stream.below(TWISTS.len())]).collect();
    twists.sort_unstable();
    twists.dedup();
    let board = BOARDS[stream.below(BOARDS.len())];
    // Some twists clash, or lack room.
    Mode::parse("test", format!("twists = {twists:?}\nplay.turns = true\n{board}")).ok()
}

#[test]
fn turns_that_are_taken_back_leave_no_trace_with_any_twists() {
    let (mut taken, mut refused) = (0, 0);
    for seed in 0..150 {
        let Some(mode) = random_mode(seed) else {
            continue;
        };
        let mut sim = Sim::new(mode.clone(), seed);
        // This one is restored before each tick, which reads the whole board again.
        let mut plain = Sim::new(mode.clone(), seed);
        let mut stream = Stream::new(seed, 1);
        for _ in 0..80 {
            let before = sim.snapshot();
            let [tried, press] =
                [(); 2].map(|()| Press { player: 0, direction: Direction::ALL[stream.below(4)] });
            sim.allows_turn(tried);
            plain.restore(&before);
            if sim.take_turn(&[press], &[0]) {
                plain.press(0, press.direction);
                plain.tick();
                plain.restore(&plain.snapshot());
                taken += u32::from(sim.run().is_playing());
            } else {
                refused += 1;
            }
            assert_eq!(sim.snapshot(), plain.snapshot(), "seed {seed}\n{}", mode.to_toml());
            assert_eq!(index_of(&sim), index_of(&plain), "seed {seed}\n{}", mode.to_toml());
        }
    }
    assert!(taken > 3000 && refused > 500, "{taken} and {refused}");
}

#[test]
fn neither_a_meal_nor_a_refused_turn_reads_the_rest_of_the_board_again() {
    for twists in ["[]", "['crates', 'locks', 'poison', 'shells', 'warp']"] {
        let rules = format!(
            "twists = {twists}\nplay.turns = true\nboard = {{ width = 40, height = 40 }}
            food.count = 700\nstart.snakes = [[[1, 20], [0, 20]]]"
        );
        let mut sim = Sim::new(Mode::parse("test", rules).unwrap(), 1);
        // The board is told a lie about a far cell, which reading that cell again would put right.
        let mut board = sim.world_mut().resource_mut::<Board>();
        let far = (0..40).map(|x| Cell::new(x, 39)).rfind(|&cell| board.is_free(cell)).unwrap();
        board.add_withheld_food(far, false);

        let mut refused = 0;
        for direction in [Direction::Right; 9].into_iter().chain([Direction::Up; 30]) {
            refused += u32::from(!sim.take_turn(&[Press { player: 0, direction }], &[0]));
        }
        assert!(refused > 0 && sim.run().top_score() > 0, "{twists}");
        assert!(!sim.world().resource::<Board>().is_free(far), "{twists}");
    }
}
