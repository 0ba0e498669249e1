//! Finds the place where a banner covers least.

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::{
    game::{Board, Head, Segment},
    grid::Cell,
    localization::{Locale, Phrase},
    mode::Mode,
};

use super::{BEAT_SIZE, ICON_SIZE, PADDING, RULE_GAP, RULE_SIZE, Rule, font_size, is_beat};
use crate::{
    ui::{layout::Layout, localized::width_in_ems},
    view::{Framing, Stage},
};

/// How many places are tried, evenly spaced from the board's top to its bottom.
const PLACES: usize = 32;
/// Among places that cover equally little, the one nearest to this is taken.
const FAVOURITE_PLACE: usize = PLACES / 8;
/// The room that is kept around a head or a food, where there may be a marker.
const CLEARANCE: f32 = 20.0;
/// A wall within this many cells of a head should stay in view, since the snake soon meets it.
const NEAR: i32 = 4;
/// The height of the number that stands over each head, where there are several.
const TAG_HEIGHT: f32 = 34.0;
/// The height of a line of text, in multiples of the font's size.
const LINE_HEIGHT: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    AboveScore,
    /// On the board, with its middle this many UI units below the top.
    OnBoard(f32),
}

/// Knows what lies on the board, and where the board is in the window.
#[derive(SystemParam)]
pub(super) struct PlaceFinder<'w, 's> {
    pieces: Query<'w, 's, (&'static Cell, Has<Segment>, Option<&'static Head>)>,
    board: Res<'w, Board>,
    mode: Res<'w, Mode>,
    stage: Res<'w, Stage>,
    framing: Res<'w, Framing>,
    scale: Res<'w, UiScale>,
    layout: Res<'w, Layout>,
    locale: Res<'w, Locale>,
}

/// How much lies under a banner. A derived `Ord` compares the fields from the top down, so they are
/// listed from the worst to cover to the least bad.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Covered {
    heads: usize,
    things: usize,
    near_walls: usize,
    segments: usize,
}

/// Where everything lies that a banner should not cover, in UI units from the board's corner.
#[derive(Default)]
struct Obstacles {
    heads: Vec<Rect>,
    /// Food, portals, arrows, and whatever twists lay down.
    things: Vec<Rect>,
    /// The middle of each wall that is near a head.
    near_walls: Vec<Vec2>,
    segments: Vec<Rect>,
}

impl Obstacles {
    fn under(&self, banner: Rect) -> Covered {
        let walls = self.near_walls.iter();
        Covered {
            heads: count_overlapping(&self.heads, banner),
            things: count_overlapping(&self.things, banner),
            near_walls: walls.filter(|&&wall| banner.contains(wall)).count(),
            segments: count_overlapping(&self.segments, banner),
        }
    }
}

fn count_overlapping(pieces: &[Rect], banner: Rect) -> usize {
    pieces
        .iter()
        .filter(|&&piece| !banner.intersect(piece).is_empty())
        .count()
}

/// A place on the board that a banner may take.
struct Candidate {
    covered: Covered,
    distance_from_favourite: usize,
    /// How far the banner's middle is below the board's top.
    depth: f32,
}

impl PlaceFinder<'_, '_> {
    /// Finds the best place for a banner, if it has any. It never covers a head, a food or a thing.
    pub fn place_for(&self, words: &Phrase, rules: &[Rule]) -> Option<Place> {
        let board = self.board_size();
        let size = self.size_of(words, rules);
        let prefers_above = !rules.is_empty() || self.mode.is_level();
        if prefers_above && size.y <= self.layout.above_score.height() {
            return Some(Place::AboveScore);
        }
        if size.y > board.y {
            return None;
        }

        // Every cell of a level may matter, so its words stand over the top rim or nowhere.
        let keeps_to_rim = self.mode.is_level() && !is_beat(words);
        let places = if keeps_to_rim { 1 } else { PLACES };

        let obstacles = self.obstacles();
        let mut candidates = Vec::new();
        for place in 0..places {
            let depth = size.y / 2.0 + (board.y - size.y) * place as f32 / (PLACES - 1) as f32;
            let banner = Rect::from_center_size(vec2(board.x / 2.0, depth), size);
            let covered = obstacles.under(banner);
            if covered.heads > 0 || covered.things > 0 {
                continue;
            }
            candidates.push(Candidate {
                covered,
                distance_from_favourite: place.abs_diff(FAVOURITE_PLACE),
                depth,
            });
        }
        let best = candidates
            .iter()
            .min_by_key(|candidate| (candidate.covered, candidate.distance_from_favourite))?;
        Some(Place::OnBoard(best.depth))
    }

