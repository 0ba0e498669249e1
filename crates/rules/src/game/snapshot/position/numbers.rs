//! Refuses an edit that sets a number so large that the rules would overflow by adding to it.

use std::collections::BTreeSet;

use bevy_reflect::{PartialReflect, ReflectRef};

use super::Position;

impl Position {
    /// No edit may set a number beyond this, or below its negative.
    pub const LARGEST_NUMBER: i32 = 2_000_000;

    /// Checks that an edit has set no such number. One that the run had reached by itself may stay.
    pub(super) fn check_numbers_of(&self, before: &Self) -> Result<(), String> {
        let known = before.huge_numbers();
        match self.huge_numbers().difference(&known).next() {
            Some(number) => Err(format!("{number} is beyond the limit of ±2,000,000.")),
            None => Ok(()),
        }
    }

    fn huge_numbers(&self) -> BTreeSet<i128> {
        let mut found = BTreeSet::new();
        for snake in &self.snapshot.snakes {
            collect_huge_numbers(&snake.head, &mut found);
            for saved in &snake.components {
                collect_huge_numbers(saved.value(), &mut found);
            }
        }
        for piece in self.snapshot.pieces.iter() {
            if let Some(food) = &piece.food {
                collect_huge_numbers(food, &mut found);
            }
            for saved in piece.components.iter() {
                collect_huge_numbers(saved.value(), &mut found);
            }
        }
        for saved in &self.snapshot.resources {
            collect_huge_numbers(saved.value(), &mut found);
        }
        found
    }
}

/// Adds each number within a value that is beyond the limit.
fn collect_huge_numbers(value: &dyn PartialReflect, found: &mut BTreeSet<i128>) {
    if let Some(number) = as_number(value)
        && number.abs() > Position::LARGEST_NUMBER.into()
    {
        found.insert(number);
    }
    for part in parts_of(value) {
        collect_huge_numbers(part, found);
    }
}

/// Reads a count or a coordinate. A number of 64 bits is passed over, since it may be a seed.
fn as_number(value: &dyn PartialReflect) -> Option<i128> {
    if let Some(&number) = value.try_downcast_ref::<i32>() {
        return Some(number.into());
    }
    if let Some(&number) = value.try_downcast_ref::<u32>() {
        return Some(number.into());
    }
    let &number = value.try_downcast_ref::<usize>()?;
    Some(number as i128)
}

fn parts_of(value: &dyn PartialReflect) -> Vec<&dyn PartialReflect> {
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => fields.iter_fields().map(|(_, field)| field).collect(),
        ReflectRef::TupleStruct(fields) => fields.iter_fields().collect(),
        ReflectRef::Tuple(fields) => fields.iter_fields().collect(),
        ReflectRef::Enum(variant) => variant.iter_fields().map(|field| field.value()).collect(),
        ReflectRef::List(items) => items.iter().collect(),
        ReflectRef::Array(items) => items.iter().collect(),
        ReflectRef::Set(items) => items.iter().collect(),
        ReflectRef::Map(entries) => entries.iter().map(|(_, item)| item).collect(),
        _ => Vec::new(),
    }
}
