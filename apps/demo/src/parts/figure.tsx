import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { save, stemOf, toPng } from '../export/save';
import type { Result } from '../request';
import { ThemeContext } from '../state/theme';
import { useView } from '../state/use-view';
import { useWidth } from '../state/use-width';

const NARROWEST = 280;

interface FigureProps {
  result: Result;
  /** One of the names of `analysisFigures`. */
  name: string;
}

/** Buttons that save the picture that `draw` gives. */
export function SaveAs({
  result,
  name,
  draw,
}: FigureProps & { draw(): Promise<string | null | undefined> | string }) {
  const file = `${stemOf(result.request.source.file.fileName)}-${name}`;
  const picture = async () => (await draw()) ?? '';
  return (
    <figcaption>
      Save as
      <button
        type="button"
        class="link"
        onClick={async () => save(`${file}.svg`, new Blob([await picture()], { type: 'image/svg+xml' }))}
      >
        SVG
      </button>
      <button
        type="button"
        class="link"
        onClick={async () => save(`${file}.png`, await toPng(await picture()))}
      >
        PNG
      </button>
    </figcaption>
  );
}

/** A plot that fits its place and can be saved. It is hidden if the result has no such figure. */
export function Figure({ result, name }: FigureProps) {
  const theme = useContext(ThemeContext);
  const picture = useRef<HTMLDivElement>(null);
  const room = useWidth(picture);
  const {
    value: svg,
    error,
    isBusy,
  } = useView(
    result,
    [result, name, theme, room],
    room !== undefined && ((viewer) => viewer.draw(name, { theme, width: Math.max(NARROWEST, room) })),
  );
  useLayoutEffect(() => {
    if (picture.current) picture.current.innerHTML = svg ?? ''; // `renderSvg` has escaped the user's text.
  }, [svg]);

  return (
    <figure hidden={svg === null} data-figure={name} aria-busy={isBusy}>
      <div ref={picture} class="picture" />
      {error && <div class="empty">{error}</div>}
      {svg && <SaveAs result={result} name={name} draw={() => svg} />}
    </figure>
  );
}
