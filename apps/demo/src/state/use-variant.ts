import { useLayoutEffect, useState } from 'preact/hooks';
import type { Method, Result } from '../request';
import { answer } from './results';
import { useTask } from './use-task';

/** What another method makes of the request behind `result`. It is a whole result, which can be taken as it is. */
export function useVariant(result: Result, method: Method, isShown = true) {
  const task = useTask();
  const [variant, setVariant] = useState<Result>();
  const { request } = result;
  const settings = {
    ...request.settings,
    ...method,
    options: { ...request.settings.options, ...method.options },
  };
  const run = () => task.run(answer({ ...request, settings }, [result, variant]), setVariant);
  useLayoutEffect(() => void (isShown && run()), [result, JSON.stringify(method), isShown]);
  return { task, run, variant, isTaken: variant?.analysis === result.analysis };
}
