// One job, as it is pinned to a harbour's board or kept in the journal.

import type { ReactNode } from "react";
import type { JobView } from "../api/generated";
import { WayPointer } from "../crew/WayPointer";
import { useText, type Translate } from "../i18n/localization";
import { Art } from "../kit/Art";
import { Icon } from "../kit/Icon";
import { Gold } from "./Gold";

export function jobTitle(t: Translate, { kind, name, load, progress }: JobView): string {
  if (progress) return t("job-hunt", { count: progress.most });
  return t("job", { kind, name, load: t("good", { good: load?.good ?? "" }) });
}

function artOf({ kind, load }: JobView): string {
  return { delivery: `item/${load?.good ?? "crate"}`, bounty: "item/bounty", fort: "site/fort" }[kind];
}

export function JobCard({ job, children }: { job: JobView; children: ReactNode }) {
  const t = useText();
  const { kind, danger, reward, way, progress } = job;
  return (
    <li className="notched ware job">
      <span className="ware-picture" data-ground={kind === "delivery" ? "sea" : "blood"}>
        <Art name={artOf(job)} />
      </span>
      <div className="ware-words">
        <p className="label">{t("job-kind", { kind })}</p>
        <h3>{jobTitle(t, job)}</h3>
        <p className="row note job-facts">
          <span className="danger" data-danger={danger}>
            {Array.from({ length: danger }, (_, skull) => (
              <Icon key={skull} name="skull" />
            ))}
            {t("job-danger", { danger })}
          </span>
          {progress && progress.now > 0 && <span>{t("job-hunted", progress)}</span>}
          {way && <WayPointer {...way} />}
        </p>
        <Gold amount={reward} isGain />
      </div>
      {children}
    </li>
  );
}
