// The sea chart that everyone fills in: to look over, to pin, and to set a course by.

import { useEffect, useEffectEvent, useState } from "react";
import type { ChartPoint } from "../api/generated";
import { useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { usePad } from "../input/device";
import { listen } from "../input/listen";
import { IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Menu } from "../kit/Menu";
import { Inking } from "../voyage/Parchment";
import { useClosingKey } from "../voyage/useClosingKey";
import { Chosen } from "./Chosen";
import { Drawing } from "./Drawing";
import { toPoint, wayBetween } from "./geometry";
import { isDestination, isOnlyName, markAt, MARKS, place } from "./marks";
import { useGestures, ZOOM_STEP } from "./useGestures";
import { useSight } from "./useSight";

/** As many as can be looked through. The chart itself shows the rest. */
const MAX_LISTED = 30;
/** With the stick at full tilt. */
const PAN_PIXELS_A_SECOND = 600;

export function ChartDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const chart = useView("chart");
  const all = useView("chartMarks");
  const hasPad = usePad();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [em] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize) || 16);
  const [chosen, choose] = useState<{ at: ChartPoint; mark?: string } | null>(null);
  const lens = useSight(frame);
  const { sight, move, centreOn } = lens;
  const marks = place(all, sight, em);
  const gestures = useGestures(lens, (pixel) => {
    const picked = markAt(marks, pixel);
    choose({ at: picked?.at ?? toPoint(sight, pixel), mark: picked?.id });
  });
  useClosingKey("page.chart", onClose);
  useEffect(() => frame?.focus(), [frame]);

  const mark = all.find(({ id }) => id === chosen?.mark);
  const at = mark?.at ?? chosen?.at;
  const middle = { x: sight.width / 2, y: sight.height / 2 };
  const pan = useEffectEvent(({ x, y, zoom }: { x: number; y: number; zoom: number }) => {
    const from = { x: middle.x + x * PAN_PIXELS_A_SECOND, y: middle.y + y * PAN_PIXELS_A_SECOND };
    move(from, middle, ZOOM_STEP ** zoom);
    frame?.focus();
  });
  useEffect(() => (frame ? listen(frame, { padpan: ({ detail }) => pan(detail) }) : undefined), [frame]);
  const listed = all
    .filter((it) => isDestination(it) && !isOnlyName(it.kind))
    .map((it) => ({ ...it, tiles: wayBetween(chart?.here ?? it.at, it.at).tiles }))
    .sort((a, b) => a.tiles - b.tiles)
    .slice(0, MAX_LISTED);

  return (
    <Dialog
      title={t("sea-chart")}
      className="paged sea-chart"
      aside={(!chart || chart.drawing) && <Inking />}
      onClose={onClose}
    >
      <div className="chart-table">
        <div
          ref={setFrame}
          className="chart-frame"
          role="application"
          aria-label={t("chart-about")}
          tabIndex={0}
          data-pans
          {...gestures}
        >
          {chart && <Drawing {...{ chart, sight, marks }} chosen={at} />}
        </div>
        <div className="chart-tools">
          {listed.length > 0 && (
            <Menu
              trigger={<IconButton icon="signpost" label={t("chart-places")} placement="start" />}
              title={t("chart-places")}
              placement="start top"
              entries={listed.map(({ id, kind, name, at: there }) => ({
                id,
                icon: MARKS[kind].icon,
                label: name === "" ? t("mark-kind", { kind }) : name,
                onAction() {
                  centreOn(there);
                  choose({ at: there, mark: id });
                },
              }))}
            />
          )}
          <IconButton icon="ship" label={t("chart-find-me")} placement="start" onPress={() => centreOn(null)} />
          <IconButton
            icon="plus"
            label={t("zoom-in")}
            placement="start"
            onPress={() => move(middle, middle, ZOOM_STEP)}
          />
          <IconButton
            icon="minus"
            label={t("zoom-out")}
            placement="start"
            onPress={() => move(middle, middle, 1 / ZOOM_STEP)}
          />
        </div>
        {chart && at ? (
          <Chosen
            key={JSON.stringify(chosen)}
            {...{ at, mark }}
            here={chart.here}
            onDone={() => {
              choose(null);
              frame?.focus();
            }}
            onLeave={onClose}
          />
        ) : (
          <p className="note chart-advice">
            <span className="desktop-only">{t("chart-advice", { device: hasPad ? "pad" : "desktop" })}</span>
            <span className="touch-only">{t("chart-advice", { device: "touch" })}</span>
          </p>
        )}
      </div>
    </Dialog>
  );
}
