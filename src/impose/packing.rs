//! The fewest sheets that hold so many cards of each size.

use super::grid::{Counts, Pattern};

pub struct Packing<'a> {
    patterns: &'a [Pattern],
    counts: Counts,
    /// The most small cards that fit, indexed by the number of sheets and then of large cards on
    /// them.
    most_small: Vec<Vec<Option<usize>>>,
}

impl<'a> Packing<'a> {
    /// Works out how to pack `counts` cards. Some pattern must hold a large card, and some a small
    /// one.
    pub fn new(patterns: &'a [Pattern], counts: Counts) -> Self {
        let [large, small] = counts;
        let no_sheet: Vec<_> = (0..=large).map(|large| (large == 0).then_some(0)).collect();
        let one_more = |before: &Vec<Option<usize>>| {
            let most_beside = |large: usize| {
                let with = |pattern: &Pattern| {
                    let [own_large, own_small] = pattern.capacity();
                    Some(before[large.saturating_sub(own_large)]? + own_small)
                };
                patterns.iter().filter_map(with).max()
            };
            (before[large] < Some(small)).then(|| (0..=large).map(most_beside).collect())
        };
        let most_small = std::iter::successors(Some(no_sheet), one_more).collect();
        Self { patterns, counts, most_small }
    }

    /// Chooses a layout for each sheet: the first in the list that needs no extra sheet.
    pub fn run(&self) -> Vec<Pattern> {
        let mut left = self.counts;
        let next = |fewer: &Vec<Option<usize>>| {
            let leaves_few_enough = |pattern: &&Pattern| {
                let [large, small] = pattern.left_of(left);
                fewer[large] >= Some(small)
            };
            let pattern = *self.patterns.iter().find(leaves_few_enough)?;
            left = pattern.left_of(left);
            Some(pattern)
        };
        self.most_small.iter().rev().skip(1).map_while(next).collect()
    }

    /// The fewest cards that can be left for the last sheet, weighed by the `areas` of the two card
    /// sizes.
    pub fn remainder(&self, areas: [f64; 2]) -> Option<Counts> {
        let [large, small] = self.counts;
        let all_but_last = self.most_small.iter().nth_back(1)?;
        let left =
            |placed: usize| Some([large - placed, small.saturating_sub(all_but_last[placed]?)]);
        let area = |left: &Counts| left[0] as f64 * areas[0] + left[1] as f64 * areas[1];
        (0..=large).filter_map(left).min_by(|a, b| area(a).total_cmp(&area(b)))
    }
}
