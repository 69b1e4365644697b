//! Joins short pieces of wall into few, long lines.

use std::collections::BTreeMap;

use super::Point;

/// In half squares, so that a square's corners, edges and middle are all whole.
pub type Node = [i32; 2];

pub fn point([x, y]: Node) -> Point {
    Point { x: f64::from(x) / 2.0, y: f64::from(y) / 2.0 }
}

/// Each node, with the steps that lead from it to its neighbours.
#[derive(Default)]
pub struct Lines(BTreeMap<Node, Vec<Node>>);

impl Lines {
    /// Adds a piece that is one step long. A step is −1, 0 or 1 along each axis.
    pub fn add(&mut self, from: Node, step: Node) {
        for (node, step) in [(from, step), (past(from, step), step.map(|it| -it))] {
            let steps = self.0.entry(node).or_default();
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
    }

    /// Polylines that cover each piece once, with points only where they turn.
    pub fn merged(mut self) -> Vec<Vec<Point>> {
        let (mut lines, nodes) = (Vec::new(), Vec::from_iter(self.0.keys().copied()));
        // Loose ends go first. What then remains is rings, and a ring's least node is a corner.
        for &node in &nodes {
            if self.0[&node].len() % 2 == 1 {
                lines.push(self.follow(node));
            }
        }
        for &node in &nodes {
            while !self.0[&node].is_empty() {
                lines.push(self.follow(node));
            }
        }
        lines
    }

    /// Takes up the pieces along a way from `at`, going straight on wherever it can.
    fn follow(&mut self, mut at: Node) -> Vec<Point> {
        let (mut line, mut heading) = (Vec::new(), [0, 0]);
        while let Some(step) = self.take(at, heading) {
            if step != heading {
                line.push(point(at));
            }
            (at, heading) = (past(at, step), step);
            self.take(at, step.map(|it| -it));
        }
        line.push(point(at));
        line
    }

    fn take(&mut self, node: Node, preferred: Node) -> Option<Node> {
        let steps = self.0.get_mut(&node).filter(|steps| !steps.is_empty())?;
        Some(steps.remove(steps.iter().position(|&step| step == preferred).unwrap_or(0)))
    }
}

pub fn past(node: Node, step: Node) -> Node {
    [node[0] + step[0], node[1] + step[1]]
}
