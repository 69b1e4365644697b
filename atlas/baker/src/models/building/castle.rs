pub fn recipes() -> Vec<crate::sprite::Recipe> {
    vec![]
}
