//! The documented figures are those that the benchmarks give.

use std::collections::BTreeSet;

use crate::kit::{folder, run, skerry};

/// The names in the first column of its tables.
fn documented() -> Vec<String> {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/performance.md");
    let page = std::fs::read_to_string(page).unwrap();
    let cells = page.lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

#[test]
fn the_docs_state_each_figure_of_the_benchmarks_once_and_no_other() {
    let benchmarks = run(skerry(folder().path(), &["bench", "--list"])).done();
    let figures = benchmarks.iter().flat_map(|it| it["figures"].as_array().unwrap());
    let declared: BTreeSet<_> = figures.map(|name| name.as_str().unwrap().to_owned()).collect();
    assert!(declared.contains("region_generate"));

    let mut stated = BTreeSet::new();
    for name in documented() {
        assert!(declared.contains(&name), "no benchmark gives {name}");
        assert!(stated.insert(name.clone()), "{name} is in two rows");
    }
    let unstated: Vec<_> = declared.difference(&stated).collect();
    assert!(unstated.is_empty(), "docs/performance.md lacks {unstated:?}");
}

#[test]
fn benchmarks_that_build_are_refused_outside_a_checkout_before_any_is_run() {
    for wanted in ["browser", "--all"] {
        let elsewhere = folder();
        let mut command = skerry(elsewhere.path(), &["bench", wanted]);
        command.current_dir(elsewhere.path());
        let ending = run(command);
        assert_eq!(ending.printed.len(), 0);
        ending.failed(1, "the top folder of a checkout");
    }
}
