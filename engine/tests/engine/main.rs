//! The engine through its public interface.

#![cfg(test)]

mod codes;
mod files;
mod properties;
