//! Small changes to a tree, and grafts from one tree to the like place in another.

use prost::encoding::decode_varint;
use rand_core::RngCore;
use rand_pcg::Pcg32;
use skerry_world::{TILE_LENGTH, WORLD_LIMIT};

use super::pack::varint;
use super::words::{NUMERALS, Words, split};
use super::{Form, Node};

/// Nodes that repeating one may add: enough to pass most limits on a list.
const MOST_COPIED: usize = 1100;

pub struct Mutator {
    words: Words,
    scramble: fn(&mut Vec<u8>),
}

struct Dice(Pcg32);

impl Mutator {
    /// `scramble` changes bytes with no regard to what they mean.
    pub fn new(seeds: &[Node], scramble: fn(&mut Vec<u8>)) -> Self {
        Self { words: Words::of(seeds), scramble }
    }

    pub fn mutate(&self, input: &mut Node, seed: u32) {
        let dice = &mut Dice::new(seed);
        let path = dice.path_in(input);
        let node = input.at(&path);
        match node.form() {
            _ if path.is_empty() => rearrange(node, dice),
            _ if dice.one_in(30) => node.tag = dice.below(40) as u32,
            Form::Varint | Form::Fixed32 | Form::Fixed64 => node.number = dice.near(node.number),
            Form::Leaf => self.change_bytes(&mut node.bytes, dice),
            // From here on its lengths and checksums can be wrong too.
            _ if dice.one_in(25) => {
                *node = Node::leaf(node.pack()).tagged(node.tag);
                (self.scramble)(&mut node.bytes);
            }
            _ => rearrange(node, dice),
        }
    }

    pub fn cross(&self, input: &mut Node, donor: &Node, seed: u32) {
        let dice = &mut Dice::new(seed);
        let mut path = dice.path_in(donor);
        let Some(index) = path.pop() else { return self.mutate(input, seed) };
        let (mut parent, mut homes) = (donor, vec![(&*input, Vec::new())]);
        for step in path {
            parent = &parent.children[step];
            homes = homes.iter().flat_map(|(node, path)| alike(node, path, parent)).collect();
        }
        if homes.is_empty() {
            return self.mutate(input, seed);
        }
        let (graft, home) = (parent.children[index].clone(), dice.among(&homes).1.clone());
        let siblings = &mut input.at(&home).children;
        let like: Vec<_> =
            (0..siblings.len()).filter(|&it| siblings[it].tag == graft.tag).collect();
        if like.is_empty() || dice.one_in(2) {
            siblings.insert(dice.below(siblings.len() + 1), graft);
        } else {
            siblings[*dice.among(&like)] = graft;
        }
    }

    fn change_bytes(&self, bytes: &mut Vec<u8>, dice: &mut Dice) {
        let is_id = bytes.len() == 32 && bytes.iter().all(|&byte| byte == bytes[0]);
        let is_text =
            |text: &&str| !text.contains(|it: char| it.is_control() && !it.is_whitespace());
        match str::from_utf8(bytes).ok().filter(is_text) {
            _ if dice.one_in(4) => (self.scramble)(bytes),
            _ if is_id => bytes.fill(dice.below(7) as u8),
            Some(text) => *bytes = self.reworded(text, dice).into(),
            None => change_a_varint(bytes, dice),
        }
    }

    fn reworded(&self, text: &str, dice: &mut Dice) -> String {
        if let Some(family) = self.words.family_of(text) {
            return dice.among(family).clone();
        }
        let mut words: Vec<String> = split(text).into_iter().map(String::from).collect();
        let at = dice.below(words.len());
        let number = words.get(at).and_then(|word| word.parse::<u64>().ok());
        let other = dice.among(&self.words.all).clone();
        match (number, dice.below(8)) {
            (Some(_), roll) if roll < 4 => words[at] = (*dice.among(&NUMERALS)).into(),
            (Some(number), roll) if roll < 7 => {
                words[at] = dice.near(number).cast_signed().to_string()
            }
            _ if words.is_empty() => words.push(other),
            (_, 0..=2) => words[at] = other,
            (_, 3..=5) => words.insert(at + dice.below(2), other),
            (_, 6) => _ = words.remove(at),
            _ => {
                let phrase = words[at..].iter().take(1 + dice.below(6)).cloned();
                words[at] = phrase.collect::<String>().chars().take(64).collect();
                words[at] = words[at].repeat(2 << dice.below(8));
            }
        }
        words.concat()
    }
}

