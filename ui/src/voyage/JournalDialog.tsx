// What the player has in hand: treasure maps, jobs, and the ship with her cargo.

import { useState } from "react";
import type { JobView, VoyageView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { WayPointer } from "../crew/WayPointer";
import { useText } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { Tabs } from "../kit/Tabs";
import { Choice } from "../kit/Toggle";
import { Empty } from "./Empty";
import { Purse } from "./Gold";
import { HullBar } from "./HullBar";
import { JobCard, jobTitle } from "./JobCard";
import { Parchment } from "./Parchment";
import { useClosingKey } from "./useClosingKey";

export function JournalDialog({ voyage, onClose }: { voyage: VoyageView; onClose: () => void }) {
  const t = useText();
  const { jobs, maps } = useView("journal");
  const goal = useView("goal");
  useClosingKey("page.journal", onClose);
  const isOnJob = jobs.some(({ id }) => id === goal?.id) || (maps.length === 0 && jobs.length > 0);

  return (
    <Dialog title={t("journal")} className="paged" aside={<Purse gold={voyage.gold} />} onClose={onClose}>
      <Tabs
        label={t("journal")}
        first={isOnJob ? "jobs" : "maps"}
        pages={[
          { id: "maps", icon: "scroll", label: t("journal-maps"), content: <Maps onFollowed={onClose} /> },
          { id: "jobs", icon: "quill", label: t("jobs"), content: <Jobs onFollowed={onClose} /> },
          { id: "ship", icon: "ship", label: t("journal-ship"), content: <Ship {...voyage} /> },
        ]}
      />
    </Dialog>
  );
}

function Maps({ onFollowed }: { onFollowed: () => void }) {
  const t = useText();
  const { request } = useClient();
  const { maps } = useView("journal");
  const goal = useView("goal");
  const followed = goal?.id;
  const [chosen, choose] = useState(followed);
  const map = maps.find(({ id }) => id === chosen) ?? maps[0];
  if (!map) return <Empty art="item/bottle" title={t("maps-none")} advice={t("maps-none-advice")} />;

  return (
    <div className="map-desk">
      <Parchment key={map.id} map={map} />
      <div className="stack">
        {maps.length > 1 && (
          <Choice
            label={t("journal-maps")}
            worded
            options={maps.map(({ id, name }, place) => ({
              value: id,
              label: t("map-numbered", { number: place + 1, name }),
              caption: t("number", { value: place + 1 }),
            }))}
            value={map.id}
            onChange={choose}
          />
        )}
        <div className="row">
          <h3 className="heading grow">{map.name}</h3>
          {map.way && <WayPointer {...map.way} />}
        </div>
        <p className="note">{t("map-advice", { where: map.id === followed && !goal?.way ? "there" : "away" })}</p>
        <div className="row map-deeds">
          <Button
            variant="primary"
            className="grow"
            onPress={() => {
              if (map.id !== followed) request({ type: "follow", id: map.id });
              onFollowed();
            }}
          >
            {t("map-follow")}
          </Button>
          <Discard
            label={t("map-drop")}
            warning={t("map-drop-warning", { name: map.name })}
            onDiscard={() => request({ type: "dropMap", map: map.id })}
          />
        </div>
      </div>
    </div>
  );
}

function Jobs({ onFollowed }: { onFollowed: () => void }) {
  const t = useText();
  const { jobs } = useView("journal");
  if (jobs.length === 0) return <Empty art="item/bounty" title={t("jobs-none")} advice={t("jobs-none-advice")} />;
  return (
    <ul className="wares job-list">
      {jobs.map((job) => (
        <JobInHand key={job.id} job={job} onFollowed={onFollowed} />
      ))}
    </ul>
  );
}

function JobInHand({ job, onFollowed }: { job: JobView; onFollowed: () => void }) {
  const t = useText();
  const { request } = useClient();
  const isFollowed = useView("goal")?.id === job.id;
  return (
    <JobCard job={job}>
      <div className="row deal">
        <Button
          icon={isFollowed ? "check" : "compass"}
          className="grow"
          onPress={() => {
            request({ type: "follow", id: job.id });
            onFollowed();
          }}
        >
          {isFollowed ? t("following") : t("follow")}
        </Button>
        <Discard
          label={t("job-drop")}
          warning={t("job-drop-warning", { job: jobTitle(t, job) })}
          onDiscard={() => request({ type: "dropJob", job: job.id })}
        />
      </div>
    </JobCard>
  );
}

function Discard({ label, warning, onDiscard }: { label: string; warning: string; onDiscard: () => void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="bin" label={label} onPress={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          {...{ warning }}
          title={label}
          icon="bin"
          yes={label}
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Ship({ hull, health, hold, cargo }: VoyageView) {
  const t = useText();
  return (
    <div className="ship-papers">
      <div className="notched ware">
        <span className="ware-picture" data-ground="sea" data-of="ship">
          <Art name={`ship/${hull}`} />
        </span>
        <div className="ware-words">
          <h3 className="heading">{t("ware", { ware: hull })}</h3>
          <p className="note">{t("ware-about", { ware: hull })}</p>
          <HullBar {...health} />
        </div>
      </div>
      <div className="stack">
        <h3 className="label">{t("hold-holds", hold)}</h3>
        {cargo.length === 0 ? (
          <Empty art="item/crate" title={t("hold-empty")} advice={t("hold-empty-advice")} />
        ) : (
          <ul>
            {cargo.map(({ good, count }) => (
              <li key={good} className="row lot">
                <Art name={`item/${good}`} />
                {t("lot", { good, count })}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
