// A drawing on the felt, for the share sheet or, where there is none, for the downloads.

export const WIDTH = 1080;
export const PAPER = "#fffdf6";
export const GOLD = "#ffd150";
export const FAINT = "#d5e5db";

export class Poster {
  /** @param {number} height @param {string} title @param {string} subtitle */
  constructor(height, title, subtitle) {
    this.canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.face = getComputedStyle(document.body).getPropertyValue("--font-display");
    this.pen.textAlign = "center";
    this.fill(0, 0, WIDTH, height, "#14573c");
    this.write(title, WIDTH / 2, 140, 100, WIDTH - 80);
    this.write(subtitle, WIDTH / 2, 205, 44, WIDTH - 80, FAINT);
    this.write(`Buracowise · ${location.host}`, WIDTH / 2, height - 45, 40, WIDTH - 80, FAINT);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} colour */
  fill(x, y, width, height, colour) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, width, height);
  }

  /**
   * Smaller, if it would not fit.
   * @param {string} text @param {number} x @param {number} y @param {number} size @param {number} width
   */
  write(text, x, y, size, width, colour = PAPER) {
    const { pen, face } = this;
    pen.font = `700 ${size}px ${face}`;
    pen.font = `700 ${size * Math.max(0.6, Math.min(1, width / pen.measureText(text).width))}px ${face}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, width);
  }

  share() {
    return sharePicture(this.canvas);
  }
}

/** @param {HTMLCanvasElement} canvas */
async function sharePicture(canvas) {
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) return;
  const files = [new File([picture], "buracowise.png", { type: picture.type })];
  if (navigator.canShare?.({ files })) {
    const refusal = await navigator.share({ files }).catch((error) => error);
    // The sheet was closed, or is open already from a first tap.
    if (!refusal || ["AbortError", "InvalidStateError"].includes(refusal.name)) return;
  }
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement("a"), { href, download: files[0].name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
