//! The application model, driven as a front end drives it.

mod disk;
mod front_end;
mod identity;
mod importing;
mod menu;
mod navigation;
mod random_play;
mod restarting;
mod saving;
mod settings;
mod status;
mod version_1;
