import { mount } from 'svelte';
import '../ui/styles';
import { showFor, usersLocale } from '#shared/base/locale';
import { sendToMain } from '../library/call';
import { listenThrough } from '../library/connection';
import { openLibrary } from '../library/open-library.svelte';
import { sharedAmongWindows } from '../library/shared-news';
import { resumeOpenGame } from '../screens/play/resume';
import { createToasts } from '../ui/toasts.svelte';
import { keepWordOrder } from '../ui/word-order';
import Fault from './Fault.svelte';
import Root from './Root.svelte';
import { HOME } from './screens';

showFor(usersLocale());

const target = document.body;
const toasts = createToasts();
keepWordOrder(target);

// The first screens are fetched while the library is. The outlet reports a failure.
HOME.load().catch(() => {});

openLibrary({
  report: ({ message, retry }) => toasts.warn(message, retry && { label: 'Try again', run: retry }),
  place: () => location.hash || '#/',
  listen: location.protocol === 'http:' ? sharedAmongWindows(listenThrough(sendToMain)) : undefined,
})
  .then((library) => {
    resumeOpenGame(library);
    mount(Root, { target, props: { library, toasts } });
  })
  .catch((error: unknown) =>
    mount(Fault, { target, props: { error, title: 'The library could not be opened' } }),
  );
