// Shows the start of a list that may run to thousands, with a button for more.

import { useState } from "react";
import { useText } from "../i18n/localization";
import { Button } from "./Button";

export function useFew<Item>(items: readonly Item[], atATime: number) {
  const t = useText();
  const [count, setCount] = useState(atATime);
  return {
    few: items.slice(0, count),
    more: items.length > count && (
      <Button onPress={() => setCount(count + atATime)}>{t("show-more", { count: items.length - count })}</Button>
    ),
  };
}
