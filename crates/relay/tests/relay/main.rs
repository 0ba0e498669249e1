//! Tests the relay by running the `coil-relay` program.

mod support;

mod limits;
