import { callThrough, type Send } from '#shared/app/api/client';
import type { News } from '#shared/app/api/news';
import { changeSchema } from '#shared/app/kinds';
import { Failure, messageOf } from '#shared/base/failure';
import { same } from '#shared/base/json';
import { validate } from '#shared/base/validate';
import { conflictMessage, type Change } from '#shared/records/changes';
import { readSetting, settingRecord } from '#shared/records/settings';
import { sendToMain } from './call';
import { connect, listenThrough, type Listen } from './connection';
import { editedElsewhere, type Edit } from './edit';
import { createHistory } from './history.svelte';
import { keptFiles } from './kept-files.svelte';
import type { ApplyOptions, Library, Refusal, SaveState, WindowNews } from './library';
import { createOutbox } from './outbox';
import { createReplica } from './replica.svelte';
import { STAMPS } from './stamps';

export interface OpenOptions {
  /** Tells the user why something was not done. */
  report(refusal: Refusal): void;
  /** Where the window is, which each change remembers for its undo. */
  place?(): string;
  send?: Send;
  /** Where the news comes from, if not by a stream of this window's own. */
  listen?: Listen;
}

/** Checking more records than this would freeze the window. Main checks every change, whatever its size. */
const MOST_CHECKED = 500;

const SAVED: SaveState = { is: 'saved' };
const SAVING: SaveState = { is: 'saving' };
const HOST_LOST =
  'This window has lost touch with Sandtable, and takes no edits. Start Sandtable again, and it will carry on.';

/** Reads the library from main, and keeps it in step until closed. It rejects if main cannot be reached. */
export async function openLibrary({
  report,
  place,
  send = sendToMain,
  listen = listenThrough(send),
}: OpenOptions): Promise<Library & { close(): void }> {
  const call = callThrough(send);
  const replica = createReplica(call);
  const { records, loadGame } = replica;
  const history = createHistory(
    records,
    (change) => make(change, { plain: true }),
    (message) => report({ message }),
  );
  let listeners: ((news: WindowNews) => void)[] = [];
  const unheard: WindowNews[] = [];
  const optionsOf = new WeakMap<Edit, ApplyOptions>();
  // These two are plain, so that an effect which applies a change does not come to depend on its saving.
  let trouble: Extract<SaveState, { why: string }> | null = null;
  let waiting = 0;
  let state = $state.raw(SAVED);

  function show(newTrouble = trouble, newWaiting = waiting): void {
    [trouble, waiting] = [newTrouble, newWaiting];
    state = trouble ?? (waiting > 0 ? SAVING : SAVED);
  }

  const outbox = createOutbox(replica, call, {
    waiting: (count) => show(trouble, count),
    unreachable: () => connection.reconnect(),
    refused(edits, error) {
      const curable = error instanceof Failure && error.code === 'disk';
      history.forget(edits, curable);
      const message = `"${edits[0]!.change.label}" was not saved. ${messageOf(error)}`;
      const again = curable && edits.every((edit) => optionsOf.has(edit));
      report(again ? { message, retry: () => edits.forEach(retry) } : { message });
    },
  });

  function make(change: Change, options: ApplyOptions): Edit | null {
    try {
      if (trouble) throw new Error(trouble.why);
      // The window holds exactly what main will store: no proxies, no `undefined` and no unknown keys.
      const isLarge = change.put.length > MOST_CHECKED;
      const plain = isLarge && options.plain ? change : (JSON.parse(JSON.stringify(change)) as Change);
      return outbox.add(isLarge ? plain : validate(changeSchema, plain, 'It'), options.merge);
    } catch (error) {
      report({ message: `"${change.label}" was not saved. ${messageOf(error)}` });
      return null;
    }
  }

  async function apply(change: Change, options: ApplyOptions = {}): Promise<boolean> {
    const edit = make(change, options);
    if (!edit) return false;
    optionsOf.set(edit, options);
    if (options.undoable !== false) history.record(edit, options.merge, place?.());
    return edit.saved;
  }

  function retry(edit: Edit): void {
    const theirs = editedElsewhere(records, edit.differences);
    if (theirs)
      report({ message: `"${edit.change.label}" was not saved. ${conflictMessage(theirs, records)}` });
    else void apply(edit.change, optionsOf.get(edit));
  }

  async function hear(news: News): Promise<void> {
    // Until the window has reloaded, its edits are for a library that main has left.
    if (news.type === 'moved') outbox.pause();
    if (news.type === 'hello') {
      outbox.pause();
      const fresh = await replica.fetchAll();
      if (!fresh) return hear({ type: 'moved' });
      const { revision, stopped, catchUp } = fresh;
      show(stopped ? { is: 'stopped', why: stopped } : null);
      outbox.resume(revision, catchUp);
    } else if (news.type === 'change') outbox.hear(news.revision, news.change, news.id);
    else if (news.type === 'stopped') show({ is: 'stopped', why: news.why });
    else if (listeners.length === 0) unheard.push(news);
    // A listener's fault must not break the connection.
    else for (const listener of listeners) queueMicrotask(() => listener(news));
  }

  let first: { resolve(): void; reject(error: unknown): void } | undefined;
  const connection = connect(listen, {
    hear: (news) => hear(news).then(() => first?.resolve()),
    lost(error) {
      outbox.pause();
      show({ is: 'host-lost', why: HOST_LOST });
      first?.reject(error);
    },
  });
  await new Promise<void>((resolve, reject) => (first = { resolve, reject })).catch((error: unknown) => {
    connection.close();
    throw error;
  });

  return {
    kinds: records.kinds,
    games: records.games,
    get: records.get,
    all: records.all,
    binned: records.binned,
    ...STAMPS,
    ...keptFiles(call),
    get state() {
      return state;
    },
    get unsent() {
      return waiting;
    },
    allSaved: outbox.allSaved,
    apply,
    get undoLabel() {
      return history.label('undo');
    },
    get redoLabel() {
      return history.label('redo');
    },
    placeOf: history.place,
    undo: () => history.travel('undo'),
    redo: () => history.travel('redo'),
    loadGame,
    setting: (setting) => readSetting(records, setting),
    remember(setting, value) {
      const record = settingRecord(setting, value);
      if (same(record, records.find(record.id))) return;
      const change = { label: 'Remember a choice', put: [record], remove: [] };
      // A library that can only be read must still be browsed, so there a choice lasts as long as the window.
      if (trouble) records.apply(JSON.parse(JSON.stringify(change)) as Change);
      else void apply(change, { undoable: false, merge: record.id });
    },
    onNews(listener) {
      listeners.push(listener);
      for (const news of unheard.splice(0)) queueMicrotask(() => listener(news));
      return () => void (listeners = listeners.filter((other) => other !== listener));
    },
    close: connection.close,
  };
}
