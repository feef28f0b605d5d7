//! Remembers the last few answers to a question that is dear to ask.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

pub struct Memo<Question, Answer, const MOST: usize>(Mutex<VecDeque<(Question, Arc<Answer>)>>);

impl<Question: PartialEq, Answer, const MOST: usize> Memo<Question, Answer, MOST> {
    pub fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    /// The cached answer to `question`, or else what `ask` computes. Other threads are not held up
    /// meanwhile.
    pub fn get_or(&self, question: Question, ask: impl FnOnce() -> Answer) -> Arc<Answer> {
        let recalled = {
            let mut known = self.0.lock();
            known.iter().position(|(asked, _)| *asked == question).and_then(|it| known.remove(it))
        };
        let answer = recalled.map_or_else(|| Arc::new(ask()), |(_, answer)| answer);
        let mut known = self.0.lock();
        known.push_front((question, answer.clone()));
        known.truncate(MOST);
        answer
    }

    pub fn len(&self) -> usize {
        self.0.lock().len()
    }
}
