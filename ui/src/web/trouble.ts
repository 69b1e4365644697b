// Says why the game cannot go on in this browser. It uses no React, which may be what never came.

import { t } from "./text";

type TroubleKind = "webgl" | "wasm" | "age" | "download" | "crash";

export class Trouble extends Error {
  readonly kind: TroubleKind;

  constructor(kind: TroubleKind, cause?: unknown) {
    super(cause instanceof Error ? cause.message : typeof cause === "string" ? cause : "", { cause });
    this.kind = kind;
  }
}

/** For `catch`: takes whatever went wrong for one kind of trouble, unless it already is one. */
export const blame =
  (kind: TroubleKind) =>
  (cause: unknown): never => {
    throw cause instanceof Trouble ? cause : new Trouble(kind, cause);
  };

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function reloadButton(label = t("browser-reload")): HTMLElement {
  const button = element("button", "button", label);
  button.dataset.variant = "primary";
  button.addEventListener("click", () => location.reload());
  return button;
}

function wording(kind: TroubleKind) {
  return {
    webgl: {
      title: t("browser-webgl-title"),
      explanation: t("browser-webgl-explanation"),
      remedies: [t("browser-webgl-try-acceleration"), t("browser-try-update"), t("browser-try-app")],
    },
    wasm: {
      title: t("browser-wasm-title"),
      explanation: t("browser-wasm-explanation"),
      remedies: [t("browser-try-update"), t("browser-wasm-try-lockdown"), t("browser-try-app")],
    },
    age: {
      title: t("browser-age-title"),
      explanation: t("browser-age-explanation"),
      remedies: [t("browser-try-update"), t("browser-try-app")],
    },
    download: {
      title: t("browser-download-title"),
      explanation: t("browser-download-explanation"),
      remedies: [t("browser-download-try-network"), t("browser-download-try-host")],
    },
    crash: {
      title: t("browser-crash-title"),
      explanation: t("browser-crash-explanation"),
      remedies: [t("browser-crash-try-reload"), t("browser-crash-try-memory")],
    },
  }[kind];
}

/** Only the first is shown, since the rest follow from it. */
function showInstead(title: string, body: HTMLElement[], button: HTMLElement) {
  const { dataset } = document.documentElement;
  if (dataset.phase === "failed") return;
  dataset.phase = "failed";
  const dialog = element("div", "chart dialog stack", element("h1", "heading", title), ...body, button);
  dialog.setAttribute("role", "alert");
  dialog.toggleAttribute("data-wide", body.length > 1);
  const screen = element("main", "scrim failure", dialog);
  screen.dataset.of = "browser";
  document.body.append(screen);
  button.focus({ preventScroll: true });
}

export function showTrouble({ kind, message }: Trouble) {
  const { title, explanation, remedies } = wording(kind);
  const cause = [element("h2", "label", t("browser-cause")), element("p", "note verbatim", message)];
  const body = [
    element("p", "", explanation),
    element("h2", "label", t("browser-remedies")),
    element("ul", "", ...remedies.map((remedy) => element("li", "", remedy))),
    ...(message ? cause : []),
  ];
  showInstead(title, body, reloadButton());
}

export function showElsewhere() {
  const body = [element("p", "", t("browser-elsewhere-explanation"))];
  showInstead(t("browser-elsewhere-title"), body, reloadButton(t("browser-play-here")));
}

/** Says that the picture has gone for now. Returns what takes the message away. */
export function showInterruption(): () => void {
  const notice = element(
    "div",
    "chart stack interruption",
    element("h2", "heading", t("browser-lost-title")),
    element("p", "", t("browser-lost-explanation")),
    reloadButton(),
  );
  notice.setAttribute("role", "alert");
  // React Aria leaves it within reach while a dialog is open.
  notice.dataset.reactAriaTopLayer = "true";
  document.body.append(notice);
  return () => notice.remove();
}
