//! Works out how many device pixels one of the page's pixels covers.
//!
//! Nobody can simply be asked: a desktop's text scale zooms the page in WebKitGTK, but shows in
//! neither the window's scale factor nor `devicePixelRatio`. So the page reports its size, and that
//! is compared with the size of the surface under it.

use crate::limits::PIXEL_RATIOS;

/// Displays are scaled in steps of 5%, or to a whole number of dots an inch.
const USUAL_STEPS: [f32; 2] = [20.0, 96.0];

#[derive(Debug)]
pub struct PageScale {
    /// In CSS pixels, rounded to whole ones.
    page: [u32; 2],
    ratio: f32,
}

impl Default for PageScale {
    fn default() -> Self {
        Self { page: [0, 0], ratio: 1.0 }
    }
}

impl PageScale {
    pub fn set_page_size(&mut self, page: [u32; 2]) {
        self.page = page;
    }

    /// While a window is being resized the two sizes are out of step, and the last ratio stands.
    pub fn ratio_over(&mut self, surface: [u32; 2]) -> f32 {
        let (page, surface) = (self.page.map(|side| side as f32), surface.map(|side| side as f32));
        let measured = (surface[0] + surface[1]) / (page[0] + page[1]);
        let [coarse, fine] = USUAL_STEPS.map(|steps| (measured * steps).round() / steps);
        let fits = |ratio: &f32| {
            PIXEL_RATIOS.contains(ratio)
                && (0..2).all(|axis| (surface[axis] / ratio - page[axis]).abs() < 1.0)
        };
        self.ratio =
            [coarse, self.ratio, fine, measured].into_iter().find(fits).unwrap_or(self.ratio);
        self.ratio
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(scale: &mut PageScale, page: [u32; 2], surface: [u32; 2]) -> f32 {
        scale.set_page_size(page);
        scale.ratio_over(surface)
    }

    #[test]
    fn a_usual_scale_is_found_exactly_at_every_size() {
        for ratio in [0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 2.5, 3.0] {
            for width in 1100..1400 {
                let surface = [width, 2000 - width / 2];
                let page = surface.map(|side| (side as f32 / ratio) as u32);
                assert_eq!(seen(&mut PageScale::default(), page, surface), ratio, "{surface:?}");
            }
        }
    }

    #[test]
    fn an_odd_scale_is_found_to_within_a_pixel() {
        let ratio = seen(&mut PageScale::default(), [1627, 915], [1920, 1080]);
        assert!((1920.0 / ratio - 1627.0).abs() < 1.0, "{ratio}");
    }

    #[test]
    fn a_page_that_lags_behind_a_resize_changes_nothing() {
        let mut scale = PageScale::default();
        assert_eq!(seen(&mut scale, [1024, 576], [1280, 720]), 1.25);
        assert_eq!(scale.ratio_over([1400, 720]), 1.25);
        assert_eq!(scale.ratio_over([1330, 770]), 1.25);
    }

    #[test]
    fn moving_to_a_denser_display_needs_no_word_from_the_page() {
        let mut scale = PageScale::default();
        assert_eq!(seen(&mut scale, [1280, 720], [1280, 720]), 1.0);
        assert_eq!(scale.ratio_over([2560, 1440]), 2.0);
    }

    #[test]
    fn a_page_of_no_size_or_an_absurd_one_is_ignored() {
        for page in [[0, 0], [1, 1], [u32::MAX, u32::MAX]] {
            assert_eq!(seen(&mut PageScale::default(), page, [720, 720]), 1.0);
        }
    }
}
