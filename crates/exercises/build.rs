fn main() {
    // `include_dir!` does not notice a new or changed exercise by itself.
    println!("cargo::rerun-if-changed=.");
}
