//! Plots how long the latest frames and ticks took.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::inspector::{is_open, probes::TickTimed};

/// How many times a plot shows, one on each pixel of its width.
const POINTS: usize = 120;
const HEIGHT: f32 = 20.0;
/// The top of a plot is at least this many milliseconds, so that an empty one has a scale.
const LEAST_TOP: f32 = 0.001;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Times>()
        .add_systems(Last, note_times.run_if(is_open));
}

/// The times in milliseconds, with the latest last.
#[derive(Resource, Default)]
pub(super) struct Times {
    frames: VecDeque<f32>,
    ticks: VecDeque<f32>,
}

fn note_times(
    time: Res<Time<Real>>,
    mut ticks: MessageReader<TickTimed>,
    mut times: ResMut<Times>,
) {
    add_time(&mut times.frames, time.delta());
    for tick in ticks.read() {
        add_time(&mut times.ticks, tick.0);
    }
}

fn add_time(times: &mut VecDeque<f32>, time: Duration) {
    times.push_back(1000.0 * time.as_secs_f32());
    if times.len() > POINTS {
        times.pop_front();
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, times: Res<Times>) {
    ui.horizontal(|ui| plot(ui, "frame", &times.frames));
    ui.horizontal(|ui| plot(ui, "tick ", &times.ticks));
}

fn plot(ui: &mut Ui, name: &str, times: &VecDeque<f32>) {
    let top = times.iter().copied().fold(LEAST_TOP, f32::max);
    let size = egui::vec2(POINTS as f32, HEIGHT);
    let (area, painter) = ui.allocate_painter(size, egui::Sense::hover());

    let mut points = Vec::new();
    for (index, time) in times.iter().enumerate() {
        points.push(area.rect.left_bottom() + egui::vec2(index as f32, -HEIGHT * time / top));
    }
    painter.rect_filled(area.rect, 2.0, ui.visuals().extreme_bg_color);
    painter.line(points, (1.0, ui.visuals().hyperlink_color));
    area.on_hover_text(format!("The top is {top:.3} ms."));

    let latest = times.back().copied().unwrap_or_default();
    ui.monospace(format!("{name} {latest:7.3} ms"));
}
