/// Gives `visit` the height of each mark, from left to right. The tallest is `height`.
pub fn ruler(height: u32, visit: &mut impl FnMut(u32)) {
    if height == 0 {
        return;
    }
    ruler(height - 1, visit);
    visit(height);
    ruler(height - 1, visit);
}
