//! Edits of a position, the reasons why one is refused, and a position saved as a mode file.

use coil_rules::{
    game::{BoardEdit, Position, Sim},
    grid::{Cell, Direction},
    mode::Mode,
};

use crate::support::{Script, start};

/// The snake's head is at [4, 7], heading right, and the only food is at [9, 9].
const ONE_FOOD: &str = "food.count = 0\nstart.food = [[9, 9]]";

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn position(rules: &str, script: &str) -> Position {
    Position::of(start(rules).play(script).world())
}

fn refusal(rules: &str, edit: &BoardEdit) -> String {
    position(rules, "").edited(edit).unwrap_err()
}

/// Makes the edits one after another, and returns a run that goes on from there.
fn play_edited(mut position: Position, edits: &[BoardEdit]) -> Sim {
    for edit in edits {
        (position, _) = position.edited(edit).unwrap();
    }
    let mut sim = start("");
    position.jump(sim.world_mut());
    sim
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_with_its_reason() {
    let from = cell(9, 9);
    let cases = [
        (
            BoardEdit::Move {
                from,
                to: cell(40, 9),
            },
            "The food would be off the board at [40, 9].",
        ),
        (
            BoardEdit::Move {
                from,
                to: cell(3, 7),
            },
            "The food would share a cell with a snake at [3, 7].",
        ),
        (
            BoardEdit::AddFood(from),
            "Two things would share a cell at [9, 9].",
        ),
        (
            BoardEdit::AddWall(from),
            "The food would lie on a wall at [9, 9].",
        ),
        (
            BoardEdit::AddWall(cell(3, 7)),
            "Snake 1 would lie on a wall at [3, 7].",
        ),
        (
            BoardEdit::Delete(cell(0, 0)),
            "There is no food, thing or wall at [0, 0].",
        ),
    ];
    for (edit, reason) in cases {
        assert_eq!(refusal(ONE_FOOD, &edit), reason);
    }
    assert_eq!(
        refusal("game = 'bird'", &BoardEdit::AddFood(from)),
        "Only a board of Snake can be edited."
    );
}

#[test]
fn an_edit_of_a_snake_that_makes_no_sense_is_refused_with_its_reason() {
    let cases = [
        (
            BoardEdit::ShiftSnake(0, cell(4, 7), cell(1, 7)),
            "Snake 1 would be off the board at [-1, 7].",
        ),
        (
            BoardEdit::LeadSnake(0, vec![cell(3, 7)]),
            "Snake 1 would lie on a snake at [3, 7].",
        ),
        (
            BoardEdit::LeadSnake(0, vec![cell(8, 2)]),
            "Snake 1 would be cut in two at [8, 2].",
        ),
        (
            BoardEdit::CutSnake(0, 1),
            "A snake is at least 2 cells long.",
        ),
        (BoardEdit::DeleteSnake(0), "A run needs at least one snake."),
        (BoardEdit::GrowSnake(1), "There is no living snake 2."),
    ];
    for (edit, reason) in cases {
        assert_eq!(refusal(ONE_FOOD, &edit), reason);
    }
}

#[test]
fn a_led_snake_goes_on_the_way_that_it_was_led() {
    let path = vec![cell(4, 6), cell(4, 5), cell(3, 5)];
    let mut sim = play_edited(position(ONE_FOOD, ""), &[BoardEdit::LeadSnake(0, path)]);
    let snapshot = sim.play(".").snapshot();
    assert_eq!(
        snapshot.snakes()[0].body(),
        [cell(2, 5), cell(3, 5), cell(4, 5)]
    );
    assert_eq!(snapshot.snakes()[0].heading(), Direction::Left);
}

#[test]
fn a_wall_on_the_old_start_moves_the_start_to_where_the_snake_is() {
    let sim = play_edited(
        position(ONE_FOOD, "....."),
        &[BoardEdit::AddWall(cell(3, 7))],
    );
    let mode = sim.world().resource::<Mode>();
    assert_eq!(mode.bodies(), [[cell(9, 7), cell(8, 7), cell(7, 7)]]);
    assert_eq!(sim.run().tick(), 5);
}

#[test]
fn a_shell_moves_with_its_food_and_a_warp_goes_with_its_partner() {
    let from = cell(9, 9);
    let to = cell(12, 2);
    let shelled = position("twists = ['shells']\nstart.food = [[9, 9]]", "");
    let moved = play_edited(shelled, &[BoardEdit::Move { from, to }]).snapshot();
    let things: Vec<_> = moved.find::<coil_rules::game::Thing>().collect();
    assert_eq!(moved.food().collect::<Vec<_>>(), [to]);
    assert_eq!(things.len(), 1);
    assert_eq!(things[0].0, to);

    let warps = position("twists = ['warp']", "");
    let linked = |position: &Position| {
        let found = position.snapshot.find::<coil_rules::game::Linked>();
        found.map(|(cell, _)| cell).collect::<Vec<_>>()
    };
    assert_eq!(linked(&warps).len(), 2);
    let (edited, _) = warps.edited(&BoardEdit::Delete(linked(&warps)[0])).unwrap();
    assert_eq!(linked(&edited), []);
}

#[test]
fn a_snake_that_is_added_is_a_bots_and_can_be_deleted_again() {
    let added = BoardEdit::AddSnake(cell(12, 5));
    let mut sim = play_edited(position(ONE_FOOD, ".."), std::slice::from_ref(&added));
    assert_eq!(sim.play(".").snapshot().snakes()[1].body()[0], cell(12, 4));
    assert!(sim.world().resource::<Mode>().gives_to_bot(1));

    let mut sim = play_edited(
        position(ONE_FOOD, ".."),
        &[added, BoardEdit::DeleteSnake(0)],
    );
    assert_eq!(sim.play("L").snapshot().snakes()[0].body()[0], cell(11, 5));
    assert!(!sim.world().resource::<Mode>().gives_to_bot(0));
}

/// Saves a position, and returns the board that the file opens with, and what it lacks.
fn reopened(position: &Position) -> (Vec<char>, Vec<String>) {
    let file = position.to_file().unwrap();
    let mode = Mode::parse("saved", file.to_toml()).unwrap();
    let marks = Sim::new(mode.clone(), 1).snapshot().marks(&mode);
    (marks, file.left_out)
}

#[test]
fn a_saved_position_opens_with_the_same_board_and_says_what_it_lacks() {
    let played = position("food.count = 3\nstart.food = [[5, 7], [6, 7]]", "..U.L");
    let (marks, left_out) = reopened(&played);
    assert_eq!(marks, played.snapshot.marks(&played.mode));
    assert_eq!(
        left_out,
        [
            "The tick is 0, and not 5.",
            "Every score is 0.",
            "New food appears on other cells than it would have."
        ]
    );
}

#[test]
fn a_saved_level_has_its_tiles_as_they_stand() {
    let map = "board.map = '''\n..kb...o\n........\n.*...K.E\n........\n'''";
    let rules = format!("{map}\nfood.count = 0\nstart.snakes = [[[1, 0], [0, 0]]]");
    let played = position(&rules, "...");
    let (marks, _) = reopened(&played);
    assert_eq!(marks, played.snapshot.marks(&played.mode));
    assert_eq!(
        marks[..24].iter().collect::<String>(),
        "...o@b.o.........*.....E"
    );
}

#[test]
fn a_saved_position_names_the_things_and_the_crossing_that_it_loses() {
    let rules = "twists = ['mines']\nsnake.bite = 'cross'\nsnake.length = 6\nstart.food = [[6, 7]]";
    let (_, left_out) = reopened(&position(rules, ".ULD"));
    assert_eq!(
        left_out[..2],
        [
            "The body of snake 1 ends after 4 cells, where it crosses itself or jumps.",
            "Things of the kind \"mine\" are gone: 1."
        ]
    );

    let crashed = position("", "U.......");
    assert_eq!(
        crashed.to_file().unwrap_err(),
        "No snake is alive. Go back a tick first."
    );
}
