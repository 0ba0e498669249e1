//! What the empty engine shows.

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    fn announce();
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        |mut fonts: ResMut<Assets<Font>>, mut commands: Commands| {
            let font = fonts.add(Font::from_bytes(
                include_bytes!("../../assets/fonts/CoilRounded-Bold.ttf").to_vec(),
            ));
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
            commands.spawn((
                Text::new("A line of text"),
                TextFont {
                    font: font.into(),
                    ..default()
                },
            ));
            #[cfg(target_arch = "wasm32")]
            announce();
        },
    );
}
