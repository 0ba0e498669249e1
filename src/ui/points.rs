//! The "+1" that rises from a bite.

use bevy::prelude::*;
use coil_rules::{
    game::PartOfRun,
    localization::verbatim,
    mode::{Mode, Theme},
};

use super::widgets::label;
use crate::{
    screen::Screen,
    session::Clock,
    view::{Cue, Drawing, Framing, Motion, Stage, dark_ink, is_light},
};

/// How long the text lasts.
const SECONDS: f32 = 0.7;
/// How far the text rises, in UI units.
const RISE: f32 = 34.0;
/// A game that runs at more than this many times its normal speed shows no points.
const FASTEST_RATE: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_points.run_if(on_message::<Cue>), rise)
            .chain()
            .after(Drawing::Cues),
    );
}

/// A rising text, with the timer of its life.
#[derive(Component)]
#[require(Name::new("Points"), PartOfRun)]
struct Points(Timer);

/// Spawns a text over each bite that is in view.
fn show_points(
    mut cues: MessageReader<Cue>,
    screen: Res<State<Screen>>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    stage: Res<Stage>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    scale: Res<UiScale>,
    mut commands: Commands,
) {
    if *screen == Screen::Menus || clock.rate > FASTEST_RATE {
        cues.clear();
        return;
    }
    let colour = if is_light(&theme) {
        dark_ink(&theme)
    } else {
        theme.accent
    };

    for cue in cues.read() {
        let Cue::Bite { cell, points, .. } = cue else {
            continue;
        };
        let is_in_view = stage.area.contains(framing.project(cell.centre()));
        if !is_in_view || *points == 0 || cue.is_of_wild_snake(&mode) {
            continue;
        }
        let above_cell = framing.project(cell.centre() + Vec2::Y * 0.4) / scale.0;
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(above_cell.x - 11.0),
            top: px(above_cell.y - 24.0),
            ..default()
        };
        commands.spawn((
            Points(Timer::from_seconds(SECONDS, TimerMode::Once)),
            node,
            label(verbatim(format!("{points:+}")), 22.0, colour),
        ));
    }
}

/// Lifts and fades each text. `Populated` is a query whose system is skipped while it is empty.
fn rise(
    mut texts: Populated<(Entity, &mut Points, &mut UiTransform, &mut TextColor)>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut points, mut transform, mut colour) in &mut texts {
        let timer = &mut points.0;
        timer.tick(time.delta());
        let progress = timer.fraction();

        if !motion.is_reduced() {
            let height = RISE * EaseFunction::CubicOut.sample_clamped(progress);
            transform.translation = Val2::px(0.0, -height);
        }
        colour.0.set_alpha(1.0 - progress.powi(3));
        if timer.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
