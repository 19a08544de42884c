import type { Findable } from '../../navigation/findable';
import contents from '../../../docs/manual/README.md?raw';
import { chaptersOf, manualLink } from './markdown';

export function findables(): Findable[] {
  return chaptersOf(contents).flatMap(({ pages }) =>
    pages.map(({ page, title }) => ({ sort: 'Help', title, to: manualLink(page) })),
  );
}
