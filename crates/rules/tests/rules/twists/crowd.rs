//! Tests the rules of a crowd. How its rivals behave is tested in `rivals.rs`.

use std::collections::HashSet;

use coil_rules::{
    game::{Body, Head, Outcome, Sim, Snake, Snapshot},
    grid::{Cell, Direction},
    mode::Mode,
    replay::Replay,
    twists::{Rival, Standing, Twists},
};

use crate::support::{Script, golden, shipped, twist_cases::*};

/// The shipped mode, with these keys in the place of its twists.
fn crowd_with(keys: &str) -> Result<Mode, String> {
    let shipped = Mode::shipped("crowd").unwrap().to_toml();
    let rules = shipped.replace("twists = [\"crowd\", \"dash\"]", keys);
    assert_ne!(rules, shipped);
    Mode::parse("mine.toml", rules).map_err(|error| error.to_string())
}

/// Plays a tick in which a player goes round a square, and turns after each `side` cells.
pub(super) fn circle(run: &mut Sim, players: usize, side: u64) {
    let moves = (run.run().half_ticks() + run.run().halves_to_next_tick()) / 2;
    for player in 0..players {
        let mut heads = run.world().try_query::<(&Head, &Body)>().unwrap();
        let is_own = |(head, _): &(&Head, &Body)| head.snake() == player;
        let (head, _) = heads.iter(run.world()).find(is_own).unwrap();
        if moves.is_multiple_of(side) && head.queue.is_empty() {
            run.press(player, head.heading().turned(1));
        }
    }
    run.tick();
}

fn standing(snake: &Snake) -> Standing {
    *snake.component().unwrap()
}

fn living(snapshot: &Snapshot) -> impl Iterator<Item = &Snake> {
    let snakes = snapshot.snakes().iter();
    snakes.filter(|snake| snake.death().is_none())
}

#[test]
fn it_opens_with_sixty_whole_snakes_of_all_lengths_which_json_lists() {
    let run = shipped("crowd");
    let opening = run.snapshot();
    let lengths: HashSet<_> = living(&opening).map(|snake| snake.body().len()).collect();
    assert_eq!(living(&opening).count(), 60);
    assert!(lengths.len() > 20 && lengths.contains(&4) && lengths.contains(&64));

    let mut cells = HashSet::new();
    for snake in 0..60 {
        let body = run.body(snake);
        assert!(body.windows(2).all(|pair| steps(pair[0], pair[1]) == 1));
        assert!(body.into_iter().all(|cell| cells.insert(cell)));
    }

    let leader = &line(&run)["snakes"][1];
    assert_eq!(leader["name"], "Pipkin");
    assert_eq!(leader["character"], "circler");
    assert_eq!(leader["rank"], 1);
    assert_eq!(leader["score"], 64);
    assert!(leader["twin_of"].is_null());
}

#[test]
fn no_two_rivals_have_one_name() {
    let names: HashSet<_> = (0..255).map(|place| Rival::at(place).name).collect();
    assert_eq!(names.len(), 255);
}

#[test]
fn no_snake_appears_within_reach_of_a_players_head_and_rivals_come_back_small() {
    let mut comebacks = 0;
    for (seed, players) in [(1, 1), (2, 2), (3, 4)] {
        let mode = Mode::shipped("crowd").unwrap().for_party(players).unwrap();
        let mut run = Sim::new(mode, seed);
        let mut was_alive = vec![false; players + 59];
        while run.run().is_playing() && run.run().tick() < 900 {
            let now = run.snapshot();
            let is_opening = run.run().tick() == 0;
            for (rival, snake) in now.snakes().iter().enumerate().skip(players) {
                let is_alive = snake.death().is_none();
                if is_alive && !was_alive[rival] {
                    let reach = if is_opening { 9 } else { 24 };
                    assert_is_clear_of_players(snake, &now.snakes()[..players], reach);
                    assert!(is_opening || snake.body().len() == 4);
                    comebacks += u32::from(!is_opening);
                }
                was_alive[rival] = is_alive;
            }
            circle(&mut run, players, 1);
        }
    }
    assert!(comebacks > 100, "{comebacks}");
}

fn assert_is_clear_of_players(rival: &Snake, players: &[Snake], reach: u32) {
    let distance = |a: Cell, b: Cell| steps((a.x, a.y), (b.x, b.y));
    for head in players.iter().map(|player| player.body()[0]) {
        assert!(distance(rival.body()[0], head) > reach + 10);
        let mut body = rival.body().iter();
        assert!(body.all(|&cell| distance(cell, head) > reach));
    }
}

#[test]
fn a_dead_snake_turns_into_food_and_whoever_was_in_its_way_gets_the_kill() {
    let mut run = shipped("crowd");
    let mut before = run.snapshot();
    let mut giants_felled = 0;
    for _ in 0..700 {
        circle(&mut run, 1, 1);
        let now = run.snapshot();
        let food: HashSet<Cell> = now.food().collect();
        for (old, new) in before.snakes().iter().zip(now.snakes()) {
            if old.death().is_some() || new.cause_of_death().as_deref() != Some("snake") {
                continue;
            }
            let killer = standing(new).killed_by.unwrap() as usize;
            assert!(now.snakes()[killer].body().contains(&new.body()[0]));
            let kills_in = |snapshot: &Snapshot| standing(&snapshot.snakes()[killer]).kills;
            assert!(kills_in(&now) > kills_in(&before));

            let mut every_other = new.body()[1..].iter().step_by(2);
            assert!(every_other.all(|cell| food.contains(cell)));
            giants_felled += u32::from(new.body().len() > 2 * now.snakes()[killer].body().len());
        }
        before = now;
    }
    assert!(giants_felled > 0);
}

