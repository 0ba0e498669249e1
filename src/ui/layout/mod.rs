//! Shares the window out between the menu, the board and what surrounds it.

mod following;
mod needs;

use bevy::{ecs::system::SystemParam, prelude::*};
use coil_rules::mode::{Mode, Theme};

pub(super) use self::needs::Layout;
use self::{
    following::Followers,
    needs::{MenuNeeds, Needs},
};
use super::{
    Ui,
    areas::{Areas, WindowShape},
    banner, bot_lines, buttons,
    charts::Charted,
    menu::{Beside, MenuSize, Page},
    notices::NoticesSize,
    prompts::Prompts,
    splits::SplitsPanel,
};
use crate::{
    screen::{Menu, Phase, Screen, Showing},
    session::{BotAnswers, PlayKind, Session},
    view::{Lens, Motion, Stage, extent},
};

/// How quickly the board glides to a new place. After `t` seconds, the share of the way that is
/// left is `exp(-EASE_RATE * t)`.
const EASE_RATE: f32 = 14.0;
/// The least size of a cell when the editor zooms in, in UI units. A fingertip can aim at it.
const ZOOMED_CELL: f32 = 36.0;
/// Zooming in makes cells at least this many times larger.
const LEAST_ZOOM: f32 = 1.6;
/// A window with a shorter side than this many logical pixels is laid out as if it had this many.
const SHORTEST_SIDE: f32 = 120.0;
/// A window that is lower than this many UI units is cramped.
const CRAMPED_HEIGHT: f32 = 620.0;
/// A window of at least this many UI units across is wide.
const WIDE_WIDTH: f32 = 1050.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<WindowInsets>()
        .init_resource::<UsableArea>()
        .init_resource::<Zoom>()
        .add_systems(
            Update,
            (
                measure_window,
                // Without a window, `measure_window` is skipped and there is no area to share out.
                arrange.run_if(any_with_component::<Window>),
                place_areas.run_if(resource_changed::<Layout>),
            )
                .chain()
                .in_set(Ui::Arrange),
        );
}

/// What the inspector has taken of the window's sides, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WindowInsets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The point of the drawn world that the editor has zoomed in on.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Zoom(pub Option<Vec2>);

impl Zoom {
    /// Zooms in on this point, or out if the board is zoomed in already.
    pub fn toggle(&mut self, point: Vec2) {
        self.0 = if self.0.is_none() { Some(point) } else { None };
    }

    /// Brings this point to the middle, if the board is zoomed in.
    pub fn pan_to(&mut self, point: Vec2) {
        if self.0.is_some() {
            self.0 = Some(point);
        }
    }
}

/// The part of the window that the game may use.
#[derive(Resource, Default, PartialEq)]
struct UsableArea {
    /// Its size in logical pixels.
    size: Vec2,
    /// Where it is, in UI units.
    rect: Rect,
    /// The logical pixels in one UI unit, as in the engine's `UiScale`.
    scale: f32,
}

/// Scales the UI to the window, and notes the window's shape.
fn measure_window(
    window: Single<&Window>,
    insets: Res<WindowInsets>,
    mut usable: ResMut<UsableArea>,
    mut shape: ResMut<WindowShape>,
    mut ui_scale: ResMut<UiScale>,
) {
    let corner = Vec2::new(insets.left, insets.top);
    let far_side = Vec2::new(insets.right, insets.bottom);
    let size = (window.size() - corner - far_side).max(Vec2::splat(SHORTEST_SIDE));
    let is_portrait = size.y > size.x;
    let scale = if is_portrait {
        portrait_scale(size)
    } else {
        landscape_scale(size)
    };
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }

    let rect = Rect {
        min: corner / scale,
        max: (corner + size) / scale,
    };
    usable.set_if_neq(UsableArea { size, rect, scale });
    shape.set_if_neq(WindowShape {
        is_portrait,
        is_cramped: is_portrait || rect.height() < CRAMPED_HEIGHT,
        is_wide: !is_portrait && rect.width() >= WIDE_WIDTH,
    });
}

/// The scale at which an upright window has at least 400 by 710 UI units.
fn portrait_scale(size: Vec2) -> f32 {
    (size.x / 400.0).min(size.y / 710.0)
}

/// The scale at which a window on its side has at least 1100 by 690 UI units. On a phone that would
/// be too small to read, so there it settles for as few as 730 across.
fn landscape_scale(size: Vec2) -> f32 {
    let roomy = (size.x / 1100.0).min(size.y / 690.0);
    let readable = (size.x / 730.0).min(0.78);
    roomy.max(readable)
}

/// All that wants a part of the window.
#[derive(SystemParam)]
struct Contents<'w, 's> {
    showing: Showing<'w>,
    /// The open menu.
    page: Res<'w, Page>,
    menu_size: MenuSize<'w, 's>,
    notices_size: NoticesSize<'w, 's>,
    charted: Res<'w, Charted>,
    /// The prompts, which list the on-screen buttons.
    prompts: Res<'w, Prompts>,
    splits: Res<'w, SplitsPanel>,
    mode: Res<'w, Mode>,
    /// The theme, on which the width of the board's rim depends.
    theme: Res<'w, Theme>,
    session: Res<'w, Session>,
    answers: BotAnswers<'w>,
    zoom: Res<'w, Zoom>,
}

