import { useState } from 'preact/hooks';
import { Tabs } from '../parts/tabs';
import { ChoosingKView } from './choosing-k';
import { ClustersView } from './clusters';
import { CompareView } from './compare';
import { ExportView } from './export';
import { PluginView } from './plugin';
import { StabilityView } from './stability';
import type { ViewProps } from './view';

const VIEWS = {
  Clusters: ClustersView,
  'Choosing k': ChoosingKView,
  Stability: StabilityView,
  Compare: CompareView,
  'Your plugin': PluginView,
  Export: ExportView,
};

type ViewName = keyof typeof VIEWS;

/** These stay alive behind the other tabs, with what was chosen or typed in them and any file being written. */
const KEPT: ViewName[] = ['Compare', 'Your plugin', 'Export'];

/** The tabs under the answer. */
export function Views(props: Omit<ViewProps, 'isShown'>) {
  const [selected, setSelected] = useState<ViewName>('Clusters');
  const names = Object.keys(VIEWS) as ViewName[];
  return (
    <>
      <Tabs class="tabs" label="View" names={names} selected={selected} onSelect={setSelected} />
      {names.map((name) => {
        const View = VIEWS[name];
        const isShown = name === selected;
        return (
          <div key={name} role="tabpanel" aria-label={name} hidden={!isShown}>
            {(isShown || KEPT.includes(name)) && <View {...props} isShown={isShown} />}
          </div>
        );
      })}
    </>
  );
}
