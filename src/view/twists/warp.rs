//! A whirl under each food of a pair.

use coil_rules::game::Linked;

use super::look::*;

pub(super) const LOOK: TwistLook = TwistLook {
    name: "warp",
    icon: || of_pair("things/warp", 0, BLUE),
    moments: &[Flourish::sound(
        "warp",
        &[
            note(2, 0.0, 0.3).sliding(19.0),
            note(7, 0.08, 0.25).sliding(12.0).soft(),
        ],
    )
    .with_ring(3.0)],
    plugin: |app| _ = app.add_systems(Update, portray.in_set(Portraying)),
};

const BLUE: u32 = 0x5fc4ff;

fn portray(gates: Populated<(Entity, &Linked), Changed<Linked>>, mut commands: Commands) {
    for (gate, link) in gates.iter() {
        commands
            .entity(gate)
            .insert(Portrait::new(of_pair("things/warp", link.pair, BLUE), 1.3));
    }
}
