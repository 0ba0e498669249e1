//! The history that the inspector travels in: its ticks, edits, branches, events and memory.

use coil_rules::{
    game::{BoardEdit, Position, Sim, Snapshot, end_run},
    grid::{Cell, Direction},
    history::{Bookmark, Edit, EditId, EventKind, History, MEMORY_LIMIT},
    mode::Mode,
    replay::Recording,
    twists::Twists,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::Script;

/// A run and its history, kept in step as the inspector keeps them.
struct Debugger {
    game: Sim,
    history: History,
}

impl Debugger {
    fn new(rules: &str) -> Self {
        let mode = Mode::parse("test", rules).unwrap();
        Self {
            game: Sim::recording(mode.clone(), 1),
            history: History::new(mode, 1),
        }
    }

    fn play(&mut self, script: &str) -> &mut Self {
        self.game.play(script);
        self.history.follow(self.game.world());
        self
    }

    fn show(&mut self, position: &Position) {
        position.jump(self.game.world_mut());
        let count = self.game.run().presses as usize;
        let presses = self.history.branch().presses()[..count].to_vec();
        self.game.world_mut().resource_mut::<Recording>().presses = presses;
    }

    fn go_to(&mut self, branch: u32, tick: u32) -> Snapshot {
        let position = self.history.go_to(Bookmark { branch, tick }).unwrap();
        self.show(&position);
        self.game.snapshot()
    }

    fn edit(&mut self, edit: &BoardEdit) -> Result<EditId, String> {
        let (position, label) = Position::of(self.game.world()).edited(edit)?;
        let presses = self.game.world().resource::<Recording>().presses.clone();
        position.jump(self.game.world_mut());
        let edit = Edit {
            label,
            position: Position::of(self.game.world()),
            is_replayable: false,
        };
        let id = self.history.add_edit(edit, &presses);
        self.game.world_mut().resource_mut::<Recording>().presses = presses;
        Ok(id)
    }

    fn events(&self, kind: EventKind) -> Vec<String> {
        let events = self.history.branch().events().iter();
        events
            .filter(|event| event.happening.kind() == kind)
            .map(|event| format!("{}: {}", event.tick, event.happening))
            .collect()
    }

    fn branches(&self) -> usize {
        self.history.branches().len()
    }
}

const WRAP: &str = "board.edge = 'wrap'\nsnake.bite = 'cross'";

#[test]
fn every_tick_is_as_it_was_played_on_both_sides_of_a_checkpoint() {
    let mut run = Debugger::new(&format!("{WRAP}\nfood.count = 20"));
    let mut seen = vec![run.game.snapshot()];
    for tick in 0..200 {
        run.game.play(["U", ".", "R", ".", "."][tick % 5]);
        seen.push(run.game.snapshot());
    }
    run.play("");
    for tick in (0..=200).rev() {
        assert_eq!(run.go_to(1, tick), seen[tick as usize], "tick {tick}");
    }
    assert_eq!(run.go_to(1, 999), seen[200]);
}

#[test]
fn playing_on_the_same_way_makes_no_branch_and_another_way_makes_one() {
    let mut run = Debugger::new(WRAP);
    let old_end = run.play("..U..L..").game.snapshot();
    run.go_to(1, 2);
    assert_eq!(run.play("U..").branches(), 1);

    let new_end = run.play("R.").game.snapshot();
    let fork = run.history.branch().forked_from();
    assert_eq!(fork, Some(Bookmark { branch: 1, tick: 5 }));
    assert_eq!(run.go_to(1, 8), old_end);
    assert_eq!(run.go_to(2, 7), new_end);
}

#[test]
fn an_edit_is_there_from_its_tick_on_and_not_before() {
    let mut run = Debugger::new("food.count = 0");
    run.play("...")
        .edit(&BoardEdit::AddFood(Cell::new(9, 7)))
        .unwrap();
    run.play("....");
    assert_eq!(run.events(EventKind::Edit), ["3: Added food at [9, 7]"]);
    assert_eq!(
        run.events(EventKind::Ate),
        ["5: Snake 1 ate food at [9, 7], for a score of 1"]
    );

    assert_eq!(run.go_to(1, 4).food().count(), 1);
    assert!(!run.history.is_replayable());
    assert_eq!(run.go_to(1, 2).food().count(), 0);
    assert!(run.history.is_replayable());

    // The same presses now lead past a place with no food, so they make a branch.
    assert_eq!(run.play("....").game.run().top_score(), 0);
    assert_eq!(run.branches(), 2);
    assert_eq!(run.go_to(1, 7).run().top_score(), 1);
}

#[test]
fn a_press_that_waits_through_an_edit_counts_once() {
    let mut run = Debugger::new("food.count = 0");
    run.play("..").game.press(0, Direction::Up);
    run.edit(&BoardEdit::AddWall(Cell::new(0, 0))).unwrap();
    let end = run.play("L..").game.snapshot();

    assert_eq!(run.history.branch().presses().len(), 2);
    run.go_to(1, 0);
    assert_eq!(run.go_to(1, 5), end);
    assert_eq!(run.events(EventKind::Edit).len(), 1);
}

#[test]
fn taking_an_edit_back_keeps_what_followed_and_leaves_no_empty_branch() {
    let mut run = Debugger::new("food.count = 0");
    let unedited = run.play("...").game.snapshot();
    let edit = run.edit(&BoardEdit::GrowSnake(0)).unwrap();
    let edited_end = run.play("..").game.snapshot();

    let position = run.history.take_back(edit).unwrap();
    assert_eq!(*position.snapshot, unedited);
    assert_eq!(run.go_to(1, 5), edited_end);

    // An edit in the past makes a branch, which has nothing of its own once that is taken back.
    run.go_to(1, 1);
    let edit = run.edit(&BoardEdit::GrowSnake(0)).unwrap();
    assert_eq!(run.branches(), 3);
    run.history.take_back(edit).unwrap();
    assert_eq!(run.branches(), 2);
    assert_eq!(run.history.here(), Bookmark { branch: 1, tick: 1 });
}

#[test]
fn a_run_that_is_ended_by_hand_ends_there_in_the_history_and_in_its_replays() {
    let mut run = Debugger::new(WRAP);
    run.play("..U.");
    end_run(run.game.world_mut());
    let end = run.play("").game.snapshot();
    let replay = run.game.replay_so_far();
    assert!(run.go_to(1, 3).run().is_playing());
    assert_eq!(run.go_to(1, 4), end);

    let mut history = History::of_replay(&replay);
    let last = history.go_to(Bookmark { branch: 1, tick: 4 }).unwrap();
    assert_eq!(*last.snapshot, end);
}

fn story_of_death(rules: &str, script: &str) -> Vec<String> {
    let mut run = Debugger::new(&format!("food.count = 0\n{rules}"));
    run.play(script).events(EventKind::Died)
}

#[test]
fn a_death_says_what_hit_what_and_where() {
    assert_eq!(
        story_of_death("", "U......."),
        ["8: Snake 1 hit the top edge at [4, -1]"]
    );
    assert_eq!(
        story_of_death("snake.length = 6", "ULD"),
        ["3: Snake 1 hit its own segment 4 at [4, 7]"]
    );
    let map =
        |mark| format!("snake.length = 2\nboard.map = '''\n.....\n.....\n..{mark}..\nk....\n'''");
    assert_eq!(
        story_of_death(&map('#'), "."),
        ["1: Snake 1 hit a wall at [2, 2]"]
    );
    assert_eq!(
        story_of_death(&map('K'), "."),
        ["1: Snake 1 hit the door at [2, 2]"]
    );
    assert_eq!(
        story_of_death(&map('<'), "."),
        ["1: Snake 1 went against the arrow at [2, 2]"]
    );
    assert_eq!(
        story_of_death("start.snakes = [[[4,4],[3,4]], [[5,3],[5,4],[5,5]]]", "."),
        ["1: Snake 1 hit segment 2 of snake 2 at [5, 4]"]
    );
    assert_eq!(
        story_of_death("start.snakes = [[[4,4],[3,4]], [[6,4],[7,4],[8,4]]]", "."),
        ["1: Snake 1 met the head of snake 2, 2 long against 3, at [5, 4]"]
    );
    assert_eq!(
        story_of_death("twists = ['hunger']\nsnake.health = 2", "..")[0],
        "2: Snake 1 was killed by \"hunger\" at [6, 7]"
    );
}

#[test]
fn a_board_full_of_food_stays_within_the_memory_limit_and_loses_no_tick() {
    let rules = format!("{WRAP}\nboard.width = 256\nboard.height = 256\nfood.count = 60000");
    let mut run = Debugger::new(&format!("{rules}\nsnake.max_length = 3"));
    let opening = run.game.snapshot();
    run.play(&".".repeat(1600));

    let snapshots_without_limit = 1600 / 64;
    assert!(opening.bytes() * snapshots_without_limit > MEMORY_LIMIT);
    assert!(run.history.bytes() <= MEMORY_LIMIT);
    assert_eq!(run.go_to(1, 0), opening);
}

fn random_edit(rng: &mut Xoshiro256PlusPlus, game: &Sim) -> BoardEdit {
    let snapshot = game.snapshot();
    let mut cell = || Cell::new(rng.random_range(-1..=11), rng.random_range(-1..=9));
    let from = cell();
    let to = cell();
    let mut samples = Vec::new();
    snapshot.collect_samples(&mut samples);
    let things = snapshot
        .find::<coil_rules::game::Thing>()
        .map(|(cell, _)| cell);
    let piece = snapshot.food().chain(things).last().unwrap_or(from);
    let snake = rng.random_range(0..snapshot.snakes().len());
    let head = snapshot.snakes()[snake].body()[0];

    match rng.random_range(0..11) {
        0 => BoardEdit::Move { from: piece, to },
        1 => BoardEdit::Delete(piece),
        2 => BoardEdit::AddWall(to),
        3 if !samples.is_empty() => BoardEdit::AddThing(samples.remove(0), to),
        4 => BoardEdit::AddSnake(to),
        5 => BoardEdit::DeleteSnake(snake),
        6 => BoardEdit::ShiftSnake(snake, head, to),
        7 => BoardEdit::LeadSnake(snake, vec![head.shifted(Direction::Up, 1)]),
        8 => BoardEdit::CutSnake(snake, rng.random_range(0..4)),
        9 => BoardEdit::GrowSnake(snake),
        _ => BoardEdit::AddFood(to),
    }
}

/// Plays, edits and travels at random, and returns every place that it has been at, as it last saw
/// that.
fn wander(run: &mut Debugger, rng: &mut Xoshiro256PlusPlus) -> Vec<(Bookmark, Snapshot)> {
    let mut seen: Vec<(Bookmark, Snapshot)> = Vec::new();
    for _ in 0..150 {
        let here = run.history.here();
        match rng.random_range(0..10) {
            _ if !run.game.run().is_playing() => drop(run.go_to(here.branch, here.tick / 2)),
            0 => drop(run.go_to(here.branch, rng.random_range(0..=here.tick))),
            1..=3 => drop(run.edit(&random_edit(rng, &run.game))),
            _ => drop(run.play([".", ".", "U", "R", "D", "L"][rng.random_range(0..6)])),
        }
        let here = run.history.here();
        seen.retain(|(place, _)| *place != here);
        seen.push((here, run.game.snapshot()));
    }
    seen
}

#[test]
fn under_every_twist_random_edits_play_on_and_every_place_can_be_returned_to() {
    for (seed, twist) in (0..).zip(Twists::default().0) {
        let board = match twist.name {
            "crowd" => "board = { width = 24, height = 24, edge = 'wrap' }\ncrowd.rivals = 3",
            _ => "board = { width = 11, height = 9, edge = 'wrap' }",
        };
        let board = format!("{board}\nfood.count = 9");
        let names = [twist.name, twist.amendments.needs.unwrap_or(twist.name)];
        let mut run = Debugger::new(&format!("twists = {names:?}\n{board}"));
        let seen = wander(&mut run, &mut Xoshiro256PlusPlus::seed_from_u64(seed));

        for (place, snapshot) in seen {
            assert_eq!(
                run.go_to(place.branch, place.tick),
                snapshot,
                "{}",
                twist.name
            );
            // The history has met nothing that the presses and the edits do not explain.
            let edits = run.events(EventKind::Edit);
            assert!(
                !edits.concat().contains("outside"),
                "{}: {edits:?}",
                twist.name
            );
        }
    }
}
