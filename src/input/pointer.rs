//! Reads fingers and the mouse: swipes, taps, scrolling and on-screen buttons.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::{
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    platform::collections::HashMap,
    prelude::*,
    ui::CalculatedClip,
    window::WindowEvent,
};
use coil_rules::grid::Direction;

use super::{
    Action, Control, Gesture, Input, InputCapture, InputQueue, LastDevice, Queued, Reading,
    ScreenChanges, Target,
};

/// In logical pixels, as are all positions here.
const SWIPE_LENGTH: f32 = 22.0;
const TAP_SLACK: f32 = 12.0;
const DOUBLE_TAP_SLACK: f32 = 30.0;
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
const WHEEL_LINE: f32 = 50.0;
/// A swipe must be this much more along one axis than the other, so that a diagonal is no zigzag.
const SWIPE_LEAD: f32 = 1.3;
/// The mouse counts as one more finger.
const MOUSE: u64 = u64::MAX;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_pointers.in_set(Reading::Devices));
}

struct Stroke {
    start: Vec2,
    latest: Vec2,
    /// Where the next swipe is measured from.
    anchor: Vec2,
    swiped: Option<Direction>,
    dragged: bool,
    on: Option<(Target, Rect)>,
    /// The screen that was showing when the player aimed.
    aimed_at: ScreenChanges,
}

struct Tap {
    at: Vec2,
    time: Duration,
    aimed_at: ScreenChanges,
}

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
    queue: ResMut<'w, InputQueue>,
}

// From `WindowEvent`, the one stream that keeps a click and the moves around it in order.
fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Vec2>,
    mut pointers: Pointers,
    capture: Res<InputCapture>,
    mut device: ResMut<LastDevice>,
) {
    if capture.pointer {
        pointers.strokes.clear();
    }
    for event in events.read().filter(|_| !capture.pointer) {
        match *event {
            WindowEvent::TouchInput(TouchInput {
                phase,
                id,
                position,
                ..
            }) => {
                device.set_if_neq(LastDevice::Touch);
                match phase {
                    TouchPhase::Started => pointers.down(id, position),
                    TouchPhase::Moved => pointers.drag(id, position),
                    TouchPhase::Ended => pointers.up(id, position),
                    TouchPhase::Canceled => {
                        pointers.draw(id, position, phase);
                        pointers.strokes.remove(&id);
                    }
                }
            }
            WindowEvent::CursorMoved(CursorMoved {
                position, delta, ..
            }) => {
                *cursor = position;
                pointers.drag(MOUSE, position);
                // With no delta the window has only appeared under a resting mouse.
                if delta.is_some_and(|delta| delta != Vec2::ZERO) {
                    pointers.hover(position);
                }
            }
            WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                ..
            }) => {
                device.set_if_neq(LastDevice::Mouse);
                if state.is_pressed() {
                    pointers.down(MOUSE, *cursor)
                } else {
                    pointers.up(MOUSE, *cursor)
                }
            }
            WindowEvent::MouseWheel(MouseWheel { unit, y, .. }) => {
                let scale = if unit == MouseScrollUnit::Line {
                    WHEEL_LINE
                } else {
                    pointers.window.scale_factor().recip()
                };
                pointers.gesture(Gesture::Scroll { pixels: -y * scale });
            }
            _ => {}
        }
    }
}

impl Pointers<'_, '_> {
    fn down(&mut self, id: u64, at: Vec2) {
        // The second tap of a pair was aimed when the first was.
        let first = self.last_tap.take().filter(|first| {
            first.at.distance(at) <= DOUBLE_TAP_SLACK
                && self.time.elapsed() <= first.time + DOUBLE_TAP_TIME
        });
        let aimed_at = first.map_or(*self.screen, |first| first.aimed_at);
        let on = self.target_at(at).filter(|_| aimed_at == *self.screen);
        if let Some((Target::Button(action), _)) = on {
            *self.last_tap = Some(Tap {
                at,
                time: self.time.elapsed(),
                aimed_at,
            });
            return self.input(Control::ScreenButton, Some(action));
        }
        let is_on_canvas = |on: Option<(Target, Rect)>| matches!(on, Some((Target::Canvas, _)));
        // A second finger would draw a line to the first.
        if is_on_canvas(on)
            && self
                .strokes
                .iter()
                .any(|(&own, stroke)| own != id && is_on_canvas(stroke.on))
        {
            return;
        }
        self.strokes.insert(
            id,
            Stroke {
                start: at,
                latest: at,
                anchor: at,
                swiped: None,
                dragged: false,
                on,
                aimed_at,
            },
        );
        if !self.draw(id, at, TouchPhase::Started) {
            self.drag(id, at);
        }
    }

