//! Builds the browser client from source, and packs it with its page for `src/lib.rs` to embed.
//!
//! That is slow, so only release builds do it.
//! `SPIDER_WEB=1` or `0` forces it on or off.
//! `SPIDER_WEB_TOOLCHAIN` may name the folder of another Rust toolchain to build it with.

mod order;

use std::{
    env,
    fmt::Write as _,
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write as _,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use libdeflater::{CompressionLvl, Compressor};

const TARGET: &str = "wasm32-unknown-unknown";
const LANGUAGES: &str = "../client/languages";
const IN_THE_CLIENT: [&str; 3] = ["en.ftl", "western-regular.ttf", "western-bold.ttf"];
/// The messages that `greeting.js` shows before the client is there.
const GREETING: [&str; 5] =
    ["room-title", "you-are-invited-to-race", "your-name", "join", "connecting-to-server"];
const NO_TARGET: &str = "This build has no browser client, because Rust's wasm target is missing. \
                         Run `rustup target add wasm32-unknown-unknown`, and build again.";
const NOT_ASKED: &str =
    "This build has no browser client. Build with --release, or with SPIDER_WEB=1.";

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=SPIDER_WEB");
    println!("cargo::rerun-if-env-changed=SPIDER_WEB_TOOLCHAIN");
    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut bundle = Bundle { out: out.clone(), files: String::new(), names: Vec::new() };
    bundle.add_files(&["icon.svg", "page.css", "preview.png"])?;

    let advice = why_not()?;
    let page = match advice {
        Some(advice) => fs::read_to_string("web/missing.html")?.replace("{advice}", advice),
        None => {
            let (glue, wasm) = build_client(&out)?;
            bundle.add_files(&["check.js", "greeting.js", "page.js", "mirror.js", "senses.js"])?;
            bundle.add_files(&["icon-192.png", "icon-512.png"])?;
            bundle.add("client.js", &glue)?;
            bundle.add("client.wasm", &wasm)?;
            let links = bundle.add_on_demand()?;
            for name in ["app.webmanifest", "worker.js"] {
                bundle.write_filled(name, &fs::read_to_string(Path::new("web").join(name))?)?;
            }
            fs::read_to_string("web/index.html")?
                .replace("{wasm bytes}", &wasm.len().to_string())
                .replace("{on demand}", &links)
                .replace("{greetings}", &greetings()?)
        }
    };
    let page = page.replace("{preview}", &fs::read_to_string("web/preview.html")?);
    bundle.write_filled("index.html", &page)?;
    fs::write(out.join("advice.rs"), format!("{advice:?}"))?;
    Ok(fs::write(out.join("files.rs"), format!("[{}]", bundle.files))?)
}

fn tool(name: &str) -> Result<PathBuf> {
    Ok(match env::var_os("SPIDER_WEB_TOOLCHAIN") {
        Some(toolchain) => Path::new(&toolchain).join("bin").join(name),
        None => env::var(name.to_uppercase())?.into(),
    })
}

