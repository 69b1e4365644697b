// A short list of things to try, each with a picture.

import { Icon } from "./Icon";
import type { IconName } from "./icons";

export function Tips({ tips }: { tips: [IconName, string][] }) {
  return (
    <ul className="stack tips">
      {tips.map(([icon, text]) => (
        <li key={text} className="row">
          <Icon name={icon} />
          {text}
        </li>
      ))}
    </ul>
  );
}
