import { href } from '../routes';

export function projectLink(id: string): string {
  return href(`collection/projects/${id}`);
}

/** With a `project`, the list has only what that lacks. `year` is that of the spending beside it. */
export function shoppingLink(query: { project?: string; year?: string } = {}): string {
  return href('collection/shopping', query);
}