    /// The size of the board's area, in UI units.
    fn board_size(&self) -> Vec2 {
        self.stage.area.size() / self.scale.0
    }

    /// Estimates a banner's size, since the engine measures text only once it has been spawned.
    fn size_of(&self, words: &Phrase, rules: &[Rule]) -> Vec2 {
        if is_beat(words) && rules.is_empty() {
            return Vec2::splat(BEAT_SIZE);
        }
        let room = (self.board_size().x - 2.0 * PADDING.x).max(1.0);
        let em = font_size(words);
        let unwrapped = em * width_in_ems(words, &self.locale);
        let lines = (unwrapped / room).ceil();
        let mut size = Vec2::new(unwrapped.min(room), LINE_HEIGHT * em * lines) + 2.0 * PADDING;

        let indent = ICON_SIZE + RULE_GAP.x;
        for rule in rules {
            let unwrapped = RULE_SIZE * width_in_ems(&rule.words, &self.locale);
            let lines = (unwrapped / (room - indent).max(1.0)).ceil();
            size.x = size.x.max((indent + unwrapped).min(room) + 2.0 * PADDING.x);
            size.y += ICON_SIZE.max(LINE_HEIGHT * RULE_SIZE * lines) + RULE_GAP.y;
        }
        size
    }

    fn obstacles(&self) -> Obstacles {
        let half_cell = self.framing.cell / self.scale.0 / 2.0;
        let reach = half_cell.max(CLEARANCE);
        let is_players = |head: Option<&Head>| head.is_some_and(|head| !head.is_wild());
        let pieces = self.pieces.iter();
        let heads = pieces.filter(|&(.., head)| is_players(head)).count();
        // A crowd leaves no place clear, so there only the players' heads count.
        let is_crowded = self.mode.wild_snakes() > 0;

        let mut obstacles = Obstacles::default();
        for (&cell, is_segment, head) in &self.pieces {
            if is_players(head) {
                let mut head = self.square_around(cell, reach);
                if heads > 1 {
                    head.min.y = self.middle_of(cell).y - half_cell - TAG_HEIGHT;
                }
                obstacles.heads.push(head);
                obstacles.near_walls.extend(self.walls_near(cell));
            } else if is_crowded {
                continue;
            } else if is_segment {
                obstacles.segments.push(self.square_around(cell, half_cell));
            } else {
                obstacles.things.push(self.square_around(cell, reach));
            }
        }

        // A map's portals and arrows are in the `Board`, and are no entities.
        if self.mode.has_tiles() {
            for cell in self.board.grid().cells() {
                if self.board.is_portal(cell) || self.board.is_one_way(cell) {
                    obstacles.things.push(self.square_around(cell, reach));
                }
            }
        }
        obstacles
    }

    /// The middle of each wall near a head.
    fn walls_near(&self, head: Cell) -> Vec<Vec2> {
        let mut walls = Vec::new();
        for y in -NEAR..=NEAR {
            for x in -NEAR..=NEAR {
                let cell = Cell::new(head.x + x, head.y + y);
                let is_on_board = self.board.grid().index(cell).is_some();
                if is_on_board && !self.board.is_floor(cell) {
                    walls.push(self.middle_of(cell));
                }
            }
        }
        walls
    }

    fn square_around(&self, cell: Cell, half_side: f32) -> Rect {
        Rect::from_center_half_size(self.middle_of(cell), Vec2::splat(half_side))
    }

    /// Where a cell's middle is, in UI units from the board's corner.
    fn middle_of(&self, cell: Cell) -> Vec2 {
        (self.framing.project(cell.centre()) - self.stage.area.min) / self.scale.0
    }
}
