//! Finds the place where a banner covers least.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Board, Head, Segment},
    grid::Cell,
    localization::{Locale, Phrase},
    mode::Mode,
};

use super::{BEAT_SIZE, ICON_SIZE, PADDING, RULE_GAP, RULE_SIZE, Rule, font_size};
use crate::{
    ui::{layout::Layout, localized::span},
    view::{Framing, Stage},
};

/// How many places between the board's top and bottom it may take.
const PLACES: usize = 32;
/// Around a head or a food there may be a marker.
const CLEARANCE: f32 = 20.0;
/// A wall within so many cells of a head is met before the player has had a look at it.
const NEAR: i32 = 4;
/// Of the number over each head, where there are several.
const BADGE_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    AboveScore,
    /// With its middle so far below the board's top.
    OnBoard(f32),
}

#[derive(SystemParam)]
pub(super) struct Room<'w, 's> {
    pieces: Query<'w, 's, (&'static Cell, Has<Segment>, Has<Head>)>,
    tiles: Res<'w, Board>,
    mode: Res<'w, Mode>,
    stage: Res<'w, Stage>,
    framing: Res<'w, Framing>,
    scale: Res<'w, UiScale>,
    layout: Res<'w, Layout>,
    locale: Res<'w, Locale>,
}

/// How much lies under a banner, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Covered {
    heads: usize,
    things: usize,
    near_walls: usize,
    segments: usize,
}

/// Where everything lies that a banner should not cover.
#[derive(Default)]
struct Obstacles {
    heads: Vec<Rect>,
    things: Vec<Rect>,
    /// Their middles.
    near_walls: Vec<Vec2>,
    segments: Vec<Rect>,
}

impl Obstacles {
    fn under(&self, banner: Rect) -> Covered {
        let count = |pieces: &[Rect]| {
            pieces
                .iter()
                .filter(|&&piece| !banner.intersect(piece).is_empty())
                .count()
        };
        Covered {
            heads: count(&self.heads),
            things: count(&self.things),
            near_walls: self
                .near_walls
                .iter()
                .filter(|&&wall| banner.contains(wall))
                .count(),
            segments: count(&self.segments),
        }
    }
}

impl Room<'_, '_> {
    /// It never covers a head, and only rules may cover a food or a thing.
    pub fn place_for(&self, words: &Phrase, rules: &[Rule]) -> Option<Place> {
        let (board, size) = (self.board(), self.size_of(words, rules));
        if (!rules.is_empty() || self.mode.is_level()) && size.y <= self.layout.above_score.height()
        {
            return Some(Place::AboveScore);
        }
        let obstacles = self.obstacles();
        // Every cell of a level may matter, so its words stand over the rim or nowhere.
        let is_level = self.mode.is_level() && !matches!(words, Phrase::Number(_));
        let places = (0..if is_level { 1 } else { PLACES })
            .filter(|_| size.y <= board.y)
            .map(|place| {
                let height = size.y / 2.0 + (board.y - size.y) * place as f32 / (PLACES - 1) as f32;
                let covered =
                    obstacles.under(Rect::from_center_size(vec2(board.x / 2.0, height), size));
                (covered, place.abs_diff(PLACES / 8), height)
            });
        places
            .filter(|(covered, ..)| {
                covered.heads == 0 && (covered.things == 0 || !(rules.is_empty() || is_level))
            })
            .min_by_key(|&(covered, distance, _)| (covered, distance))
            .map(|(.., height)| Place::OnBoard(height))
    }

    fn board(&self) -> Vec2 {
        self.stage.area.size() / self.scale.0
    }

    /// An estimate, since text is only measured once it is drawn.
    fn size_of(&self, words: &Phrase, rules: &[Rule]) -> Vec2 {
        let room = (self.board().x - 2.0 * PADDING.x).max(1.0);
        let em = font_size(words);
        let long = em * span(words, &self.locale);
        let mut size = match (words, rules) {
            (Phrase::Number(_), []) => Vec2::splat(BEAT_SIZE),
            _ => Vec2::new(long.min(room), 1.2 * em * (long / room).ceil()) + 2.0 * PADDING,
        };
        for (_, rule) in rules {
            let (long, beside) = (RULE_SIZE * span(rule, &self.locale), ICON_SIZE + RULE_GAP.x);
            let lines = (long / (room - beside).max(1.0)).ceil();
            size.x = size.x.max((beside + long).min(room) + 2.0 * PADDING.x);
            size.y += ICON_SIZE.max(1.2 * RULE_SIZE * lines) + RULE_GAP.y;
        }
        size
    }

    fn obstacles(&self) -> Obstacles {
        let half_cell = self.framing.cell / self.scale.0 / 2.0;
        let has_badges = self
            .pieces
            .iter()
            .filter(|&(.., is_head)| is_head)
            .nth(1)
            .is_some();
        let mut all = Obstacles::default();
        let is_fixed_tile =
            |&cell: &Cell| self.tiles.is_portal(cell) || self.tiles.is_one_way(cell);
        let cells = self.mode.has_tiles().then(|| self.tiles.grid().cells());
        let fixed = Vec::from_iter(cells.into_iter().flatten().filter(is_fixed_tile));
        for (cell, is_segment, is_head) in self
            .pieces
            .iter()
            .chain(fixed.iter().map(|cell| (cell, false, false)))
        {
            let at = self.middle_of(*cell);
            let (pieces, reach) = match (is_head, is_segment) {
                (true, _) => (&mut all.heads, half_cell.max(CLEARANCE)),
                (_, true) => (&mut all.segments, half_cell),
                _ => (&mut all.things, half_cell.max(CLEARANCE)),
            };
            let mut piece = Rect::from_center_half_size(at, Vec2::splat(reach));
            if is_head && has_badges {
                piece.min.y = at.y - half_cell - BADGE_HEIGHT;
            }
            pieces.push(piece);
            if is_head {
                all.near_walls
                    .extend(self.walls_near(*cell).map(|wall| self.middle_of(wall)));
            }
        }
        all
    }

    fn walls_near(&self, head: Cell) -> impl Iterator<Item = Cell> {
        (-NEAR..=NEAR)
            .flat_map(move |y| (-NEAR..=NEAR).map(move |x| Cell::new(head.x + x, head.y + y)))
            .filter(|&cell| self.tiles.grid().index(cell).is_some() && !self.tiles.is_floor(cell))
    }

    fn middle_of(&self, cell: Cell) -> Vec2 {
        (self.framing.project(cell.centre()) - self.stage.area.min) / self.scale.0
    }
}
