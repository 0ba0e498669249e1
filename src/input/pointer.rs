//! Reads fingers and the mouse: swipes, taps, scrolling and on-screen buttons.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    platform::collections::HashMap,
    prelude::*,
    ui::CalculatedClip,
    window::WindowEvent,
};
use coil_rules::grid::Direction;

use super::{
    Control, Gesture, Input, InputCapture, InputQueue, LastDevice, Reading, ScreenChanges, Target,
    held::PointerHolds,
};

// All positions and lengths in this file are in logical pixels.
/// A finger must move this far to make a swipe.
const SWIPE_LENGTH: f32 = 22.0;
/// A finger that moves further than this has dragged, and not tapped.
const TAP_SLACK: f32 = 12.0;
/// Two taps are a double tap if they are at most this far apart, and come within this time.
const DOUBLE_TAP_SLACK: f32 = 30.0;
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
/// One notch of the wheel scrolls this far.
const WHEEL_LINE: f32 = 50.0;
/// A swipe must be this much more along one axis than the other, so that a diagonal is no zigzag.
const SWIPE_LEAD: f32 = 1.3;
/// The mouse counts as one more finger, with this id.
const MOUSE: u64 = u64::MAX;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_pointers.in_set(Reading::Devices));
}

/// A [`Target`], and the part of the window in which it can be seen.
#[derive(Clone, Copy)]
struct Hit {
    target: Target,
    area: Rect,
}

/// One finger, or the mouse button, from going down to coming up.
struct Stroke {
    start: Vec2,
    latest: Vec2,
    /// Where the next swipe is measured from.
    anchor: Vec2,
    last_swipe: Option<Direction>,
    /// Whether it has moved too far to be a tap.
    has_dragged: bool,
    /// What it went down on.
    hit: Option<Hit>,
    /// The screen that was showing when the player aimed.
    aimed_at: ScreenChanges,
}

/// The latest tap, which may turn out to be the first of a double tap.
struct Tap {
    at: Vec2,
    time: Duration,
    aimed_at: ScreenChanges,
}

/// The state of all pointers, and what it takes to respond to them. A `Local` is a value that one
/// system keeps for itself from frame to frame.
#[derive(SystemParam)]
struct Pointers<'w, 's> {
    strokes: Local<'s, HashMap<u64, Stroke>>,
    last_tap: Local<'s, Option<Tap>>,
    screen: Res<'w, ScreenChanges>,
    time: Res<'w, Time<Real>>,
    targets: Query<
        'w,
        's,
        (
            &'static Target,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    window: Single<'w, 's, &'static Window>,
    holds: ResMut<'w, PointerHolds>,
    queue: ResMut<'w, InputQueue>,
}

/// Reads `WindowEvent`, which is the one kind of message that keeps a click in order with the moves
/// around it.
fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Vec2>,
    mut pointers: Pointers,
    capture: Res<InputCapture>,
    mut last_device: ResMut<LastDevice>,
) {
    if capture.pointer {
        pointers.strokes.clear();
        pointers.holds.let_go_of_all();
        events.clear();
        return;
    }
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) => {
                last_device.set_if_neq(LastDevice::Touch);
                match touch.phase {
                    TouchPhase::Started => pointers.down(touch.id, touch.position),
                    TouchPhase::Moved => pointers.drag(touch.id, touch.position),
                    TouchPhase::Ended => pointers.up(touch.id, touch.position),
                    TouchPhase::Canceled => pointers.cancel(touch.id, touch.position),
                }
            }
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                pointers.drag(MOUSE, moved.position);
                // With no delta, the window has only appeared under a resting mouse.
                if moved.delta.is_some_and(|delta| delta != Vec2::ZERO) {
                    pointers.hover(moved.position);
                }
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                last_device.set_if_neq(LastDevice::Mouse);
                if click.state.is_pressed() {
                    pointers.down(MOUSE, *cursor);
                } else {
                    pointers.up(MOUSE, *cursor);
                }
            }
            WindowEvent::MouseWheel(wheel) => pointers.turn_wheel(wheel),
            _ => {}
        }
    }
}

impl Pointers<'_, '_> {
    /// Starts a stroke. On an on-screen button, it presses that at once instead.
    fn down(&mut self, id: u64, at: Vec2) {
        let aimed_at = self.screen_aimed_at(at);
        let mut hit = None;
        if aimed_at == *self.screen {
            hit = self.hit_at(at);
        }
        let stroke = Stroke {
            start: at,
            latest: at,
            anchor: at,
            last_swipe: None,
            has_dragged: false,
            hit,
            aimed_at,
        };

        if let Some(Target::Button(action)) = stroke.target() {
            self.remember_tap(&stroke);
            self.press(id, Input::new(Control::ScreenButton, Some(action)));
            return;
        }
        // A second finger on a canvas would draw a line to the first.
        let is_canvas_taken = self
            .strokes
            .iter()
            .any(|(&other_id, other)| other_id != id && other.is_on_canvas());
        if stroke.is_on_canvas() && is_canvas_taken {
            return;
        }

        self.strokes.insert(id, stroke);
        if !self.draw(id, at, TouchPhase::Started) {
            self.drag(id, at);
        }
    }

    /// The screen for which a new touch is meant. The second tap of a pair was aimed when the first
    /// was.
    fn screen_aimed_at(&mut self, at: Vec2) -> ScreenChanges {
        if let Some(first) = self.last_tap.take()
            && first.at.distance(at) <= DOUBLE_TAP_SLACK
            && self.time.elapsed() <= first.time + DOUBLE_TAP_TIME
        {
            return first.aimed_at;
        }
        *self.screen
    }

