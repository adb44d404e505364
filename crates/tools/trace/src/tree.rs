//! The calls as a tree of text, folded if it is long.

use std::collections::BTreeSet;

use hanoi_text::{plural, printable, with_commas, wrap};

use crate::event::{Event, Exit, Kind, count_calls, deepest};
use crate::focus::Focus;

/// A tree that fits in both of these is shown whole.
const WHOLE_ROWS: usize = 120;
const WHOLE_DEPTH: usize = 24;
/// A folded one shows as many levels as fit in both of these.
const FOLDED_ROWS: usize = 50;
const FOLDED_DEPTH: usize = 5;
/// In a folded tree, a long list of children keeps this many at each end.
const ENDS: usize = 6;
const WIDEST_PRINT: usize = 200;

#[derive(Default)]
struct Node {
    text: String,
    is_call: bool,
    /// A print whose line has not ended.
    is_unfinished: bool,
    children: Vec<Node>,
}

/// One row for each call that takes part in a recursion, with its result, and one for each printed
/// line. Below them it says what is left out.
pub fn tree(events: &[Event]) -> String {
    let focus = Focus::of(events);
    let rows = focused(events, &focus);
    match left_out(events, &focus) {
        hidden if hidden.is_empty() => rows,
        hidden => format!("{rows}\n\n{}", wrap(&printable(&format!("Not shown: {hidden}.")))),
    }
}

/// Like [`tree`], with the helpers, and the arguments that never change.
pub fn whole_tree(events: &[Event]) -> String {
    focused(events, &Focus::default())
}

fn left_out(events: &[Event], focus: &Focus) -> String {
    let (mut helpers, mut constants) = (BTreeSet::new(), BTreeSet::new());
    for (index, event) in events.iter().enumerate() {
        let Some((function, arguments)) = event.call() else { continue };
        if focus.hides_call(index) {
            helpers.insert(function);
        }
        let hidden = arguments.iter().enumerate().filter(|it| focus.hides_argument(event, it.0));
        let hidden = hidden.map(|it| it.1);
        constants.extend(hidden.map(|it| (it.name.as_str(), it.is_whole().then_some(&it.value))));
    }
    let helpers = Vec::from_iter(helpers).join(", ");
    let constants = constants.into_iter().map(|(name, value)| match value {
        Some(value) => format!("{name} = {value}"),
        None => name.into(),
    });
    let constants = Vec::from_iter(constants).join(", ");
    let helpers = (!helpers.is_empty()).then(|| format!("the calls of {helpers}"));
    let constants =
        (!constants.is_empty()).then(|| format!("{constants} (the same in every call)"));
    Vec::from_iter(constants.into_iter().chain(helpers)).join("; ")
}

fn focused(events: &[Event], focus: &Focus) -> String {
    let top = grow(events, focus);
    let fits = deepest(events) <= WHOLE_DEPTH && top.all().len() <= WHOLE_ROWS;
    let folded = |levels| draw(&top, Some(levels));
    let rows = if fits {
        draw(&top, None)
    } else {
        let mut tries = (2..=FOLDED_DEPTH).rev().map(folded);
        tries.find(|rows| rows.len() <= FOLDED_ROWS).unwrap_or_else(|| folded(1))
    };
    rows.join("\n")
}

/// The closing line: `15 calls, at most 4 deep.`
pub fn summary(events: &[Event]) -> String {
    match count_calls(events) {
        0 => "No calls.".into(),
        calls => format!("{}, at most {} deep.", plural(calls, "call"), deepest(events)),
    }
}

fn grow(events: &[Event], focus: &Focus) -> Node {
    let mut top = Node::default();
    let mut open: Vec<Node> = Vec::new();
    let mut hidden = 0;
    for (index, event) in events.iter().enumerate() {
        match &event.kind {
            Kind::Call { .. } if focus.hides_call(index) => hidden += 1,
            Kind::Return { .. } if hidden > 0 => hidden -= 1,
            Kind::Call { resumed, .. } => {
                let label = printable(&focus.label(event));
                let text = if *resumed { format!("{label} resumes") } else { label };
                open.push(Node { text, is_call: !resumed, ..Node::default() });
            }
            Kind::Return { value, exit, .. } => close(&mut open, &mut top, &result(value, *exit)),
            Kind::Print { text } => open.last_mut().unwrap_or(&mut top).print(text),
            _ => {}
        }
    }
    while !open.is_empty() {
        close(&mut open, &mut top, "");
    }
    top
}

