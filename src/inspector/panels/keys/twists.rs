//! A slider for each setting of the twists that are on.

use bevy_egui::egui::{CollapsingHeader, Slider, Ui};
use coil_rules::{
    keyfile::Limits,
    mode::{Mode, TwistSetting},
};

use super::show_label;
use crate::inspector::rules::setting_in;

/// A slider over more numbers than this has a logarithmic scale, so that small ones can be hit.
const WIDEST_EVEN_SCALE: u32 = 100;

pub(in crate::inspector::panels) fn show(ui: &mut Ui, mode: &mut Mode, baseline: &Mode) {
    let settings = mode.twist_settings();
    for table in settings.chunk_by(|first, second| first.twist == second.twist) {
        let header = CollapsingHeader::new(format!("[{}]", table[0].twist)).default_open(true);
        header.show_unindented(ui, |ui| {
            for setting in table {
                let value = ui
                    .horizontal(|ui| show_setting(ui, setting, baseline))
                    .inner;
                mode.set_twist_setting(setting.twist, setting.name, value);
            }
        });
    }
    if !settings.is_empty() {
        ui.separator();
    }
}

/// Returns the value that the slider has now.
fn show_setting(ui: &mut Ui, setting: &TwistSetting, baseline: &Mode) -> u32 {
    let is_changed = setting.value != setting_in(baseline, setting);
    show_label(ui, setting.name, setting.meaning, is_changed);

    let Limits(least, most) = setting.limits;
    let mut value = setting.value;
    let slider = Slider::new(&mut value, least..=most)
        .logarithmic(most - least > WIDEST_EVEN_SCALE)
        .update_while_editing(false);
    ui.add(slider);
    value
}
