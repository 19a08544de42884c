import { reverseOf } from '#shared/print/imposition';
import type { PrintJob } from '#shared/print/job';
import { PAPERS } from '#shared/rules/paper';
import TestPage from '../page/TestPage.svelte';
import type { Batch } from './batch';
import { wholePage } from './documents';
import { stamp } from './stamp';

export async function* layOutTestPage({ settings }: PrintJob): AsyncGenerator<Batch> {
  const paper = PAPERS[settings.paper];
  const side = (back: boolean): ReturnType<typeof wholePage> =>
    wholePage(stamp(TestPage, { settings, back }), paper);
  const front = side(false);
  yield { pages: [front, reverseOf(front, side(true).items, settings)], done: 1 };
}
