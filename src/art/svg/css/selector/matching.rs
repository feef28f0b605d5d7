//! Whether a selector is for an element.

use usvg::roxmltree::Node;

use super::model::{Combinator, Selector, Test};
use crate::art::svg::css::budget::Budget;

impl Selector {
    pub fn matches(&self, node: Node, budget: &Budget) -> bool {
        Search { budget, anchor: node }.matches(&self.0, node)
    }
}

struct Search<'a, 'input> {
    budget: &'a Budget,
    anchor: Node<'a, 'input>,
}

impl<'a, 'input> Search<'a, 'input> {
    fn matches(&self, compounds: &[(Combinator, Vec<Test>)], node: Node<'a, 'input>) -> bool {
        let Some(((combinator, tests), before)) = compounds.split_last() else { return true };
        if self.budget.step().is_none() || !tests.iter().all(|test| self.passes(test, node)) {
            return false;
        }
        let (step, reach): (fn(&Node<'a, 'input>) -> _, _) = match combinator {
            Combinator::Child => (Node::parent_element, 1),
            Combinator::Descendant => (Node::parent_element, usize::MAX),
            Combinator::NextSibling => (Node::prev_sibling_element, 1),
            Combinator::LaterSibling => (Node::prev_sibling_element, usize::MAX),
        };
        let mut others = std::iter::successors(step(&node), step).take(reach);
        before.is_empty() || others.any(|other| self.matches(before, other))
    }

    fn passes(&self, test: &Test, node: Node<'a, 'input>) -> bool {
        let is_any = |selectors: &[Selector]| selectors.iter().any(|it| self.matches(&it.0, node));
        match test {
            Test::Name(name) => node.tag_name().name() == name,
            Test::Id(id) => node.attribute("id") == Some(id),
            Test::Class(class) => {
                node.attribute("class").is_some_and(|all| compare(all, '~', class))
            }
            Test::Attribute { name, operator, value, ignores_case } => attribute(node, name)
                .is_some_and(|own| match *operator {
                    None => true,
                    Some(operator) if *ignores_case => {
                        compare(&own.to_lowercase(), operator, &value.to_lowercase())
                    }
                    Some(operator) => compare(own, operator, value),
                }),
            Test::Is(selectors) | Test::Where(selectors) => is_any(selectors),
            Test::Not(selectors) => !is_any(selectors),
            Test::Has(selectors) => selectors.iter().any(|selector| self.has(selector, node)),
            Test::Anchor => node == self.anchor,
            Test::Root => node.parent_element().is_none(),
            Test::Empty => !node.children().any(|child| child.is_element() || child.is_text()),
            Test::Language(wanted) => {
                let own = node.ancestors().find_map(|outer| attribute(outer, "lang"));
                own.is_some_and(|own| compare(&own.to_lowercase(), '|', wanted))
            }
            &Test::Nth { step, first, from_end, of_type } => {
                let siblings = if from_end { node.next_siblings() } else { node.prev_siblings() };
                let alike = (siblings.take_while(|_| self.budget.step().is_some()))
                    .filter(|it| it.is_element() && (!of_type || it.tag_name() == node.tag_name()));
                let enough = if step > 0 { usize::MAX } else { first.max(0) as usize + 1 };
                let past = alike.take(enough).count() as i64 - first;
                past == 0 || (step != 0 && past % step == 0 && past / step > 0)
            }
            Test::Never => false,
        }
    }

    fn has(&self, selector: &Selector, anchor: Node<'a, 'input>) -> bool {
        let looks_inside = (selector.0.get(1))
            .is_none_or(|(tie, _)| matches!(tie, Combinator::Child | Combinator::Descendant));
        let roots = anchor.next_siblings().take(if looks_inside { 1 } else { usize::MAX });
        let (search, others) = (Self { anchor, ..*self }, roots.flat_map(|it| it.descendants()));
        (others.take_while(|_| self.budget.step().is_some()))
            .any(|other| other.is_element() && search.matches(&selector.0, other))
    }
}

/// In any namespace.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value())
}

fn compare(own: &str, operator: char, wanted: &str) -> bool {
    match operator {
        '=' => own == wanted,
        _ if wanted.is_empty() => false,
        '~' => own.split_ascii_whitespace().any(|word| word == wanted),
        '|' => {
            own.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        }
        '^' => own.starts_with(wanted),
        '$' => own.ends_with(wanted),
        _ => own.contains(wanted),
    }
}
