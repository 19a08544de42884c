import { expose, proxy, type ProxyMarked } from 'comlink';
import { createRecordSet } from '#shared/app/record-set';
import { showFor, usersLocale } from '#shared/base/locale';
import { createPreviewer, type Previewer } from '#shared/collection/sheets/preview';
import type { Sheet } from '#shared/files/sheets/sheet';
import type { LibraryRecord } from '#shared/records/records';
import { STAMPS } from '../../../library/stamps';

showFor(usersLocale());

function open(sheets: Sheet[], name: string, records: LibraryRecord[]): Previewer & ProxyMarked {
  return proxy(createPreviewer(sheets, name, createRecordSet(records), STAMPS));
}

export type Open = typeof open;
expose(open);
