//! A scratch folder to run the program in.

pub mod pictures;
pub mod print;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use print::{Area, Print};
use serde_json::Value;

pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A deck of these lines, topped up with built-in faces.
    pub fn deck(&self, lines: &str) -> &Self {
        self.write("deck.toml", format!("fill = true\n{lines}"))
    }

    /// A deck whose first face is this file.
    pub fn deck_with(&self, file: &str, content: impl AsRef<[u8]>) -> &Self {
        self.write(file, content).deck(&format!("[[face]]\nart = \"{file}\"\n"))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grimaces-print"));
        command
            .current_dir(self.0.path())
            .args(arguments.split_whitespace())
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn ok(&self, arguments: &str) -> Run {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {}", run.err);
        run
    }

    pub fn build(&self, flags: &str) -> Value {
        self.ok(&format!("build --json {flags}")).json()
    }

    /// The problems of the deck, valid or not.
    pub fn problems(&self, deck: &str) -> Vec<Value> {
        self.run(&format!("simulate --json --games 1 {deck}")).json()["problems"]
            .as_array()
            .unwrap()
            .clone()
    }

    pub fn page(&self, file: &str, page: usize, dpi: f64) -> Print {
        Print::render(&self.read(file), page, dpi)
    }

    /// The first large card, as it is in `cards.pdf`.
    pub fn first_card(&self, flags: &str) -> Print {
        let area = Area::of(&self.build(flags)["cards"][0]);
        self.page("out/cards.pdf", 1, 150.0).cut(area)
    }

    /// With all spaces taken out, so that line ends do not matter.
    pub fn text(&self, file: &str) -> String {
        let pdf = lopdf::Document::load_mem(&self.read(file)).unwrap();
        squeezed(&pdf.extract_text(&pdf.get_pages().into_keys().collect::<Vec<_>>()).unwrap())
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output =
            command.output().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program()));
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(!err.contains("panicked"), "{err}");
        Self { status: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not one JSON object: {}{}", self.out, self.err))
    }
}

pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

pub fn codes(problems: &[Value]) -> Vec<&str> {
    problems.iter().map(|problem| problem["code"].as_str().unwrap()).collect()
}

/// The one problem with this code.
#[track_caller]
pub fn only<'a>(problems: &'a [Value], code: &str) -> &'a Value {
    let found: Vec<&Value> = problems.iter().filter(|problem| problem["code"] == code).collect();
    assert_eq!(found.len(), 1, "{code} in {problems:#?}");
    found[0]
}

#[track_caller]
pub fn assert_says(problem: &Value, words: &str) {
    assert!(problem["message"].as_str().unwrap().contains(words), "“{words}” is not in {problem}");
}

pub fn holds(bytes: &[u8], needle: &str) -> bool {
    bytes.windows(needle.len()).any(|window| window == needle.as_bytes())
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(18);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
