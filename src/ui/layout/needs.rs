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
/// In an upright window, a replay's bar has one more line, for "Play from here".
const TAKE_OVER_HEIGHT: f32 = 44.0;
const ARROWS_SIZE: f32 = 230.0;
const MENU_WIDTH: f32 = 420.0;
const WIDE_MENU_WIDTH: f32 = 680.0;
const PALETTE_WIDTH: f32 = 350.0;
/// The gap between a menu and the board.
const GUTTER: f32 = 40.0;
/// The score's bar and a strip of splits are as wide as the board, but never narrower than this.
const NARROWEST_BAR: f32 = 460.0;
const WIDEST_WITH_MENU: f32 = 1200.0;
const WIDEST_VIEWER_BAR: f32 = 700.0;
/// With less height than this, the board is not shown.
const LOWEST_BOARD: f32 = 60.0;
const SPLITS_COLUMN_WIDTH: f32 = 112.0;
const SPLITS_STRIP_HEIGHT: f32 = 50.0;
/// The place of a board that is not shown, far enough outside the window to be out of sight.
const NOWHERE: Rect = Rect {
    min: Vec2::splat(-100.0),
    max: Vec2::splat(-100.0),
};

/// The place of each of the [`Areas`](crate::ui::areas::Areas). An empty one is hidden.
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

/// The window, and what must find room in it.
pub(super) struct Needs {
    pub window: Rect,
    pub is_portrait: bool,
    pub is_wide: bool,
    /// The size of the board with its rim, in cells.
    pub board: Vec2,
    /// The size of a cell, if the board may reach out of its area.
    pub cell: Option<f32>,
    pub menu: Option<MenuNeeds>,
    pub has_score: bool,
    pub has_splits: bool,
    pub has_viewer_bar: bool,
    /// Whether the viewer shows a replay, and not the autopilot.
    pub is_replay: bool,
    /// The height that the viewer's bar needs for what bots have answered.
    pub bot_lines_height: f32,
    pub has_arrows: bool,
    /// The height of the notices that are showing.
    pub notices_height: f32,
    /// The height of the banner with the run's rules, or 0 if it has none to explain.
    pub rules_height: f32,
}

/// What the open menu asks of the layout.
#[derive(Clone, Copy)]
pub(super) struct MenuNeeds {
    /// The share of an upright window's height that the menu takes.
    pub portrait_share: f32,
    /// The height that it needs, if it is to take no more than that.
    pub whole_height: Option<f32>,
    /// What has the rest of the window.
    pub beside: Beside,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// How the cards of the splits are arranged.
#[derive(Clone, Copy, PartialEq)]
enum SplitsShape {
    Hidden,
    /// In a row below the board.
    Strip,
    /// In a column beside the board.
    Column,
}

impl Needs {
    /// Finds a place for everything. `ease` is given the board's final place, and returns its place
    /// for this frame, which the score and the splits follow.
    pub fn lay_out(&self, ease: impl FnOnce(Rect) -> Rect) -> Layout {
        let mut free = self.window.inflate(-MARGIN);
        let mut layout = Layout {
            hints: cut_bottom(&mut free, HINTS_HEIGHT - MARGIN / 2.0),
            notices: centred(self.window.inflate(-MARGIN / 3.0), WIDEST_WITH_MENU),
            board: NOWHERE,
            ..default()
        };
        match self.menu {
            Some(menu) => {
                layout.menu = self.cut_menu(&mut free, menu);
                self.keep_notices_off_menu(&mut layout);
            }
            None => layout.controls = self.cut_controls(&mut free),
        }
        free.min.y -= MARGIN / 2.0;
        free.max.y -= MARGIN / 2.0;

        if self.is_beside_menu(Beside::Charts) {
            layout.charts = free;
        } else {
            self.place_board(free, ease, &mut layout);
        }
        layout
    }

    /// The size of the largest area that a board could have, if it may reach out of that.
    pub fn room_for_board(&self) -> Vec2 {
        let endless = Self {
            cell: Some(self.window.size().max_element()),
            ..*self
        };
        endless.lay_out(|board| board).board.size()
    }

    fn is_beside_menu(&self, what: Beside) -> bool {
        self.menu.is_some_and(|menu| menu.beside == what)
    }

    /// Takes the menu's place from the bottom of an upright window, or from the left of another.
    fn cut_menu(&self, free: &mut Rect, menu: MenuNeeds) -> Rect {
        if self.is_portrait {
            let share = free.height() * menu.portrait_share;
            let bottom = cut_bottom(free, menu.whole_height.unwrap_or(share).min(share));
            return centred(bottom, MENU_WIDTH + GUTTER);
        }

        *free = centred(*free, WIDEST_WITH_MENU.min(free.width() * 0.96));
        let width = match menu.beside {
            Beside::Preview | Beside::Level if self.is_wide => WIDE_MENU_WIDTH,
            Beside::Canvas => PALETTE_WIDTH,
            _ => MENU_WIDTH.min(free.width() * 0.6),
        };
        let place = Rect {
            min: free.min,
            max: Vec2::new(free.min.x + width, free.max.y),
        };
        free.min.x = place.max.x + GUTTER.min(free.width() / 30.0);
        free.min.y += MARGIN;
        place
    }

    /// Moves notices that would cover the menu beside it or above it. If there is no room there, the
    /// menu's list ends above them.
    fn keep_notices_off_menu(&self, layout: &mut Layout) {
        let Layout { menu, notices, .. } = layout;
        let top_of_stack = notices.max.y - self.notices_height;
        if !self.is_portrait {
            notices.min.x = menu.max.x;
        } else if top_of_stack < menu.max.y && menu.min.y - notices.min.y >= self.notices_height {
            notices.max.y = menu.min.y;
        } else {
            menu.max.y = menu.max.y.min(top_of_stack);
        }
    }

