// A browser's worker where the app has none of its own. It knows no plugins, so it only helps with kernels.
// It must not import the pool: a worker that can start itself sends Turbopack into an endless build.
import { help } from './board';
import type { Order, Report } from './pool';

const post = (report: Report) => self.postMessage(report);

self.onmessage = ({ data: order }: MessageEvent<Order>) =>
  'invitation' in order ? help(order.invitation) : post({ reply: { cannotRun: true } });
post({ isReady: true });
