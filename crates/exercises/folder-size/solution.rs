/// A file with its size, or a folder with all that is in it.
#[derive(Debug)]
pub enum Entry {
    File(u64),
    Folder(Vec<Entry>),
}

/// The sizes of all the files in `entry`, added up.
pub fn total_size(entry: &Entry) -> u64 {
    match entry {
        Entry::File(size) => *size,
        Entry::Folder(children) => {
            let mut total = 0;
            for child in children {
                total += total_size(child);
            }
            total
        }
    }
}
