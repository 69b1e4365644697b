//! Compiles `proto/` to Rust, with no need for `protoc`.

const FILES: [&str; 9] = [
    "frozen.proto",
    "link.proto",
    "game.proto",
    "board.proto",
    "table.proto",
    "voyage.proto",
    "battle.proto",
    "chat.proto",
    "blob.proto",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    prost_build::Config::new().compile_fds(protox::compile(FILES, ["proto"])?)?;
    Ok(())
}
