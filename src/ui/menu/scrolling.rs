//! Scrolls a menu that is longer than the window: by hand, or to keep the focus in view.

use bevy::{input_focus::InputFocus, prelude::*, ui::UiSystems};

use super::{OpenMenu, rows::List};
use crate::input::Gesture;

/// How much of the next item stays in view, to show that the list goes on.
const PEEK: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    // Both systems read the sizes of nodes, which the engine works out in `PostUpdate`.
    app.add_observer(scroll_by_hand).add_systems(
        PostUpdate,
        (follow_focus, size_scrollbar)
            .after(UiSystems::PostLayout)
            .run_if(is_menu_open),
    );
}

fn is_menu_open(open: Res<OpenMenu>) -> bool {
    open.menu.is_some()
}

/// The thin bar at the list's right edge, which shows what part of the list is in view.
#[derive(Component)]
pub(super) struct Scrollbar;

fn scroll_by_hand(
    gesture: On<Gesture>,
    list: Single<(&mut ScrollPosition, &ComputedNode), With<List>>,
    scale: Res<UiScale>,
    mut open: ResMut<OpenMenu>,
) {
    if let Gesture::Scroll { pixels } = *gesture {
        let (mut position, node) = list.into_inner();
        position.y = (position.y + pixels / scale.0).clamp(0.0, hidden_height(node));
        open.follows_focus = false;
    }
}

/// How far the list can scroll, in UI units. A `ComputedNode`'s sizes are in the device's pixels.
fn hidden_height(list: &ComputedNode) -> f32 {
    ((list.content_size().y - list.size().y) * list.inverse_scale_factor()).max(0.0)
}

/// Scrolls no further than it takes to bring the focused item into view.
fn follow_focus(
    list: Single<(&mut ScrollPosition, &ComputedNode, &UiGlobalTransform), With<List>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    open: Res<OpenMenu>,
    focus: Res<InputFocus>,
) {
    if !open.follows_focus {
        return;
    }
    let Some((item, item_transform)) = focus.get().and_then(|row| nodes.get(row).ok()) else {
        return;
    };
    let (mut position, list, list_transform) = list.into_inner();

    // These are how far the item is from the list's middle, and how far it may be.
    let to_ui_units = list.inverse_scale_factor();
    let offset = (item_transform.translation.y - list_transform.translation.y) * to_ui_units;
    let allowed = ((list.size().y - item.size().y) / 2.0 * to_ui_units - PEEK).max(0.0);

    let wanted = position.y + offset - offset.clamp(-allowed, allowed);
    let wanted = wanted.clamp(0.0, hidden_height(list));
    if (wanted - position.y).abs() > 1.0 {
        position.y = wanted;
    }
}

/// Fits the bar to the part of the list that is in view. It has no height if all of the list is.
fn size_scrollbar(
    list: Single<&ComputedNode, With<List>>,
    mut bar: Single<&mut Node, With<Scrollbar>>,
) {
    let whole_height = list.content_size().y.max(1.0);
    let share_in_view = if hidden_height(&list) > 1.0 {
        list.size().y / whole_height
    } else {
        0.0
    };
    let wanted = Node {
        top: percent(100.0 * list.scroll_position.y / whole_height),
        height: percent(100.0 * share_in_view),
        ..bar.clone()
    };
    bar.set_if_neq(wanted);
}