/// Keeps the count of a packed list, and the length of anything that is only small bytes.
fn change_a_varint(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let at = dice.below(bytes.len());
    let start = bytes[..at].iter().rposition(|&byte| byte < 0x80).map_or(0, |end| end + 1);
    let mut rest = &bytes[start..];
    let Ok(number) = decode_varint(&mut rest) else { return bytes[at] = dice.below(256) as u8 };
    let end = bytes.len() - rest.len();
    bytes.splice(start..end, varint(dice.near(number)));
}

fn rearrange(node: &mut Node, dice: &mut Dice) {
    let (is_message, children) = (node.form() == Form::Protobuf, &mut node.children);
    let (one, other) = (dice.below(children.len()), dice.below(children.len()));
    match dice.below(8) {
        // A field that is zero or empty is not written, so no seed has it to change.
        0..3 if is_message => {
            let field = match dice.below(8) {
                0 => Node::of(Form::Protobuf, []),
                1 => Node { number: dice.near(0), ..Node::of(Form::Fixed64, []) },
                _ => Node::varint(dice.near(0)),
            };
            let last = children.iter().map(|it| it.tag).max().unwrap_or(0).min(40);
            children.push(field.tagged(1 + dice.below(last as usize + 4) as u32));
        }
        _ if children.is_empty() => {}
        0 | 3 | 4 => _ = children.remove(one),
        1 | 5 => children.swap(one, other),
        7 if dice.one_in(6) => {
            let copies = (2 << dice.below(9)).min(MOST_COPIED / children[one].count());
            children.splice(one..one, vec![children[one].clone(); copies]);
        }
        _ => children.insert(other, children[one].clone()),
    }
}

/// A node's children that have the tag and the form of a model, with their paths.
fn alike<'a>(node: &'a Node, path: &[usize], model: &Node) -> Vec<(&'a Node, Vec<usize>)> {
    let children = node.children.iter().enumerate();
    let like = children.filter(|(_, child)| (child.tag, child.form) == (model.tag, model.form));
    like.map(|(index, child)| (child, [path, &[index]].concat())).collect()
}

impl Dice {
    fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 1))
    }

    /// Zero, if the bound is.
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn among<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// A small step away, or beside an edge that the number's type or the world has.
    fn near(&mut self, number: u64) -> u64 {
        let step = self.below(9) as i64 - 4;
        let world = [2 * WORLD_LIMIT, 2 * WORLD_LIMIT * TILE_LENGTH].map(i64::cast_unsigned);
        match self.below(10) {
            0 | 1 => number.wrapping_add_signed(step),
            2 => number.wrapping_add_signed(step << self.below(16)),
            3 | 4 => self.below(9) as u64,
            5 => self.0.next_u64() >> (44 + self.below(20)),
            6 => self.0.next_u64() >> self.below(64),
            7 => (u64::MAX >> (64 - self.among(&[8, 16, 32, 64]))) - self.below(3) as u64,
            8 => (1_u64 << self.below(64)).wrapping_add_signed(step / 2),
            _ => self.among(&world).wrapping_add_signed(step << self.below(12)),
        }
    }

    /// Half the time every node is as likely as another, and otherwise every branch is.
    fn path_in(&mut self, mut node: &Node) -> Vec<usize> {
        let (mut path, by_size) = (Vec::new(), self.one_in(2));
        loop {
            let weigh = |child: &Node| if by_size { child.count() } else { 1 };
            let weights: Vec<usize> = node.children.iter().map(weigh).collect();
            let total: usize = weights.iter().sum();
            if total == 0 || self.one_in(if by_size { total + 1 } else { 6 }) {
                return path;
            }
            let mut left = self.below(total);
            let is_passed = |&weight: &usize| left.checked_sub(weight).map(|rest| left = rest);
            let index = weights.iter().map_while(is_passed).count();
            node = &node.children[index];
            path.push(index);
        }
    }
}
