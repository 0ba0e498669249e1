//! Shows a [`Picture`] in the UI, painted with one pixel for each of the device's.

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    ui::{CalculatedClip, UiSystems},
};
use coil_rules::mode::Medal;

use crate::picture::{Painter, Picture};

/// The most new pictures that one frame paints. A screenful of cards would hold up the frame that
/// opens it, so the rest follow in the next few.
const PAINTED_PER_FRAME: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        paint_pictures
            .after(UiSystems::PostLayout)
            .before(AssetEventSystems),
    );
}

/// A picture in a UI node, which is painted once the node has been laid out.
#[derive(Component)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
struct UiPicture {
    picture: Picture,
    /// The height at which it was last painted, in the device's pixels, or 0 before the first time.
    painted_height: u32,
}

/// A node that shows a picture at this height.
pub(super) fn picture(picture: Picture, height: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        ..default()
    };
    placed_picture(picture, node)
}

/// Shows a picture in a node that sets its width or its height. The other follows from its shape.
pub(super) fn placed_picture(picture: Picture, node: Node) -> impl Bundle {
    let node = Node {
        aspect_ratio: Some(picture.size().x / Picture::HEIGHT),
        flex_shrink: 0.0,
        ..node
    };
    let unpainted = UiPicture {
        picture,
        painted_height: 0,
    };
    (node, unpainted)
}

pub(super) fn medal_picture(medal: Medal) -> Picture {
    Picture::named(&format!("medals/{}", medal.id()))
}

/// A medal's picture, which is grey unless the player holds that medal or a better one.
pub(super) fn medal_picture_if_held(medal: Medal, held: Option<Medal>) -> Picture {
    if Some(medal) <= held {
        medal_picture(medal)
    } else {
        medal_picture(medal).greyed()
    }
}

/// Paints each picture that is in view and has not been painted at its present size.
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
    for (mut wanted, mut image_node, node, transform, clip) in &mut pictures {
        let height = node.size().y as u32;
        if height == wanted.painted_height {
            continue;
        }

        // A long list is painted as it scrolls into view.
        let mut visible = Rect::from_center_size(transform.translation, node.size());
        if let Some(clip) = clip {
            visible = visible.intersect(clip.clip);
        }
        if visible.is_empty() {
            continue;
        }

        // One that the painter has kept from before costs nothing, and does not count.
        if !painter.has(&wanted.picture, height) {
            if painted == PAINTED_PER_FRAME {
                continue;
            }
            painted += 1;
        }
        image_node.image = painter.paint(&wanted.picture, height);
        wanted.painted_height = height;
    }
}
