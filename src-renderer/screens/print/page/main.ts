import type { PrintProgress } from '#shared/print/api';
import { call } from '../../../library/call';
import { keepWordOrder } from '../../../ui/word-order';
import { createAlbum } from '../layout/album';
import { showPages } from '../layout/pages';
import type { PageWindow } from '../page-window';
import './styles';
import { showFor, usersLocale } from '#shared/base/locale';

showFor(usersLocale());

const book = document.querySelector<HTMLElement>('.book')!;
const album = createAlbum();
keepWordOrder(document.body);

async function render(id: string): Promise<void> {
  const { job, output } = await call('print/job', { id });
  let reported = Promise.resolve();
  const onprogress = (progress: PrintProgress): void => {
    reported = reported.then(() => call('print/report', { id, progress }));
  };
  if (output === 'png') {
    const { takePictures } = await import('../layout/pictures');
    await takePictures(job, onprogress, (name, file) => call('print/picture', { id, name }, { file }));
  } else {
    // Cards have loaded their fonts on the stage, so their pages need no layout until they print.
    book.classList.toggle('unseen', job.content.layout === 'cards');
    await showPages(book, job, album, { onprogress });
  }
  await reported;
}

const page = window as unknown as PageWindow;
const id = new URLSearchParams(location.search).get('job');
page.show = (job, watcher) => showPages(book, job, album, watcher);
if (id !== null) page.printReady = render(id);
