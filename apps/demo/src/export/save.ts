/** Hands a file to the browser's downloads. */
export function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file name without its extension. */
export const stemOf = (fileName: string): string => fileName.replace(/\.[^.]*$/, '');

/** An SVG picture as a PNG of twice its size. A strict security policy would refuse to load it as an image. */
export async function toPng(svg: string): Promise<Blob> {
  const { Canvg } = await import('canvg');
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
  const [width, height] = ['width', 'height'].map(
    (side) => 2 * Number(picture.documentElement.getAttribute(side)),
  );
  const canvas = new OffscreenCanvas(width, height);
  const drawing = new Canvg(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, picture);
  drawing.resize(width, height);
  await drawing.render();
  return canvas.convertToBlob();
}