    /// Says whether the stroke is on a canvas.
    fn draw(&mut self, id: u64, at: Vec2, phase: TouchPhase) -> bool {
        let Some(Stroke {
            on: Some((Target::Canvas, _)),
            dragged,
            ..
        }) = self.strokes.get_mut(&id)
        else {
            return false;
        };
        *dragged = true;
        self.gesture(Gesture::Draw {
            at,
            phase: Some(phase),
        });
        true
    }

    fn drag(&mut self, id: u64, to: Vec2) {
        if self.draw(id, to, TouchPhase::Moved) {
            return;
        }
        let Some(stroke) = self.strokes.get_mut(&id) else {
            return;
        };
        if let Some((Target::Slider, area)) = stroke.on {
            return self.gesture(Gesture::Slide {
                fraction: ((to.x - area.min.x) / area.width()).clamp(0.0, 1.0),
            });
        }
        stroke.dragged |= to.distance(stroke.start) > TAP_SLACK;
        let pixels = std::mem::replace(&mut stroke.latest, to).y - to.y;
        let (scrolls, swipe) = (stroke.dragged, stroke.swipe());
        if scrolls {
            self.gesture(Gesture::Scroll { pixels });
        }
        if let Some(direction) = swipe {
            self.input(Control::Swipe, Some(direction.into()));
        }
    }

    fn up(&mut self, id: u64, at: Vec2) {
        self.draw(id, at, TouchPhase::Ended);
        let is_tap = |stroke: &Stroke| !stroke.dragged && stroke.aimed_at == *self.screen;
        let Some(Stroke {
            start: at,
            on,
            aimed_at,
            ..
        }) = self.strokes.remove(&id).filter(is_tap)
        else {
            return;
        };
        *self.last_tap = Some(Tap {
            at,
            time: self.time.elapsed(),
            aimed_at,
        });
        match on {
            Some((Target::Item { index, step }, _)) => {
                self.gesture(Gesture::Choose { index, step })
            }
            Some(_) => {}
            None => self.input(Control::Tap, None),
        }
    }

    fn hover(&mut self, at: Vec2) {
        match self.target_at(at) {
            Some((Target::Item { index, .. }, _)) => self.gesture(Gesture::Hover { index }),
            Some((Target::Canvas, _)) => self.gesture(Gesture::Draw { at, phase: None }),
            _ => {}
        }
    }

    /// The smallest target there, since an item's arrows lie within it.
    fn target_at(&self, point: Vec2) -> Option<(Target, Rect)> {
        let areas = self.targets.iter().map(|(&target, node, transform, clip)| {
            let area = Rect::from_center_size(transform.translation, node.size());
            let visible = clip.map_or(area, |clip| area.intersect(clip.clip));
            let scale = self.window.scale_factor();
            (
                target,
                Rect::from_corners(visible.min / scale, visible.max / scale),
            )
        });
        areas
            .filter(|(_, area)| !area.is_empty() && area.contains(point))
            .min_by(|(_, a), (_, b)| {
                a.size()
                    .element_product()
                    .total_cmp(&b.size().element_product())
            })
    }

    fn input(&mut self, control: Control, action: Option<Action>) {
        self.queue
            .0
            .push(Queued::Input(Input::new(control, action)));
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.queue.0.push(Queued::Gesture(gesture));
    }
}

impl Stroke {
    /// The anchor follows the finger, so that one stroke can turn as often as it likes.
    fn swipe(&mut self) -> Option<Direction> {
        let moved = self.latest - self.anchor;
        let direction = Direction::ALL.into_iter().find(|direction| {
            let axis = direction.offset().as_vec2();
            moved.dot(axis) >= SWIPE_LENGTH.max(SWIPE_LEAD * moved.perp_dot(axis).abs())
        })?;
        self.anchor = self.latest;
        (self.swiped.replace(direction) != Some(direction)).then_some(direction)
    }
}
