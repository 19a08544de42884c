import { InputError } from '#shared/base/input-error';
import { checkJson } from '#shared/files/json-limits';
import { LIMITS } from '#shared/files/limits';

/** Refuses a library's snapshot, or one of its games, that holds more than an import may parse. */
export function checkLibraryJson(bytes: Uint8Array, remedy?: string): void {
  checkJson(bytes, LIMITS.libraryValues, LIMITS.libraryLists, remedy);
}

/** Whether an import would take this snapshot or game. */
export function isImportable(bytes: Uint8Array): boolean {
  if (bytes.length > LIMITS.libraryBytes) return false;
  try {
    checkLibraryJson(bytes);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
