// A field that narrows a list, and the test of whether something matches it.

import type { Ref } from "react";
import { Input, TextField } from "react-aria-components";
import { useText } from "../i18n/localization";
import { isComposing } from "../input/targets";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface SearchProps {
  ref?: Ref<HTMLInputElement>;
  label: string;
  query: string;
  onChange: (query: string) => void;
  /** Enter takes the best match, and hands the keys back to the game. */
  onSubmit: () => void;
}

export function Search({ ref, label, query, onChange, onSubmit }: SearchProps) {
  const t = useText();
  return (
    <div className="search">
      <TextField className="field" aria-label={label} value={query} onChange={onChange}>
        <Input
          ref={ref}
          className="notched"
          placeholder={label}
          dir="auto"
          autoComplete="off"
          autoCorrect="off"
          enterKeyHint="go"
          spellCheck={false}
          onKeyDown={({ key, nativeEvent, currentTarget }) => {
            if (key !== "Enter" || isComposing(nativeEvent)) return;
            currentTarget.blur();
            onSubmit();
          }}
        />
      </TextField>
      <Icon name="search" />
      {query !== "" && (
        <Button
          variant="quiet"
          icon="close"
          aria-label={t("search-clear")}
          data-icon-only
          onPress={() => onChange("")}
        />
      )}
    </div>
  );
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a text has every word of the query, whatever the case and the accents. */
export function matcher(query: string): (text: string) => boolean {
  const words = plain(query).split(/\s+/);
  return (text) => {
    const searched = plain(text);
    return words.every((word) => searched.includes(word));
  };
}
