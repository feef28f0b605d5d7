//! A new deck folder, to edit.

use std::path::{Path, PathBuf};

use super::{Content, File, Job};
use crate::art::{Crop, Origin};
use crate::base::embedded;
use crate::base::problem::{Code, Place, Problem};
use crate::check;
use crate::compose::{self, Kit};
use crate::deck::file::{Angle, Count, DECK_FILE, FaceKeys, Link, Manuscript, Name};
use crate::deck::load::Input;
use crate::deck::{Deck, Face};
use crate::game::Rules;

const ART: &str = "art";

pub struct NewDeck {
    pub files: Vec<File>,
    pub faces: usize,
}

impl Job<'_> {
    /// With the built-in faces, or with the pictures that the job's input names.
    pub fn init(&mut self) -> Option<NewDeck> {
        let built_in = self.load(Input::BuiltIn)?;
        let mut files = match self.input {
            Input::Pictures { path, .. } => self.own_pictures(path)?,
            _ => {
                let art = embedded::faces()
                    .map(|(stem, svg)| File::new(Path::new(ART).join(format!("{stem}.svg")), svg));
                [self.deck_file(&built_in)].into_iter().chain(art).collect()
            }
        };
        files.extend(self.pdfs(&[("shot-list.pdf", compose::shot_list(&Kit::new(&built_in)))])?);
        Some(NewDeck { files, faces: 0 })
    }

    fn own_pictures(&mut self, path: &Path) -> Option<Vec<File>> {
        let deck = self.load(self.input)?;
        if deck.faces.is_empty() {
            let hint = "Give the folder that holds the pictures themselves; folders inside it are not searched.";
            self.sink.push(
                Problem::error(Code::FaceCount, "This folder has no pictures.", hint)
                    .at(Place::file(path)),
            );
        }
        check::crops(&deck, &mut self.sink);
        self.sink.proceed()?;
        let (world, folder) = self.loader.picture_folder();
        let copy = |original: PathBuf| {
            let inside = original
                .strip_prefix(folder)
                .ok()
                .filter(|path| path.iter().all(|step| step != ".."))?
                .to_owned();
            Some(File {
                path: Path::new(ART).join(inside),
                content: Content::CopyOf(world.clone(), original),
                pages: None,
            })
        };
        Some(
            [self.deck_file(&deck)]
                .into_iter()
                .chain(self.loader.picture_files().into_iter().filter_map(copy))
                .collect(),
        )
    }

    fn deck_file(&self, deck: &Deck) -> File {
        let starter = Manuscript::starter(DECK_FILE.as_ref());
        let mut file = starter.file.clone().overruled_by(&self.flags);
        file.top.fill = (deck.faces.len() < Rules::STANDARD.faces).then_some(true);
        file.rules.faces = Some(Count(deck.faces.len().max(Rules::STANDARD.faces)));
        file.faces = deck.faces.iter().map(keys).collect();
        File::new(DECK_FILE, starter.saved(&file))
    }
}

fn keys(face: &Face) -> FaceKeys {
    FaceKeys {
        name: face.printed_name().map(|name| Name(name.into())),
        art: Some(Link(format!("{ART}/{}", face.file.name()))),
        page: face.page.map(|page| Count(page + 1)),
        frame: face.request.frame.map(|frame| Count(frame + 1)),
        pose: face.pose.clone(),
        rotate: face.request.rotate.map(Angle),
        crop: match face.art.origin {
            Origin::Photo(part) => part.map(Crop::Part),
            _ => None,
        },
        finish: None,
    }
}
