//! The objects that `hanoi trace --json` prints.

use serde::Serialize;

use crate::event::{Event, Kind};
use crate::findings::FindingKind;
use crate::trace::Trace;

#[derive(Serialize)]
#[serde(untagged)]
enum Object<'a> {
    Event(Event),
    Finding { event: &'a str, kind: FindingKind, text: &'a str, depth: usize, line: Option<u32> },
}

impl Trace {
    /// The events, the output after a cut, and the findings. An error stays last.
    pub fn json_objects(&self) -> impl Iterator<Item = impl Serialize> {
        let is_error = |event: &&Event| matches!(event.kind, Kind::Error { .. });
        let events = self.events.iter().filter(move |event| !is_error(event)).filter_map(public);
        let rest = self.rest.split_inclusive('\n').map(|text| Event {
            kind: Kind::Print { text: text.into() },
            depth: 0,
            line: None,
        });
        let findings = self.findings.iter().map(|finding| Object::Finding {
            event: "finding",
            kind: finding.kind,
            text: &finding.text,
            depth: 0,
            line: finding.line,
        });
        let error = self.events.last().filter(is_error).cloned().map(Object::Event);
        events.chain(rest).map(Object::Event).chain(findings).chain(error)
    }
}

fn public(event: &Event) -> Option<Event> {
    let mut event = event.clone();
    match &mut event.kind {
        Kind::Line | Kind::Forget { .. } | Kind::Shared { .. } => return None,
        Kind::Unseen | Kind::NoMoreLines => return None,
        // Scripts know a call with no result by this, in every language.
        Kind::Return { value, usage, .. } if usage.is_nothing => *value = None,
        _ => {}
    }
    Some(event)
}
