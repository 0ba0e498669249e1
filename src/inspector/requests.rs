//! All that the inspector can be asked to do, and the one system that does it.
//!
//! egui draws the panels late in a frame, after the game has drawn the board. So a request waits
//! for the start of the next frame, which then shows its result whole.

use bevy::prelude::*;
use coil_rules::{
    game::BoardEdit,
    history::Bookmark,
    mode::{Mode, Theme},
};

use super::{
    Inspector, Refusable, StatusLine, edits, rules,
    saving::{self, Save},
    seats, selection,
    selection::Target,
    steps, toggle, travel, undo,
};
use crate::input::Reading;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>().add_systems(
        PreUpdate,
        carry_out_requests
            .after(Reading::Respond)
            .run_if(|requests: Res<Requests>| !requests.0.is_empty()),
    );
}

pub(super) enum Request {
    OpenOrClose,
    Pause,
    Play,
    /// Plays one tick.
    StepTick,
    /// Shows the next `Tick` set.
    StepSet,
    GoTo(Bookmark),
    /// Goes back by one tick.
    Back,
    /// Takes back a turn of a turn-based run that has been edited.
    UndoTurn,
    /// Goes on by one tick along the branch, or plays one at its end.
    Forward,
    /// Goes back to the replay's own branch, at the tick to which the viewer has jumped.
    ReturnToReplay,
    Select(Target),
    /// Starts another run, with this seed or else with a new one.
    Restart(Option<u64>),
    /// Hands a player's snake to the pilot of this name.
    HandOver(usize, &'static str),
    TakeBack(usize),
    EditBoard(BoardEdit),
    /// Gives an entity this value for a component that it has. A resource is such an entity too.
    SetComponent(Entity, Box<dyn Reflect>),
    ChangeMode(Box<Mode>),
    ChangeTheme(Box<Theme>),
    Undo,
    Redo,
    Save(Save),
}

/// The requests that are waiting, oldest first.
#[derive(Resource, Default)]
pub(super) struct Requests(Vec<Request>);

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.0.push(request);
    }
}

/// Carries out each request, and shows why if one is refused.
fn carry_out_requests(world: &mut World) {
    let requests = std::mem::take(&mut world.resource_mut::<Requests>().0);
    world.resource_mut::<Inspector>().status = StatusLine::Empty;
    for request in requests {
        let result = carry_out(request, world);
        // This applies the commands of any observers that the request has triggered.
        world.flush();
        if let Err(reason) = result {
            world.resource_mut::<Inspector>().status = StatusLine::Refusal(reason);
        }
    }
}

fn carry_out(request: Request, world: &mut World) -> Refusable {
    match request {
        Request::OpenOrClose => toggle(world),
        Request::Pause => travel::pause(world)?,
        Request::Play => travel::play(world),
        Request::StepTick => steps::step_tick(world)?,
        Request::StepSet => steps::step_set(world)?,
        Request::GoTo(place) => travel::go_to(world, place)?,
        Request::Back => travel::go_back(world)?,
        Request::UndoTurn => travel::undo_turn(world)?,
        Request::Forward => travel::go_forward(world)?,
        Request::ReturnToReplay => travel::return_to_replay(world),
        Request::Select(target) => selection::select(world, target),
        Request::Restart(seed) => rules::restart_with_seed(world, seed)?,
        Request::HandOver(player, pilot) => seats::hand_over(world, player, pilot)?,
        Request::TakeBack(player) => seats::take_back(world, player)?,
        Request::EditBoard(edit) => edits::edit_board(world, &edit)?,
        Request::SetComponent(entity, value) => edits::set_component(world, entity, value)?,
        Request::ChangeMode(mode) => rules::change_mode(world, *mode)?,
        Request::ChangeTheme(theme) => rules::change_theme(world, *theme)?,
        Request::Undo => undo::undo(world)?,
        Request::Redo => undo::redo(world)?,
        Request::Save(what) => saving::save(world, what),
    }
    Ok(())
}
