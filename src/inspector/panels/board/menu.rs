//! The menu that a right-click or a long touch opens on a cell, to add or delete what is there.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Response, Ui};
use coil_bots::pilots::pilot_named;
use coil_rules::{
    game::{BoardEdit, Cell, Sample, Sim, Snapshot, Thing},
    mode::Mode,
};

use crate::inspector::{
    Request, Requests,
    selection::{Occupants, Selection},
};

/// For how many ticks a mode is tried, to see which things it makes.
const TRIAL_TICKS: u32 = 300;
/// The pilot that plays the trial, since many things appear only after a meal.
const TRIAL_PILOT: &str = "greedy";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Samples>();
}

/// One of each kind of thing that the menu can add.
#[derive(Resource, Default)]
struct Samples(Vec<Sample>);

#[derive(SystemParam)]
pub(in crate::inspector::panels) struct BoardMenu<'w, 's> {
    /// The cell on which the menu was opened.
    cell: Local<'s, Cell>,
    samples: Res<'w, Samples>,
    commands: Commands<'w, 's>,
}

impl BoardMenu<'_, '_> {
    pub(super) fn show(
        &mut self,
        board: &Response,
        pointed: Option<Cell>,
        occupants: &Occupants,
        requests: &mut Requests,
    ) {
        if board.secondary_clicked()
            && let Some(cell) = pointed
        {
            *self.cell = cell;
            self.commands.queue(find_samples);
            requests.push(Request::Pause);
        }

        let cell = *self.cell;
        board.context_menu(|ui| {
            let occupant = occupants.on(cell);
            ui.weak(occupants.name_of(occupant.unwrap_or(Selection::Cell(cell))));
            let choices = match occupant {
                Some(Selection::Segment { snake, place }) => choices_for_snake(snake, place),
                Some(_) => vec![("Delete".into(), BoardEdit::Delete(cell))],
                None => choices_for_empty_cell(cell, &self.samples.0),
            };
            show_choices(ui, choices, requests);
        });
    }
}

fn show_choices(ui: &mut Ui, choices: Vec<(String, BoardEdit)>, requests: &mut Requests) {
    for (label, edit) in choices {
        if ui.button(label).clicked() {
            requests.push(Request::EditBoard(edit));
        }
    }
}

fn choices_for_snake(snake: usize, place: usize) -> Vec<(String, BoardEdit)> {
    let mut choices = vec![("Add a segment".into(), BoardEdit::GrowSnake(snake))];
    if place > 0 {
        let cut = BoardEdit::CutSnake(snake, place);
        choices.push(("Delete from here to the tail".into(), cut));
    }
    choices.push(("Delete the snake".into(), BoardEdit::DeleteSnake(snake)));
    choices
}

fn choices_for_empty_cell(cell: Cell, samples: &[Sample]) -> Vec<(String, BoardEdit)> {
    let mut choices = vec![
        ("Add food".into(), BoardEdit::AddFood(cell)),
        ("Add a wall".into(), BoardEdit::AddWall(cell)),
        ("Add a snake".into(), BoardEdit::AddSnake(cell)),
    ];
    for sample in samples {
        let label = format!("Add a thing: {}", sample.kind());
        choices.push((label, BoardEdit::AddThing(sample.clone(), cell)));
    }
    choices
}

/// Collects the things on the board, and those that appear in a short trial of the mode.
fn find_samples(world: &mut World) {
    let mode = world.resource::<Mode>().clone();
    let mut samples = Vec::new();
    if mode.has_things() {
        try_mode(mode, &mut samples);
        Snapshot::of(world).collect_samples(&mut samples);
    }
    world.insert_resource(Samples(samples));
}

fn try_mode(mode: Mode, samples: &mut Vec<Sample>) {
    let players = mode.players();
    let mut sim = Sim::new(mode, 1);
    for player in 0..players {
        sim.set_pilot(player, pilot_named(TRIAL_PILOT).expect("it ships"));
    }

    let mut things = sim.world_mut().query::<&Thing>();
    let mut kinds = Vec::new();
    for _ in 0..TRIAL_TICKS {
        // A snapshot is taken only when there is a new kind, since a full board makes one slow.
        let kinds_before = kinds.len();
        for thing in things.iter(sim.world()) {
            if !kinds.contains(&thing.kind()) {
                kinds.push(thing.kind());
            }
        }
        if kinds.len() > kinds_before {
            sim.snapshot().collect_samples(samples);
        }
        sim.tick();
    }
}
