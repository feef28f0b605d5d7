use proptest::prelude::*;

use super::cards::{front_page, pages};
use super::turn::Axis;
use super::*;
use crate::base::colour::Rgb;
use crate::base::geom::{Point, Rect, Size, Transform, point, size};
use crate::base::keyword::Keyword;
use crate::base::problem::Sink;
use crate::base::units::{A4, LETTER};
use crate::compose::Sides;
use crate::deck::print::{BackStyle, Backs, DEAD_MARGIN, Marks, UNPRINTABLE};
use crate::deck::{Card, Deck, Format, Team};
use crate::draw::{Document, Flip, Frame, Item, Page, Piece};

fn deck(faces: usize, colours: usize, paper: Size, backs: Backs) -> Deck {
    let mut deck = crate::built_in_deck();
    deck.faces = vec![deck.faces[0].clone(); faces];
    deck.teams = vec![Team { back: None, ..deck.teams[0].clone() }; colours];
    (deck.print.paper, deck.print.backs) = (paper, backs);
    deck
}

/// For each colour, a bare card of each size on its own ground, which serves for both sides.
struct Bare(Vec<[Piece; 2]>);

impl Bare {
    fn new(deck: &Deck) -> Self {
        let piece = |team: usize, format| Piece {
            ground: Some(Rgb([team as u8; 3])),
            frame: Frame::new(deck.size(format)).into(),
        };
        Self((0..deck.teams.len()).map(|team| Format::ALL.map(|it| piece(team, it))).collect())
    }
}

impl Sides for Bare {
    fn front(&self, card: Card) -> &Piece {
        &self.0[card.team][card.format as usize]
    }

    fn back(&self, card: Card) -> &Piece {
        self.front(card)
    }
}

/// Where each bare card is drawn: its corners, clockwise from its top left.
fn drawn(frame: &Frame, onto_page: Transform) -> Vec<[Point; 4]> {
    let of = |item: &Item| match item {
        Item::Group(group) if group.frame.items.is_empty() => {
            let onto_page = group.transform.then(onto_page);
            vec![group.frame.rect().corners().map(|corner| onto_page.apply(corner))]
        }
        Item::Group(group) => drawn(&group.frame, group.transform.then(onto_page)),
        _ => Vec::new(),
    };
    frame.items.iter().flat_map(of).collect()
}

/// The background colour that a page shows at a point, from the last patch painted there.
fn ground_at(page: &Page, at: Point) -> Option<Rgb> {
    let mut found = None;
    page.frame.walk(Transform::IDENTITY, &mut |item, transform| {
        if let Item::Shape(shape) = item {
            let patches = shape.path.0.chunks(5).map(|it| crate::draw::Path(it.to_vec()).bounds());
            let spot = Rect::around(at, Size::default());
            if patches.into_iter().any(|patch| transform.bounds(patch).contains(spot)) {
                found = shape.fill.or(found);
            }
        }
    });
    found
}

/// Whether cuts from edge to edge, of the sheet and then of its pieces, free every card.
fn is_guillotined(cards: &[Rect]) -> bool {
    let spans: [fn(&Rect) -> [f64; 2]; 2] = [|it| [it.y, it.bottom()], |it| [it.x, it.right()]];
    let halves = |span: fn(&Rect) -> [f64; 2], cut: f64| {
        let (before, after): (Vec<Rect>, Vec<Rect>) =
            cards.iter().partition(|card| span(card)[1] < cut + 1e-6);
        let is_clean = !after.is_empty() && after.iter().all(|card| span(card)[0] > cut - 1e-6);
        is_clean.then_some([before, after])
    };
    let first_cut = |span| cards.iter().find_map(|card| halves(span, span(card)[1]));
    cards.len() < 2
        || spans
            .into_iter()
            .find_map(first_cut)
            .is_some_and(|it| it.iter().all(|it| is_guillotined(it)))
}

#[test]
fn decks_take_the_fewest_sheets() {
    let counts =
        |faces, backs| [A4, LETTER].map(|it| plan(&deck(faces, 2, it, backs)).unwrap().len());
    assert_eq!(counts(18, Backs::Fold), [12, 14]);
    for faces in 1..=40 {
        // Six faces fill a sheet of one colour. Letter has no room for a gap between two halves.
        let by_area = usize::div_ceil(2 * faces, 6);
        let on_letter = by_area + usize::from(faces % 6 == 3);
        assert_eq!(counts(faces, Backs::None), [by_area, on_letter], "{faces} faces");
    }
}

