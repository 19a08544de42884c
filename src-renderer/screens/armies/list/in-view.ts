const listeners = new WeakMap<Element, (inView: boolean) => void>();
let observer: IntersectionObserver | undefined;

/** Says when an element comes into view, and when it leaves. Hundreds are watched, and an observer each slows every frame. */
export function watchView(element: Element, listener: (inView: boolean) => void): () => void {
  observer ??= new IntersectionObserver((seen) => {
    for (const { target, isIntersecting } of seen) listeners.get(target)?.(isIntersecting);
  });
  listeners.set(element, listener);
  observer.observe(element);
  return () => {
    if (listeners.get(element) !== listener) return;
    listeners.delete(element);
    observer!.unobserve(element);
  };
}
