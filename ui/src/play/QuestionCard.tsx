// A choice that the game waits for, while play goes on.

import { useClient } from "../api/hooks";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import type { IconName } from "../kit/icons";

interface QuestionCardProps {
  icon: IconName;
  title: string;
  note: string;
  yes: string;
  no: string;
}

export function QuestionCard({ icon, title, note, yes, no }: QuestionCardProps) {
  const { request } = useClient();
  return (
    <div className="iron bracketed stack card" role="group" aria-label={title}>
      <div className="row">
        <Icon name={icon} />
        <div className="grow">
          <p>{title}</p>
          <p className="note">{note}</p>
        </div>
      </div>
      <div className="button-pairs">
        <Button variant="primary" onPress={() => request({ type: "answer", yes: true })}>
          {yes}
        </Button>
        <Button onPress={() => request({ type: "answer", yes: false })}>{no}</Button>
      </div>
    </div>
  );
}
