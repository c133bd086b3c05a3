// Moves text into and out of the page, through files, the clipboard and other apps.

import { showToast } from "./toast.js";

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
 * Hands `text` to the list of apps on a touch device, and copies it on any other.
 * @param {string} text
 */
export async function share(text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      showToast("Copied. Paste it into a message.");
    }
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) prompt("Copy this, and paste it into a message:", text);
  }
}
