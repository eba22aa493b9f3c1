//! Finds a photo by dialog, after *Chatting Makes Perfect: Chat-based Image Retrieval*.
//!
//! A person describes a photo, a [`questioner`] asks about it, and [`search`] turns the [`dialog`]
//! into a ranking of the [`index`]. [`chat`] and [`serve`] put that before a person, and
//! [`experiment`] before a model.

pub mod answerer;
mod bank;
pub mod chat;
pub mod cli;
pub mod dialog;
mod disk;
pub mod encoder;
pub mod experiment;
pub mod finder;
pub mod index;
mod language;
mod memo;
pub mod models;
pub mod photo;
pub mod questioner;
pub mod search;
pub mod serve;
pub mod terminal;