/// What to tell people if the client is not to be built.
fn why_not() -> Result<Option<&'static str>> {
    let forced =
        env::var("SPIDER_WEB").ok().filter(|value| !value.is_empty()).map(|value| value != "0");
    if !forced.unwrap_or(env::var("PROFILE")? == "release") {
        return Ok(Some(NOT_ASKED));
    }
    let printed = Command::new(tool("rustc")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let library = PathBuf::from(String::from_utf8(printed.stdout)?.trim());
    if library.is_dir() {
        return Ok(None);
    }
    ensure!(forced.is_none(), "{NO_TARGET}");
    println!("cargo::warning={NO_TARGET}");
    // Adding the target changes this folder, so the next build tries again.
    if let Some(targets) = library.ancestors().nth(2) {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(Some(NO_TARGET))
}

/// Gives the JavaScript glue and the wasm module.
fn build_client(out: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    for part in
        ["client", "engine", "protocol", "race", "solver", "transport", "Cargo.lock", "Cargo.toml"]
    {
        println!("cargo::rerun-if-changed=../{part}");
    }
    // The outer build holds the lock on its own folder. This one lies beside its build scripts'
    // folders, so that it is reused when this script's own folder changes.
    let folder = out.ancestors().nth(2).unwrap_or(out).join("spider-race-web");
    let mut cargo = Command::new(tool("cargo")?);
    cargo.env("RUSTC", tool("rustc")?);
    cargo.args(["build", "--locked", "--package", "spider-race", "--bin", "spider-race"]);
    cargo.args(["--profile", "web", "--target", TARGET, "--target-dir"]).arg(&folder);
    // These were chosen for the server's own platform, or by clippy.
    for name in
        ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_BUILD_DIR"]
    {
        cargo.env_remove(name);
    }
    ensure!(
        cargo.status()?.success(),
        "the browser client failed to build; SPIDER_WEB=0 leaves it out"
    );

    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(folder.join(TARGET).join("web/spider-race.wasm"))
        .out_name("client")
        .web(true)?
        .generate(out)?;
    let wasm = order::by_name(&fs::read(out.join("client_bg.wasm"))?)?;
    Ok((fs::read(out.join("client.js"))?, wasm))
}

/// A folder's files, in order of name.
fn files_in(folder: &str) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A template for each language.
fn greetings() -> Result<String> {
    let mut templates = String::new();
    for path in files_in(LANGUAGES)? {
        let (tag, text) =
            (path.file_stem().unwrap_or_default().display(), fs::read_to_string(&path)?);
        let is_wanted =
            |line: &&str| line.split_once(" = ").is_some_and(|it| GREETING.contains(&it.0));
        let lines: Vec<_> = text.lines().filter(is_wanted).collect();
        ensure!(
            lines.len() == GREETING.len(),
            "{tag}.ftl must have each of {GREETING:?} on one line"
        );
        let lines = lines.join("\n").replace('&', "&amp;").replace('<', "&lt;");
        writeln!(templates, r#"<template lang="{tag}">{lines}</template>"#)?;
    }
    Ok(templates)
}

struct Bundle {
    out: PathBuf,
    /// Rust source: each file's name and bytes.
    files: String,
    /// Each file's own name, and the path at which it is served.
    names: Vec<(String, String)>,
}

impl Bundle {
    fn add_files(&mut self, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|name| self.add(name, &fs::read(Path::new("web").join(name))?))
    }

    /// Adds the languages, fonts and weights that the client fetches when it needs them, and gives the
    /// links by which it finds them.
    fn add_on_demand(&mut self) -> Result<String> {
        let mut links = String::new();
        for path in
            [files_in(LANGUAGES)?, files_in("../client/fonts")?, files_in("../solver/weights")?]
                .concat()
        {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if [".ftl", ".ttf", ".bin"].iter().any(|it| name.ends_with(it))
                && !IN_THE_CLIENT.contains(&&*name)
            {
                self.add(&name, &fs::read(&path)?)?;
                writeln!(links, r#"<link rel="on-demand" id="{name}" href="{{{name}}}">"#)?;
            }
        }
        Ok(links)
    }

    /// Keeps a file's name, and puts each asset's path where it says `{NAME}`.
    fn write_filled(&mut self, name: &str, text: &str) -> Result<()> {
        let fill = |text: String, (name, path): &(String, String)| {
            text.replace(&format!("{{{name}}}"), path)
        };
        let filled = self.names.iter().fold(text.into(), fill);
        self.write(name, filled.as_bytes())
    }

    /// Names a file by its content, and compresses it both ways: browsers ask for brotli only
    /// over HTTPS.
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').context("an asset has an extension")?;
        let mut hash = DefaultHasher::new();
        hash.write(bytes);
        let served = format!("{stem}-{:016x}.{extension}", hash.finish());

        let mut packer = Compressor::new(CompressionLvl::best());
        let mut gzip = vec![0; packer.gzip_compress_bound(bytes.len())];
        let length = packer.gzip_compress(bytes, &mut gzip)?;
        // The best takes ten times as long, and saves a tenth.
        let quality = if env::var("PROFILE")? == "release" { 11 } else { 9 };
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, quality, 23);
        brotli.write_all(bytes)?;

        self.write(&format!("{served}.gz"), &gzip[..length])?;
        self.write(&format!("{served}.br"), &brotli.into_inner())?;
        self.names.push((name.into(), format!("./assets/{served}")));
        Ok(())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.out.join(format!("file-{}", self.files.lines().count()));
        fs::write(&path, bytes)?;
        Ok(writeln!(self.files, "({name:?}, include_bytes!({path:?})),")?)
    }
}
