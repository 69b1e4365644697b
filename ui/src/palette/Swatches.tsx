// A grid of named pictures to choose from.

import type { ReactNode } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";

export interface Swatch {
  id: string;
  name: string;
}

interface SwatchesProps {
  label: string;
  swatches: readonly Swatch[];
  chosen: readonly string[];
  picture: (id: string) => ReactNode;
  /** Also for one that is chosen already. */
  onPress: (swatch: Swatch) => void;
}

export function Swatches({ label, swatches, chosen, picture, onPress }: SwatchesProps) {
  return (
    <ListBox
      className="swatches"
      aria-label={label}
      layout="grid"
      selectionMode="multiple"
      escapeKeyBehavior="none"
      items={swatches}
      selectedKeys={chosen}
      onSelectionChange={(keys) => {
        const pressed = swatches.find(({ id }) => keys !== "all" && keys.has(id) !== chosen.includes(id));
        if (pressed) onPress(pressed);
      }}
    >
      {({ id, name }) => (
        <ListBoxItem className="swatch focusable" textValue={name}>
          {picture(id)}
          <bdi>{name}</bdi>
        </ListBoxItem>
      )}
    </ListBox>
  );
}
