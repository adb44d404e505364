fn sort(items: &mut Vec<u32>, start: usize) {
    if start == items.len() {
        return;
    }
    let mut least = start;
    for index in start..items.len() {
        if items[index] < items[least] {
            least = index;
        }
    }
    items.swap(start, least);
    println!("items={items:?} start={start} least={least}");
    sort(items, start + 1);
}

fn main() {
    let mut numbers = vec![5, 2, 7, 1];
    sort(&mut numbers, 0);
    println!("numbers={numbers:?}");
}
