// The place that was chosen on the chart, and what can be done about it.

import { useState } from "react";
import type { ChartMark, ChartPoint, Request } from "../api/generated";
import { useClient } from "../api/hooks";
import { WayPointer } from "../crew/WayPointer";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { TextField } from "../kit/TextField";
import { UserText } from "../kit/UserText";
import { useFieldProblem } from "../notices/useFieldProblem";
import { wayBetween } from "./geometry";

interface ChosenProps {
  at: ChartPoint;
  mark: ChartMark | undefined;
  here: ChartPoint;
  /** The player is done with the place, or with the whole chart. */
  onDone: () => void;
  onLeave: () => void;
}

export function Chosen({ at, mark, here, onDone, onLeave }: ChosenProps) {
  const t = useText();
  const { request } = useClient();
  const [isPinning, setPinning] = useState(false);
  const kind = t("mark-kind", { kind: mark?.kind ?? "none" });
  const asking = (wish: Request, then: () => void) => () => {
    request(wish);
    then();
  };

  return (
    <div
      className="iron bracketed stack chosen-place"
      role="group"
      aria-label={t("chart-chosen")}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.stopPropagation();
        onDone();
      }}
    >
      <div className="row">
        <div className="grow">
          {mark?.name && <p className="label">{kind}</p>}
          <h3 className="heading">
            <UserText>{mark?.name ? mark.name : kind}</UserText>
          </h3>
        </div>
        <WayPointer {...wayBetween(here, at)} />
        <Button variant="quiet" icon="close" aria-label={t("chart-unchoose")} data-icon-only onPress={onDone} />
      </div>
      {isPinning ? (
        <PinForm at={at} onPinned={onDone} />
      ) : (
        <div className="row chosen-deeds">
          <Button variant="primary" className="grow" autoFocus onPress={asking({ type: "sailTo", at }, onLeave)}>
            {t("chart-sail")}
          </Button>
          {mark && (
            <Button icon="compass" className="captioned" onPress={asking({ type: "follow", id: mark.id }, onLeave)}>
              {t("follow")}
            </Button>
          )}
          {mark?.kind !== "pin" && (
            <Button icon="pin" className="captioned" onPress={() => setPinning(true)}>
              {t("pin")}
            </Button>
          )}
          {mark?.kind === "pin" && mark.yours && (
            <Button icon="bin" className="captioned" onPress={asking({ type: "unpin", pin: mark.id }, onDone)}>
              {t("unpin")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function PinForm({ at, onPinned }: { at: ChartPoint; onPinned: () => void }) {
  const t = useText();
  const { request } = useClient();
  const [name, setName] = useState("");
  const field = useFieldProblem("name", setName);
  return (
    <Form
      onSubmit={() => {
        request({ type: "pin", at, name });
        onPinned();
      }}
    >
      <div className="row pin-form">
        <TextField label={t("pin-name")} placeholder={t("pin-name-placeholder")} value={name} autoFocus {...field} />
        <Button type="submit" variant="primary">
          {t("pin")}
        </Button>
      </div>
    </Form>
  );
}
