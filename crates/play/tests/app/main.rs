//! The application model, driven as a front end drives it.

mod course;
mod disk;
mod friends;
mod front_end;
mod identity;
mod importing;
mod menu;
mod navigation;
mod progress;
mod random_play;
mod restarting;
mod saving;
mod settings;
mod status;
mod version_1;
