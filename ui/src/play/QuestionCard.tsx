// A choice that the game waits for, while play goes on.

import { useClient } from "../api/hooks";
import { Button } from "../kit/Button";
import { Card, type CardWords } from "../kit/Card";

export function QuestionCard({ yes, no, ...words }: CardWords & { yes: string; no: string }) {
  const { request } = useClient();
  return (
    <Card {...words}>
      <Button variant="primary" onPress={() => request({ type: "answer", yes: true })}>
        {yes}
      </Button>
      <Button onPress={() => request({ type: "answer", yes: false })}>{no}</Button>
    </Card>
  );
}
