import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';

const LOOK = [
  EditorView.theme({
    '&': { fontSize: '12.5px', minHeight: '320px' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6', minHeight: '320px' },
    '.cm-gutters, .cm-tooltip, .cm-panels': {
      background: 'var(--page)',
      color: 'var(--muted)',
      border: 'none',
    },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#8882' },
    '.cm-selectionBackground': { background: '#4a8fe755 !important' },
    '.cm-cursor': { borderColor: 'var(--ink)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--good)' },
      { tag: [tags.number, tags.bool], color: 'var(--fair)' },
      { tag: tags.comment, color: 'var(--muted)' },
    ]),
  ),
];

/** Puts an editor in `host`. In a shadow root it needs no inline style sheet, which a strict policy would refuse. */
export function createEditor(host: HTMLElement, onChange: (code: string) => void) {
  const view = new EditorView({
    parent: host.attachShadow({ mode: 'open' }),
    extensions: [
      basicSetup,
      javascript(),
      LOOK,
      EditorView.contentAttributes.of({ 'aria-label': 'Plugin code' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    show(code: string) {
      if (code !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
    },
  };
}

/** The line of the first fault of syntax, which browsers do not tell. */
export function faultyLine(code: string): number | undefined {
  const cursor = javascriptLanguage.parser.parse(code).cursor();
  while (cursor.next()) if (cursor.type.isError) return code.slice(0, cursor.from).split('\n').length;
  return undefined;
}
