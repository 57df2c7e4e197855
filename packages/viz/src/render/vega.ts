import { InputError } from '@clusterlens/core';
import type { TopLevelSpec } from 'vega-lite';
import { BOLD_WIDTH, textWidth } from '../look/text';
import { FONT } from '../look/theme';

/** The part of Vega that its types leave out. */
interface Measuring {
  textMetrics: {
    width(
      item: { font?: string; fontSize?: number; fontWeight?: unknown; limit?: number },
      text: unknown,
    ): number;
  };
}

/**
 * Without a page to measure text on, Vega guesses half as wide again, and leaves holes in the layout.
 * Its measure is global, so text in any other font, such as a host's own charts, keeps the old one.
 */
function measureOurFont({ textMetrics }: Measuring): void {
  const measureOthers = textMetrics.width;

  textMetrics.width = (item, text) => {
    const { font, fontSize = 11, fontWeight, limit } = item;
    const width =
      font === FONT
        ? textWidth(String(text ?? ''), fontSize) * (fontWeight === 'bold' ? BOLD_WIDTH : 1)
        : measureOthers({ ...item, limit: 0 }, text); // With a limit, it would truncate by calling back here.
    return Math.min(limit || Infinity, width);
  };
}

async function load() {
  // One after the other: they share modules, which Deno and Jest cannot load twice at once.
  const vega = await import('vega');
  const { compile } = await import('vega-lite');
  const { expressionInterpreter } = await import('vega-interpreter');
  if (typeof document === 'undefined') measureOurFont(vega as unknown as Measuring);
  return { vega, compile, expressionInterpreter };
}

let loading: ReturnType<typeof load> | undefined;

/** Vega's own SVG of a spec. Vega is loaded on the first call. */
export async function drawWithVega(spec: TopLevelSpec): Promise<string> {
  loading ??= load();
  const { vega, compile, expressionInterpreter } = await loading;
  try {
    // Vega marks the rows that it is given, so it gets a copy.
    const dataflow = vega.parse(compile(structuredClone(spec)).spec, undefined, { ast: true });
    // Expressions are interpreted and not compiled, so a page needs no 'unsafe-eval'.
    const view = new vega.View(dataflow, { renderer: 'none', expr: expressionInterpreter });
    // A view only logs an error, and then draws what it has so far.
    const errors: unknown[] = [];
    const logger = view.logger();
    logger.error = (error) => {
      errors.push(error);
      return logger;
    };
    const svg = await view.toSVG().finally(() => view.finalize());
    if (errors.length > 0) throw errors[0];
    return svg;
  } catch (cause) {
    throw new InputError(`renderSvg: Vega cannot draw this spec. ${cause}`, { cause });
  }
}
