//! What each call did: the evidence that keeps the findings true.

use std::collections::HashMap;

use crate::event::{Argument, Event, Exit, Function, Kind, Usage};
use crate::heap::Heap;
use crate::value::Value;

pub struct History<'a> {
    /// As far as changes were followed.
    pub events: &'a [Event],
    /// In the order in which they began.
    pub calls: Vec<Call<'a>>,
    lines: Vec<&'a str>,
}

pub struct Call<'a> {
    /// An index into the events, like `end` and `first_change`.
    pub start: usize,
    pub end: Option<usize>,
    pub function: Function<'a>,
    pub arguments: &'a [Argument],
    /// Equal for equal arguments, unless a part of one is not known.
    pub fingerprint: Option<Vec<u64>>,
    /// An index into the calls, like `outermost`.
    pub caller: Option<usize>,
    /// The first call of the same function that is waiting for this one.
    pub outermost: Option<usize>,
    /// The caller's line.
    pub site: Option<u32>,
    /// When it, or a call below it, first changed something older than itself, or may have.
    pub first_change: Option<usize>,
    pub prints: bool,
    /// Whether it led to another call of its function.
    pub recurses: bool,
    /// Unless it is still open, yielded or raised.
    pub result: Option<Returned<'a>>,
}

#[derive(Clone, Copy)]
pub struct Returned<'a> {
    pub text: &'a str,
    pub held: Option<&'a Value>,
    pub usage: Usage,
    pub line: Option<u32>,
}

impl Call<'_> {
    /// Whether its result is all that it gives. A function that it is handed could do anything.
    pub fn is_pure(&self) -> bool {
        self.first_change.is_none()
            && !self.prints
            && !self.arguments.iter().any(Argument::is_function)
    }
}

impl<'a> History<'a> {
    pub fn of(source: &'a str, events: &'a [Event]) -> History<'a> {
        let followed = events.iter().position(|event| event.kind == Kind::NoMoreLines);
        let events = &events[..followed.unwrap_or(events.len())];
        let mut walk = Walk::default();
        for (index, event) in events.iter().enumerate() {
            walk.take(index, event);
        }
        History { events, calls: walk.calls, lines: source.lines().collect() }
    }

    /// The call whose event is at `start`.
    pub fn call(&self, start: usize) -> Option<&Call<'a>> {
        self.calls.binary_search_by_key(&start, |call| call.start).ok().map(|it| &self.calls[it])
    }

    /// The text of a line of the source, or "".
    pub fn line(&self, number: Option<u32>) -> &'a str {
        let index = number.and_then(|number| (number as usize).checked_sub(1));
        index.and_then(|index| self.lines.get(index)).copied().unwrap_or_default()
    }

    /// The lines of the function that `call` runs: its first, and those that are indented under it.
    pub fn body(&self, call: &Call) -> impl Iterator<Item = &'a str> {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let first = self.line(call.function.1);
        let later = self.lines.iter().skip(call.function.1.unwrap_or(0) as usize).copied();
        // A decorator, or the end of a long signature, is as far left as the first line.
        let is_inside = move |line: &&str| {
            line.trim().is_empty()
                || indent(line) > indent(first)
                || line.trim_start().starts_with([')', '#', '{'])
                || first.trim_start().starts_with('@')
        };
        [first].into_iter().chain(later.take_while(is_inside))
    }

    pub fn label(&self, call: &Call) -> String {
        self.events[call.start].label().unwrap_or_default()
    }
}

#[derive(Default)]
struct Walk<'a> {
    calls: Vec<Call<'a>>,
    /// Indexes into the calls.
    open: Vec<usize>,
    heap: Heap,
    /// The event at which each shared value first appeared.
    born: HashMap<u32, usize>,
    line: Option<u32>,
}

impl<'a> Walk<'a> {
    fn take(&mut self, index: usize, event: &'a Event) {
        let clock = self.heap.clock;
        self.heap.apply(event);
        match &event.kind {
            Kind::Call { function, arguments, resumed } => {
                self.enter(index, (function, event.line), arguments);
                // A generator remembers where it was.
                if *resumed {
                    self.change(index, |_, _| true);
                }
            }
            Kind::Return { value, exit, held, usage, .. } => {
                let Some(call) = self.open.pop().map(|call| &mut self.calls[call]) else { return };
                let (text, held) = (value.as_deref().unwrap_or_default(), held.as_ref());
                let result = Returned { text, held, usage: *usage, line: event.line };
                (call.end, call.result) =
                    (Some(index), (*exit == Exit::Returned).then_some(result));
                self.line = call.site;
                return;
            }
            Kind::Print { .. } => self.open.iter().for_each(|&call| self.calls[call].prints = true),
            Kind::Set { frame, .. } | Kind::Forget { frame, .. } => {
                self.change(index, |depth, _| depth > *frame);
            }
            Kind::Shared { id, last_seen, .. } => {
                let born = *self.born.entry(*id).or_insert(index);
                if *last_seen || self.heap.clock > clock {
                    self.change(index, |_, start| start > born);
                }
            }
            Kind::Unseen => self.change(index, |_, _| true),
            _ => {}
        }
        self.line = event.line;
    }

    fn enter(&mut self, start: usize, function: Function<'a>, arguments: &'a [Argument]) {
        let is_twin = |call: &usize| self.calls[*call].function == function;
        let outermost = self.open.iter().copied().find(is_twin);
        if let Some(nearest) = self.open.iter().copied().rfind(is_twin) {
            self.calls[nearest].recurses = true;
        }
        let owned = arguments.iter().filter(|argument| argument.is_owned);
        self.born.extend(owned.filter_map(|argument| Some((argument.held.id()?, start))));
        self.calls.push(Call {
            start,
            end: None,
            function,
            arguments,
            fingerprint: arguments.iter().map(|it| self.heap.fingerprint(&it.held)).collect(),
            caller: self.open.last().copied(),
            outermost,
            site: self.line,
            first_change: None,
            prints: false,
            recurses: false,
            result: None,
        });
        self.open.push(self.calls.len() - 1);
    }

    /// Notes a change in each open call that it `outlives`, given the call's depth and its start.
    fn change(&mut self, index: usize, outlives: impl Fn(usize, usize) -> bool) {
        for (place, &call) in self.open.iter().enumerate().rev() {
            let call = &mut self.calls[call];
            if !outlives(place + 1, call.start) {
                break;
            }
            call.first_change.get_or_insert(index);
        }
    }
}
