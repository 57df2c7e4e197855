import messages from '../examples/messages.csv?url&no-inline';
import type { DataFile } from '../request';

/** The demo's own data set, beside those of the library. */
export const MESSAGES: DataFile = {
  title: 'Shop messages',
  description: 'Made-up messages to an online shop. A language model wrote them and gave each its topic.',
  fileName: 'messages.csv',
  truth: 'topic',
  content: async () => (await fetch(messages)).blob(),
};

/** A file or pasted cells, under a title that none of `listed` has. */
export function toDataFile(data: File | string, listed: readonly DataFile[]): DataFile {
  const [name, fileName] = data instanceof File ? [data.name, data.name] : ['Pasted cells', 'pasted.txt'];
  let title = name;
  for (let copy = 2; listed.some((file) => file.title === title); copy++) title = `${name} (${copy})`;
  // A browser refuses to read a file again once it has been saved anew, so its bytes are copied.
  let copy: Promise<Blob> | undefined;
  const content = () => (copy ??= new Response(data instanceof File ? data.stream() : data).blob());
  return { title, fileName, content };
}
