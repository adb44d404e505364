/// Gives `visit` the height of each mark, from left to right. The tallest is `height`.
pub fn ruler(height: u32, visit: &mut impl FnMut(u32)) {
    todo!()
}
