//! Shares the window out between the menu, the board and what surrounds it.

mod needs;

use bevy::prelude::*;
use coil_rules::mode::{Mode, Theme};

pub(super) use self::needs::Layout;
use self::needs::Needs;
use super::{
    Ui,
    areas::{Areas, WindowShape},
    buttons,
    menu::Page,
    prompts::Prompts,
    splits::SplitsPanel,
};
use crate::{
    screen::{Menu, Phase, Screen, Showing},
    session::{OnlyBotsLeft, Session},
    view::{Lens, Motion, Stage, extent},
};

const EASE_RATE: f32 = 14.0;
/// In UI units: what a fingertip can aim at.
const ZOOMED_CELL: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<WindowInsets>()
        .init_resource::<Zoom>()
        .add_systems(
            Update,
            (arrange, place_areas.run_if(resource_changed::<Layout>))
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
}

/// The point of the drawn world that the editor has zoomed in on.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Zoom(pub Option<Vec2>);

fn arrange(
    (window, showing, page, prompts): (Single<&Window>, Showing, Res<Page>, Res<Prompts>),
    (mode, theme, insets): (Res<Mode>, Res<Theme>, Res<WindowInsets>),
    (motion, time, splits): (Res<Motion>, Res<Time>, Res<SplitsPanel>),
    (session, only_bots, zoom): (Res<Session>, Res<OnlyBotsLeft>, Res<Zoom>),
    (mut layout, mut shape): (ResMut<Layout>, ResMut<WindowShape>),
    (mut stage, mut ui_scale): (ResMut<Stage>, ResMut<UiScale>),
    mut last_shape: Local<(Vec2, Vec2, Option<usize>)>,
) {
    let corner = Vec2::new(insets.left, insets.top);
    let size = (window.size() - corner - Vec2::X * insets.right).max(Vec2::splat(120.0));
    let is_portrait = size.y > size.x;
    let scale = if is_portrait {
        (size.x / 400.0).min(size.y / 710.0)
    } else {
        (size.x / 1100.0)
            .min(size.y / 690.0)
            .max(0.78_f32.min(size.x / 730.0))
    };
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let window = Rect {
        min: corner / scale,
        max: (corner + size) / scale,
    };
    let is_cramped = is_portrait || window.height() < 620.0;
    let is_wide = !is_portrait && window.width() >= 1050.0;
    shape.set_if_neq(WindowShape {
        is_portrait,
        is_cramped,
        is_wide,
    });
    let mut needs = Needs {
        window,
        is_portrait,
        is_wide,
        board: extent(&mode, &theme),
        cell: None,
        menu: showing.menu().map(|_| (page.portrait_share, page.beside)),
        score: showing.screen() == Screen::Run || showing.is_watching(),
        splits: splits.is_shown(),
        viewer_bar: showing.is_watching(),
        arrows: buttons::are_shown(&showing, &prompts),
    };
    let fitted_cell = needs.lay_out(|whole| whole).board.width() * scale / needs.board.x;
    let is_readable = fitted_cell >= Stage::SMALLEST_CELL;
    let followed = match showing.menu() {
        _ if is_readable || only_bots.0 => None,
        None => player_to_follow(&session, &mode),
        // The crash stays in view.
        Some(_) => stage.followed.filter(|_| showing.is(Phase::Result)),
    };
    let cell = (ZOOMED_CELL * scale).max(1.6 * fitted_cell);
    let lens = zoom
        .0
        .filter(|_| showing.menu() == Some(Menu::Editor))
        .map(|middle| Lens { middle, cell });
    needs.cell = Stage {
        followed,
        lens,
        ..default()
    }
    .scrolling_cell()
    .map(|cell| cell / scale);

    let same_shape = std::mem::replace(&mut *last_shape, (size, needs.board, followed))
        == (size, needs.board, followed);
    // The board holds still for a player who is steering or drawing.
    let eases = same_shape
        && !motion.is_reduced()
        && !showing.is(Phase::Playing)
        && showing.menu() != Some(Menu::Editor)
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
    let area = Rect {
        min: next.board.min * scale,
        max: next.board.max * scale,
    };
    stage.set_if_neq(Stage {
        area,
        lens,
        followed: followed.filter(|_| !area.is_empty()),
    });
}

/// Several people share a window only if all of them can see their snakes.
fn player_to_follow(session: &Session, mode: &Mode) -> Option<usize> {
    let mut people =
        (0..mode.players()).filter(|&player| mode.players() == 1 || session.is_local(player));
    people
        .next()
        .filter(|_| people.next().is_none() && mode.has_snakes())
}

fn place_areas(layout: Res<Layout>, areas: Res<Areas>, mut nodes: Query<&mut Node>) {
    let places = [
        (areas.menu, layout.menu),
        (areas.above_score, layout.above_score),
        (areas.score, layout.score),
        (areas.proof, layout.proof),
        (areas.board, layout.board),
        (areas.splits, layout.splits),
        (areas.charts, layout.charts),
        (areas.controls, layout.controls),
        (areas.hints, layout.hints),
        (areas.notices, layout.notices),
    ];
    for (area, place) in places {
        if let Ok(mut node) = nodes.get_mut(area) {
            (node.left, node.top) = (px(place.min.x), px(place.min.y));
            (node.width, node.height) = (px(place.width()), px(place.height()));
            node.display = if place.is_empty() {
                Display::None
            } else {
                Display::Flex
            };
        }
    }
}
