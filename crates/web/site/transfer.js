// Files and the clipboard.

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-ndjson" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Unlike `File.text`, a reader heeds the byte-order mark of UTF-16.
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
 * Copies the text of `button`, or else selects it for the player to copy.
 * @param {HTMLElement} button
 */
export async function copy(button) {
  let outcome = " Copied.";
  try {
    await navigator.clipboard.writeText(button.dataset.copy ?? "");
  } catch {
    getSelection()?.selectAllChildren(button.previousElementSibling ?? button);
    outcome = " It is selected, for you to copy.";
  }
  button.nextElementSibling?.replaceChildren(outcome);
}
