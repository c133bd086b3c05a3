// Moves text into and out of the page, through files and the clipboard.

/** How long the browser gets to start a download before the text is freed. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/**
 * Offers `text` to the player as a file with this `name`.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-ndjson" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/**
 * Reads `file` as text. Unlike `File.text`, a `FileReader` heeds the byte-order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Copies the `data-copy` text of `button`. If the browser refuses, it selects the element before
 * the button, which shows the same text. The element after the button tells what happened.
 * @param {HTMLElement} button
 */
export async function copyText(button) {
  let outcome = " Copied.";
  try {
    await navigator.clipboard.writeText(button.dataset.copy ?? "");
  } catch {
    getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
    outcome = " It is selected, for you to copy.";
  }
  button.nextElementSibling?.replaceChildren(outcome);
}
