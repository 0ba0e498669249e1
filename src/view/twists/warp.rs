//! The look of `warp`: a whirl lies under each food of a pair.

use coil_rules::game::Linked;

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "warp",
    icon: || pair_picture("things/warp", 0, WARP_BLUE),
    scene: Scene {
        map: "
            ......
            ...tw.
            ......
            .w.@.*
            ......",
        bodies: &["LL", "LLLU"],
    },
    moments: &[MomentEffect::sound(
        "warp",
        &[
            note(2, 0.0, 0.3).sliding(19.0),
            note(7, 0.08, 0.25).sliding(12.0).soft(),
        ],
    )
    .with_ring(3.0)],
    plugin: Some(plugin),
};

fn plugin(app: &mut App) {
    app.add_systems(Update, draw_whirls.in_set(DrawingTwists));
}

fn draw_whirls(gates: Populated<(Entity, &Linked), Changed<Linked>>, mut commands: Commands) {
    for (entity, link) in gates.iter() {
        let whirl = pair_picture("things/warp", link.pair, WARP_BLUE);
        commands
            .entity(entity)
            .insert(CustomPicture::new(whirl, 1.3));
    }
}
