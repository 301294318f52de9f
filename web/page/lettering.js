// Sets a line of text in the browser's fonts, for game/host/fonts_browser.py.

const FAMILY = '"Share Tech Mono", sans-serif';
const SAMPLE_PX = 100;

const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/** As a share of the type size. */
export function width(text) {
  context.font = `${SAMPLE_PX}px ${FAMILY}`;
  return context.measureText(text).width / SAMPLE_PX;
}

/** RGBA bytes. */
export function paint(text, em, colour, across, down, baseline) {
  Object.assign(context.canvas, { width: across, height: down }); // which also clears it
  Object.assign(context, { font: `${em}px ${FAMILY}`, fillStyle: colour });
  context.fillText(text, 1, baseline, across - 2);
  return context.getImageData(0, 0, across, down).data;
}
