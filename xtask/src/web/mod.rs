//! `cargo xtask web`: the static site.

mod serve;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";
const SERVICE_WORKER: &str = "service-worker.js";
const DEEP_BOOK: &str = "link4-deep.bin";

#[derive(clap::Args)]
pub struct Args {
    /// Also serve it, on this machine only
    #[arg(long)]
    serve: bool,
    /// The port to serve it on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080, requires = "serve")]
    port: u16,
}

pub fn run(args: &Args) -> Result<()> {
    let site = build()?;
    if args.serve {
        return serve::run(&site, args.port);
    }
    println!("{}", site.display());
    Ok(())
}

/// Builds the site, and gives its folder. Installs Rust's WebAssembly target if need be.
pub fn build() -> Result<PathBuf> {
    install_target()?;
    let build = [
        "build",
        "--locked",
        "--package",
        "web",
        "--profile",
        "wasm",
        "--target",
        TARGET,
        "--target-dir",
    ];
    // Flags in the environment would replace those of `.cargo/config.toml`, and with them the vectors.
    workspace::run(
        workspace::cargo().args(build).arg(workspace::path("target")).env_remove("RUSTFLAGS"),
    )?;

    let site = workspace::emptied("target/web")?;
    workspace::copy_all(&workspace::path("crates/web/site"), &site)?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(workspace::path(&format!("target/{TARGET}/wasm/web.wasm")))
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(&site)?;
    // The declarations are for the type checker alone.
    fs::remove_file(site.join("web_bg.wasm.d.ts"))?;
    fs::rename(site.join("web.d.ts"), workspace::path("target/web.d.ts"))?;
    fs::copy(workspace::path("crates/ai/data").join(DEEP_BOOK), site.join(DEEP_BOOK))?;
    complete_service_worker(&site)?;
    Ok(site)
}

fn install_target() -> Result<()> {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    if Path::new(String::from_utf8_lossy(&asked.context("cannot start rustc")?.stdout).trim())
        .exists()
    {
        return Ok(());
    }
    workspace::run(Command::new("rustup").args(["target", "add", TARGET]))
        .context(format!("Rust's target {TARGET} is missing"))
}

/// Tells it the files to keep, and a version that changes with any of them.
fn complete_service_worker(site: &Path) -> Result<()> {
    let name = |entry: std::io::Result<fs::DirEntry>| {
        Ok(entry?.file_name().to_string_lossy().into_owned())
    };
    let mut names: Vec<String> = fs::read_dir(site)?.map(name).collect::<Result<_>>()?;
    names.sort();
    let mut hasher = DefaultHasher::new();
    for name in &names {
        (name, fs::read(site.join(name))?).hash(&mut hasher);
    }
    let kept =
        names.iter().map(String::as_str).filter(|name| ![SERVICE_WORKER, DEEP_BOOK].contains(name));
    let kept: Vec<_> = kept.map(|name| if name == "index.html" { "./" } else { name }).collect();
    let script = fs::read_to_string(site.join(SERVICE_WORKER))?
        .replace("{version}", &format!("{:016x}", hasher.finish()))
        .replace("{files}", &kept.join(" "));
    Ok(fs::write(site.join(SERVICE_WORKER), script)?)
}