    fn remember_tap(&mut self, stroke: &Stroke) {
        *self.last_tap = Some(Tap {
            at: stroke.start,
            time: self.time.elapsed(),
            aimed_at: stroke.aimed_at,
        });
    }

    /// Passes a stroke on as a drawing if it is on a canvas, and returns whether it is.
    fn draw(&mut self, id: u64, at: Vec2, phase: TouchPhase) -> bool {
        let Some(stroke) = self.strokes.get_mut(&id) else {
            return false;
        };
        if !stroke.is_on_canvas() {
            return false;
        }
        stroke.has_dragged = true;
        let phase = Some(phase);
        self.queue.push_gesture(Gesture::Draw { at, phase });
        true
    }

    /// Follows a pointer that has moved, if it is down.
    fn drag(&mut self, id: u64, to: Vec2) {
        if self.draw(id, to, TouchPhase::Moved) {
            return;
        }
        let Some(stroke) = self.strokes.get_mut(&id) else {
            return;
        };
        if let Some(Hit { target, area }) = stroke.hit
            && target == Target::Slider
        {
            let fraction = ((to.x - area.min.x) / area.width()).clamp(0.0, 1.0);
            self.queue.push_gesture(Gesture::Slide { fraction });
            return;
        }

        // A drag is reported both as scrolling and as swipes. Each screen heeds the one that it
        // needs.
        let pixels = stroke.latest.y - to.y;
        stroke.latest = to;
        if to.distance(stroke.start) > TAP_SLACK {
            stroke.has_dragged = true;
        }
        if stroke.has_dragged {
            self.queue.push_gesture(Gesture::Scroll { pixels });
        }
        if let Some(direction) = stroke.new_swipe() {
            self.press(id, Input::new(Control::Swipe, Some(direction.into())));
        }
    }

    /// Queues an input, which counts as held until this finger is lifted or makes another.
    fn press(&mut self, id: u64, input: Input) {
        self.queue.push_input(input);
        self.holds.hold(id, input);
    }

    /// Ends a stroke. One that has not dragged is a tap.
    fn up(&mut self, id: u64, at: Vec2) {
        self.holds.let_go(id);
        self.draw(id, at, TouchPhase::Ended);
        let Some(stroke) = self.strokes.remove(&id) else {
            return;
        };
        if stroke.has_dragged || stroke.aimed_at != *self.screen {
            return;
        }

        self.remember_tap(&stroke);
        match stroke.target() {
            Some(Target::Item { index, step }) => {
                self.queue.push_gesture(Gesture::Choose { index, step });
            }
            Some(_) => {}
            None => self.queue.push_input(Input::new(Control::Tap, None)),
        }
    }

    fn cancel(&mut self, id: u64, at: Vec2) {
        self.holds.let_go(id);
        self.draw(id, at, TouchPhase::Canceled);
        self.strokes.remove(&id);
    }

    fn hover(&mut self, at: Vec2) {
        let Some(hit) = self.hit_at(at) else {
            return;
        };
        match hit.target {
            Target::Item { index, .. } => self.queue.push_gesture(Gesture::Hover { index }),
            Target::Canvas => self.queue.push_gesture(Gesture::Draw { at, phase: None }),
            Target::Button(_) | Target::Slider => {}
        }
    }

    fn turn_wheel(&mut self, wheel: &MouseWheel) {
        let pixels_per_unit = match wheel.unit {
            MouseScrollUnit::Line => WHEEL_LINE,
            MouseScrollUnit::Pixel => self.window.scale_factor().recip(),
        };
        let pixels = -wheel.y * pixels_per_unit;
        self.queue.push_gesture(Gesture::Scroll { pixels });
    }

    /// The target at this point. Of several it is the smallest, since an item's arrows lie within
    /// the item.
    fn hit_at(&self, point: Vec2) -> Option<Hit> {
        let mut smallest = None;
        let mut smallest_size = f32::INFINITY;
        for (&target, node, transform, clip) in &self.targets {
            // Bevy lays its UI out in physical pixels, and a scrolling list clips its items.
            let mut visible = Rect::from_center_size(transform.translation, node.size());
            if let Some(clip) = clip {
                visible = visible.intersect(clip.clip);
            }
            let scale = self.window.scale_factor();
            let area = Rect::from_corners(visible.min / scale, visible.max / scale);

            let size = area.width() * area.height();
            if !area.is_empty() && area.contains(point) && size < smallest_size {
                smallest = Some(Hit { target, area });
                smallest_size = size;
            }
        }
        smallest
    }
}

impl Stroke {
    fn target(&self) -> Option<Target> {
        self.hit.map(|hit| hit.target)
    }

    fn is_on_canvas(&self) -> bool {
        self.target() == Some(Target::Canvas)
    }

    /// The direction of the swipe that the finger has just completed, if it differs from its last.
    ///
    /// The anchor follows the finger, so that one stroke can turn as often as it likes.
    fn new_swipe(&mut self) -> Option<Direction> {
        let moved = self.latest - self.anchor;
        let direction = Direction::ALL.into_iter().find(|direction| {
            let axis = direction.offset().as_vec2();
            let along = moved.dot(axis);
            let across = moved.perp_dot(axis).abs();
            along >= SWIPE_LENGTH && along >= SWIPE_LEAD * across
        })?;
        self.anchor = self.latest;
        if self.last_swipe == Some(direction) {
            return None;
        }
        self.last_swipe = Some(direction);
        Some(direction)
    }
}
