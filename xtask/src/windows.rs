//! `cargo xtask windows` builds the Rust tests for Windows, and runs them under Wine.
//!
//! It needs Debian's packages `wine`, `wine64` and `gcc-mingw-w64-x86-64`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

const TARGET: &str = "x86_64-pc-windows-gnu";
const COMPILER: &str = "x86_64-w64-mingw32-gcc";
const PACKAGES_ADVICE: &str = "install Debian's wine, wine64 and gcc-mingw-w64-x86-64";

/// Rust's standard library takes its randomness from `bcryptprimitives.dll`, which Wine 8 lacks.
/// This is the one function of it that is needed, on top of the older `RtlGenRandom`.
const RANDOMNESS_LIBRARY: &str = "\
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) {
    return RtlGenRandom(data, (ULONG)length);
}
";

#[derive(clap::Args)]
pub struct WindowsArgs {
    /// Arguments for `cargo test`, such as `-p cli`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    test_arguments: Vec<String>,
}

pub fn run(args: &WindowsArgs) -> Result<()> {
    workspace::install_target(TARGET)?;
    // Wine's own folder lies in `target`, so that the user's is left alone.
    let folder = workspace::path("target/wine");
    fs::create_dir_all(&folder)?;
    let wine_environment = [
        ("WINEPREFIX", folder.join("prefix").into_os_string()),
        ("WINEPATH", folder.clone().into_os_string()),
        ("WINEDEBUG", "-all".into()),
        // Wine takes the encoding of file names from the locale.
        ("LC_ALL", "C.UTF-8".into()),
    ];
    build_randomness_library(&folder)?;
    let mut boot = Command::new("wine");
    workspace::run(boot.args(["wineboot", "--init"]).envs(wine_environment.clone()))
        .context(PACKAGES_ADVICE)?;

    let mut test = workspace::cargo();
    test.args(["test", "--locked", "--no-fail-fast", "--target", TARGET])
        .args(&args.test_arguments)
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        // Without this, insta would try to start cargo inside Wine.
        .env("INSTA_WORKSPACE_ROOT", workspace::path("."))
        .envs(wine_environment);
    workspace::run(&mut test)
}

fn build_randomness_library(folder: &Path) -> Result<()> {
    let source = folder.join("bcryptprimitives.c");
    fs::write(&source, RANDOMNESS_LIBRARY)?;

    let mut compile = Command::new(COMPILER);
    compile.arg("-shared").arg(&source).arg("-o").arg(source.with_extension("dll"));
    workspace::run(compile.arg("-ladvapi32")).context(PACKAGES_ADVICE)
}
