//! Scrolls a menu that is longer than the window: by hand, or to keep the focus in view.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiSystems};

use super::{OpenMenu, rows::List};
use crate::input::Gesture;

/// How much of the next item stays in view, to show that the list goes on.
const PEEK: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll).add_systems(
        PostUpdate,
        (follow_focus, size_scrollbar)
            .after(UiSystems::PostLayout)
            .run_if(|open: Res<OpenMenu>| open.menu.is_some()),
    );
}

#[derive(Component)]
pub(super) struct Scrollbar;

fn scroll(
    gesture: On<Gesture>,
    list: Single<(&mut ScrollPosition, &ComputedNode), With<List>>,
    scale: Res<UiScale>,
    mut open: ResMut<OpenMenu>,
) {
    if let Gesture::Scroll { pixels } = *gesture {
        let (mut position, node) = list.into_inner();
        position.y = (position.y + pixels / scale.0).clamp(0.0, overflow(node));
        open.follows_focus = false;
    }
}

fn overflow(list: &ComputedNode) -> f32 {
    ((list.content_size().y - list.size().y) * list.inverse_scale_factor()).max(0.0)
}

fn follow_focus(
    list: Single<(&mut ScrollPosition, &ComputedNode, &UiGlobalTransform), With<List>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    (open, focus): (Res<OpenMenu>, Res<InputFocus>),
) {
    let Some((item, item_at)) = focus.get().and_then(|row| nodes.get(row).ok()) else {
        return;
    };
    let (mut position, list, list_at) = list.into_inner();
    let offset = (item_at.translation.y - list_at.translation.y) * list.inverse_scale_factor();
    let slack =
        ((list.size().y - item.size().y) / 2.0 * list.inverse_scale_factor() - PEEK).max(0.0);
    let wanted = (position.y + offset - offset.clamp(-slack, slack)).clamp(0.0, overflow(list));
    if open.follows_focus && (wanted - position.y).abs() > 1.0 {
        position.y = wanted;
    }
}

fn size_scrollbar(
    list: Single<&ComputedNode, With<List>>,
    bar: Single<&mut Node, With<Scrollbar>>,
) {
    let whole = list.content_size().y.max(1.0);
    let shown = if overflow(&list) > 1.0 {
        list.size().y / whole
    } else {
        0.0
    };
    let wanted = Node {
        top: percent(100.0 * list.scroll_position.y / whole),
        height: percent(100.0 * shown),
        ..bar.clone()
    };
    bar.into_inner().set_if_neq(wanted);
}
