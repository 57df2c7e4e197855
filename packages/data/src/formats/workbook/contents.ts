import { InputError } from '@clusterlens/core';
import { type Archive, unescaped } from './archive';
import { type Lookups, readStrings } from './cells';
import { readFormats } from './number-formats';

/** One tab of a workbook. */
export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  /** Where its cells are. A chart has none. */
  readonly path?: string;
}

const PACKAGE_LINKS = '_rels/.rels';

/** The parts that a part refers to. `folder` is its own, with a slash at the end. */
async function readLinks(archive: Archive, folder: string, path: string) {
  const links: { id?: string; type?: string; path: string }[] = [];
  await archive.visit(path, {
    open(name, attributes) {
      if (name !== 'Relationship') return;
      const { Id: id, Type, Target } = attributes();
      const { pathname } = new URL(unescaped(Target), `file:///${folder}`);
      links.push({ id, type: Type?.split('/').at(-1), path: decodeURI(pathname.slice(1)) });
    },
  });
  return { links, find: (wanted: string) => links.find(({ type }) => type === wanted)?.path };
}

/** A workbook's tabs, and what their cells refer to. */
export async function readContents(archive: Archive): Promise<{ tabs: Tab[]; lookups: Lookups }> {
  const main =
    archive.has(PACKAGE_LINKS) && (await readLinks(archive, '', PACKAGE_LINKS)).find('officeDocument');
  if (!main || main.endsWith('.bin')) {
    throw new InputError(
      'is a zip archive, but no xlsx workbook. Unpack a zip or .npz archive first, and save an ods or xlsb workbook as xlsx.',
    );
  }
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  const { links, find } = await readLinks(
    archive,
    folder,
    `${folder}_rels/${main.slice(folder.length)}.rels`,
  );
  const worksheets = new Map(
    links.flatMap(({ id, type, path }) => (type === 'worksheet' ? [[id, path]] : [])),
  );
  const tabs: Tab[] = [];
  let system: 1900 | 1904 = 1900;
  await archive.visit(main, {
    open(element, attributes) {
      if (element === 'workbookPr' && /^(1|true)$/.test(attributes().date1904 ?? '')) system = 1904;
      if (element !== 'sheet') return;
      const { name, state = 'visible', ...others } = attributes();
      const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      tabs.push({ name: unescaped(name), isHidden: state !== 'visible', path: worksheets.get(id) });
    },
  });
  const [strings, styles] = ['sharedStrings', 'styles']
    .map(find)
    .map((path) => path && archive.has(path) && path);
  const lookups = {
    strings: strings ? await readStrings(archive, strings) : [],
    formats: styles ? await readFormats(archive, styles, system) : [],
  };
  return { tabs, lookups };
}
