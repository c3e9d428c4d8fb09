//! The maintainers' tools: `cargo tool medals FILE`, `cargo tool ladder` or `cargo tool hints`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    snakefield::tools::main()
}
