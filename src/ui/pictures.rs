//! Shows a [`Picture`] in the UI, painted with one pixel for each of the device's.

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{CalculatedClip, UiSystems},
};
use coil_rules::mode::Medal;

use crate::picture::{Painter, Picture};

/// A screenful of cards would hold up the frame that opens it, so the rest follow in the next few.
const PAINTED_PER_FRAME: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        paint_pictures
            .after(UiSystems::PostLayout)
            .before(AssetEventSystems),
    );
}

#[derive(Component)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
struct UiPicture {
    picture: Picture,
    painted_height: u32,
}

pub(super) fn picture(picture: Picture, height: f32) -> impl Bundle {
    placed_picture(
        picture,
        Node {
            height: px(height),
            ..default()
        },
    )
}

/// The node gives its width or its height.
pub(super) fn placed_picture(picture: Picture, node: Node) -> impl Bundle {
    let aspect_ratio = Some(picture.size().x / Picture::HEIGHT);
    (
        Node {
            aspect_ratio,
            flex_shrink: 0.0,
            ..node
        },
        UiPicture {
            picture,
            painted_height: 0,
        },
    )
}

pub(super) fn medal_picture(medal: Medal) -> Picture {
    Picture::named(&format!("medals/{}", medal.id()))
}

fn paint_pictures(
    mut pictures: Populated<(
        &mut UiPicture,
        &mut ImageNode,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
    )>,
    mut painter: Painter,
) {
    let mut painted = 0;
    for (mut own, mut shown, node, at, clip) in pictures.iter_mut() {
        let (area, height) = (
            Rect::from_center_size(at.translation, node.size()),
            node.size().y as u32,
        );
        // A long list is painted as it scrolls into view.
        if height == own.painted_height
            || clip
                .map_or(area, |clip| area.intersect(clip.clip))
                .is_empty()
        {
            continue;
        }
        let is_new = !painter.has(&own.picture, height);
        painted += usize::from(is_new);
        if !is_new || painted <= PAINTED_PER_FRAME {
            (shown.image, own.painted_height) = (painter.paint(&own.picture, height), height);
        }
    }
}
