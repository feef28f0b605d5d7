//! A saved object for Tabletop Simulator.

use serde_json::{Map, Value, json};

use crate::base::geom::Size;

/// The most that the game takes on one sheet, and the most pixels a side that it advises.
const GRID: [u32; 2] = [10, 7];
const MOST_PIXELS: f64 = 4096.0;
pub const CARDS_PER_SHEET: usize = (GRID[0] * GRID[1]) as usize;

pub struct Pile {
    pub name: String,
    /// Against a poker card.
    pub scale: f64,
    /// Its column and row on the table.
    pub position: [usize; 2],
    pub back_url: String,
    pub sheets: Vec<Sheet>,
}

pub struct Sheet {
    pub url: String,
    pub grid: [u32; 2],
    pub names: Vec<String>,
}

/// The columns and rows that give `count` cards the most pixels, and the pixels to a millimetre.
pub fn grid(count: usize, card: Size, most_scale: f64) -> ([u32; 2], f64) {
    let scale = |[columns, rows]: [u32; 2]| {
        // Whole pixels, so that the rounded cards cannot add up to too many.
        let room = |cells: u32| (MOST_PIXELS / f64::from(cells)).floor() - 0.5;
        (room(columns) / card.w).min(room(rows) / card.h).min(most_scale)
    };
    let grids = (2..=GRID[0])
        .map(|columns| [columns, (count as u32).div_ceil(columns).max(2)])
        .filter(|grid| grid[1] <= GRID[1]);
    let best = grids
        .max_by(|a, b| scale(*a).total_cmp(&scale(*b)).then((b[0] * b[1]).cmp(&(a[0] * a[1]))))
        .unwrap_or(GRID);
    (best, scale(best))
}

pub fn saved_object(title: &str, piles: &[Pile]) -> String {
    let mut keys = 1..;
    let states: Vec<Value> = piles.iter().map(|pile| state(pile, &mut keys)).collect();
    format!("{:#}\n", json!({ "SaveName": title, "GameMode": title, "ObjectStates": states }))
}

fn state(pile: &Pile, keys: &mut impl Iterator<Item = usize>) -> Value {
    let [x, z] = pile.position.map(|cell| 4.0 * cell as f64);
    let face_down = json!({
        "posX": x, "posY": 1.0, "posZ": -z, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0,
        "scaleX": pile.scale, "scaleY": 1.0, "scaleZ": pile.scale,
    });
    let (mut sheets, mut ids, mut cards) = (Map::new(), Vec::new(), Vec::new());
    for (sheet, key) in pile.sheets.iter().zip(keys) {
        // Without `BackIsHidden`, the sheet's last card would stand for every hidden one.
        let entry = json!({
            "FaceURL": sheet.url, "BackURL": pile.back_url, "NumWidth": sheet.grid[0], "NumHeight": sheet.grid[1],
            "BackIsHidden": true, "UniqueBack": false,
        });
        for (name, id) in sheet.names.iter().zip(100 * key..) {
            ids.push(id);
            cards.push(json!({
                "Name": "Card", "Nickname": name, "CardID": id, "Transform": face_down, "CustomDeck": { key.to_string(): entry },
            }));
        }
        sheets.insert(key.to_string(), entry);
    }
    json!({
        "Name": "DeckCustom", "Nickname": pile.name, "Transform": face_down,
        "ColorDiffuse": { "r": 1.0, "g": 1.0, "b": 1.0 },
        "DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards,
    })
}
