//! Converts between one field and its TOML value, for each type that a key can have.

use std::any::Any;

use bevy_color::prelude::*;
use bevy_ecs::prelude::*;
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

/// A type that a key can have, other than an enum of words.
trait Value: Any + Sized {
    /// `None` if the value does not fit.
    fn parse(value: &DeValue, limits: Limits) -> Option<Self>;
    fn wanted(limits: Limits) -> Phrase;
    fn spell(&self) -> String;
}

/// Runs `$try` for each [`Value`] type, and returns the first `Some`.
macro_rules! for_each_type {
    ($try:ident($($argument:expr),*)) => {
        None.or_else(|| $try::<u32>($($argument),*))
            .or_else(|| $try::<bool>($($argument),*))
            .or_else(|| $try::<String>($($argument),*))
            .or_else(|| $try::<Color>($($argument),*))
            .or_else(|| $try::<Cell>($($argument),*))
            .or_else(|| $try::<Vec<String>>($($argument),*))
            .or_else(|| $try::<Vec<Cell>>($($argument),*))
            .or_else(|| $try::<Vec<Vec<Cell>>>($($argument),*))
    };
}

/// Sets a field, or clears an optional one. The error says what the value must be.
pub(super) fn assign(
    field: &mut dyn PartialReflect,
    value: Option<&DeValue>,
    limits: Limits,
) -> Result<(), Phrase> {
    for_each_type!(assign_as(field, value, limits)).unwrap_or_else(|| assign_word(field, value))
}

fn assign_as<T: Value>(
    field: &mut dyn PartialReflect,
    value: Option<&DeValue>,
    limits: Limits,
) -> Option<Result<(), Phrase>> {
    let parse = |value| T::parse(value, limits).ok_or_else(|| T::wanted(limits));
    if let Some(optional) = field.try_downcast_mut::<Option<T>>() {
        return Some(
            value
                .map(parse)
                .transpose()
                .map(|parsed| *optional = parsed),
        );
    }
    let required = field.try_downcast_mut::<T>()?;
    Some(
        value
            .ok_or_else(|| T::wanted(limits))
            .and_then(parse)
            .map(|parsed| *required = parsed),
    )
}

fn assign_word(field: &mut dyn PartialReflect, value: Option<&DeValue>) -> Result<(), Phrase> {
    let typed = value.and_then(DeValue::as_str).unwrap_or_default().trim();
    let variant = variants(field)
        .iter()
        .find(|variant| variant.to_snake_case().eq_ignore_ascii_case(typed))
        .ok_or_else(|| phrase!("wanted-word", words = verbatim(choices(field).join(", "))))?;
    field.apply(&DynamicEnum::new(*variant, DynamicVariant::Unit));
    Ok(())
}

pub(super) fn spell(field: &dyn PartialReflect) -> Option<String> {
    for_each_type!(spell_as(field)).unwrap_or_else(|| Some(word(field).spell()))
}

fn spell_as<T: Value>(field: &dyn PartialReflect) -> Option<Option<String>> {
    match field.try_downcast_ref::<Option<T>>() {
        Some(optional) => Some(optional.as_ref().map(T::spell)),
        None => Some(Some(field.try_downcast_ref::<T>()?.spell())),
    }
}

pub(super) fn choices(field: &dyn PartialReflect) -> Vec<String> {
    if field.represents::<bool>() {
        vec![false.spell(), true.spell()]
    } else if for_each_type!(spell_as(field)).is_some() {
        Vec::new()
    } else {
        variants(field)
            .iter()
            .map(|variant| variant.to_snake_case().spell())
            .collect()
    }
}

/// An enum's variant as files spell it: `AtOnce` is `at_once`.
pub fn word(value: &dyn PartialReflect) -> String {
    match value.reflect_ref() {
        ReflectRef::Enum(value) => value.variant_name().to_snake_case(),
        _ => String::new(),
    }
}

fn variants(field: &dyn PartialReflect) -> &'static [&'static str] {
    match field.get_represented_type_info() {
        Some(TypeInfo::Enum(info)) => info.variant_names(),
        _ => &[],
    }
}

pub(super) fn integer(value: &DeValue) -> Option<i64> {
    let digits = value.as_integer()?;
    i64::from_str_radix(digits.as_str(), digits.radix()).ok()
}

impl Value for u32 {
    fn parse(value: &DeValue, Limits(least, most): Limits) -> Option<Self> {
        Self::try_from(integer(value)?)
            .ok()
            .filter(|number| (least..=most).contains(number))
    }
    fn wanted(Limits(least, most): Limits) -> Phrase {
        // As they would be typed.
        phrase!(
            "wanted-number",
            least = verbatim(least),
            most = verbatim(most)
        )
    }
    fn spell(&self) -> String {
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
    fn spell(&self) -> String {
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
    fn spell(&self) -> String {
        toml::Value::String(self.clone()).to_string()
    }
}

impl Value for Color {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        Some(
            Srgba::hex(value.as_str()?.trim())
                .ok()?
                .with_alpha(1.0)
                .into(),
        )
    }
    fn wanted(_: Limits) -> Phrase {
        "wanted-colour".into()
    }
    fn spell(&self) -> String {
        self.to_srgba()
            .with_alpha(1.0)
            .to_hex()
            .to_lowercase()
            .spell()
    }
}

impl Value for Cell {
    fn parse(value: &DeValue, _: Limits) -> Option<Self> {
        let [x, y] = &value.as_array()?[..] else {
            return None;
        };
        let coordinate = |value| i32::try_from(integer(value)?).ok();
        Some(Self::new(
            coordinate(x.get_ref())?,
            coordinate(y.get_ref())?,
        ))
    }
    fn wanted(_: Limits) -> Phrase {
        "wanted-cell".into()
    }
    fn spell(&self) -> String {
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
    fn spell(&self) -> String {
        format!(
            "[{}]",
            self.iter().map(T::spell).collect::<Vec<_>>().join(", ")
        )
    }
}
