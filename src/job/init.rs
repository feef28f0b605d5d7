//! A new deck folder, to edit.

use std::path::{Path, PathBuf};

use super::{Content, File, Job};
use crate::art::Origin;
use crate::compose::{self, Kit};
use crate::deck::{Deck, Face};
use crate::diag::{Code, Place, Problem};
use crate::game::Rules;
use crate::geom::Rect;
use crate::load::{DECK_FILE, Input};
use crate::{check, embedded, language};

const ART: &str = "art";

impl Job<'_> {
    /// With the built-in faces, or with the pictures in the folder `from`.
    pub fn init(&mut self, from: Option<&Path>) -> Option<Vec<File>> {
        let built_in = self.load(Input::BuiltIn, self.flags)?;
        let mut files = match from {
            Some(folder) => self.own_pictures(folder)?,
            None => {
                let art =
                    embedded::faces().map(|(stem, svg)| File::new(Path::new(ART).join(format!("{stem}.svg")), svg));
                [self.deck_file(&built_in)].into_iter().chain(art).collect()
            }
        };
        files.extend(self.pdfs(&[("shot-list.pdf", compose::shot_list(&Kit::new(&built_in)))])?);
        Some(files)
    }

    fn own_pictures(&mut self, folder: &Path) -> Option<Vec<File>> {
        let deck = self.load(Input::Pictures(folder), self.flags)?;
        if deck.faces.is_empty() {
            let hint = "Give the folder that holds the pictures themselves; folders inside it are not searched.";
            self.sink
                .push(Problem::error(Code::FaceCount, "This folder has no pictures.", hint).at(Place::file(folder)));
        }
        check::crops(&deck, &mut self.sink);
        self.sink.proceed()?;
        // What an SVG links to comes along, at the same place beside it.
        let copy = |original: PathBuf| {
            let inside =
                original.strip_prefix(folder).ok().filter(|path| path.iter().all(|step| step != ".."))?.to_owned();
            Some(File { path: Path::new(ART).join(inside), content: Content::CopyOf(original), pages: None })
        };
        Some(
            [self.deck_file(&deck)]
                .into_iter()
                .chain(self.loader.picture_files().into_iter().filter_map(copy))
                .collect(),
        )
    }

    fn deck_file(&self, deck: &Deck) -> File {
        let is_short = deck.faces.len() < Rules::STANDARD.faces;
        let setting = |is_set: bool, line: String, why: &str| {
            format!("{:<28}# {why}", format!("{}{line}", if is_set { "" } else { "# " }))
        };
        let codes = language::Language::all().map(|language| language.code()).collect::<Vec<_>>().join(", ");
        let language =
            setting(self.flags.language.is_some(), format!("language = \"{}\"", deck.language.code()), &codes);
        let fill = setting(is_short, "fill = true".into(), "top a short deck up with built-in faces");
        let faces = deck.faces.len().max(Rules::STANDARD.faces);
        let settings =
            language::fill(embedded::STARTER, &[("language", &language), ("fill", &fill), ("faces", &faces)]);
        File::new(DECK_FILE, settings + &deck.faces.iter().map(entry).collect::<String>())
    }
}

fn entry(face: &Face) -> String {
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let name = face.printed_name().map_or("# name = \"\"".into(), |name| format!("name = {}", quoted(name)));
    let mut lines =
        vec![String::new(), "[[face]]".into(), name, format!("art = {}", quoted(&format!("{ART}/{}", face.file)))];
    lines.extend(face.pose.iter().map(|pose| {
        let parts: Vec<String> = pose.parts.iter().map(|(key, words)| format!("{key} = {}", quoted(words))).collect();
        format!("pose = {{ {} }}", parts.join(", "))
    }));
    match face.art.origin {
        Origin::Photo(Some(Rect { x, y, w, h })) => lines.push(format!("crop = [{x:?}, {y:?}, {w:?}, {h:?}]")),
        Origin::Photo(None) => lines.push("crop = [0.0, 0.0, 1.0, 1.0]".into()),
        Origin::Faceless => lines.push("crop = [0.0, 0.0, 1.0, 1.0]  # no sure face was found: check this one".into()),
        Origin::Drawing => {}
    }
    lines.join("\n") + "\n"
}
