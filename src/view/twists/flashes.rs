//! Shows a picture that swells on a cell, when a twist announces a moment or a press is refused.

use bevy::prelude::*;
use coil_rules::{
    game::{Moment, PartOfRun},
    mode::Mode,
};

use super::{effect_of, look::Flash, mines};
use crate::{
    picture::Picture,
    view::{
        Cue, Drawing, Layer, Motion,
        pictures::{BoardPicture, PictureSquare},
    },
};

const FLASH_SECONDS: f32 = 0.32;
/// The share of its full size at which a flash begins.
const FIRST_SIZE: f32 = 0.3;
/// Only this many of a frame's cues can flash. A map may have thousands of doors that open at once.
const CUES_PER_FRAME: usize = 48;
const BUMP: Flash = Flash {
    picture: "effects/bump",
    size: 0.6,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_flashes.run_if(on_message::<Cue>), swell_flashes)
            .chain()
            .in_set(Drawing::Board),
    );
}

/// A flash that is being shown, with the timer of its life.
#[derive(Component)]
#[require(Name::new("Flash"), PartOfRun)]
struct Swelling(Timer);

/// Spawns a flash for each bump, and for each moment whose effect has one.
fn spawn_flashes(
    mut cues: MessageReader<Cue>,
    square: Res<PictureSquare>,
    mode: Res<Mode>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    for &cue in cues.read().take(CUES_PER_FRAME) {
        let (cell, flash) = match cue {
            // A bump flashes even with reduced motion: nothing else shows that the press was heard.
            Cue::Bump(cell) => (cell, Some(BUMP)),
            Cue::Moment(Moment(name, cell)) if !motion.is_reduced() => {
                (cell, effect_of(name).and_then(|effect| effect.flash))
            }
            _ => continue,
        };
        let Some(mut flash) = flash else {
            continue;
        };
        if matches!(cue, Cue::Moment(Moment(mines::BLAST, _))) {
            flash.size *= mines::blast_scale(&mode);
        }

        commands.spawn((
            Swelling(Timer::from_seconds(FLASH_SECONDS, TimerMode::Once)),
            BoardPicture::new(Picture::named(flash.picture), flash.size),
            square.mesh(),
            Layer::Effects.at(cell.centre()),
        ));
    }

    // Cues that are left unread would come again in the next frame.
    cues.clear();
}

/// Makes each flash grow, and despawns it at its full size.
fn swell_flashes(
    mut flashes: Populated<(Entity, &mut Swelling, &BoardPicture, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut swelling, picture, mut transform) in flashes.iter_mut() {
        let timer = swelling.0.tick(time.delta());
        let grown = EaseFunction::CubicOut.sample_clamped(timer.fraction());
        transform.scale = Vec3::splat(picture.height * FIRST_SIZE.lerp(1.0, grown));
        if timer.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
