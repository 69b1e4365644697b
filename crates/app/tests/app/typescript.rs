//! The page's types are made from the Rust ones.

use std::collections::BTreeMap;
use std::path::Path;

use skerry_app::{InputEvent, Request, ViewModel, ViewUpdate};
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from crates/app/src/api. To refresh it: SKERRY_BLESS=1 cargo test -p skerry-app typescript\n";

/// Every type that the visited ones use, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && !self.0.contains_key(&T::name(&config)) {
            self.0.insert(
                T::name(&config),
                format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config)),
            );
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_typescript_is_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<InputEvent>();
    declarations.visit::<ViewModel>();
    declarations.visit::<ViewUpdate>();
    let all: String =
        [HEADER.to_string()].into_iter().chain(declarations.0.into_values()).collect();
    let current: String = all.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/api/generated.ts");
    if std::env::var_os("SKERRY_BLESS").is_some() {
        std::fs::write(&path, &current).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap();
    assert!(
        committed.lines().eq(current.lines()),
        "ui/src/api/generated.ts is stale: see its first line"
    );
}
