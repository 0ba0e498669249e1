//! Cuts a window into areas, in UI units.
//!
//! A menu always stands beside the board or below it, never on top, so a crash stays in view.

use bevy::prelude::*;

use crate::ui::menu::Beside;

// `UiScale` makes a window at least about 400 by 700 units, either way up.
const MARGIN: f32 = 14.0;
const SCORE_HEIGHT: f32 = 54.0;
const HINTS_HEIGHT: f32 = 40.0;
const VIEWER_BAR_HEIGHT: f32 = 92.0;
const ARROWS_SIZE: f32 = 230.0;
const MENU_WIDTH: f32 = 420.0;
const WIDE_MENU_WIDTH: f32 = 680.0;
const PALETTE_WIDTH: f32 = 350.0;
const GUTTER: f32 = 40.0;
const NARROWEST_BAR: f32 = 460.0;
const WIDEST_WITH_MENU: f32 = 1200.0;
/// Of a column of splits, and of a strip of them.
const SPLITS_SIZE: Vec2 = Vec2::new(112.0, 50.0);
/// Far enough out of the window not to show.
const NOWHERE: Rect = Rect {
    min: Vec2::splat(-100.0),
    max: Vec2::splat(-100.0),
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::ui) struct Layout {
    pub menu: Rect,
    pub above_score: Rect,
    pub score: Rect,
    pub proof: Rect,
    pub board: Rect,
    pub splits: Rect,
    pub charts: Rect,
    pub controls: Rect,
    pub hints: Rect,
    pub notices: Rect,
}

pub(super) struct Needs {
    pub window: Rect,
    pub is_portrait: bool,
    pub is_wide: bool,
    /// With its rim, in cells.
    pub board: Vec2,
    /// The size of a cell, if the board may reach out of its area.
    pub cell: Option<f32>,
    /// If there is one: the share of an upright window that it wants, and what has the rest.
    pub menu: Option<(f32, Beside)>,
    pub score: bool,
    pub splits: bool,
    pub viewer_bar: bool,
    pub arrows: bool,
}

impl Needs {
    pub fn lay_out(&self, ease: impl FnOnce(Rect) -> Rect) -> Layout {
        let mut free = self.window.inflate(-MARGIN);
        let mut layout = Layout {
            hints: cut_bottom(&mut free, HINTS_HEIGHT - MARGIN / 2.0),
            notices: centred(self.window.inflate(-MARGIN / 3.0), WIDEST_WITH_MENU),
            board: NOWHERE,
            ..default()
        };
        self.place_menu_or_controls(&mut free, &mut layout);
        free.min.y -= MARGIN / 2.0;
        free.max.y -= MARGIN / 2.0;
        if matches!(self.menu, Some((_, Beside::Charts))) {
            return Layout {
                charts: free,
                ..layout
            };
        }

        let is_canvas = matches!(self.menu, Some((_, Beside::Canvas)));
        let score_height = if self.score || is_canvas {
            SCORE_HEIGHT
        } else {
            0.0
        };
        free.min.y += score_height;
        let with_splits = free;
        let has_strip = self.splits && (self.is_portrait || self.menu.is_some());
        let has_column = self.splits && !has_strip;
        if has_strip {
            free.max.y -= SPLITS_SIZE.y + MARGIN / 2.0;
        } else if has_column {
            self.cut_side(&mut free, SPLITS_SIZE.x + MARGIN, self.arrows);
        }
        if free.height() < 60.0 {
            return layout;
        }
        let fitted = self.board * (free.size() / self.board).min_element();
        let size = self
            .cell
            .map_or(fitted, |cell| free.size().min(self.board * cell));
        layout.board = ease(Rect::from_center_size(free.center(), size));
        let Rect { min, max } = layout.board;
        let bar = |top, height| {
            let width = layout
                .board
                .width()
                .max(NARROWEST_BAR)
                .min(with_splits.width());
            let left = (min.x.midpoint(max.x) - width / 2.0)
                .min(with_splits.max.x - width)
                .max(with_splits.min.x);
            Rect::new(left, top, left + width, top + height)
        };
        // A bar that is wider than the board stays above the column.
        let below_score = if has_column && size.x < NARROWEST_BAR {
            free.min.y
        } else {
            min.y
        };
        layout.score = bar(below_score - score_height, score_height);
        if is_canvas {
            layout.proof = std::mem::take(&mut layout.score);
        }
        let top = layout.notices.min.y;
        layout.above_score = Rect::new(min.x, top, max.x, layout.score.min.y.max(top));
        if has_strip {
            layout.splits = bar(max.y.min(free.max.y) + MARGIN / 2.0, SPLITS_SIZE.y);
        } else if has_column {
            let left = if self.arrows {
                min.x - MARGIN - SPLITS_SIZE.x
            } else {
                max.x + MARGIN
            };
            layout.splits = Rect::new(left, free.min.y, left + SPLITS_SIZE.x, free.max.y);
        }
        layout
    }

    fn place_menu_or_controls(&self, free: &mut Rect, layout: &mut Layout) {
        match self.menu {
            Some((share, _)) if self.is_portrait => {
                layout.menu = centred(cut_bottom(free, free.height() * share), MENU_WIDTH + GUTTER);
            }
            Some((_, beside)) => {
                *free = centred(*free, WIDEST_WITH_MENU.min(free.width() * 0.96));
                let width = match beside {
                    Beside::Preview | Beside::Level if self.is_wide => WIDE_MENU_WIDTH,
                    Beside::Canvas => PALETTE_WIDTH,
                    _ => MENU_WIDTH.min(free.width() * 0.6),
                };
                layout.menu = Rect {
                    max: Vec2::new(free.min.x + width, free.max.y),
                    ..*free
                };
                free.min.x = layout.menu.max.x + GUTTER.min(free.width() / 30.0);
                free.min.y += MARGIN;
            }
            None if self.viewer_bar => {
                layout.controls = centred(cut_bottom(free, VIEWER_BAR_HEIGHT), 700.0)
            }
            None if self.arrows && self.is_portrait => {
                layout.controls = cut_bottom(free, ARROWS_SIZE + MARGIN)
            }
            None if self.arrows => {
                layout.controls = Rect {
                    min: Vec2::new(free.max.x - ARROWS_SIZE, free.min.y),
                    ..*free
                };
                self.cut_side(free, ARROWS_SIZE + MARGIN, false);
            }
            None => {}
        }
    }

    /// Takes as much again from the other side where there is room, which keeps the board in the middle.
    fn cut_side(&self, free: &mut Rect, width: f32, is_left: bool) {
        let spare = free.width() - width - free.height() * self.board.x / self.board.y;
        let opposite = spare.clamp(0.0, width);
        free.min.x += if is_left { width } else { opposite };
        free.max.x -= if is_left { opposite } else { width };
    }
}

fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let bottom = Rect {
        min: Vec2::new(area.min.x, area.max.y - height),
        ..*area
    };
    area.max.y -= height;
    bottom
}

fn centred(area: Rect, widest: f32) -> Rect {
    Rect::from_center_size(
        area.center(),
        Vec2::new(area.width().min(widest), area.height().max(0.0)),
    )
}