#[test]
fn a_reprint_takes_no_more_sheets_than_its_area() {
    for (paper, colours) in [(A4, 2), (LETTER, 2), (A4, 5)] {
        let deck = deck(18, colours, paper, Backs::None);
        for count in 1..=18 {
            let sheets = plan_reprint(&deck, &Vec::from_iter(0..count)).unwrap();
            assert_eq!(sheets.len(), (colours * count).div_ceil(6), "{count} faces");
        }
    }
}

#[test]
fn the_standard_deck_has_one_pile_to_a_sheet_and_the_same_outer_cuts() {
    for sheet in plan(&deck(18, 2, A4, Backs::None)).unwrap() {
        let block = Rect::enclosing(sheet.cuts().concat()).unwrap();
        assert!(block.origin().distance(point(9.75, 15.15)) < 1e-6);
        assert!(block.size().matches(size(190.5, 266.7)));
        let pile = |(card, _): &(Card, _)| (card.team, card.format);
        assert!(sheet.cards.iter().all(|card| pile(card) == pile(&sheet.cards[0])));
    }
}

prop_compose! {
    /// A random deck. Each correction is left out half of the time, so that it is also tried alone.
    fn any_deck()(
        (faces, blank, colours) in (1..30usize, 0..3usize, 1..4usize),
        (paper, large, shrink) in ((90.0..450.0, 90.0..450.0), (30.0..130.0, 30.0..130.0), 0.67..0.99),
        (_, backs) in prop::sample::select(Backs::ALL),
        (_, marks) in prop::sample::select(Marks::ALL),
        (_, back_style) in prop::sample::select(BackStyle::ALL),
        gutter in prop::option::of(0.0..12.0),
        offset in (-3.0..3.0, -3.0..3.0),
        angle in prop::option::of(-3.0..3.0),
        scale in prop::option::of([95.0..112.0, 95.0..112.0]),
    ) -> Settings {
        let mut deck = deck(faces, colours, size(paper.0, paper.1), backs);
        (deck.cards.large, deck.cards.small) = (size(large.0, large.1), size(large.0, large.1) * shrink);
        let print = &mut deck.print;
        (print.blank, print.marks, print.back_style) = (blank, marks, back_style);
        (print.gutter, print.back_offset) = (gutter.unwrap_or(0.0), point(offset.0, offset.1));
        (print.back_angle, print.scale) = (angle.unwrap_or(0.0), scale.unwrap_or([100.0; 2]));
        Settings(deck)
    }
}

struct Settings(Deck);

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Deck { faces, teams, cards, print, .. } = &self.0;
        let (large, small) = (cards.large, cards.small);
        (faces.len(), teams.len(), large, small, print).fmt(f)
    }
}

/// Where a printer that needs the deck's scale puts a point of a page.
fn printed(deck: &Deck, at: Point) -> Point {
    let (centre, [across, down]) = (deck.print.paper.rect().centre(), deck.print.scale);
    centre + point((at.x - centre.x) * 100.0 / across, (at.y - centre.y) * 100.0 / down)
}

/// Where the test's printer puts a point of a back page, which it also shifts and turns the other
/// way.
fn printed_on_back(deck: &Deck, at: Point) -> Point {
    let centre = deck.print.paper.rect().centre();
    let Point { x, y } = printed(deck, at) - deck.print.back_offset - centre;
    let (sin, cos) = deck.print.back_angle.to_radians().sin_cos();
    centre + point(x * cos + y * sin, y * cos - x * sin)
}

fn check_fronts(deck: &Deck, sheet: &Sheet, page: &Page, is_reprint: bool) {
    let print = deck.print;
    let cards: Vec<Rect> =
        drawn(&page.frame, Transform::IDENTITY).into_iter().filter_map(Rect::enclosing).collect();
    let margin = if print.scale == [100.0; 2] { DEAD_MARGIN } else { UNPRINTABLE };
    assert!(cards.iter().all(|&card| print.paper.rect().inset(margin).contains(card)));

    let on_paper = |card: &Rect| Rect::enclosing(card.corners().map(|at| printed(deck, at)));
    let on_paper: Vec<Rect> = cards.iter().filter_map(on_paper).collect();
    assert!(is_guillotined(&on_paper));
    for (index, (&(card, _), area)) in sheet.cards.iter().zip(&on_paper).enumerate() {
        assert!(area.size().portrait().matches(deck.size(card.format).portrait()));
        let others = on_paper[index + 1..].iter().map(|other| other.inset(-print.gutter));
        assert!(others.chain(sheet.strips()).all(|other| other.overlap(*area) == 0.0));

        // A cut that is off meets the card's own ground. Only a reprint may have none to spare.
        let bleed = if is_reprint { print.gutter / 2.0 } else { f64::max(1.0, print.gutter / 2.0) };
        for corner in area.inset(0.01 - bleed).corners() {
            let corner = correction::scaling(print).apply(corner);
            if print.paper.rect().inset(UNPRINTABLE).contains(Rect::around(corner, Size::default()))
            {
                assert_eq!(ground_at(page, corner), Some(Rgb([card.team as u8; 3])));
            }
        }
    }
    assert!(print.marks != Marks::Edge || !sheet.is_cut_across_first());
}