    /// Takes a place for the viewer's bar or the on-screen arrows, if either is shown.
    fn cut_controls(&self, free: &mut Rect) -> Rect {
        if self.has_viewer_bar {
            let mut height = VIEWER_BAR_HEIGHT + self.bot_lines_height;
            if self.is_replay && self.is_portrait {
                height += TAKE_OVER_HEIGHT;
            }
            return centred(cut_bottom(free, height), WIDEST_VIEWER_BAR);
        }
        if !self.has_arrows {
            return Rect::default();
        }
        if self.is_portrait {
            return cut_bottom(free, ARROWS_SIZE + MARGIN);
        }

        let place = Rect {
            min: Vec2::new(free.max.x - ARROWS_SIZE, free.min.y),
            max: free.max,
        };
        self.cut_side(free, ARROWS_SIZE + MARGIN, Side::Right);
        place
    }

    /// Places the board in what is free, with the score above it and the splits next to it.
    fn place_board(&self, mut free: Rect, ease: impl FnOnce(Rect) -> Rect, layout: &mut Layout) {
        let is_canvas = self.is_beside_menu(Beside::Canvas);
        let has_bar = self.has_score || is_canvas;
        let bar_height = if has_bar { SCORE_HEIGHT } else { 0.0 };
        free.min.y += bar_height;

        let with_splits = free;
        let splits = self.splits_shape();
        match splits {
            SplitsShape::Hidden => {}
            SplitsShape::Strip => free.max.y -= SPLITS_STRIP_HEIGHT + MARGIN / 2.0,
            SplitsShape::Column => {
                self.cut_side(&mut free, SPLITS_COLUMN_WIDTH + MARGIN, self.splits_side());
            }
        }
        if free.height() < LOWEST_BOARD {
            return;
        }

        let size = self.board_size_in(free);
        let mut middle = free.center();
        // An upright window has room to spare, and gives it to the rules above the score.
        if self.is_portrait && self.menu.is_none() {
            let above = self.rules_height.min(free.height() - size.y);
            middle.y = middle.y.max(free.min.y + above + size.y / 2.0);
        }
        let board = ease(Rect::from_center_size(middle, size));
        layout.board = board;

        // A bar that is wider than the board stays above the column of splits.
        let overhangs_column = splits == SplitsShape::Column && size.x < NARROWEST_BAR;
        let bar_bottom = if overhangs_column {
            free.min.y
        } else {
            board.min.y
        };
        let bar = bar_along(board, with_splits, bar_bottom - bar_height, bar_height);
        if is_canvas {
            layout.proof = bar;
        } else {
            layout.score = bar;
        }

        let top = layout.notices.min.y;
        layout.above_score = Rect::new(board.min.x, top, board.max.x, layout.score.min.y.max(top));
        layout.splits = match splits {
            SplitsShape::Hidden => Rect::default(),
            SplitsShape::Strip => {
                let top = board.max.y.min(free.max.y) + MARGIN / 2.0;
                bar_along(board, with_splits, top, SPLITS_STRIP_HEIGHT)
            }
            SplitsShape::Column => self.splits_column(board, free),
        };
    }

    /// The size of the board's area: the largest that fits, or as much as shows of a scrolling one.
    fn board_size_in(&self, free: Rect) -> Vec2 {
        match self.cell {
            Some(cell) => free.size().min(self.board * cell),
            None => self.board * (free.size() / self.board).min_element(),
        }
    }

    fn splits_shape(&self) -> SplitsShape {
        if !self.has_splits {
            SplitsShape::Hidden
        } else if self.is_portrait || self.menu.is_some() {
            SplitsShape::Strip
        } else {
            SplitsShape::Column
        }
    }

    /// The side of the board for a column of splits: the right, unless the arrows are there.
    fn splits_side(&self) -> Side {
        if self.has_arrows {
            Side::Left
        } else {
            Side::Right
        }
    }

    fn splits_column(&self, board: Rect, free: Rect) -> Rect {
        let left = match self.splits_side() {
            Side::Left => board.min.x - MARGIN - SPLITS_COLUMN_WIDTH,
            Side::Right => board.max.x + MARGIN,
        };
        Rect::new(left, free.min.y, left + SPLITS_COLUMN_WIDTH, free.max.y)
    }

    /// Takes this width from one side. As far as the board can spare it, it takes as much again
    /// from the other side, which keeps the board in the middle.
    fn cut_side(&self, free: &mut Rect, width: f32, side: Side) {
        let spare = free.width() - width - free.height() * self.board.x / self.board.y;
        let opposite = spare.clamp(0.0, width);
        match side {
            Side::Left => {
                free.min.x += width;
                free.max.x -= opposite;
            }
            Side::Right => {
                free.min.x += opposite;
                free.max.x -= width;
            }
        }
    }
}

/// A bar that is centred on the board, as far as it can be without leaving `bounds` at either side.
fn bar_along(board: Rect, bounds: Rect, top: f32, height: f32) -> Rect {
    let width = board.width().max(NARROWEST_BAR).min(bounds.width());
    let centred_left = board.min.x.midpoint(board.max.x) - width / 2.0;
    let left = centred_left.min(bounds.max.x - width).max(bounds.min.x);
    Rect::new(left, top, left + width, top + height)
}

/// Takes this height off the bottom of an area, and returns the piece.
fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let bottom = Rect {
        min: Vec2::new(area.min.x, area.max.y - height),
        max: area.max,
    };
    area.max.y -= height;
    bottom
}

/// The middle of an area, no wider than this.
fn centred(area: Rect, widest: f32) -> Rect {
    let size = Vec2::new(area.width().min(widest), area.height().max(0.0));
    Rect::from_center_size(area.center(), size)
}
