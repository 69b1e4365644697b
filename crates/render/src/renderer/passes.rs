//! The order of a frame: under water, the water, what stands above it, shadows and markers;
//! the light of the hour; then, enlarged, pictures, fog, tints and labels.

use skerry_frame::{Background, DARK_COLOUR, Frame};
use wgpu::LoadOp::{Clear, Load};

use super::Renderer;
use crate::canvas::{Canvas, Rings, light_map};
use crate::globals::ArtWindow;
use crate::instances::Batches;
use crate::kept_ground::Upkeep;
use crate::kept_water::Remains;
use crate::patch::Patch;
use crate::pipelines::{Pipeline, Pipelines};
use crate::terrain::{Motion, Part};
use crate::weather::cloud_cells;
use crate::zoning::{self, Waters};

/// `depth_of` in `common.wgsl`, a little under the sea's surface: nothing lower shows above water.
const SEA_DEPTH: f32 = 31.8 / 1024.0;

impl Renderer {
    /// Unless ground is kept, the frame paints its own.
    pub(super) fn record_floor(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        window: ArtWindow,
        is_kept: bool,
        batches: &Batches,
    ) {
        let (sheet, pipelines) = (&self.canvas.under_water.target, &self.pipelines);
        if is_kept {
            self.rings().floor.recall(encoder, sheet.texture(), window.patch());
        }
        let floor = if is_kept { Load } else { Clear(self.bare_floor()) };
        let pass = &mut self.begin(encoder, sheet, floor, None, window.size);
        if !is_kept {
            self.paint_floor(pass, frame, Motion::Still);
        }
        self.paint_floor(pass, frame, Motion::Flowing);
        pass.set_pipeline(pipelines.sunken_props.get());
        self.terrain.draw(pass, &frame.regions, Part::SunkenProps);
        self.instances.draw(pass, &pipelines.sunken_movers, &batches.sunken);
        self.instances.draw(pass, &pipelines.ripples, &batches.ripples);
    }

    pub(super) fn record_water(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        window: ArtWindow,
        remains: Option<Remains>,
    ) {
        let (sheet, view) = (&self.canvas.picture.target, window.patch());
        if remains.is_some() {
            self.rings().water.recall(encoder, sheet.texture(), view);
        }
        let start = remains.map_or(Clear(void(frame)), |_| Load);
        let pass = &mut self.begin(encoder, sheet, start, None, window.size);
        let Pipelines { far, sea, pools, open_water, dry_floor, .. } = &self.pipelines;
        if let Some(images) = self.far.as_ref().filter(|_| frame.view.is_far()) {
            return cover(pass, far, &images.source);
        }
        let mixed = if frame.scenery.background == Background::Sea { sea } else { pools };
        let zones = zoning::waters(frame, window, remains);
        let uncovered = remains.into_iter().flat_map(|it| view.without(it.held));
        pass.set_bind_group(1, &self.canvas.under_water.source, &[]);
        cover_patches(pass, mixed, zones.of(Waters::Mixed).into_iter().chain(uncovered), view);
        cover_patches(pass, open_water, zones.of(Waters::Open), view);
        cover_patches(pass, dry_floor, zones.of(Waters::Dry), view);
    }

    pub(super) fn keep_water(&self, encoder: &mut wgpu::CommandEncoder, window: ArtWindow) {
        let (sheet, view) = (self.canvas.picture.target.texture(), window.patch());
        self.rings().water.store(encoder, sheet, view, view);
    }

    pub(super) fn record_above_water(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        frame: &Frame,
        window: ArtWindow,
        kept: Option<&Upkeep>,
        batches: &Batches,
    ) {
        let Canvas { picture, heights, .. } = &self.canvas;
        let mut pass = self.begin(encoder, &picture.target, Load, Some(heights), window.size);
        self.draw_solids(&mut pass, frame, window, kept, batches);
        self.draw_shadows_and_marks(pass, frame, window, batches);
        if is_lit(frame) {
            self.draw_sky(encoder, frame, window, batches);
        }
        let pass = self.enlarge(encoder, target, frame, window);
        self.draw_output(pass, frame, batches);
    }