#[test]
fn the_score_is_the_greatest_length_and_ranks_follow_the_present_one() {
    let keys = "twists = ['crowd', 'dash']\nstart.food = [[49, 48], [50, 48]]";
    let mut run = Sim::new(crowd_with(keys).unwrap(), 1);
    assert_eq!(run.run().top_score(), 6);
    run.play("....").hold(0, true);
    let longest = run.body(0).len();
    assert!(run.play_on(12).body(0).len() < longest && longest >= 8);
    assert_eq!(run.run().top_score(), longest as u32);

    let now = run.snapshot();
    let mut ranked: Vec<_> = living(&now).collect();
    ranked.sort_by_key(|snake| standing(snake).rank);
    assert!(ranked.is_sorted_by(|first, next| first.body().len() >= next.body().len()));
    assert_eq!(standing(ranked[0]).rank, 1);
}

#[test]
fn a_life_ends_after_five_minutes_however_many_ticks_were_split() {
    let run = Replay::decode(golden("crowd")).unwrap().play_to(u32::MAX);
    assert_eq!(run.run().outcome(), Outcome::Ended);
    assert_eq!(run.run().elapsed().as_millis(), 300_000);
    assert!(run.run().tick() > 4000);
    assert!(golden("crowd").len() < 2000);
}

#[test]
fn going_straight_or_in_circles_earns_no_medal() {
    let mode = Mode::shipped("crowd").unwrap();
    let medals = mode.medals().unwrap();
    for (seed, side) in [(1, 1), (2, 2), (3, 4), (4, 8), (5, u64::MAX)] {
        let mut run = Sim::new(mode.clone(), seed);
        while run.run().is_playing() {
            circle(&mut run, 1, side);
        }
        assert_eq!(medals.earned(run.run().result(&mode)), None, "{side}");
    }
}

#[test]
fn among_several_the_greatest_length_wins_and_the_last_one_alive_may_still_beat_it() {
    let rules = "board = { width = 90, height = 40 }\nfood.count = 0\ncrowd.rivals = 1
        start.snakes = [[[9, 0], [8, 0], [7, 0], [6, 0]], [[9, 3], [8, 3], [7, 3]]]
        start.food = [[13, 3], [14, 3]]";
    let mut run = with("crowd", rules);
    assert!(run.play("U...").run().is_playing());
    assert_eq!(
        run.play(".").run().outcome(),
        Outcome::Over { winner: Some(1) }
    );

    let mut run = with("crowd", rules);
    run.press(1, Direction::Down);
    run.play("U").play_on(99);
    assert_eq!(run.run().outcome(), Outcome::Over { winner: Some(0) });
}

#[test]
fn presses_do_not_steer_a_rival() {
    let mut pressed = shipped("crowd");
    for direction in Direction::ALL {
        pressed.press(1, direction);
        pressed.hold(1, true);
    }
    assert_eq!(pressed.snapshot(), shipped("crowd").snapshot());
}

#[test]
fn there_are_from_1_to_255_rivals_on_a_board_with_room_for_them() {
    let board = "board = { width = 256, height = 256 }";
    for rivals in [1, 255] {
        let mut run = with("crowd", &format!("{board}\ncrowd.rivals = {rivals}"));
        assert_eq!(living(&run.snapshot()).count(), rivals + 1);
        assert!(run.play_on(5).run().is_playing());
    }
    for (rules, reason) in [
        ("crowd.rivals = 0", "from 1 to 255"),
        ("crowd.rivals = 256", "from 1 to 255"),
        ("crowd.rivals = 231", "40 cells of floor for each"),
    ] {
        let message = crowd_with(&format!("twists = ['crowd']\n{rules}")).unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
    let message = Mode::parse("mine.toml", "twists = ['crowd']\ncrowd.rivals = 1").unwrap_err();
    assert!(message.to_string().contains("at least 24 by 24"));
}

#[test]
fn each_other_twist_is_refused_with_a_reason_or_plays_on_alike_from_a_snapshot() {
    let mut refused = Vec::new();
    for twist in Twists::default().listed() {
        let keys = format!("twists = ['crowd', 'dash', '{}']", twist.name);
        let mode = match crowd_with(&keys) {
            Ok(mode) => mode,
            Err(message) => {
                let both = format!("both `{}` and `crowd`: ", twist.name);
                assert!(message.contains(&both), "{message}");
                refused.push(twist.name);
                continue;
            }
        };
        let mut run = Sim::new(mode.clone(), 1);
        let mut other = Sim::new(mode, 2);
        for tick in 0..240 {
            if tick % 81 == 40 {
                other.restore(&run.snapshot());
            }
            circle(&mut run, 1, 1);
            circle(&mut other, 1, 1);
            if tick % 81 == 39 && tick > 81 {
                assert!(other.snapshot() == run.snapshot(), "{}", twist.name);
            }
        }
    }
    let expected = ["walls", "mirror", "mines", "dark", "remains", "trails"];
    assert_eq!(refused, expected);
}

#[test]
fn a_crowd_can_be_played_in_turns_on_a_board_that_wraps_by_snakes_that_bite_themselves() {
    let rules = "board = { width = 30, height = 24, edge = 'wrap' }
        crowd.rivals = 18\nfood.count = 20\nplay.turns = true";
    let mut run = with("crowd", rules);
    for _ in 0..200 {
        let before = run.snapshot();
        if !run.take_turn(&[], &[0]) {
            assert!(run.snapshot() == before);
            run.press(0, before.snakes()[0].heading().turned(1));
            run.tick();
        }
    }
    assert!(run.run().tick() > 10);
}
