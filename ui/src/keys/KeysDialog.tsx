// Every key in the app: what it does, what it clashes with, and the means to change it.

import { useState } from "react";
import type { KeyView } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { useText } from "../i18n/localization";
import { Keycap, useKeyLabel } from "../input/Keycap";
import { Button, IconButton } from "../kit/Button";
import { Confirm } from "../kit/Confirm";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { Choice } from "../kit/Toggle";
import { KeyRecorder } from "./KeyRecorder";
import { actionName, sectionOf, SECTIONS, type Section } from "./names";

export function KeysDialog({ first, onClose }: { first: Section; onClose: () => void }) {
  const t = useText();
  const { request } = useClient();
  const keys = useView("keys");
  const [section, setSection] = useState(first);
  const [isResetting, setResetting] = useState(false);
  const within = (wanted: Section) => keys.filter(({ action }) => sectionOf(action) === wanted);
  const clashing = (bindings: KeyView[]) => bindings.filter(({ conflicts }) => conflicts.length > 0).length;

  return (
    <Dialog title={t("keys")} onClose={onClose} wide>
      <Choice
        className="key-sections"
        label={t("key-sections")}
        worded
        value={section}
        onChange={setSection}
        options={SECTIONS.map((value) => {
          const caption = t("key-section", { section: value });
          const count = clashing(within(value));
          return count === 0
            ? { value, label: caption }
            : { value, caption, label: t("key-section-clashes", { name: caption, count }), icon: "warning" };
        })}
      />
      <ul key={section} className="key-rows" aria-label={t("key-section", { section })}>
        {within(section).map((binding) => (
          <KeyRow key={binding.action} {...binding} />
        ))}
      </ul>
      <div className="row">
        <p className={clashing(keys) > 0 ? "problem grow" : "note grow"} role="status">
          {t("key-clashes", { count: clashing(keys) })}
        </p>
        <Button icon="undo" onPress={() => setResetting(true)}>
          {t("keys-reset")}
        </Button>
      </div>
      {isResetting && (
        <Confirm
          title={t("keys-reset")}
          warning={t("keys-reset-warning")}
          icon="undo"
          yes={t("keys-reset-yes")}
          onConfirm={() => request({ type: "resetKeys", action: null })}
          onClose={() => setResetting(false)}
        />
      )}
    </Dialog>
  );
}

function KeyRow({ action, keys, held, changed, conflicts }: KeyView) {
  const t = useText();
  const label = useKeyLabel();
  const { request } = useClient();
  const { maxKeysPerAction } = useView("armoury");
  /** The place in `keys` that is being recorded: one past the end for a new key. */
  const [place, setPlace] = useState<number | null>(null);
  const name = actionName(t, action);
  const put = (at: number, ...others: string[]) =>
    request({ type: "setKeys", action, keys: [...keys.slice(0, at), ...others, ...keys.slice(at + 1)] });
  // A button keeps its place as it gains or loses a key, and so keeps the focus.
  const places = keys.length < maxKeysPerAction ? [...keys, undefined] : keys;

  return (
    <li className="row key-row">
      <div className="grow">
        {name}
        {conflicts.map((rival) => (
          <p key={rival.key + rival.action} className="row problem">
            <Icon name="warning" />
            {t("key-clash", { key: label(rival.key), name: actionName(t, rival.action) })}
          </p>
        ))}
      </div>
      <div className="key-buttons">
        {places.map((key, at) => (
          <Button
            key={at}
            variant="quiet"
            icon={key === undefined ? "plus" : undefined}
            aria-label={key === undefined ? t("key-add", { name }) : t("key-change", { name, key: label(key) })}
            data-clashes={conflicts.some((rival) => rival.key === key)}
            onPress={() => setPlace(at)}
          >
            {key !== undefined && (
              <span>
                <Keycap code={key} />
              </span>
            )}
          </Button>
        ))}
        <IconButton
          variant="quiet"
          icon="undo"
          className="key-reset"
          label={t("key-reset", { name })}
          isDisabled={!changed}
          onPress={() => request({ type: "resetKeys", action })}
        />
      </div>
      {place !== null && (
        <KeyRecorder
          name={name}
          takesChords={!held}
          onRecord={(key) => put(place, key)}
          onClear={place < keys.length ? () => put(place) : undefined}
          onClose={() => setPlace(null)}
        />
      )}
    </li>
  );
}
