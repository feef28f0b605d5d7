//! The JSON that puts the piles and the rulebook on the table.

use serde_json::{Map, Value, json};

/// The distance between piles on Tabletop Simulator's table, in its own units.
const SPACING: f64 = 4.0;
/// The rulebook's column and row on Tabletop Simulator's table, to the right of the piles.
const RULEBOOK_POSITION: [usize; 2] = [3, 0];
const RULEBOOK_SCALE: f64 = 2.0;
/// A card's id is a hundred times its sheet's key, plus its place on the sheet.
const IDS_PER_SHEET: usize = 100;

pub struct Pile {
    pub name: String,
    /// The size of the pile's cards in Tabletop Simulator, where a poker card is 1.
    pub scale: f64,
    /// The pile's column and row on the table.
    pub position: [usize; 2],
    pub back_url: String,
    pub sheets: Vec<CardSheet>,
}

/// One image with a grid of card fronts, from which Tabletop Simulator cuts a pile.
pub struct CardSheet {
    pub url: String,
    pub grid: [u32; 2],
    pub names: Vec<String>,
}

pub struct Rulebook {
    pub name: String,
    pub url: String,
}

pub fn saved_object(title: &str, piles: &[Pile], rulebook: &Rulebook) -> String {
    let mut keys = 1..;
    let mut states: Vec<Value> = piles.iter().map(|pile| deck(pile, &mut keys)).collect();
    states.push(book(rulebook));
    format!("{:#}\n", json!({ "SaveName": title, "GameMode": title, "ObjectStates": states }))
}

fn deck(pile: &Pile, keys: &mut impl Iterator<Item = usize>) -> Value {
    let face_down = transform(pile.position, pile.scale, 180.0);
    let (mut sheets, mut ids, mut cards) = (Map::new(), Vec::new(), Vec::new());
    for (sheet, key) in pile.sheets.iter().zip(keys) {
        let entry = json!({
            "FaceURL": sheet.url,
            "BackURL": pile.back_url,
            "NumWidth": sheet.grid[0],
            "NumHeight": sheet.grid[1],
            // Without this, the sheet's last card would stand for every hidden one.
            "BackIsHidden": true,
            "UniqueBack": false,
        });
        for (name, id) in sheet.names.iter().zip(IDS_PER_SHEET * key..) {
            ids.push(id);
            cards.push(json!({
                "Name": "Card",
                "Nickname": name,
                "CardID": id,
                "Transform": face_down,
                "CustomDeck": { key.to_string(): entry },
            }));
        }
        sheets.insert(key.to_string(), entry);
    }
    json!({
        "Name": "DeckCustom",
        "Nickname": pile.name,
        "Transform": face_down,
        "ColorDiffuse": untinted(),
        "DeckIDs": ids,
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    })
}

fn book(rulebook: &Rulebook) -> Value {
    json!({
        "Name": "Custom_PDF",
        "Nickname": rulebook.name,
        "Transform": transform(RULEBOOK_POSITION, RULEBOOK_SCALE, 0.0),
        "ColorDiffuse": untinted(),
        "CustomPDF": { "PDFUrl": rulebook.url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0 },
    })
}

/// An object's place on the table, facing the player and rolled over by `roll` degrees.
fn transform(position: [usize; 2], scale: f64, roll: f64) -> Value {
    let [x, z] = position.map(|cell| SPACING * cell as f64);
    json!({
        "posX": x, "posY": 1.0, "posZ": -z,
        "rotX": 0.0, "rotY": 180.0, "rotZ": roll,
        "scaleX": scale, "scaleY": 1.0, "scaleZ": scale,
    })
}

fn untinted() -> Value {
    json!({ "r": 1.0, "g": 1.0, "b": 1.0 })
}
