/** When the control in focus leaves the page or is disabled, the focus goes to what held it and not back to the top. */
export function keepFocus(): void {
  let path: EventTarget[] = [];
  document.addEventListener('focusin', (event) => {
    path = event.composedPath();
  });
  const isUsable = (target: EventTarget): target is HTMLElement =>
    target instanceof HTMLElement && target.checkVisibility() && !target.matches(':disabled');
  new MutationObserver(() => {
    const isLost = document.activeElement === document.body || document.activeElement === path[0];
    const holder = isLost && path.length > 0 && !isUsable(path[0]) && path.find(isUsable);
    if (!holder) return;
    if (holder.tabIndex < 0) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
}
