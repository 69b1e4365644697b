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

export function QuestionCard(props: QuestionCardProps) {
  const { request } = useClient();
  return <ChoiceCard {...props} onChoose={(yes) => request({ type: "answer", yes })} />;
}

export function ChoiceCard({
  icon,
  title,
  note,
  yes,
  no,
  onChoose,
}: QuestionCardProps & { onChoose: (yes: boolean) => void }) {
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
        <Button variant="primary" onPress={() => onChoose(true)}>
          {yes}
        </Button>
        <Button onPress={() => onChoose(false)}>{no}</Button>
      </div>
    </div>
  );
}
