//! Which step shows which event of a trace.

use hanoi_trace::Event;

/// Step 0 comes before any event. A change to a variable is shown by the step that follows it.
pub struct Timeline {
    /// One for each event that the page holds, and then one for whatever comes later.
    steps: Vec<usize>,
}

impl Timeline {
    pub fn of(events: &[Event]) -> Timeline {
        let mut steps = vec![1];
        for (index, event) in events.iter().enumerate() {
            steps.push(steps[index] + usize::from(event.kind.is_step()));
        }
        Timeline { steps }
    }

    /// How many events the page holds.
    pub fn events(&self) -> usize {
        self.steps.len() - 1
    }

    /// The step that shows `event`, if the page holds it.
    pub fn step(&self, event: usize) -> Option<usize> {
        (event < self.events()).then(|| self.steps[event])
    }

    /// The step at which the effects of `event` appear: its own, or else the page's last.
    pub fn effects(&self, event: usize) -> usize {
        self.steps[event.min(self.events())]
    }
}
