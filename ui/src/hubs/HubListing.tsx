// How an open game shows on hubs, beside its invite.

import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Choice } from "../kit/Toggle";
import { HubsButton } from "./HubsButton";

const LISTINGS = ["listed", "unlisted", "private"] as const;

export function HubListing({ hosting }: { hosting: boolean }) {
  const t = useText();
  const { request } = useClient();
  const { all, listing, key } = useView("hubs");

  return (
    <div className="hub-listing">
      <HubsButton />
      {all.length > 0 && (
        <>
          {hosting && (
            <Choice
              label={t("listing")}
              worded
              options={LISTINGS.map((value) => ({ value, label: t("listing-name", { listing: value }) }))}
              value={listing}
              onChange={(listing) => request({ type: "setListing", listing })}
            />
          )}
          <p className="note" aria-live="polite">
            {t("listing-about", { listing })} {key && <strong className="verbatim hub-key">{key}</strong>}
          </p>
        </>
      )}
    </div>
  );
}
