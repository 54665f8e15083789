// Sends a result or a link on: by the device's share sheet where it has one, or else by copying.

import { button, labels } from "./dom.js";

export function share(text) {
  navigator.share?.({ text }).catch(() => {}); // The player may close the sheet.
}

export function buttonsFor(text, afterwards) {
  if (navigator.share) return [button(labels.share, "copy", () => share(text))];
  if (!navigator.clipboard) return [];
  const copy = button(labels.copy, "copy", async () => {
    afterwards();
    await navigator.clipboard.writeText(text);
    copy.textContent = labels.copied;
  });
  return [copy];
}
