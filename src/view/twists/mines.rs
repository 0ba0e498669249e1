//! The look of `mines`: once its fuse is lit, a mine swells and shows how far its blast will reach.

use coil_rules::{
    mode::Mode,
    twists::{Mine, MinesSettings},
};

use super::look::*;
use crate::view::colours::rgb;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "mines",
    icon: || mine_with_lamp(DULL_LAMP),
    scene: Scene {
        map: "
            ......
            .x..!.
            ......
            ......
            ...@.x",
        bodies: &["LLLU"],
    },
    moments: &[
        MomentEffect::sound("mine", &[note(-2, 0.15, 0.07), note(3, 0.24, 0.07).soft()]),
        MomentEffect::sound(
            "fuse",
            &[
                note(12, 0.0, 0.07),
                note(12, 0.13, 0.07),
                note(12, 0.26, 0.07),
            ],
        ),
        MomentEffect::sound(
            BLAST,
            &[
                note(-3, 0.0, 0.5).sliding(-24.0).rough(),
                note(2, 0.0, 0.25).sliding(-20.0).rough(),
            ],
        )
        .with_flash("effects/blast", 3.4),
    ],
    plugin: Some(plugin),
};

const DULL_LAMP: u32 = 0xff5a48;
const BRIGHT_LAMP: u32 = 0xfff2a8;
/// The moment in which a mine goes off.
pub(super) const BLAST: &str = "blast";

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_mines.in_set(DrawingTwists));
}

/// The width of a blast, in cells.
fn blast_cells(settings: &MinesSettings) -> f32 {
    (2 * settings.reach + 1) as f32
}

/// How many times as wide as usual a blast is in this mode.
pub(super) fn blast_scale(mode: &Mode) -> f32 {
    blast_cells(&mode.settings()) / blast_cells(&MinesSettings::default())
}

fn draw_mines(mines: Populated<(Entity, Ref<Mine>)>, mode: Res<Mode>, mut commands: Commands) {
    let width = blast_cells(&mode.settings());
    for (entity, mine) in mines.iter() {
        if !mine.is_changed() && !mode.is_changed() {
            continue;
        }
        let picture = match mine.fuse {
            Some(ticks_left) => CustomPicture::new(lit_mine(ticks_left, width), width),
            None => CustomPicture::new(mine_with_lamp(DULL_LAMP), 1.0),
        };
        commands.entity(entity).insert(picture);
    }
}

fn mine_with_lamp(colour: u32) -> Picture {
    Picture::named("things/mine").tinted(rgb(colour))
}

/// A mine in the middle of the cells that it will blast. It swells as its fuse burns down.
fn lit_mine(ticks_left: u32, blast_cells: f32) -> Picture {
    let swelling = 1.0 + 0.4 / ticks_left.max(1) as f32;
    let height = Picture::HEIGHT / blast_cells * swelling;
    Picture::named("effects/blast-zone").with(&mine_with_lamp(BRIGHT_LAMP), MIDDLE, height)
}
