//! Unpacks npm packages, without running any of their code.

use std::env;
use std::path::Path;
use std::process::Command;

/// Installs the `packages` in `folder`. If that fails, a later build tries again.
pub fn install(folder: &Path, packages: &[String]) -> Result<(), String> {
    let run = |npm| {
        Command::new(npm)
            .args(["install", "--ignore-scripts", "--no-save", "--no-audit", "--no-fund"])
            // By itself, npm waits five minutes for each package from a silent registry.
            .args(["--prefer-offline", "--fetch-retries=0", "--fetch-timeout=15000", "--prefix"])
            .arg(folder)
            .args(packages)
            .output()
    };
    let Ok(output) = run("npm").or_else(|_| run("npm.cmd")) else {
        rerun_when_programs_change();
        return Err("npm is not installed".into());
    };
    if output.status.success() {
        return Ok(());
    }
    // Cargo runs a script at every build while a file that it names is missing.
    println!("cargo::rerun-if-changed={}", folder.join("never-written").display());
    let complaint = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<&str> = complaint.lines().filter(|line| line.contains("npm")).take(4).collect();
    Err(format!("npm could not fetch them ({})", lines.join("; ")))
}

/// Has Cargo run this script again when a program is installed on the `PATH`. Running it every time
/// would make someone without npm compile the crate at every build.
fn rerun_when_programs_change() {
    println!("cargo::rerun-if-env-changed=PATH");
    for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
        // Cargo walks a folder's whole tree, which would be slow for Windows' own.
        if folder.is_absolute() && folder.ends_with("bin") && folder.is_dir() {
            println!("cargo::rerun-if-changed={}", folder.display());
        }
    }
}
