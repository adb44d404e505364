/// The direction of each line of the curve, if it starts as one line in the direction `angle`.
pub fn curve(depth: u32, angle: i32) -> Vec<i32> {
    todo!()
}
