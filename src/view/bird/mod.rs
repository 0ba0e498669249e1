//! Draws Crashy Bird as a panel of lamps: the blinking bird, the pillars, and afterwards the score.

use std::time::Duration;

use bevy::prelude::*;
use coil_rules::{
    game::{
        AfterTick, Died, PartOfRun, Run, Tick, Ticking, Twisting,
        bird::{Bird, Pillar},
    },
    grid::{Cell, Grid},
    mode::{Mode, Theme},
    replay::Ghost,
};

use super::{
    Cue, Drawing, Layer, Motion,
    cues::{CRASH_GLIDE, CueQueue, queue_cues},
    mark::{Marks, Shape},
    quads::Quad,
};
use crate::screen::{Phase, Showing};

const BLINK: Duration = Duration::from_millis(300);
const SCROLL_STEP: Duration = Duration::from_millis(200);
/// Three lamps by five, row by row.
const DIGITS: [u16; 10] = [
    0b111_101_101_101_111,
    0b010_110_010_010_111,
    0b111_001_111_100_111,
    0b111_001_011_001_111,
    0b101_101_111_001_001,
    0b111_100_111_001_111,
    0b111_100_111_101_111,
    0b111_001_010_010_010,
    0b111_101_111_101_111,
    0b111_101_111_001_111,
];

pub(super) fn plugin(app: &mut App) {
    let before_the_move = cue_point
        .after(Tick::Steer)
        .before(Tick::Move)
        .in_set(Ticking);
    // The bird takes no twists.
    let before_the_move = before_the_move.ambiguous_with(Twisting);
    app.add_systems(
        FixedUpdate,
        (
            before_the_move,
            cue_crash.in_set(AfterTick).after(queue_cues),
        ),
    )
    .add_systems(Update, light_lamps.in_set(Drawing::Board));
}

/// A pillar in column 0 is about to leave, and to score.
fn cue_point(
    bird: Single<&Cell, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    run: Res<Run>,
    mut queue: ResMut<CueQueue>,
) {
    if gaps.iter().any(|gap| gap.x <= 0) {
        queue.push(
            run.tick(),
            Cue::Bite {
                player: 0,
                cell: **bird,
                points: 1,
                is_plain_food: false,
            },
            0.0,
        );
    }
}

fn cue_crash(
    bird: Single<&Cell, With<Bird>>,
    mut died: MessageReader<Died>,
    run: Res<Run>,
    mut queue: ResMut<CueQueue>,
) {
    for &Died { player, .. } in died.read() {
        queue.push(
            run.tick(),
            Cue::Crash {
                player,
                at: bird.centre(),
            },
            CRASH_GLIDE,
        );
    }
}

#[derive(Component)]
#[require(Name::new("Lamps"), PartOfRun)]
struct Lamps;

#[derive(Default, PartialEq)]
struct Lit {
    cells: Vec<Cell>,
    bird: Option<Cell>,
    ghost: Option<Cell>,
}

fn light_lamps(
    bird: Single<Ref<Cell>, With<Bird>>,
    gaps: Query<&Cell, With<Pillar>>,
    old: Query<Entity, With<Lamps>>,
    ghost: Option<Res<Ghost>>,
    (mode, theme, run): (Res<Mode>, Res<Theme>, Res<Run>),
    (showing, motion, time): (Showing, Res<Motion>, Res<Time>),
    (mut shown, mut since): (Local<Lit>, Local<Duration>),
    mut marks: Marks,
    mut commands: Commands,
) {
    // The blink starts again at each move, so that the bird is never dark when it answers a press.
    *since = if bird.is_changed() || showing.is_changed() {
        Duration::ZERO
    } else {
        *since + time.delta()
    };
    let grid = mode.grid();
    let lit = if showing.is(Phase::Result) {
        Lit {
            cells: numeral(run.top_score(), grid, *since),
            ..default()
        }
    } else {
        let is_on =
            motion.is_reduced() || (since.as_millis() / BLINK.as_millis()).is_multiple_of(2);
        Lit {
            cells: gaps
                .iter()
                .flat_map(|&gap| Pillar::cells(gap, grid.height))
                .collect(),
            bird: is_on.then_some(**bird),
            ghost: ghost
                .filter(|sim| sim.run().is_playing())
                .and_then(|sim| sim.snapshot().bird()),
        }
    };
    if lit == *shown && !theme.is_changed() && !old.is_empty() {
        return;
    }

    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let mut light = |cells: &[Cell], colour, roundness, layer: Layer| {
        let quads = cells
            .iter()
            .map(|cell| Quad::around(cell.centre(), [roundness; 4]));
        commands.spawn((
            Lamps,
            marks.draw(Shape::Lamp, colour, quads),
            layer.at(Vec2::ZERO),
        ));
    };
    // The bird is round, so that it differs from a pillar in shape too.
    light(&lit.cells, theme.wall, 0.0, Layer::Walls);
    light(
        lit.ghost.as_slice(),
        theme.dim_text.mix(&theme.cell, 0.6),
        1.0,
        Layer::Ghost,
    );
    light(lit.bird.as_slice(), theme.snake, 1.0, Layer::Snakes);
    *shown = lit;
}

/// The lamps that spell a number: in the middle if it fits, and else scrolling through.
fn numeral(number: u32, grid: Grid, since: Duration) -> Vec<Cell> {
    let text = number.to_string();
    let width = text.len() as i32 * 4 - 1;
    let scrolled = (since.as_millis() / SCROLL_STEP.as_millis()) as i32 % (width + grid.width);
    let left = if width <= grid.width {
        (grid.width - width) / 2
    } else {
        grid.width - 1 - scrolled
    };
    let lamps = text.bytes().zip(0..).flat_map(|(digit, place)| {
        let lit =
            (0..15).filter(move |lamp| DIGITS[usize::from(digit - b'0')] >> (14 - lamp) & 1 == 1);
        lit.map(move |lamp| {
            Cell::new(
                left + place * 4 + lamp % 3,
                (grid.height - 5) / 2 + lamp / 3,
            )
        })
    });
    lamps.filter(|&cell| grid.index(cell).is_some()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PANEL: Grid = Grid {
        width: 5,
        height: 5,
        wraps: false,
    };

    #[test]
    fn one_digit_stands_in_the_middle_of_the_panel() {
        let seven =
            [(1, 0), (2, 0), (3, 0), (3, 1), (2, 2), (2, 3), (2, 4)].map(|(x, y)| Cell::new(x, y));
        assert_eq!(numeral(7, PANEL, Duration::from_secs(9)), seven);
    }

    #[test]
    fn two_digits_scroll_through_it() {
        let at = |steps| numeral(17, PANEL, SCROLL_STEP * steps);
        assert!(
            numeral(1, PANEL, Duration::ZERO)
                .iter()
                .all(|cell| at(3).contains(cell))
        );
        assert_eq!(at(7), numeral(7, PANEL, Duration::ZERO));
    }
}
