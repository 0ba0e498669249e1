//! What stands over the board in a crowd: the top ten, a small map, and the news of a kill.
//!
//! This file spawns an empty node for each, and the other three fill theirs.

mod map;
mod news;
mod top_ten;

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    mode::{Mode, Theme},
    twists::Kills,
};

pub(super) use self::news::CrowdNews;
use super::{Ui, areas::Areas, surroundings_changed, widgets::fill};
use crate::{
    screen::{Phase, Showing},
    view::Looks,
};

/// The gap between the board's edge and what stands in its corners, in UI units.
const MARGIN: f32 = 6.0;
/// The top ten and the map change once in this many halves of a tick. Any faster could not be read,
/// and new text is the dearest part of a frame.
const HALVES_PER_UPDATE: u64 = 6;

pub(super) fn plugin(app: &mut App) {
    let layout_outdated = surroundings_changed.or_eager(resource_changed::<Looks>);
    app.init_resource::<CrowdNews>().add_systems(
        Update,
        (
            news::find_news.in_set(Ui::Think),
            (
                spawn_panels.run_if(layout_outdated),
                (top_ten::update_rows, map::paint_map).run_if(is_update_due),
                news::show_news,
            )
                .chain()
                .in_set(Ui::Draw),
        ),
    );
}

/// Marks an entity that exists only while the panels are shown, and is spawned anew with them.
#[derive(Component)]
struct Panels;

/// A run condition: the panels are new, or the run has gone on far enough since the last update.
fn is_update_due(
    panels: Query<Ref<Panels>>,
    run: Res<Run>,
    mut last_update: Local<(u64, bool)>,
) -> bool {
    let Ok(panels) = panels.single() else {
        return false;
    };
    let now = (run.half_ticks() / HALVES_PER_UPDATE, run.is_playing());
    let is_due = panels.is_added() || now != *last_update;
    *last_update = now;
    is_due
}

/// Spawns the panels while a crowd is played or watched. A banner or a menu needs the room more.
fn spawn_panels(
    showing: Showing,
    kills: Option<Res<Kills>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let is_under_way = showing.is(Phase::Playing) || showing.is(Phase::Finish);
    let is_shown = (is_under_way || showing.is_watching()) && showing.menu().is_none();
    if kills.is_none() || !is_shown {
        commands.entity(areas.crowd).despawn_children();
        return;
    }

    fill(&mut commands, areas.crowd, Node::default(), |parent| {
        parent.spawn((Panels, Node::default()));
        top_ten::spawn(parent, &mode, &theme);
        map::spawn(parent, &mode, &theme, &mut images);
        news::spawn(parent, &theme);
    });
}

/// The fill behind a panel, through which a snake that comes from that side can still be seen.
fn backing(theme: &Theme) -> BackgroundColor {
    BackgroundColor(theme.background.with_alpha(0.74))
}
