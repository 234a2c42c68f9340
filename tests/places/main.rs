//! The readers: the verdict that each place gets, and that real programs agree with it.
//!
//! `SLASHFMT_TEMPLATES=20000 cargo test -p slashfmt-tests --test places -- --nocapture` generates
//! that many templates for each language.

#[path = "../model/any_reader.rs"]
mod any_reader;
mod cases;
#[path = "../model/commands.rs"]
mod commands;
mod comparison;
mod edges;
mod fish;
mod html;
mod html_attributes;
mod html_generated;
mod html_help;
mod javascript;
mod json;
mod languages;
mod languages_code;
mod languages_help;
#[path = "../support/mariadb.rs"]
mod mariadb;
mod mysql;
#[path = "../model/pages.rs"]
mod pages;
mod patterns;
mod perl;
mod powershell;
#[path = "../support/programs.rs"]
mod programs;
mod quote_count;
#[path = "../support/random.rs"]
mod random;
mod scripts;
mod sed;
mod shell;
mod sql;
#[path = "../support/stand_ins.rs"]
mod stand_ins;
mod support;
mod url;
mod windows;
mod xml;
