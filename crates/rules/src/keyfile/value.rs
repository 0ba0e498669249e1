//! Converts between one field and its TOML value, for each type that a key can have.
//!
//! A reflected field does not tell the compiler its type, so each function here tries to downcast
//! it to every [`Value`] type in turn. A field that is none of those is an enum, whose variants a
//! file spells as words.

use std::any::Any;

use bevy_color::prelude::*;
use bevy_reflect::{
    ReflectRef, TypeInfo,
    enums::{DynamicEnum, DynamicVariant},
    prelude::*,
};
use heck::ToSnakeCase;
use toml::de::DeValue;

use super::Limits;
use crate::{
    grid::Cell,
    localization::{Phrase, phrase, verbatim},
};

/// A type that a key can have, other than an enum. A key may also be an `Option` of one.
trait Value: Any + Sized {
    /// Reads a TOML value, or returns `None` if it has another type or is out of range.
    fn parse(value: &DeValue, limits: Limits) -> Option<Self>;

    /// Says what a value of this type must be, for an error.
    fn wanted(limits: Limits) -> Phrase;

    /// Writes the value as TOML text.
    fn to_toml(&self) -> String;
}

/// Calls a generic function with each [`Value`] type, and gives the first result that is `Some`.
macro_rules! for_each_type {
    ($function:ident($($argument:expr),*)) => {
        $function::<u32>($($argument),*)
            .or_else(|| $function::<bool>($($argument),*))
            .or_else(|| $function::<String>($($argument),*))
            .or_else(|| $function::<Color>($($argument),*))
            .or_else(|| $function::<Cell>($($argument),*))
            .or_else(|| $function::<Vec<String>>($($argument),*))
            .or_else(|| $function::<Vec<Cell>>($($argument),*))
            .or_else(|| $function::<Vec<Vec<Cell>>>($($argument),*))
    };
}

/// Sets a field, or clears an optional one. The error says what the value must be.
pub(super) fn assign(
    field: &mut dyn PartialReflect,
    value: Option<&DeValue>,
    limits: Limits,
) -> Result<(), Phrase> {
    match for_each_type!(assign_as(field, value, limits)) {
        Some(result) => result,
        None => assign_variant(field, value),
    }
}

/// Sets a field from TOML text. The error says what the value must be.
pub(super) fn assign_text(
    field: &mut dyn PartialReflect,
    toml: &str,
    limits: Limits,
) -> Result<(), Phrase> {
    let parsed = DeValue::parse(toml).map_err(|_| "wanted-value")?;
    assign(field, Some(parsed.get_ref()), limits)
}

/// Says what a field's value must be.
pub(super) fn wanted(field: &mut dyn PartialReflect, limits: Limits) -> Phrase {
    // No key takes a fraction, so setting one changes nothing and gives the error.
    assign_text(field, "0.5", limits).err().unwrap_or_default()
}

/// Sets a field that is a `T` or an `Option<T>`. Returns `None` if it has another type.
fn assign_as<T: Value>(
    field: &mut dyn PartialReflect,
    value: Option<&DeValue>,
    limits: Limits,
) -> Option<Result<(), Phrase>> {
    if let Some(optional) = field.try_downcast_mut::<Option<T>>() {
        let parsed = value.and_then(|value| T::parse(value, limits));
        if value.is_some() && parsed.is_none() {
            return Some(Err(T::wanted(limits)));
        }
        *optional = parsed;
    } else {
        let required = field.try_downcast_mut::<T>()?;
        let Some(parsed) = value.and_then(|value| T::parse(value, limits)) else {
            return Some(Err(T::wanted(limits)));
        };
        *required = parsed;
    }
    Some(Ok(()))
}

/// Sets an enum to the variant that the value names, in any letter case.
fn assign_variant(field: &mut dyn PartialReflect, value: Option<&DeValue>) -> Result<(), Phrase> {
    let typed = value.and_then(DeValue::as_str).unwrap_or_default().trim();
    for &variant in variant_names(field) {
        if variant.to_snake_case().eq_ignore_ascii_case(typed) {
            field.apply(&DynamicEnum::new(variant, DynamicVariant::Unit));
            return Ok(());
        }
    }
    let words = verbatim(choices(field).join(", "));
    Err(phrase!("wanted-word", words))
}

/// Writes a field as TOML text, or returns `None` for an optional one that is left out.
pub(super) fn to_toml(field: &dyn PartialReflect) -> Option<String> {
    if is_enum_of_words(field) {
        Some(word(field).to_toml())
    } else {
        for_each_type!(to_toml_as(field))
    }
}

