import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { createEditor } from './code-mirror';

interface EditorProps {
  code: string;
  /** The editor is loaded when it is first shown. */
  isShown: boolean;
  onChange(code: string): void;
  onRun(): void;
}

/** A JavaScript editor. Ctrl+Enter runs its code, and Tab leaves it. */
export function Editor({ code, isShown, onChange, onRun }: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const change = Object.assign(useRef(onChange), { current: onChange });
  const [editor, setEditor] = useState<ReturnType<typeof createEditor>>();
  useEffect(() => {
    if (!isShown) return;
    import('./code-mirror').then(({ createEditor }) => {
      if (host.current && !host.current.shadowRoot)
        setEditor(createEditor(host.current, (typed) => change.current(typed)));
    });
  }, [isShown]);
  useLayoutEffect(() => editor?.show(code), [editor, code]);
  const runOnKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    event.preventDefault();
    onRun();
  };
  return <div ref={host} class="editor" aria-busy={!editor} onKeyDownCapture={runOnKey} />;
}
