//! A replay's timeline says who hit what.

use coil_rules::{
    game::Sim,
    grid::Direction,
    mode::Mode,
    replay::{Obstacle, Timeline},
};

/// Plays these snakes to the end, with these first presses. Returns who hit what.
fn crashes(snakes: &str, presses: &[(usize, Direction)]) -> Vec<(usize, Obstacle)> {
    let rules = format!("food.count = 0\nplay.wait_for_input = false\nstart.snakes = {snakes}");
    let replay = Sim::record(Mode::parse("test", rules).unwrap(), 1, |sim| {
        let mut presses = presses.iter();
        while sim.run().is_playing() {
            if let Some(&(player, direction)) = presses.next() {
                sim.press(player, direction);
            }
            sim.tick();
        }
    });
    let found = Timeline::new(&replay).crashes;
    found
        .iter()
        .map(|crash| (crash.player, crash.obstacle))
        .collect()
}

#[test]
fn a_body_is_known_by_its_player_even_though_it_has_moved_on_by_the_end() {
    // The first runs into the third. Later the second reaches the wall, and the third is left.
    let snakes = "[[[2, 4], [2, 3]], [[12, 1], [11, 1]], [[3, 5], [2, 5], [1, 5], [0, 5]]]";
    assert_eq!(
        crashes(snakes, &[]),
        [(0, Obstacle::BodyOf(2)), (1, Obstacle::Wall)]
    );
}

#[test]
fn two_heads_name_each_other() {
    let snakes = "[[[2, 4], [1, 4]], [[6, 4], [7, 4]]]";
    assert_eq!(
        crashes(snakes, &[]),
        [(0, Obstacle::HeadOf(1)), (1, Obstacle::HeadOf(0))]
    );
}

#[test]
fn a_snake_that_bites_itself_blames_nobody() {
    let snakes = "[[[1, 1], [0, 1]], [[6, 6], [5, 6], [4, 6], [3, 6], [2, 6]]]";
    let round_turn = [
        (1, Direction::Up),
        (1, Direction::Left),
        (1, Direction::Down),
    ];
    assert_eq!(crashes(snakes, &round_turn), [(1, Obstacle::Itself)]);
}
