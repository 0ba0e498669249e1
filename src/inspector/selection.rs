//! What is selected, and selecting it on the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use coil_rules::{
    game::{Body, Head, Segment},
    grid::Cell,
};

use super::{Inspector, Tab, is_on_game};
use crate::view::Framing;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    /// By its place from the head, which is 0, since a move hands the tail's entity to the neck.
    Segment {
        player: usize,
        place: usize,
    },
    Entity(Entity),
}

pub(super) type Snakes<'w, 's> = Query<'w, 's, (Entity, &'static Head, &'static Body)>;

impl Selection {
    pub fn entity(self, snakes: &Snakes) -> Option<Entity> {
        match self {
            Self::Nothing => None,
            Self::Entity(entity) => Some(entity),
            Self::Segment { player, place } => {
                let (head, _, body) = snakes.iter().find(|(_, head, _)| head.snake() == player)?;
                body.with_head(head).nth(place)
            }
        }
    }
}

pub(super) fn selected_entity(
    selection: Res<Selection>,
    snakes: Snakes,
    all: Query<()>,
) -> Option<Entity> {
    selection
        .entity(&snakes)
        .filter(|&entity| all.contains(entity))
}

/// Also rings the selection's cell.
pub(super) fn pick_on_board(
    InMut(ui): InMut<Ui>,
    snakes: Snakes,
    cells: Query<(Entity, &Cell, Has<Segment>)>,
    framing: Res<Framing>,
    mut selection: ResMut<Selection>,
    mut inspector: ResMut<Inspector>,
) {
    let area_of = |entity| {
        let centre = cells.get(entity).ok()?.1.centre();
        let corner = |offset: Vec2| framing.project(centre + offset).to_array().into();
        Some(egui::Rect::from_two_pos(
            corner(Vec2::splat(-0.5)),
            corner(Vec2::splat(0.5)),
        ))
    };
    let click = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.primary_pressed())
    });
    if let Some(at) = click.filter(|&at| is_on_game(ui, at)) {
        let is_hit = |entity| area_of(entity).is_some_and(|area| area.contains(at));
        let segment = snakes.iter().find_map(|(entity, head, body)| {
            let place = body.with_head(entity).position(is_hit)?;
            Some(Selection::Segment {
                player: head.snake(),
                place,
            })
        });
        let others = || {
            cells
                .iter()
                .filter(|&(.., is_segment)| !is_segment)
                .map(|(entity, ..)| entity)
        };
        if let Some(hit) = segment.or_else(|| {
            others()
                .find(|&entity| is_hit(entity))
                .map(Selection::Entity)
        }) {
            (*selection, inspector.tab) = (hit, Tab::Selection);
        }
    }
    if let Some(area) = selection.entity(&snakes).and_then(area_of) {
        let painter = ui.painter_at(ui.available_rect_before_wrap());
        painter.rect_stroke(
            area,
            3.0,
            (2.0, egui::Color32::WHITE),
            egui::StrokeKind::Outside,
        );
    }
}
