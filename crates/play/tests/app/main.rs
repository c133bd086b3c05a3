//! The application model, driven as a front end drives it.

mod front_end;
mod menu;
mod navigation;
mod saving;
mod settings;
mod status;
