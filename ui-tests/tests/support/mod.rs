//! What both test programs share.

pub mod cases;
pub mod user;
