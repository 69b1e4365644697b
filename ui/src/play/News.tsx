// The column at the top of the HUD: the state of the game, what waits for an answer, and what just happened.

import type { ReactNode } from "react";
import type { Connection, GameView, Question } from "../api/generated";
import { useClient, useView } from "../api/hooks";
import { StrandedCard, WaitingCard } from "../browsers/Cards";
import { PlaceBanner } from "../crew/PlaceBanner";
import { KnockCard } from "../entry/KnockCard";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Icon } from "../kit/Icon";
import { useLapsed } from "../kit/useLapsed";
import { Toasts } from "../notices/Toasts";
import { QuestionCard } from "./QuestionCard";

/** Sailing apart lasts all evening if the others have gone for good, so it is said only for a while. */
const APART_SHOWN_MS = 20_000;

interface NewsProps {
  game: GameView;
  isSavingPicture: boolean;
  /** What this kind of game adds. */
  children: ReactNode;
}

export function News({ game, isSavingPicture, children }: NewsProps) {
  const t = useText();
  const question = useView("question");
  const { stranded, waiting } = useView("browsers");
  const [caller, ...behind] = game.knocks;

  return (
    // The top layer stays within reach of a dialog: a friend who scans the invite knocks while it is open.
    <div className="news" data-react-aria-top-layer>
      <div className="news-group news-state" aria-live="polite">
        {game.connection !== "steady" && !stranded && (
          <ConnectionStrip key={game.connection} connection={game.connection} />
        )}
        {isSavingPicture && (
          <p className="iron row strip">
            <Icon name="camera" />
            {t("picture-saving")}
          </p>
        )}
        {game.paused && <PausedBanner mayUnpause={game.mayPause} />}
      </div>
      <div className="news-group" aria-live="polite">
        {stranded && <StrandedCard stranded={stranded} />}
        {question?.type === "reopen" && (
          <QuestionCard
            icon="crew"
            title={t("reopen")}
            note={t("reopen-note")}
            yes={t("open-to-network")}
            no={t("not-now")}
          />
        )}
        {waiting.length > 0 && <WaitingCard names={waiting} />}
        {question?.type === "followLink" && (
          <QuestionCard
            icon="letter"
            title={t("link-opened")}
            note={t("link-opened-note")}
            yes={t("link-follow")}
            no={t("link-stay")}
          />
        )}
        {caller ? (
          <KnockCard key={caller.id} caller={caller} behind={behind.length} />
        ) : (
          question?.type === "takeNewer" && <NewerCopyCard {...question} />
        )}
      </div>
      <Toasts />
      {children}
      <div className="news-group news-state" aria-live="polite">
        {game.mode !== "battle" && <PlaceBanner />}
      </div>
    </div>
  );
}

function ConnectionStrip({ connection }: { connection: Exclude<Connection, "steady"> }) {
  const t = useText();
  const isOldNews = useLapsed(APART_SHOWN_MS);
  const isAtTable = useView("table") !== null;
  const isAlone = connection === "alone";
  if (isAlone && isOldNews) return null;
  return (
    <div className="iron row strip">
      <Icon name={isAlone && !isAtTable ? "ship" : "hourglass"} />
      <div>
        <p>{isAlone && isAtTable ? t("connection-alone-table") : t("connection-state", { connection })}</p>
        {isAlone && <p className="note">{t("connection-alone-note")}</p>}
      </div>
    </div>
  );
}

function PausedBanner({ mayUnpause }: { mayUnpause: boolean }) {
  const t = useText();
  const { request } = useClient();
  return (
    <div className="iron bracketed row card paused">
      <Icon name="pause" />
      <div className="grow">
        <p className="heading">{t("paused")}</p>
        {!mayUnpause && <p className="note">{t("paused-note")}</p>}
      </div>
      {mayUnpause && (
        <Button
          onPress={() => {
            request({ type: "setPaused", paused: false });
          }}
        >
          {t("unpause")}
        </Button>
      )}
    </div>
  );
}

function NewerCopyCard({ from, newerBySeconds }: Extract<Question, { type: "takeNewer" }>) {
  const t = useText();
  const minutes = Math.max(1, Math.round(newerBySeconds / 60));
  return (
    <QuestionCard
      icon="chart"
      title={t("newer-copy", { name: from })}
      note={t("newer-copy-note", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}
      yes={t("newer-copy-take")}
      no={t("newer-copy-keep")}
    />
  );
}
