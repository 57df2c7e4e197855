import { useRef } from 'preact/hooks';
import type { DataFile } from '../request';
import { SelectField } from './fields';

interface DataPanelProps {
  files: readonly DataFile[];
  file: DataFile;
  onPick(file: DataFile): void;
  onData(data: File | string): void;
}

/** The three ways in: the list, a file, or pasted cells. */
export function DataPanel({ files, file, onPick, onData }: DataPanelProps) {
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const cells = useRef<HTMLTextAreaElement>(null);
  const startPasting = () => {
    cells.current?.form?.reset();
    dialog.current?.showModal();
  };
  return (
    <>
      <SelectField
        label="Data set"
        hint={file.description}
        choices={files.map(({ title }) => title)}
        value={file.title}
        onChange={(picked) => onPick(files.find(({ title }) => title === picked) ?? file)}
      />
      <div class="drop-zone">
        <div class="buttons">
          <button type="button" class="primary" onClick={() => picker.current?.click()}>
            Open a file
          </button>
          <button type="button" onClick={startPasting}>
            Paste cells
          </button>
        </div>
        <small>Or drop it anywhere: CSV, Excel, JSON, Parquet, NumPy or texts.</small>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.files?.[0];
          if (chosen) onData(chosen);
          currentTarget.value = ''; // So that the same file can be opened again once it is mended.
        }}
      />
      <dialog ref={dialog} aria-label="Paste cells">
        <form method="dialog" class="fields" onSubmit={() => onData(cells.current?.value ?? '')}>
          <h2>Paste cells</h2>
          <p class="muted">Copy a range from a spreadsheet, with its header row if it has one.</p>
          <textarea ref={cells} aria-label="Cells" rows={10} wrap="off" spellcheck={false} required />
          <div class="buttons">
            <button type="submit" class="primary">
              Analyse
            </button>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
