// Opens the camera, and reads QR codes from its picture.

/** The longer side of the picture that jsQR gets, in pixels: enough for an invite at arm's length. */
const MAX_SIDE = 960;
/** Between two looks, which leaves a slow phone time for the rest of the page. */
const PAUSE_MS = 120;

export type CameraFault = "refused" | "absent" | "busy";
type Reader = (video: HTMLVideoElement) => Promise<string | undefined>;

interface Detector {
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

declare const BarcodeDetector: (new (options: { formats: string[] }) => Detector) | undefined;

function faultOf(error: unknown): CameraFault {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotReadableError" || name === "AbortError" ? "busy" : "absent";
}

async function ownReader(): Promise<Reader> {
  const { default: decode } = await import("jsqr");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return (video) => {
    const scale = Math.min(1, MAX_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [Math.ceil(video.videoWidth * scale), Math.ceil(video.videoHeight * scale)];
    Object.assign(canvas, { width, height });
    context?.drawImage(video, 0, 0, width, height);
    const pixels = context?.getImageData(0, 0, width, height).data;
    return Promise.resolve(pixels && decode(pixels, width, height, { inversionAttempts: "dontInvert" })?.data);
  };
}

/** The system's detector is faster, but may be missing, or present with nothing behind it. */
function bestReader(): Reader {
  let own: Promise<Reader> | undefined;
  let detector: Detector | undefined;
  return async (video) => {
    try {
      if (!own && typeof BarcodeDetector !== "undefined") {
        detector ??= new BarcodeDetector({ formats: ["qr_code"] });
        return (await detector.detect(video))[0]?.rawValue;
      }
    } catch (error) {
      console.info("The system cannot read QR codes:", error);
    }
    own ??= ownReader();
    return (await own)(video);
  };
}

interface Scan {
  /** Told of a code at every look that finds one. */
  onCode: (text: string) => void;
  onFault: (fault: CameraFault) => void;
}

/** Shows the rear camera in `video`, and reads it until `signal` is aborted, which frees the camera. */
export async function scan(video: HTMLVideoElement, signal: AbortSignal, { onCode, onFault }: Scan) {
  const isWanted = () => !signal.aborted;
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
    if (isWanted()) video.srcObject = stream;
    const read = bestReader();
    while (isWanted()) {
      // A phone takes the camera away from an app that goes to the background.
      if (!stream.active) throw new DOMException("The camera stopped", "AbortError");
      const text = video.readyState >= video.HAVE_CURRENT_DATA ? await read(video) : undefined;
      if (text && isWanted()) onCode(text);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } catch (error) {
    if (isWanted()) onFault(faultOf(error));
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}
