import { flushSync, mount, unmount, type Component } from 'svelte';

/** A component's one element, as plain DOM that layout is free to cut up, move and copy. */
export function stamp<Props extends object>(component: Component<Props>, props: Props): HTMLElement {
  const target = document.createElement('div');
  const drawn = mount(component as Component, { target, props });
  flushSync();
  const element = duplicate(target.firstElementChild as HTMLElement);
  void unmount(drawn);
  return element;
}

export function duplicate<Copied extends Node>(node: Copied, deep = true): Copied {
  return node.cloneNode(deep) as Copied;
}

/** Lets the window draw and answer, and stops a job that is no longer wanted. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return;
  await new Promise((resume) => setTimeout(resume));
  signal.throwIfAborted();
}

/** Resolves when what is on the stage has its fonts, which load only once layout finds a letter that needs them. */
export async function settled(stage: HTMLElement): Promise<void> {
  stage.getBoundingClientRect();
  await document.fonts.ready;
}
