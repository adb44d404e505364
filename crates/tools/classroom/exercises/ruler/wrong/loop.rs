pub fn ruler(height: u32, visit: &mut impl FnMut(u32)) {
    for place in 1..2u32.pow(height) {
        visit(place.trailing_zeros() + 1);
    }
}
