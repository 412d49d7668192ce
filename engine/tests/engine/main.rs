//! The engine through its public interface.

mod codes;
mod files;
mod properties;
