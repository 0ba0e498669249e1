//! Shares the window out between the menu, the board and what surrounds it.
//!
//! A menu always stands beside the board or below it, never on top, so a crash stays in view.

use bevy::prelude::*;

use super::{
    Ui,
    areas::{Areas, WindowShape},
    buttons,
    menu::Page,
    prompts::Prompts,
};
use crate::{
    mode::{Mode, Theme},
    screen::{Phase, Screen, Showing},
    view::{Motion, Stage, extent},
};

// In UI units. `UiScale` makes a window at least about 400 by 700 of those, either way up.
const MARGIN: f32 = 14.0;
const SCORE_HEIGHT: f32 = 54.0;
const HINTS_HEIGHT: f32 = 40.0;
const VIEWER_BAR_HEIGHT: f32 = 92.0;
const ARROWS_SIZE: f32 = 230.0;
const MENU_WIDTH: f32 = 420.0;
const GUTTER: f32 = 40.0;
const NARROWEST_BAR: f32 = 460.0;
const WIDEST_WITH_MENU: f32 = 1200.0;
const EASE_RATE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<WindowInsets>().add_systems(
        Update,
        (arrange, place_areas.run_if(resource_changed::<Layout>)).chain().in_set(Ui::Arrange),
    );
}

/// What the inspector has taken of the window's sides, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WindowInsets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Layout {
    menu: Rect,
    score: Rect,
    board: Rect,
    controls: Rect,
    hints: Rect,
    notices: Rect,
}

fn arrange(
    (window, showing, page, prompts): (Single<&Window>, Showing, Res<Page>, Res<Prompts>),
    (mode, theme, insets): (Res<Mode>, Res<Theme>, Res<WindowInsets>),
    (motion, time): (Res<Motion>, Res<Time>),
    (mut layout, mut shape): (ResMut<Layout>, ResMut<WindowShape>),
    (mut stage, mut ui_scale): (ResMut<Stage>, ResMut<UiScale>),
    mut last_shape: Local<(Vec2, Vec2)>,
) {
    let corner = Vec2::new(insets.left, insets.top);
    let size = (window.size() - corner - Vec2::X * insets.right).max(Vec2::splat(120.0));
    let is_portrait = size.y > size.x;
    let scale = if is_portrait {
        (size.x / 400.0).min(size.y / 710.0)
    } else {
        (size.x / 1100.0).min(size.y / 690.0).max(0.78_f32.min(size.x / 730.0))
    };
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let needs = Needs {
        window: Rect { min: corner / scale, max: (corner + size) / scale },
        is_portrait,
        board: extent(&mode, &theme),
        menu_share: showing.menu().map(|_| page.portrait_share),
        score: showing.screen() == Screen::Run || showing.is_watching(),
        viewer_bar: showing.is_watching(),
        arrows: buttons::are_shown(&showing, &prompts),
    };
    shape.set_if_neq(WindowShape {
        is_portrait,
        is_cramped: is_portrait || needs.window.height() < 620.0,
    });

    let same_shape =
        std::mem::replace(&mut *last_shape, (size, needs.board)) == (size, needs.board);
    // The board holds still for a player who is steering.
    let eases = same_shape
        && !motion.is_reduced()
        && !showing.is(Phase::Playing)
        && !layout.board.is_empty();
    let next = needs.lay_out(|target| {
        let ease = |from: Vec2, to: Vec2| {
            if from.distance(to) < 0.5 {
                to
            } else {
                to.lerp(from, (-EASE_RATE * time.delta_secs()).exp())
            }
        };
        if eases && !target.is_empty() {
            Rect {
                min: ease(layout.board.min, target.min),
                max: ease(layout.board.max, target.max),
            }
        } else {
            target
        }
    });
    layout.set_if_neq(next);
    stage.set_if_neq(Stage(Rect { min: next.board.min * scale, max: next.board.max * scale }));
}