/// Writes a field that holds a `T`, either as it is or inside `Some`.
fn to_toml_as<T: Value>(field: &dyn PartialReflect) -> Option<String> {
    let value = match field.try_downcast_ref::<Option<T>>() {
        Some(optional) => optional.as_ref()?,
        None => field.try_downcast_ref::<T>()?,
    };
    Some(value.to_toml())
}

/// Returns every value of a flag or an enum as TOML text. Other fields give an empty list.
pub(super) fn choices(field: &dyn PartialReflect) -> Vec<String> {
    if field.represents::<bool>() {
        vec![false.to_toml(), true.to_toml()]
    } else if is_enum_of_words(field) {
        variant_names(field)
            .iter()
            .map(|variant| variant.to_snake_case().to_toml())
            .collect()
    } else {
        Vec::new()
    }
}

/// Returns whether the field is an enum whose variants hold no data, unlike `Option` or `Color`.
fn is_enum_of_words(field: &dyn PartialReflect) -> bool {
    let Some(TypeInfo::Enum(info)) = field.get_represented_type_info() else {
        return false;
    };
    info.iter().all(|variant| variant.as_unit_variant().is_ok())
}

/// Returns an enum's variant as files spell it: `AtOnce` is `at_once`.
pub fn word(value: &dyn PartialReflect) -> String {
    match value.reflect_ref() {
        ReflectRef::Enum(value) => value.variant_name().to_snake_case(),
        _ => String::new(),
    }
}

fn variant_names(field: &dyn PartialReflect) -> &'static [&'static str] {
    match field.get_represented_type_info() {
        Some(TypeInfo::Enum(info)) => info.variant_names(),
        _ => &[],
    }
}

/// Reads a TOML integer, which the parser leaves as digits.
pub(super) fn integer(value: &DeValue) -> Option<i64> {
    let digits = value.as_integer()?;
    i64::from_str_radix(digits.as_str(), digits.radix()).ok()
}

impl Value for u32 {
    fn parse(value: &DeValue, limits: Limits) -> Option<Self> {
        let number = Self::try_from(integer(value)?).ok();
        number.filter(|number| limits.range().contains(number))
    }

    fn wanted(Limits(least, most): Limits) -> Phrase {
        // The numbers are verbatim, so that they are shown as they must be typed.
        let least = verbatim(least);
        let most = verbatim(most);
        phrase!("wanted-number", least, most)
    }

    fn to_toml(&self) -> String {
        self.to_string()
    }
}

impl Value for bool {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        value.as_bool()
    }

    fn wanted(_: Limits) -> Phrase {
        "wanted-flag".into()
    }

    fn to_toml(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        value.as_str().map(str::to_owned)
    }

    fn wanted(_: Limits) -> Phrase {
        "wanted-text".into()
    }

    fn to_toml(&self) -> String {
        toml::Value::String(self.clone()).to_string()
    }
}

impl Value for Color {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        let colour = Srgba::hex(value.as_str()?.trim()).ok()?;
        Some(colour.with_alpha(1.0).into())
    }

    fn wanted(_: Limits) -> Phrase {
        "wanted-colour".into()
    }

    fn to_toml(&self) -> String {
        let hex = self.to_srgba().with_alpha(1.0).to_hex();
        hex.to_lowercase().to_toml()
    }
}

impl Value for Cell {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        let [x, y] = &value.as_array()?[..] else {
            return None;
        };
        let x = i32::try_from(integer(x.get_ref())?).ok()?;
        let y = i32::try_from(integer(y.get_ref())?).ok()?;
        Some(Self::new(x, y))
    }

    fn wanted(_: Limits) -> Phrase {
        "wanted-cell".into()
    }

    fn to_toml(&self) -> String {
        self.to_string()
    }
}

impl<T: Value> Value for Vec<T> {
    fn parse(value: &DeValue, limits: Limits) -> Option<Self> {
        value
            .as_array()?
            .iter()
            .map(|item| T::parse(item.get_ref(), limits))
            .collect()
    }

    fn wanted(limits: Limits) -> Phrase {
        phrase!("wanted-list", wanted = T::wanted(limits))
    }

    fn to_toml(&self) -> String {
        let items: Vec<String> = self.iter().map(T::to_toml).collect();
        format!("[{}]", items.join(", "))
    }
}