    /// Paints on the canvas, before the frame needs it.
    pub(super) fn keep_ground(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        upkeep: &Upkeep,
    ) {
        let Canvas { under_water, picture, heights, size, .. } = &self.canvas;
        let Rings { floor, raised, .. } = self.rings();
        let layers = [
            (floor, &upkeep.floor, under_water, self.bare_floor(), None),
            (raised, &upkeep.raised, picture, wgpu::Color::TRANSPARENT, Some(heights)),
        ];
        for (ring, stale, sheet, blank, heights) in layers.into_iter().filter(|it| !it.1.is_empty())
        {
            let mut pass = self.begin(encoder, &sheet.target, Clear(blank), heights, *size);
            pass.set_bind_group(0, &self.keeping.group, &[]);
            for &patch in stale {
                confine(&mut pass, patch, upkeep.held);
                match heights {
                    None => self.paint_floor(&mut pass, frame, Motion::Still),
                    Some(_) => self.paint_raised_ground(&mut pass, frame, Motion::Still),
                }
            }
            drop(pass);
            for &patch in stale {
                ring.store(encoder, sheet.target.texture(), upkeep.held, patch);
            }
        }
    }

    fn rings(&self) -> &Rings {
        self.canvas.rings(&self.gpu, &self.pipelines.layouts)
    }

    /// Wherever no floor is drawn there is sand, with no foam.
    fn bare_floor(&self) -> wgpu::Color {
        let [r, g, b] = self.palette.sand.map(f64::from);
        wgpu::Color { r, g, b, a: 0.0 }
    }

    fn paint_floor(&self, pass: &mut wgpu::RenderPass, frame: &Frame, motion: Motion) {
        pass.set_pipeline(self.pipelines.floor.get());
        self.terrain.draw(pass, &frame.regions, Part::Floor(motion));
    }

    fn paint_raised_ground(&self, pass: &mut wgpu::RenderPass, frame: &Frame, motion: Motion) {
        pass.set_pipeline(self.pipelines.tops.get());
        self.terrain.draw(pass, &frame.regions, Part::Tops(motion));
        pass.set_pipeline(self.pipelines.sides.get());
        self.terrain.draw(pass, &frame.regions, Part::Sides(motion));
    }

    fn draw_solids(
        &self,
        pass: &mut wgpu::RenderPass,
        frame: &Frame,
        window: ArtWindow,
        kept: Option<&Upkeep>,
        batches: &Batches,
    ) {
        let (pipelines, view) = (&self.pipelines, window.patch());
        pass.set_pipeline(pipelines.props.get());
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.terrain.draw(pass, &frame.regions, Part::Masonry);
        self.instances.draw(pass, &pipelines.movers, &batches.bodies);
        // Ground is dearer to paint than they are, so it comes after all that hides it.
        if kept.is_none() {
            self.paint_raised_ground(pass, frame, Motion::Still);
        }
        if let Some(land) = kept.and_then(|kept| kept.land?.overlap(view)) {
            confine(pass, land, view);
            cover(pass, &pipelines.kept_ground, &self.rings().raised.source);
            confine(pass, view, view);
        }
        self.paint_raised_ground(pass, frame, Motion::Flowing);
    }

    fn draw_shadows_and_marks(
        &self,
        mut pass: wgpu::RenderPass,
        frame: &Frame,
        window: ArtWindow,
        batches: &Batches,
    ) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        self.instances.draw(pass, &pipelines.deep_movers, &batches.deep);
        pass.set_pipeline(pipelines.prop_shadows.get());
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.instances.draw(pass, &pipelines.mover_shadows, &batches.shadows);
        if frame.scenery.clouds && frame.sky.is_none_or(|sky| sky.cloud_shade > 0.0) {
            pass.set_pipeline(pipelines.clouds.get());
            pass.draw(0..4, 0..cloud_cells(window.size));
        }

