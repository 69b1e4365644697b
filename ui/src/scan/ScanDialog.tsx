// A viewfinder that joins the game whose QR code it is shown.

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useText } from "../i18n/localization";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { Refusal } from "../system/Refusal";
import { scan, type CameraFault } from "./reader";

/** The app's own link, or the one that opens a game in a browser. The game checks the rest. */
const INVITE = /^(skerry:\/\/|https?:\/\/[^\s#]+#join=)\S+$/i;

interface ScanDialogProps {
  onInvite: (invite: string) => void;
  onClose: () => void;
}

export function ScanDialog({ onInvite, onClose }: ScanDialogProps) {
  const t = useText();
  const [fault, setFault] = useState<CameraFault | null>(null);

  return (
    <Dialog title={t("scan-title")} onClose={onClose}>
      {fault === null ? (
        <Viewfinder onInvite={onInvite} onFault={setFault} />
      ) : (
        <>
          {fault === "refused" ? <Refusal permission="camera" /> : <p role="alert">{t("camera-fault", { fault })}</p>}
          <Button variant="primary" icon="camera" onPress={() => setFault(null)}>
            {t("scan-again")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

interface ViewfinderProps {
  onInvite: (invite: string) => void;
  onFault: (fault: CameraFault) => void;
}

function Viewfinder({ onInvite, onFault }: ViewfinderProps) {
  const t = useText();
  const video = useRef<HTMLVideoElement>(null);
  const [isForeign, setForeign] = useState(false);
  const accept = useEffectEvent(onInvite);
  const fail = useEffectEvent(onFault);

  useEffect(() => {
    if (!video.current) return undefined;
    const scanning = new AbortController();
    void scan(video.current, scanning.signal, {
      onCode(text) {
        if (INVITE.test(text.trim())) {
          scanning.abort();
          accept(text.trim());
        } else setForeign(true);
      },
      onFault: (fault) => fail(fault),
    });
    return () => scanning.abort();
  }, []);

  return (
    <div className="viewfinder">
      <div className="notched bracketed">
        <video ref={video} aria-hidden autoPlay muted playsInline disablePictureInPicture />
      </div>
      <p className={isForeign ? "problem" : "note"} role="status">
        {isForeign ? t("scan-foreign") : t("scan-hint")}
      </p>
    </div>
  );
}
