/// A file with its size, or a folder with all that is in it.
#[derive(Debug)]
pub enum Entry {
    File(u64),
    Folder(Vec<Entry>),
}

/// The sizes of all the files in `entry`, added up.
pub fn total_size(entry: &Entry) -> u64 {
    let (mut total, mut waiting) = (0, vec![entry]);
    while let Some(next) = waiting.pop() {
        match next {
            Entry::File(size) => total += size,
            Entry::Folder(children) => waiting.extend(children),
        }
    }
    total
}
