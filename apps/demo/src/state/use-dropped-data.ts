import { useEffect, useState } from 'preact/hooks';

/** Fewer lines than this are no table, but a slip of the hand. */
const FEWEST_LINES = 3;

const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

/** Takes a file dropped anywhere on the page, or cells pasted outside a field. Tells whether a file is held over it. */
export function useDroppedData(open: (data: File | string) => void): boolean {
  const [isHovering, setHovering] = useState(false);
  useEffect(() => {
    document.ondragover = (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    };
    document.ondragleave = ({ relatedTarget }) => relatedTarget ?? setHovering(false);
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      setHovering(false);
      if (!file) return;
      event.preventDefault();
      open(file);
    };
    document.onpaste = ({ target, clipboardData }) => {
      if (target instanceof Element && target.matches('textarea, input, .editor')) return;
      // A spreadsheet also offers a picture of the cells, so text comes first.
      const [text, file] = [clipboardData?.getData('text/plain') ?? '', clipboardData?.files[0]];
      if (text.trim().split('\n', FEWEST_LINES).length === FEWEST_LINES) open(text);
      else if (!text && file && !file.type.startsWith('image/')) open(file);
    };
  }, [open]);
  return isHovering;
}
