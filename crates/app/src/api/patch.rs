//! Changes to the long lists of the view model, so that one new line does not send them all.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;

use super::{ChartMark, ChartSheet, ChatLine, PieceView, Thumbnail, ViewModel, ViewUpdate};

macro_rules! lists {
    ($($field:ident, $variant:ident: $item:ty, $order:ident;)*) => {
        /// In the list `part`, the items whose ids are `gone` go. Then each of `put` replaces the
        /// item with its id, or else joins the end.
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(tag = "part", rename_all = "camelCase")]
        pub enum Patch { $($variant { gone: Vec<String>, put: Vec<$item> },)* }

        impl Patch {
            pub(super) fn apply(self, view: &mut ViewModel) {
                match self {
                    $(Self::$variant { gone, put } => {
                        mend(&mut view.$field, &gone, put, |item| &item.id);
                    })*
                }
            }

            /// The same change as `update` makes to `view`, where a patch can make it.
            pub(crate) fn between(view: &ViewModel, update: &ViewUpdate) -> Option<Self> {
                match update {
                    $(ViewUpdate::$variant(new) => difference(&view.$field, new, |item| &item.id, Order::$order)
                        .map(|(gone, put)| Self::$variant { gone, put }),)*
                    _ => None,
                }
            }
        }
    };
}

lists! {
    chat, Chat: ChatLine, Matters;
    pieces, Pieces: PieceView, Any;
    thumbnails, Thumbnails: Thumbnail, Any;
    tokens, Tokens: Thumbnail, Any;
    treasure_pictures, TreasurePictures: Thumbnail, Any;
    chart_sheets, ChartSheets: ChartSheet, Any;
    chart_marks, ChartMarks: ChartMark, Any;
}

#[derive(PartialEq)]
enum Order {
    Matters,
    Any,
}

fn mend<T>(list: &mut Vec<T>, gone: &[String], put: Vec<T>, id: fn(&T) -> &String) {
    list.retain(|item| !gone.contains(id(item)));
    for item in put {
        match list.iter_mut().find(|old| id(old) == id(&item)) {
            Some(old) => *old = item,
            None => list.push(item),
        }
    }
}

/// None if an order that matters has changed, or if all of the list has.
fn difference<T: Clone + PartialEq>(
    old: &[T],
    new: &[T],
    id: fn(&T) -> &String,
    order: Order,
) -> Option<(Vec<String>, Vec<T>)> {
    let before: HashMap<_, _> = old.iter().map(|item| (id(item), item)).collect();
    let after: HashSet<_> = new.iter().map(id).collect();
    let (kept, gone): (Vec<_>, Vec<_>) = old.iter().map(id).partition(|id| after.contains(id));
    let put: Vec<_> = new.iter().filter(|item| before.get(id(item)) != Some(item)).collect();
    let is_in_order = order == Order::Any || new.iter().map(id).take(kept.len()).eq(kept);
    (is_in_order && put.len() < new.len())
        .then(|| (gone.into_iter().cloned().collect(), put.into_iter().cloned().collect()))
}