impl Contents<'_, '_> {
    /// What must be laid out, if the whole board is to be seen.
    fn needs(&self, window: Rect, shape: WindowShape) -> Needs {
        let showing = &self.showing;
        let mut menu = None;
        if showing.menu().is_some() {
            let page = &self.page;
            let lacks_chart = page.beside == Beside::Charts && *self.charted == Charted::Nothing;
            menu = Some(MenuNeeds {
                portrait_share: page.portrait_share,
                whole_height: page.is_shown_whole.then(|| self.menu_size.whole_height()),
                beside: if lacks_chart {
                    Beside::Board
                } else {
                    page.beside
                },
            });
        }
        Needs {
            window,
            is_portrait: shape.is_portrait,
            is_wide: shape.is_wide,
            board: extent(&self.mode, &self.theme),
            cell: None,
            menu,
            has_score: showing.screen() == Screen::Run || showing.is_watching(),
            has_splits: self.splits.is_shown(),
            has_viewer_bar: showing.is_watching(),
            is_replay: self.session.kind == PlayKind::Review,
            bot_lines_height: bot_lines::height(self.answers.bots().count()),
            has_arrows: buttons::are_shown(showing, &self.prompts),
            notices_height: self.notices_size.height(),
            rules_height: banner::height_with_rules(self.prompts.rule_count),
        }
    }

    /// The part of the board to magnify, if the editor has zoomed in.
    fn lens(&self, fitted_cell: f32, scale: f32) -> Option<Lens> {
        if self.showing.menu() != Some(Menu::Editor) {
            return None;
        }
        Some(Lens {
            middle: self.zoom.0?,
            cell: (ZOOMED_CELL * scale).max(LEAST_ZOOM * fitted_cell),
        })
    }

    /// Whether the board must hold still, because a player is steering or drawing on it.
    fn is_board_in_use(&self) -> bool {
        self.showing.is(Phase::Playing) || self.showing.menu() == Some(Menu::Editor)
    }
}

/// Moves the board smoothly from one place to the next, as when a menu opens beside it.
#[derive(SystemParam)]
struct Glide<'w, 's> {
    motion: Res<'w, Motion>,
    time: Res<'w, Time>,
    last_view: Local<'s, View>,
}

/// The sizes of the window and the board, and whom the view follows. When any of these changes, the
/// board jumps to its new place instead of gliding.
#[derive(Clone, Copy, Default, PartialEq)]
struct View {
    window_size: Vec2,
    board_size: Vec2,
    followed: Option<usize>,
}

impl Glide<'_, '_> {
    /// Notes this frame's view, and says whether the board may glide in it.
    fn is_allowed_in(&mut self, view: View) -> bool {
        let is_same_view = *self.last_view == view;
        *self.last_view = view;
        is_same_view && !self.motion.is_reduced()
    }

    /// Where the board is after one more frame on its way.
    fn step(&self, from: Rect, to: Rect) -> Rect {
        if from.is_empty() || to.is_empty() {
            return to;
        }
        Rect {
            min: self.step_corner(from.min, to.min),
            max: self.step_corner(from.max, to.max),
        }
    }

    fn step_corner(&self, from: Vec2, to: Vec2) -> Vec2 {
        if from.distance(to) < 0.5 {
            return to;
        }
        to.lerp(from, (-EASE_RATE * self.time.delta_secs()).exp())
    }
}

/// Works out this frame's [`Layout`], and tells the view where to draw the board by the [`Stage`].
fn arrange(
    contents: Contents,
    followers: Followers,
    usable: Res<UsableArea>,
    shape: Res<WindowShape>,
    mut glide: Glide,
    mut layout: ResMut<Layout>,
    mut stage: ResMut<Stage>,
) {
    let scale = usable.scale;
    let mut needs = contents.needs(usable.rect, *shape);

    // A first layout with the whole board tells whether only a part of it should be shown.
    let fitted_cell = needs.lay_out(|board| board).board.width() * scale / needs.board.x;
    let mut next_stage = Stage {
        following: followers.choose(fitted_cell, needs.room_for_board() * scale, &stage),
        lens: contents.lens(fitted_cell, scale),
        ..default()
    };
    needs.cell = next_stage.scrolling_cell().map(|cell| cell / scale);

    let view = View {
        window_size: usable.size,
        board_size: needs.board,
        followed: next_stage.followed(),
    };
    let next_layout = if glide.is_allowed_in(view) && !contents.is_board_in_use() {
        needs.lay_out(|board| glide.step(layout.board, board))
    } else {
        needs.lay_out(|board| board)
    };
    layout.set_if_neq(next_layout);

    next_stage.area = Rect {
        min: next_layout.board.min * scale,
        max: next_layout.board.max * scale,
    };
    if next_stage.area.is_empty() {
        next_stage.following = None;
    }
    stage.set_if_neq(next_stage);
}

/// Moves each area's node to its place in the layout, and hides those that have none.
fn place_areas(layout: Res<Layout>, areas: Res<Areas>, mut nodes: Query<&mut Node>) {
    let places = [
        (areas.menu, layout.menu),
        (areas.above_score, layout.above_score),
        (areas.score, layout.score),
        (areas.proof, layout.proof),
        (areas.crowd, layout.board),
        (areas.dash, layout.board),
        (areas.board, layout.board),
        (areas.splits, layout.splits),
        (areas.charts, layout.charts),
        (areas.controls, layout.controls),
        (areas.hints, layout.hints),
        (areas.notices, layout.notices),
    ];
    for (area, place) in places {
        let Ok(mut node) = nodes.get_mut(area) else {
            continue;
        };
        node.left = px(place.min.x);
        node.top = px(place.min.y);
        node.width = px(place.width());
        node.height = px(place.height());
        node.display = if place.is_empty() {
            Display::None
        } else {
            Display::Flex
        };
    }
}