struct Needs {
    window: Rect,
    is_portrait: bool,
    board: Vec2,
    /// The share of an upright window that the menu wants, if there is one.
    menu_share: Option<f32>,
    score: bool,
    viewer_bar: bool,
    arrows: bool,
}

impl Needs {
    fn lay_out(&self, ease: impl FnOnce(Rect) -> Rect) -> Layout {
        let whole = self.window.inflate(-MARGIN);
        let mut free = whole;
        let mut layout = Layout {
            hints: cut_bottom(&mut free, HINTS_HEIGHT - MARGIN / 2.0),
            notices: centred(self.window.inflate(-MARGIN / 3.0), WIDEST_WITH_MENU),
            ..default()
        };

        match self.menu_share {
            Some(share) if self.is_portrait => {
                let height = free.height() * share;
                layout.menu = centred(cut_bottom(&mut free, height), MENU_WIDTH + GUTTER);
            }
            Some(_) => {
                free = centred(free, WIDEST_WITH_MENU.min(free.width() * 0.96));
                layout.menu = Rect {
                    max: Vec2::new(free.min.x + MENU_WIDTH.min(free.width() * 0.6), free.max.y),
                    ..free
                };
                free.min.x = layout.menu.max.x + GUTTER.min(free.width() / 30.0);
                free.min.y += MARGIN;
            }
            None if self.viewer_bar => {
                layout.controls = centred(cut_bottom(&mut free, VIEWER_BAR_HEIGHT), 700.0)
            }
            None if self.arrows && self.is_portrait => {
                layout.controls = cut_bottom(&mut free, ARROWS_SIZE + MARGIN)
            }
            None if self.arrows => {
                layout.controls =
                    Rect { min: Vec2::new(free.max.x - ARROWS_SIZE, free.min.y), ..free };
                free.max.x -= ARROWS_SIZE + MARGIN;
                // As much again on the left where there is room, which keeps the board in the middle.
                let spare = free.width() - free.height() * self.board.x / self.board.y;
                free.min.x += spare.clamp(0.0, ARROWS_SIZE + MARGIN);
            }
            None => {}
        }

        let score_height = if self.score { SCORE_HEIGHT } else { 0.0 };
        free.min.y += score_height - MARGIN / 2.0;
        free.max.y -= MARGIN / 2.0;
        if free.height() < 60.0 {
            // Far enough out of the window not to show.
            layout.board = Rect::from_corners(Vec2::splat(-100.0), Vec2::splat(-100.0));
            return layout;
        }
        layout.board = ease(Rect::from_center_size(
            free.center(),
            self.board * (free.size() / self.board).min_element(),
        ));
        let bar =
            Vec2::new(layout.board.width().max(NARROWEST_BAR.min(free.width())), score_height);
        layout.score = Rect::from_center_size(
            Vec2::new(layout.board.center().x, layout.board.min.y - bar.y / 2.0),
            bar,
        );
        layout
    }
}

fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let bottom = Rect { min: Vec2::new(area.min.x, area.max.y - height), ..*area };
    area.max.y -= height;
    bottom
}

fn centred(area: Rect, widest: f32) -> Rect {
    Rect::from_center_size(
        area.center(),
        Vec2::new(area.width().min(widest), area.height().max(0.0)),
    )
}

fn place_areas(layout: Res<Layout>, areas: Res<Areas>, mut nodes: Query<&mut Node>) {
    let places = [
        (areas.menu, layout.menu),
        (areas.score, layout.score),
        (areas.board, layout.board),
        (areas.controls, layout.controls),
        (areas.hints, layout.hints),
        (areas.notices, layout.notices),
    ];
    for (area, place) in places {
        if let Ok(mut node) = nodes.get_mut(area) {
            (node.left, node.top) = (px(place.min.x), px(place.min.y));
            (node.width, node.height) = (px(place.width()), px(place.height()));
            node.display = if place.is_empty() { Display::None } else { Display::Flex };
        }
    }
}
