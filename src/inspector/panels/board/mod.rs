//! The pointer on the board: a click selects, a drag moves, and a right-click opens a menu.

mod dragging;
mod menu;

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Sense, Ui};
use coil_rules::{game::Cell, mode::Mode};

pub(super) use self::dragging::Drag;
use super::is_on_game;
use crate::{
    inspector::{
        Inspector, Request, Requests, Tab,
        selection::{Occupants, Selection},
        travel,
    },
    screen::Showing,
    session::{Clock, Session},
    view::Framing,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardPointer>()
        .add_plugins(menu::plugin);
}

/// What the pointer is doing on the board.
#[derive(Resource, Default)]
pub(super) struct BoardPointer {
    /// Whether it is the inspector's, so that the game must not take a drag for a swipe.
    pub is_taken: bool,
    /// Whether its button went down on the board, and is still down.
    pub is_down: bool,
    /// What it has taken hold of.
    pub drag: Option<Drag>,
}

/// The part of the window that a cell covers.
pub(super) fn area_of(cell: Cell, framing: &Framing) -> egui::Rect {
    let centre = framing.project(cell.centre());
    egui::Rect::from_center_size(
        egui::pos2(centre.x, centre.y),
        egui::Vec2::splat(framing.cell),
    )
}

fn cell_at(point: egui::Pos2, framing: &Framing) -> Cell {
    framing.cell_at(Vec2::new(point.x, point.y))
}

/// Selects what the pointer goes down on.
pub(super) fn select(
    InMut(ui): InMut<Ui>,
    occupants: Occupants,
    framing: Res<Framing>,
    mut selection: ResMut<Selection>,
    mut inspector: ResMut<Inspector>,
) {
    let pointer = ui.input(|input| input.pointer.clone());
    if pointer.any_pressed()
        && let Some(at) = pointer.interact_pos()
        && is_on_game(ui, at)
        && let Some(hit) = occupants.on(cell_at(at, &framing))
    {
        *selection = hit;
        inspector.tab = Tab::Selection;
    }
}

/// Follows a drag and opens the menu, unless one of the game's own menus lies over the board.
pub(super) fn edit(
    InMut(ui): InMut<Ui>,
    occupants: Occupants,
    framing: Res<Framing>,
    mode: Res<Mode>,
    session: Res<Session>,
    showing: Showing,
    clock: Res<Clock>,
    mut menu: menu::BoardMenu,
    mut state: ResMut<BoardPointer>,
    mut requests: ResMut<Requests>,
) {
    if showing.menu().is_some() || travel::check_has_run(&session).is_err() {
        *state = default();
        return;
    }
    let grid = mode.grid();
    let first_cell = area_of(Cell::new(0, 0), &framing);
    let last_cell = area_of(grid.cell(grid.area() - 1), &framing);
    let area = first_cell
        .union(last_cell)
        .intersect(ui.available_rect_before_wrap());
    let board = ui.interact(area, "Board".into(), Sense::click_and_drag());

    let pointer = ui.input(|input| input.pointer.clone());
    let pointed = pointer.latest_pos().map(|at| cell_at(at, &framing));
    if board.is_pointer_button_down_on() && pointer.primary_pressed() {
        let origin = pointer.press_origin().map(|at| cell_at(at, &framing));
        state.drag = origin.and_then(|cell| Some(Drag::of(occupants.on(cell)?, cell)));
    }
    if board.drag_started_by(PointerButton::Primary) && state.drag.is_some() {
        requests.push(Request::Pause);
    }
    if let Some(drag) = &mut state.drag
        && let Some(cell) = pointed
    {
        drag.move_to(cell);
    }
    if !pointer.primary_down()
        && let Some(edit) = state.drag.take().and_then(Drag::into_edit)
    {
        requests.push(Request::EditBoard(edit));
    }
    menu.show(&board, pointed, &occupants, &mut requests);

    // A finger is nowhere until it touches, so a paused board takes it in advance.
    let may_grab = match pointed {
        Some(_) if clock.held => board.hovered(),
        Some(cell) => !pointer.any_down() && occupants.on(cell).is_some(),
        None => clock.held && session.is_played(),
    };
    state.is_taken = may_grab || state.drag.is_some();
    state.is_down = board.is_pointer_button_down_on();
}
