//! The "+1" that rises from a bite.

use bevy::prelude::*;
use coil_rules::{game::PartOfRun, localization::verbatim, mode::Theme};

use super::widgets::label;
use crate::{
    screen::Screen,
    session::Clock,
    view::{Cue, Drawing, Framing, Motion, Stage, is_light},
};

const SECONDS: f32 = 0.7;
const RISE: f32 = 34.0;
const FASTEST_RATE: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_points.run_if(on_message::<Cue>), rise)
            .chain()
            .after(Drawing::Cues),
    );
}

#[derive(Component)]
#[require(Name::new("Points"), PartOfRun)]
struct Points(Timer);

fn show_points(
    mut cues: MessageReader<Cue>,
    (screen, clock): (Res<State<Screen>>, Res<Clock>),
    (framing, stage, theme, scale): (Res<Framing>, Res<Stage>, Res<Theme>, Res<UiScale>),
    mut commands: Commands,
) {
    for cue in cues
        .read()
        .filter(|_| *screen != Screen::Menus && clock.rate <= FASTEST_RATE)
    {
        if let Cue::Bite { cell, points, .. } = cue
            && stage.area.contains(framing.project(cell.centre()))
        {
            let at = framing.project(cell.centre() + Vec2::Y * 0.4) / scale.0;
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(at.x - 11.0),
                top: px(at.y - 24.0),
                ..default()
            };
            let colour = if is_light(&theme) {
                theme.background
            } else {
                theme.accent
            };
            commands.spawn((
                Points(Timer::from_seconds(SECONDS, TimerMode::Once)),
                node,
                label(verbatim(format!("{points:+}")), 22.0, colour),
            ));
        }
    }
}

fn rise(
    mut points: Populated<(Entity, &mut Points, &mut UiTransform, &mut TextColor)>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut age, mut transform, mut colour) in points.iter_mut() {
        let share = age.0.tick(time.delta()).fraction();
        if !motion.is_reduced() {
            transform.translation =
                Val2::px(0.0, -RISE * EaseFunction::CubicOut.sample_clamped(share));
        }
        colour.0.set_alpha(1.0 - share.powi(3));
        if age.0.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
