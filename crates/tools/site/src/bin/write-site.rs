//! Writes all of the site but its book. `just site` runs it as `write-site WASM FOLDER`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use flate2::{Compression, write::GzEncoder};
use hanoi_classroom::{AnswerLanguage, catalogue::Choice, languages};
use hanoi_course::LESSONS;
use hanoi_files::write_new;
use hanoi_front::{Entry, MAX_HANDOUT, TOWERS};
use hanoi_judge::{handout::Contents, text};
use hanoi_languages::{Options, SourceFile};
use hanoi_lesson::{DEFAULT_DISKS, Language};
use hanoi_site::obstacle;
use rayon::prelude::*;
use serde_json::{Value, json};
use wasm_bindgen_cli_support::Bindgen;

const BOOK: &str = "book/index.html";
const PYODIDE: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
];
/// No other host. The stepper's frame and Python's inherit this, and need the rest.
const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" \
    content=\"default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'\" />";

fn main() -> Result<()> {
    let [wasm, site] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("run `just site`");
    };
    write_rust(site, wasm)?;
    write_page(site)?;
    let languages: Result<Vec<_>> = languages().iter().map(|&it| write_course(site, it)).collect();
    let settings = json!({
        "languages": languages?,
        "book": BOOK,
        "python": copy_pyodide(site)?,
        "maxHandout": MAX_HANDOUT,
    });
    Ok(write_new(&site.join("site.json"), settings.to_string())?)
}

fn read(in_tools: &str) -> Result<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(in_tools);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn copy_folder(name: &str, to: &Path) -> Result<()> {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(name))? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            write_new(&to.join(entry.file_name()), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// Many hosts send large files as they are, so the page unpacks them itself. A name that ends in
/// `.gz` might be unpacked on the way. Returns the packed size.
fn write_packed(path: &Path, bytes: &[u8]) -> Result<usize> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes)?;
    let packed = packer.finish()?;
    write_new(format!("{}.bin", path.display()).as_ref(), &packed)?;
    Ok(packed.len())
}

fn write_rust(site: &Path, wasm: &Path) -> Result<()> {
    let folder = site.join("rust");
    Bindgen::new().input_path(wasm).web(true)?.remove_name_section(true).generate(&folder)?;
    let module = folder.join("hanoi_site_bg.wasm");
    write_packed(&module, &fs::read(&module)?)?;
    Ok(fs::remove_file(module)?)
}

/// The lab's front end, with our backend beside it.
fn write_page(site: &Path) -> Result<()> {
    let index = String::from_utf8(read("lab/page/index.html")?)?;
    write_new(&site.join("index.html"), index.replacen("<title>", &format!("{POLICY}<title>"), 1))?;
    for name in ["lab.js", "lab.css"] {
        write_new(&site.join(name), read(&format!("lab/generated/{name}"))?)?;
    }
    copy_folder("page", site)?;
    write_new(&site.join(TOWERS), hanoi_viewer::page(DEFAULT_DISKS, None, None, Some(BOOK))?)?;
    for (address, text) in hanoi_front::files(LESSONS) {
        write_new(&site.join(address), text)?;
    }
    Ok(())
}

/// Returns the size of each file, for the progress bar.
fn copy_pyodide(site: &Path) -> Result<BTreeMap<&'static str, usize>> {
    copy_folder("notices", &site.join("pyodide"))?;
    let copy = |name: &'static str| {
        let bytes = read(&format!("node_modules/pyodide/{name}"))?;
        Ok((name, write_packed(&site.join("pyodide").join(name), &bytes)?))
    };
    PYODIDE.into_par_iter().map(copy).collect()
}

/// Returns the language as the page lists it.
fn write_course(site: &Path, language: AnswerLanguage) -> Result<Value> {
    let key = language.key();
    let exercises = Choice { language: Some(language), ..Choice::default() }.exercises()?;
    // As in any handout, this leaves out the solutions and the marking cases.
    write_new(&site.join(format!("exercises/{key}.json")), Contents::write(&exercises, None)?)?;

    let course = hanoi_front::course(LESSONS, language, &exercises, Some("book/"));
    let recorded = |why: String| why + " The run below was recorded.";
    let general = obstacle::of_language(language).map(recorded);
    let (mut json, mut to_record) = (json!(course), Vec::new());
    obstacle::add_to_sheet(&mut json["exercises"], &exercises);
    // A student's tick goes when a new site changes the exercise.
    for (place, exercise) in exercises.iter().enumerate() {
        let stamp = text::digest(&serde_json::to_string(&exercise.description)?);
        json["exercises"]["tasks"][place]["stamp"] = stamp.into();
    }
    for (lesson, page) in course.lessons.iter().enumerate() {
        for (place, file) in page.files.iter().enumerate() {
            if general.is_some() {
                to_record.push(file);
            } else if let Some(why) = obstacle::of_program(&file.starter).map(recorded) {
                json["lessons"][lesson]["files"][place]["obstacle"] = why.into();
                to_record.push(file);
            }
        }
    }
    to_record.par_iter().try_for_each(|file| record(site, file))?;
    write_new(&site.join(format!("course/{key}.json")), json.to_string())?;
    Ok(json!({ "key": key, "name": language.name(), "obstacle": general }))
}

fn record(site: &Path, Entry { id, name, starter, .. }: &Entry) -> Result<()> {
    let path = PathBuf::from(name);
    let Some(language) = Language::of(&path).filter(|_| hanoi_languages::can_trace(&path)) else {
        return Ok(());
    };
    let program = SourceFile { path, language, source: starter.clone() };
    let trace = hanoi_languages::trace(&program, &Options::default(), &|| false);
    let trace = trace.with_context(|| format!("cannot record the run of {id}"))?;
    let ran = serde_json::to_vec(&hanoi_front::ran(name, starter, &trace)?)?;
    write_packed(&site.join("recorded").join(id), &ran).map(drop)
}