fn close(open: &mut Vec<Node>, top: &mut Node, result: &str) {
    if let Some(mut call) = open.pop() {
        call.text += &printable(result);
        open.last_mut().unwrap_or(top).children.push(call);
    }
}

fn result(value: &Option<String>, exit: Exit) -> String {
    match (exit, value.as_deref()) {
        (Exit::Returned, None) => String::new(),
        (Exit::Returned, Some(value)) => format!(" → {value}"),
        (Exit::Yielded, value) => format!(" → yields {}", value.unwrap_or("None")),
        (Exit::Raised, name) => format!(" → ended by {}", name.unwrap_or("an error")),
    }
}

impl Node {
    fn print(&mut self, text: &str) {
        let begun = self.children.pop_if(|last| last.is_unfinished);
        let mut row = begun.map_or_else(|| "> ".into(), |node| node.text);
        let room = WIDEST_PRINT.saturating_sub(row.chars().count());
        let mut characters = text.trim_end_matches(['\r', '\n']).chars();
        row += &printable(&characters.by_ref().take(room).collect::<String>());
        if characters.next().is_some() && !row.ends_with('…') {
            row.push('…');
        }
        let is_unfinished = !text.ends_with('\n');
        self.children.push(Node { text: row, is_unfinished, ..Node::default() });
    }

    fn all(&self) -> Vec<&Node> {
        descendants(&self.children)
    }
}

/// The nodes and all below them, a level at a time.
fn descendants(nodes: &[Node]) -> Vec<&Node> {
    let mut all: Vec<&Node> = nodes.iter().collect();
    let mut next = 0;
    while let Some(&node) = all.get(next) {
        all.extend(&node.children);
        next += 1;
    }
    all
}

/// With `levels`, the tree is folded to that depth.
fn draw(top: &Node, levels: Option<usize>) -> Vec<String> {
    branches(top, levels).into_iter().flatten().collect()
}

/// The rows for each child of `node`.
fn branches(node: &Node, levels: Option<usize>) -> Vec<Vec<String>> {
    let whole = |nodes: &[Node]| nodes.iter().map(|it| rows(it, levels)).collect::<Vec<_>>();
    let (children, count) = (&node.children[..], node.children.len());
    match levels {
        Some(0) if count > 1 || children.iter().any(|child| !child.children.is_empty()) => {
            vec![vec![fold(children)]]
        }
        Some(_) if count > 3 * ENDS => {
            let middle = vec![vec![fold(&children[ENDS..count - ENDS])]];
            [whole(&children[..ENDS]), middle, whole(&children[count - ENDS..])].concat()
        }
        _ => whole(children),
    }
}

fn rows(node: &Node, levels: Option<usize>) -> Vec<String> {
    let branches = branches(node, levels.map(|levels| levels.saturating_sub(1)));
    let mut rows = vec![node.text.trim_end().to_string()];
    for (place, branch) in branches.iter().enumerate() {
        let (first, others) =
            if place + 1 == branches.len() { ("└─", "  ") } else { ("├─", "│ ") };
        let joint = |row| if row == 0 { first } else { others };
        rows.extend(branch.iter().enumerate().map(|(row, text)| format!("{} {text}", joint(row))));
    }
    rows
}

/// The row that stands for `nodes` and all below them.
fn fold(nodes: &[Node]) -> String {
    let hidden = descendants(nodes);
    let count = |is_kind: fn(&Node) -> bool| hidden.iter().filter(|node| is_kind(node)).count();
    let (calls, prints) = (count(|node| node.is_call), count(|node| node.text.starts_with('>')));
    let more = |count: usize, noun: &str| {
        format!("{} more {noun}{}", with_commas(count), if count == 1 { "" } else { "s" })
    };
    let what = match (calls, prints) {
        (0, 0) => more(hidden.len(), "step"),
        (0, _) => more(prints, "printed line"),
        (_, 0) => more(calls, "call"),
        _ => format!("{} and {}", more(calls, "call"), plural(prints, "printed line")),
    };
    // Where each call makes just one more, the last is the one to see.
    let forks = |nodes: &[Node]| nodes.iter().filter(|node| node.is_call).count() > 1;
    let is_chain = !forks(nodes) && !hidden.iter().any(|node| forks(&node.children));
    match hidden.iter().rfind(|node| node.is_call) {
        Some(last) if is_chain && calls > 1 => format!("… {what}, down to {}", last.text),
        _ => format!("… {what}"),
    }
}
