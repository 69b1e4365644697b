// Copies text, even on a plain `http://` page, where browsers withhold the clipboard.

/** It must be called while a press is being handled. */
function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  // Safari copies only while something is selected.
  const selection = getSelection();
  const selected = Object.assign(document.createElement("span"), { textContent: text, className: "verbatim" });
  selected.style.cssText = "position: fixed; opacity: 0";
  document.body.append(selected);
  selection?.selectAllChildren(selected);
  document.addEventListener("copy", fill);
  try {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing replaces it on such a page.
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    document.removeEventListener("copy", fill);
    selected.remove();
  }
}

/** Says whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  try {
    // Where there is no clipboard this throws at once, while the press still counts.
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
