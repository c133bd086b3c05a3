//! `cargo xtask web` builds the static site into `target/web`.
//!
//! The site is the files of `crates/web/site`, the crate `web` as WebAssembly with its JavaScript
//! bindings, and the parts of the opening book.

mod serve;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::workspace;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const SERVICE_WORKER: &str = "service-worker.js";
/// The parts of the opening book. They are files of their own, so that play need not wait for them.
const BOOK_PARTS: [&str; 2] = ["link4-shallow.bin", "link4-deep.bin"];

#[derive(clap::Args)]
pub struct WebArgs {
    /// Also serve it, on this machine only
    #[arg(long)]
    serve: bool,
    /// The port to serve it on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080, requires = "serve")]
    port: u16,
}

pub fn run(args: &WebArgs) -> Result<()> {
    let site = build()?;
    if args.serve {
        return serve::run(&site, args.port);
    }
    println!("{}", site.display());
    Ok(())
}

/// Builds the site, and returns its folder. Installs Rust's WebAssembly target if need be.
pub fn build() -> Result<PathBuf> {
    workspace::install_target(WASM_TARGET)?;
    let module = compile_module()?;

    let site = workspace::empty_folder("target/web")?;
    workspace::copy_recursively(&workspace::path("crates/web/site"), &site)?;
    generate_bindings(&module, &site)?;
    for name in BOOK_PARTS {
        fs::copy(workspace::path("crates/ai/data").join(name), site.join(name))?;
    }
    complete_service_worker(&site)?;
    Ok(site)
}

/// Compiles the crate `web`, and returns the path of its WebAssembly module.
fn compile_module() -> Result<PathBuf> {
    let mut cargo = workspace::cargo();
    cargo.args(["build", "--locked", "--package", "web", "--profile", "wasm"]);
    cargo.args(["--target", WASM_TARGET, "--target-dir"]).arg(workspace::path("target"));
    // Flags in the environment would replace those of `.cargo/config.toml`, which turn SIMD on.
    cargo.env_remove("RUSTFLAGS");
    workspace::run(&mut cargo)?;
    Ok(workspace::path(&format!("target/{WASM_TARGET}/wasm/web.wasm")))
}

/// Writes `module` into `site`, with the JavaScript that loads and calls it.
fn generate_bindings(module: &Path, site: &Path) -> Result<()> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(site)?;
    // The TypeScript declarations are only for the type checker, so they are not published.
    fs::remove_file(site.join("web_bg.wasm.d.ts"))?;
    fs::rename(site.join("web.d.ts"), workspace::path("target/web.d.ts"))?;
    Ok(())
}

/// Fills in the service worker's two placeholders: the files to cache for playing offline, and a
/// version that changes with any file of the site.
fn complete_service_worker(site: &Path) -> Result<()> {
    let mut names = Vec::new();
    for entry in fs::read_dir(site)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();

    let mut hasher = DefaultHasher::new();
    let mut cached = Vec::new();
    for name in &names {
        name.hash(&mut hasher);
        fs::read(site.join(name))?.hash(&mut hasher);
        // The browser stores the worker itself, and the book is cached when the page asks for it.
        if name != SERVICE_WORKER && !BOOK_PARTS.contains(&name.as_str()) {
            cached.push(name.as_str());
        }
    }

    let script = fs::read_to_string(site.join(SERVICE_WORKER))?
        .replace("{version}", &format!("{:016x}", hasher.finish()))
        .replace("{files}", &cached.join(" "));
    fs::write(site.join(SERVICE_WORKER), script)?;
    Ok(())
}