fn check_backs(deck: &Deck, sheet: &Sheet, pages: &[Page]) {
    let paper = deck.print.paper;
    let on = |page: &Page, printer: fn(&Deck, Point) -> Point| -> Vec<[Point; 4]> {
        let cards = drawn(&page.frame, Transform::IDENTITY);
        cards.into_iter().map(|card| card.map(|at| printer(deck, at))).collect()
    };
    let mut fronts = on(&pages[0], printed);
    let folded = fronts.split_off(sheet.cards.len());
    let (backs, about_upright_line) = match deck.print.backs {
        Backs::None => return assert!(folded.is_empty()),
        Backs::Fold => (folded, sheet.fold == Some(Axis::Vertical)),
        Backs::ByHand => (on(&pages[1], printed_on_back), paper.w < paper.h),
        Backs::Duplex(flip) => {
            (on(&pages[1], printed_on_back), (flip == Flip::LongEdge) == (paper.w < paper.h))
        }
    };
    assert_eq!(backs.len(), fronts.len());
    let turned_over = |at: Point| match about_upright_line {
        true => point(paper.w - at.x, at.y),
        false => point(at.x, paper.h - at.y),
    };
    for ([top_left, top_right, bottom_right, bottom_left], back) in fronts.into_iter().zip(backs) {
        let mirrored = [top_right, top_left, bottom_left, bottom_right];
        assert!(back.into_iter().zip(mirrored).all(|(a, b)| turned_over(a).distance(b) < 1e-6));
    }
}

/// Asserts that a deck was refused only for an angle, or a card that is too large with every margin
/// at its widest.
fn check_refusal(deck: &Deck) {
    let print = deck.print;
    let mut straight = deck.clone();
    straight.print.back_angle = 0.0;
    if plan(&straight).is_err() {
        let paper = correction::before_scaling(print, print.paper.rect()).size();
        let half = if print.backs == Backs::Fold { size(paper.w, paper.h / 2.0) } else { paper };
        let room = half.rect().inset(2.0 * DEAD_MARGIN + print.gutter / 2.0).size();
        assert!(!deck.cards.large.portrait().fits_in(room.portrait()));
    } else {
        assert!(print.backs.flip().is_some());
    }
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn every_card_is_placed_once_with_its_back_behind_it(
        Settings(deck) in any_deck(), only in prop::option::weighted(0.3, 1..5usize),
    ) {
        let faces: Option<Vec<usize>> = only.map(|step| (0..deck.faces.len()).step_by(step).collect());
        let sheets = match faces.as_ref().map_or_else(|| plan(&deck), |it| plan_reprint(&deck, it)) {
            Ok(sheets) => sheets,
            Err(problem) => {
                prop_assert_eq!(problem.code(), "does-not-fit");
                check_refusal(&deck);
                return Ok(());
            }
        };
        let mut placed: Vec<Card> = sheets.iter().flat_map(|it| &it.cards).map(|it| it.0).collect();
        placed.sort();
        let is_wanted = |card: &Card| faces.as_ref().is_none_or(|it| it.contains(&card.face));
        prop_assert!(placed.into_iter().eq(every_card(&deck).filter(is_wanted)));

        let pages = pages(&deck, &sheets, &Bare::new(&deck));
        for (index, sheet) in sheets.iter().enumerate() {
            let as_duplex = deck.print.backs.flip().map_or(deck.print.backs, Backs::Duplex);
            let pages = &pages[front_page(index, as_duplex) - 1..];
            check_fronts(&deck, sheet, &pages[0], only.is_some());
            check_backs(&deck, sheet, pages);
        }

        // Nothing but an offset may stop such a build, and no note lies on a cut.
        let mut sink = Sink::default();
        let is_shifted = deck.print.backs.flip().is_some();
        preflight::check("", &Document { title: String::new(), language: "en", duplex: None, pages }, &mut sink);
        for problem in sink.finish().iter().filter(|problem| problem.is_error()) {
            prop_assert!(is_shifted && problem.to_string().contains("card's design"), "{}", problem);
        }
    }
}