        self.instances.draw(pass, &pipelines.silhouettes, &batches.silhouettes);
        self.instances.draw(pass, &pipelines.markers, &batches.markers);
        self.instances.draw(pass, &pipelines.flecks, &batches.flecks);
        self.instances.draw(pass, &pipelines.sparks, &batches.sparks);
    }

    fn draw_sky(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        window: ArtWindow,
        batches: &Batches,
    ) {
        let (Canvas { lights, under_water, relief, .. }, dark) =
            (&self.canvas, Clear(wgpu::Color::BLACK));
        let mut pass = self.begin(encoder, &lights.target, dark, None, light_map(window.size));
        self.instances.draw(&mut pass, &self.pipelines.lights, &batches.lights);
        drop(pass);

        let mut pass = self.begin(encoder, &under_water.target, dark, None, window.size);
        pass.set_bind_group(1, relief, &[]);
        pass.set_bind_group(2, &lights.source, &[]);
        let is_foggy = frame.sky.is_some_and(|sky| sky.mist[3] > 0.0);
        let [unlit, lit] = &self.pipelines.skies[usize::from(is_foggy)];
        let zones = zoning::lamplight(frame, window);
        cover_patches(&mut pass, unlit, zones.of(false), window.patch());
        cover_patches(&mut pass, lit, zones.of(true), window.patch());
    }

    /// Gives the pass on the output, with the picture on it.
    fn enlarge<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        frame: &Frame,
        window: ArtWindow,
    ) -> wgpu::RenderPass<'a> {
        let Pipelines { rows, whole_scale, any_scale, .. } = &self.pipelines;
        let finished = if is_lit(frame) { &self.canvas.under_water } else { &self.canvas.picture };
        let (blank, size) = (Clear(void(frame)), frame.view.size);
        let fill = |pass: &mut wgpu::RenderPass, pipeline: &Pipeline| {
            pass.set_pipeline(pipeline.get());
            pass.set_bind_group(1, &finished.source, &[]);
            pass.draw(0..3, 0..1);
        };
        if let Some(copier) = &self.copier {
            fill(&mut self.begin(encoder, &copier.rows, blank, None, copier.size()), rows);
            copier.copy(encoder, window, target.texture());
            return self.begin(encoder, target, Load, None, size);
        }
        let mut pass = self.begin(encoder, target, blank, None, size);
        fill(&mut pass, window.whole_scale().map_or(any_scale, |_| whole_scale));
        pass
    }

    fn draw_output(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_bind_group(1, &self.canvas.relief, &[]);
        self.prints.1.draw(pass, &pipelines.cutouts, &self.pages);
        let has_fog = frame.scenery.fog > 0.0 && frame.regions.iter().any(|mesh| mesh.has_fog);
        if has_fog || (frame.scenery.grid && !frame.regions.is_empty()) {
            pass.set_pipeline(pipelines.veil.get());
            pass.draw(0..4, 0..1);
        }
        self.instances.draw(pass, &pipelines.tints, &batches.tints);
        self.cutouts.draw(pass, &pipelines.cutouts, &self.pages);
        self.instances.draw(pass, &pipelines.lines, &batches.lines);
        self.inset.draw(pass, &pipelines.cutouts, &self.pages);
        self.instances.draw(pass, &pipelines.lines, &batches.inset_lines);

        pass.set_bind_group(1, &self.canvas.picture.source, &[]);
        self.instances.draw(pass, &pipelines.plates, &batches.plates);
        self.labels.draw(pass);
    }

    /// Starts a pass on the top left `size` pixels of a target.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
        heights: Option<&wgpu::TextureView>,
        [width, height]: [u32; 2],
    ) -> wgpu::RenderPass<'a> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            depth_stencil_attachment: heights.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations {
                    load: Clear(SEA_DEPTH),
                    store: wgpu::StoreOp::Store,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        pass.set_bind_group(0, &self.shared.group, &[]);
        pass
    }
}

/// Keeps drawing to a patch of a target that lies over `outer`.
fn confine(pass: &mut wgpu::RenderPass, patch: Patch, outer: Patch) {
    let ([x, y], [width, height]) = (patch.within(outer), patch.size());
    pass.set_scissor_rect(x, y, width, height);
}

/// Draws one quad over the whole target.
fn cover(pass: &mut wgpu::RenderPass, pipeline: &Pipeline, source: &wgpu::BindGroup) {
    pass.set_pipeline(pipeline.get());
    pass.set_bind_group(1, source, &[]);
    pass.draw(0..4, 0..1);
}

/// The same over only some patches of a view. A pipeline that has none is not compiled.
fn cover_patches(
    pass: &mut wgpu::RenderPass,
    pipeline: &Pipeline,
    patches: impl IntoIterator<Item = Patch>,
    view: Patch,
) {
    for patch in patches {
        pass.set_pipeline(pipeline.get());
        confine(pass, patch, view);
        pass.draw(0..4, 0..1);
    }
}

/// What shows where there is no terrain and no sea.
fn void(frame: &Frame) -> wgpu::Color {
    match frame.scenery.background {
        Background::Clear => wgpu::Color::TRANSPARENT,
        Background::Sea | Background::Dark => {
            let [r, g, b] = DARK_COLOUR.map(|channel| f64::from(channel) / 255.0);
            wgpu::Color { r, g, b, a: 1.0 }
        }
    }
}

/// Whether the picture needs the sky's own pass.
fn is_lit(frame: &Frame) -> bool {
    frame.sky.is_some_and(|sky| !sky.is_broad_day())
}
