use proptest::prelude::*;

use super::*;
use crate::base::geom::{Rect, Size, point, size};
use crate::base::keyword::Keyword;
use crate::base::units::{A4, LETTER};
use crate::deck::print::DEAD_MARGIN;
use crate::deck::{Format, Team};

fn deck(faces: usize, colours: usize, paper: Size, backs: Backs) -> Deck {
    let mut deck = crate::built_in_deck();
    deck.faces = vec![deck.faces[0].clone(); faces];
    let team = |_| Team {
        name: "red".into(),
        label: "red".into(),
        ink: crate::base::colour::Rgb::LINE,
        back: None,
        place: None,
    };
    deck.teams = (0..colours).map(team).collect();
    (deck.print.paper, deck.print.backs) = (paper, backs);
    deck
}

/// A bare card of each size, which serves for both sides.
struct Blanks([Piece; 2]);

impl Sides for Blanks {
    fn front(&self, card: Card) -> &Piece {
        &self.0[card.format as usize]
    }

    fn back(&self, card: Card) -> &Piece {
        self.front(card)
    }
}

/// Where each placed card has its top left, top right and bottom right corners.
fn corners(page: &Page, sizes: [Size; 2]) -> Vec<[Point; 3]> {
    let placed = page.frame.items.iter().filter_map(|item| match item {
        crate::draw::Item::Group(group) if sizes.contains(&group.frame.size) => Some(group),
        _ => None,
    });
    placed
        .map(|group| {
            [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)]
                .map(|(x, y)| group.transform.apply(group.frame.rect().at(x, y)))
        })
        .collect()
}

#[test]
fn the_standard_deck_takes_the_fewest_sheets() {
    for (paper, backs, sheets) in [
        (A4, Backs::None, 6),
        (LETTER, Backs::None, 6),
        (A4, Backs::Fold, 12),
        (LETTER, Backs::Fold, 14),
    ] {
        assert_eq!(plan(&deck(18, 2, paper, backs)).unwrap().len(), sheets);
    }
}

#[test]
fn every_sheet_has_the_same_outer_cuts() {
    for sheet in plan(&deck(18, 2, A4, Backs::None)).unwrap() {
        let block = Rect::enclosing(cuts(&sheet).concat()).unwrap();
        assert!(
            block.origin().distance(point(9.75, 15.15)) < 1e-6
                && block.size().matches(size(190.5, 266.7))
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_card_is_placed_once_with_its_back_behind_it(
        faces in 1..50usize, colours in 1..4usize, backs in prop::sample::select(Backs::ALL),
        paper in (90.0..450.0, 90.0..450.0), large in (30.0..130.0, 30.0..130.0), shrink in 0.67..0.99, offset in (-3.0..3.0, -3.0..3.0),
    ) {
        let (paper, backs) = (size(paper.0, paper.1), backs.1);
        let mut deck = deck(faces, colours, paper, backs);
        (deck.large, deck.small) = (size(large.0, large.1), size(large.0, large.1) * shrink);
        deck.print.back_offset = point(offset.0, offset.1);
        let Ok(sheets) = plan(&deck) else {
            let half = if backs == Backs::Fold { size(paper.w, paper.h / 2.0) } else { paper };
            prop_assert!(!deck.large.portrait().fits_in(half.rect().inset(2.0 * DEAD_MARGIN).size().portrait()));
            return Ok(());
        };
        let mut placed: Vec<Card> = sheets.iter().flat_map(|sheet| &sheet.cards).map(|&(card, _)| card).collect();
        placed.sort();
        prop_assert!(placed.into_iter().eq(deck.piles().flat_map(|(team, format)| deck.pile(team, format))));

        let sizes = Format::ALL.map(|format| deck.size(format));
        let pages = pages(&deck, &sheets, &Blanks(sizes.map(|size| Piece { ground: None, frame: Frame::new(size).into() })));
        for (index, sheet) in sheets.iter().enumerate() {
            let page = &pages[front_page(index, backs) - 1];
            let on_page = corners(page, sizes);
            let rects: Vec<Rect> = on_page.iter().filter_map(|corners| Rect::enclosing(*corners)).collect();
            for (i, rect) in rects.iter().enumerate() {
                prop_assert!(paper.rect().inset(DEAD_MARGIN).contains(*rect));
                prop_assert!(rects[..i].iter().chain(&notes::strips(sheet, paper)).all(|other| other.overlap(*rect) == 0.0));
            }
            let (fronts, folded_backs) = on_page.split_at(sheet.cards.len());
            let (behind, about_upright_line, shift) = match backs {
                Backs::None => continue,
                Backs::Fold => (folded_backs.to_vec(), sheet.fold == Some(Axis::Vertical), Point::default()),
                Backs::Duplex(flip) => {
                    let upright = (flip == crate::draw::Flip::LongEdge) == (paper.w < paper.h);
                    (corners(&pages[2 * index + 1], sizes), upright, deck.print.back_offset)
                }
            };
            prop_assert_eq!(behind.len(), fronts.len());
            // Turn the paper over: a back's top left must meet its front's top right.
            let over = |p: Point| if about_upright_line { point(paper.w - p.x, p.y) } else { point(p.x, paper.h - p.y) };
            for (front, back) in fronts.iter().zip(behind) {
                prop_assert!(over(back[0] - shift).distance(front[1]) < 1e-6 && over(back[1] - shift).distance(front[0]) < 1e-6);
                prop_assert!(over(back[2] - shift).distance(front[0] + front[2] - front[1]) < 1e-6);
            }
        }
    }
}
