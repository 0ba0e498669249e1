//! The relay, through the `coil-relay` program.

mod support;

mod limits;
