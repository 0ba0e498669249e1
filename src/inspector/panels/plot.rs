//! Plots how long the latest frames and ticks took.

use std::collections::VecDeque;

use bevy::{platform::time::Instant, prelude::*};
use bevy_egui::egui::{self, Ui};
use coil_rules::game::{AfterTick, Tick, Ticking};

use super::is_open;

const POINTS: usize = 120;
const SIZE: egui::Vec2 = egui::vec2(POINTS as f32, 20.0);

pub(super) fn plugin(app: &mut App) {
    let start = |mut times: ResMut<Times>| times.tick_began = Some(Instant::now());
    let stopwatch = (
        start.before(Tick::Begin).in_set(Ticking),
        note_tick.in_set(AfterTick),
    );
    app.init_resource::<Times>()
        .add_systems(FixedUpdate, stopwatch.distributive_run_if(is_open))
        .add_systems(Last, note_frame.run_if(is_open));
}

/// In milliseconds, the latest last.
#[derive(Resource, Default)]
pub(super) struct Times {
    frames: VecDeque<f32>,
    ticks: VecDeque<f32>,
    tick_began: Option<Instant>,
}

fn note(times: &mut VecDeque<f32>, seconds: f32) {
    times.push_back(1000.0 * seconds);
    times.drain(..times.len().saturating_sub(POINTS));
}

fn note_frame(time: Res<Time<Real>>, mut times: ResMut<Times>) {
    note(&mut times.frames, time.delta_secs());
}

fn note_tick(mut times: ResMut<Times>) {
    if let Some(began) = times.tick_began.take() {
        note(&mut times.ticks, began.elapsed().as_secs_f32());
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, times: Res<Times>) {
    for (name, times) in [("frame", &times.frames), ("tick ", &times.ticks)] {
        let (latest, longest) = (
            times.back().unwrap_or(&0.0),
            times.iter().copied().fold(1e-3, f32::max),
        );
        ui.horizontal(|ui| {
            let (plot, painter) = ui.allocate_painter(SIZE, egui::Sense::hover());
            let point = |(time, x): (&f32, u8)| {
                plot.rect.left_bottom() + egui::vec2(x.into(), -SIZE.y * time / longest)
            };
            painter.rect_filled(plot.rect, 2.0, ui.visuals().extreme_bg_color);
            painter.line(
                times.iter().zip(0..).map(point).collect(),
                (1.0, ui.visuals().hyperlink_color),
            );
            plot.on_hover_text(format!("The top is {longest:.3} ms."));
            ui.monospace(format!("{name} {latest:7.3} ms"));
        });
    }
}
