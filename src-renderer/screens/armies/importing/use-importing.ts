import { messageOf } from '#shared/base/failure';
import { useToasts } from '../../../ui/toasts.svelte';

/** Runs an import that has files to put on disk first: once, however often it is asked meanwhile. */
export function useImporting(work: () => Promise<void>): () => void {
  const toasts = useToasts();
  let busy = false;
  return () => {
    if (busy) return;
    busy = true;
    void work().catch((error: unknown) => {
      busy = false;
      toasts.warn(`Nothing was imported. ${messageOf(error)}`);
    });
  };
}
