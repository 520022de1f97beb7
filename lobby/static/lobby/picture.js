// Handing a drawing to the share sheet or, where there is none, to the downloads.

/** @param {HTMLCanvasElement} canvas @param {string} name With no extension. */
export async function sharePicture(canvas, name) {
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) return;
  const files = [new File([picture], `${name}.png`, { type: picture.type })];
  if (navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error);
    // The sheet was closed, or is open already from a first tap.
    if (!refusal || ["AbortError", "InvalidStateError"].includes(refusal.name)) return;
  }
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement("a"), { href, download: files[0].name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
