// Which part of the chart is on show. The game is told, so that it can draw that part.

import { useEffect, useEffectEvent, useState } from "react";
import type { ChartPoint } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { centreFor, toPoint, type Pixel, type Sight } from "./geometry";

/** The chart opens at the whole zoom that fits about this many units across the window's width. */
const FIRST_SPAN = 280;
const FIRST_ZOOMS = [2, 6] as const;
/** The least time between two reports while the chart moves. */
const REPORT_MS = 150;

export interface Lens {
  sight: Sight;
  /** Null keeps the player in the middle. */
  centreOn: (place: ChartPoint | null) => void;
  /** Slides what lies under one pixel to another, and magnifies about it. */
  move: (from: Pixel, to: Pixel, magnify?: number) => void;
}

function clamp(value: number, [least, most]: readonly [number, number]): number {
  return Math.max(least, Math.min(most, value));
}

export function useSight(frame: HTMLElement | null): Lens {
  const { request } = useClient();
  const chart = useView("chart");
  const [size, setSize] = useState({ width: innerWidth, height: innerHeight });
  const [{ centre, zoom }, setAim] = useState({
    centre: null as ChartPoint | null,
    zoom: clamp(Math.round(innerWidth / FIRST_SPAN), FIRST_ZOOMS),
  });
  const [isDue, setDue] = useState(true);
  const here = chart?.here ?? { x: 0, y: 0 };

  useEffect(() => {
    if (!frame) return undefined;
    const observer = new ResizeObserver(() => {
      setSize({ width: frame.clientWidth, height: frame.clientHeight });
      setDue(true);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [frame]);

  const report = useEffectEvent(() => request({ type: "viewChart", window: { centre, zoom, ...size } }));
  useEffect(() => {
    report();
    return () => request({ type: "viewChart", window: null });
  }, [request]);
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => {
      report();
      setDue(false);
    }, REPORT_MS);
    return () => clearTimeout(timer);
  }, [isDue]);

  return {
    sight: { centre: centre ?? here, zoom, ...size },
    centreOn(place) {
      setAim((aim) => ({ ...aim, centre: place }));
      setDue(true);
    },
    move(from, to, magnify = 1) {
      if (!chart) return;
      setAim((aim) => {
        const before = { centre: aim.centre ?? here, zoom: aim.zoom, ...size };
        const after = { ...before, zoom: clamp(aim.zoom * magnify, chart.zoomRange) };
        return { centre: centreFor(after, toPoint(before, from), to), zoom: after.zoom };
      });
      setDue(true);
    },
  };
}
