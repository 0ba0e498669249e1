//! Lets a twist declare its *settings*, which are the numbers that a mode can change, and keeps a
//! mode's values for them.

use std::{any::TypeId, collections::BTreeMap};

use bevy_reflect::{Typed, prelude::*};

use super::{Mode, TwistPlugin};
use crate::keyfile::{Limits, spell_name};

/// One sentence that says what a setting does, for the inspector and the manual.
///
/// `#[reflect(@Meaning("…"))]` attaches it to a field, as is done with [`Limits`].
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
pub struct Meaning(pub &'static str);

/// Which struct holds a twist's settings. [`Twist::settings`](crate::game::Twist::settings)
/// returns this.
///
/// ```
/// use bevy_reflect::Reflect;
/// use coil_rules::twist_api::{Limits, Meaning, Mode, Settings, Twist, TwistBuilder};
/// use coil_rules::twists::Twists;
///
/// #[derive(Reflect)]
/// struct CometSettings {
///     #[reflect(@Limits(1, 99), @Meaning("The ticks from one comet to the next."))]
///     every: u32,
/// }
///
/// impl Default for CometSettings {
///     fn default() -> Self {
///         Self { every: 20 }
///     }
/// }
///
/// struct Comet;
///
/// impl Twist for Comet {
///     const NAME: &'static str = "example:comet";
///
///     fn rules(_: &mut TwistBuilder) {}
///
///     fn settings() -> Settings {
///         Settings::of::<CometSettings>()
///     }
/// }
///
/// let file = "twists = ['example:comet']\n'example:comet'.every = 7";
/// let mode: Mode = Twists::default().with::<Comet>().parse_mode("sky", file).unwrap();
/// assert_eq!(mode.settings::<CometSettings>().every, 7);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    struct_id: TypeId,
    /// Lists the struct's fields with their defaults, for the twist of this name.
    list: fn(&'static str) -> Vec<TwistSetting>,
}

impl Settings {
    /// The settings of a twist that has none.
    pub const NONE: Self = Self {
        struct_id: TypeId::of::<()>(),
        list: |_| Vec::new(),
    };

    /// Makes each field of `S` a setting. No other twist may use the same struct.
    ///
    /// A field must be a `u32` whose default is within its [`Limits`]. Otherwise the program panics
    /// as it starts, and names the field.
    pub fn of<S: Struct + Typed + Default>() -> Self {
        Self {
            struct_id: TypeId::of::<S>(),
            list: list_fields::<S>,
        }
    }
}

fn list_fields<S: Struct + Typed + Default>(twist: &'static str) -> Vec<TwistSetting> {
    let defaults = S::default();
    let fields = S::type_info().as_struct().expect("`S` is a struct");

    let mut settings = Vec::new();
    for field in fields.iter() {
        let name = field.name();
        let limits = field.get_attribute().copied().unwrap_or(Limits::NONE);
        let Meaning(meaning) = field.get_attribute().copied().unwrap_or(Meaning(""));
        let default = match defaults.get_field::<u32>(name) {
            Some(&number) if limits.range().contains(&number) => number,
            _ => panic!("`{name}` of `{twist}` must be a `u32` whose default is within its limits"),
        };
        settings.push(TwistSetting {
            twist,
            name,
            limits,
            default,
            value: default,
            meaning,
        });
    }
    settings
}

/// One setting of one twist, with its value in a mode.
#[derive(Clone, Debug, PartialEq)]
pub struct TwistSetting {
    /// The twist's name, such as `mines`.
    pub twist: &'static str,
    /// The field's name, such as `fuse`.
    pub name: &'static str,
    /// The least and the most that it may be.
    pub limits: Limits,
    /// Its value in a mode that does not set it.
    pub default: u32,
    /// Its value in this mode.
    pub value: u32,
    /// One sentence that says what it does.
    pub meaning: &'static str,
}

impl TwistSetting {
    /// Returns its key as a mode file spells it: `mines.fuse`, or `"example:bonus".every`.
    pub fn key(&self) -> String {
        format!("{}.{}", spell_name(self.twist), self.name)
    }
}

impl TwistPlugin {
    /// Returns the twist's settings in the order of their fields, each with its default value.
    pub fn default_settings(&self) -> Vec<TwistSetting> {
        (self.settings.list)(self.name)
    }
}

/// The value of each setting that a mode has changed, by the names of its twist and its field.
///
/// A default is never stored, so that two modes with equal rules are equal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TwistValues(BTreeMap<(&'static str, &'static str), u32>);

impl TwistValues {
    /// Iterates over each twist's name, field's name and value, in alphabetical order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&'static str, &'static str, u32)> {
        self.0
            .iter()
            .map(|(&(twist, name), &value)| (twist, name, value))
    }

    /// Forgets the values of all twists but these.
    pub(super) fn keep_only(&mut self, twists: &[String]) {
        self.0
            .retain(|&(twist, _), _| twists.iter().any(|kept| kept == twist));
    }
}

impl Mode {
    /// Returns a twist's struct of settings, with this mode's values.
    ///
    /// It is quick enough to call in every tick. A system that does so follows the inspector's
    /// sliders at once.
    pub fn settings<S: Struct + Default>(&self) -> S {
        let mut settings = S::default();
        let mut twists = self.twist_plugins.iter();
        let Some(owner) = twists.find(|twist| twist.settings.struct_id == TypeId::of::<S>()) else {
            return settings;
        };
        for (twist, name, value) in self.twist_values.iter() {
            if twist == owner.name
                && let Some(field) = settings.get_field_mut::<u32>(name)
            {
                *field = value;
            }
        }
        settings
    }

    /// Returns every setting of every twist that is on, in the order of the twists and then of
    /// their fields.
    pub fn twist_settings(&self) -> Vec<TwistSetting> {
        let mut settings = Vec::new();
        for twist in &self.twist_plugins {
            settings.extend(twist.default_settings());
        }
        for setting in &mut settings {
            if let Some(&value) = self.twist_values.0.get(&(setting.twist, setting.name)) {
                setting.value = value;
            }
        }
        settings
    }

    /// Returns those of the [`twist_settings`](Self::twist_settings) that differ from their
    /// defaults.
    pub fn changed_twist_settings(&self) -> Vec<TwistSetting> {
        let mut settings = self.twist_settings();
        settings.retain(|setting| setting.value != setting.default);
        settings
    }

    /// Sets one setting to the nearest value within its limits. It does nothing if the twist is
    /// off, or has no setting of that name.
    pub fn set_twist_setting(&mut self, twist: &str, name: &str, value: u32) {
        let mut settings = self.twist_settings().into_iter();
        let Some(setting) = settings.find(|own| own.twist == twist && own.name == name) else {
            return;
        };
        let Limits(least, most) = setting.limits;
        let value = value.clamp(least, most);

        let names = (setting.twist, setting.name);
        if value == setting.default {
            self.twist_values.0.remove(&names);
        } else {
            self.twist_values.0.insert(names, value);
        }
    }
}
