//! The stars of a level: small ones for the map, and large ones that land on its result.

use bevy::prelude::*;
use coil_rules::mode::Theme;

use super::{MenuSound, OpenMenu};
use crate::{
    picture::Picture,
    rewards::MOST_STARS,
    ui::{
        Ui,
        pictures::{picture, placed_picture},
        widgets::{Parent, row, square},
    },
    view::Motion,
};

const GOLD: Color = Color::srgb_u8(0xff, 0xcf, 0x5c);
/// The first star lands this long after the result has opened, and each other as long after that.
const SECONDS_APART: f32 = 0.4;
const FALLING_SECONDS: f32 = 0.25;
/// How many times its own size a star is when it starts to fall.
const FIRST_SCALE: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, land_stars.after(Ui::Draw));
}

/// An earned star on a result, with its index.
#[derive(Component)]
#[require(Name::new("Star"), Visibility::Hidden)]
struct LandingStar(u32);

fn gold_star() -> Picture {
    let star = Picture::named("icons/star").tinted(GOLD);
    star.outlined(45.0).framed(1.0, 0.9)
}

/// A row of `most` stars, of which so many are earned. The others are smaller as well as grey, so
/// that they differ to any eye.
pub(in crate::ui) fn stars_picture(earned: u32, most: u32) -> Picture {
    let missing = gold_star().greyed().framed(1.0, 0.6);
    let mut stars = vec![gold_star(); earned as usize];
    stars.resize(most as usize, missing);
    Picture::row(&stars)
}

/// Draws an empty place for each star, and over the first few a star that is yet to land.
pub(super) fn draw_stars(panel: &mut Parent, earned: u32, height: f32, theme: &Theme) {
    let line = Node {
        margin: UiRect::left(px(20)),
        ..row(4.0)
    };
    let empty = Picture::named("icons/star").tinted(theme.card.mix(&theme.text, 0.1));
    panel.spawn(line).with_children(|line| {
        for index in 0..MOST_STARS {
            let mut place = line.spawn(square(height, 0.0));
            place.with_child(picture(empty.clone(), 0.8 * height));
            if index < earned {
                let over = Node {
                    position_type: PositionType::Absolute,
                    height: px(height),
                    ..default()
                };
                place.with_child((LandingStar(index), placed_picture(gold_star(), over)));
            }
        }
    });
}

/// Lets each star fall into its place in turn. It goes by the menu's age, so stars that are spawned
/// anew, as after a change of language, do not land twice.
fn land_stars(
    mut stars: Populated<(&LandingStar, &mut UiTransform, &mut Visibility)>,
    motion: Res<Motion>,
    time: Res<Time>,
    mut open: ResMut<OpenMenu>,
    mut commands: Commands,
) {
    let age_before = open.age;
    open.age += time.delta_secs();

    for (&LandingStar(index), mut transform, mut visibility) in &mut stars {
        let lands_at = (index + 1) as f32 * SECONDS_APART;
        if (age_before..open.age).contains(&lands_at) {
            commands.trigger(MenuSound::Star(index));
        }

        let mut left_to_fall = ((lands_at - open.age) / FALLING_SECONDS).max(0.0);
        if motion.is_reduced() {
            left_to_fall = 0.0;
        }
        if left_to_fall < 1.0 {
            let scale = 1.0.lerp(FIRST_SCALE, left_to_fall.sqrt());
            transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
            visibility.set_if_neq(Visibility::Inherited);
        }
    }
}
