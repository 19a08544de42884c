<!-- @component The print page itself, in a frame. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { PrintProgress } from '#shared/print/api';
  import { extentOf } from '#shared/print/extent';
  import type { PrintJob } from '#shared/print/job';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { PageWindow } from './page-window';

  /** `onrule` is told the heading of a rule that is clicked, or none by the button. Without it, rules are not for clicking. */
  let { job, onrule }: { job: PrintJob; onrule?: (heading: string) => void } = $props();

  let page = $state.raw<PageWindow>();
  let progress = $state.raw<PrintProgress>();
  let problem = $state<string>();
  let wholePages = $state(false);
  let shown = Promise.resolve();

  $effect(() => {
    const stop = new AbortController();
    const [target, wanted, { signal }] = [page, job, stop];
    if (!target) return undefined;
    // Drawn outside this effect, since the page has effects of its own to flush.
    shown = Promise.resolve().then(() => {
      problem = undefined;
      progress = progress && { ...progress, done: 0 };
      return target.show(wanted, { signal, onprogress: (next) => (progress = next) });
    });
    shown.catch((error: Error) => signal.aborted || (problem = error.message));
    return () => stop.abort();
  });

  $effect(() => void page?.document.body.classList.toggle('whole-pages', wholePages));
  $effect(() => void page?.document.body.classList.toggle('rewordable', !!onrule));

  function opened(frame: HTMLIFrameElement): void {
    page = frame.contentWindow as PageWindow;
    page.addEventListener('click', ({ target }) => {
      const heading = (target as Element).closest('.rule')?.querySelector('b')?.textContent;
      if (heading && page!.getSelection()?.isCollapsed) onrule?.(heading);
    });
    // The app's keys still work when the focus is in the frame.
    page.addEventListener('keydown', (event) => {
      const passed = new KeyboardEvent('keydown', event);
      if (!frame.dispatchEvent(passed)) event.preventDefault();
    });
  }

  /** Opens the browser's print dialog on the finished pages. */
  export async function print(): Promise<void> {
    for (let awaited; awaited !== shown;) await (awaited = shown);
    page?.print();
  }

  const status = $derived.by(() => {
    if (problem) return 'Nothing to print';
    if (!progress || progress.done < 1) return 'Laying out…';
    return extentOf(progress, job.settings);
  });
</script>

<section aria-label="Preview">
  <div class="bar row">
    <p role="status" class="hint">{status}</p>
    {#if onrule}<Button small variant="quiet" icon={Pencil} onclick={() => onrule('')}>
        Rules and phases…
      </Button>{/if}
    <Button
      small
      variant="quiet"
      icon={wholePages ? ZoomIn : ZoomOut}
      onclick={() => (wholePages = !wholePages)}
    >
      {wholePages ? 'Page width' : 'Whole pages'}
    </Button>
  </div>
  {#if problem}
    <div class="notices" role="alert"><Notice tone="problem">{problem}</Notice></div>
  {:else if progress?.warnings.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls.) -->
    <div class="notices" tabindex="0" role="group" aria-label="Warnings">
      <Notice>
        {#each progress.warnings as warning (warning)}<p>{warning}</p>{/each}
      </Notice>
    </div>
  {/if}
  <iframe
    title="Pages"
    src="/print.html"
    class={{ stale: problem }}
    onload={(event) => opened(event.currentTarget as HTMLIFrameElement)}
  ></iframe>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    background: var(--paper-sunk);
  }

  .bar {
    justify-content: end;
    gap: 0 var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  .bar p {
    flex: auto;
  }

  .notices {
    max-height: 6rem;
    margin: var(--space-2) var(--space-4) 0;
    overflow-y: auto;
  }

  iframe {
    flex: 1;
    width: 100%;
    border: 0;
    color-scheme: light;
  }

  /* It is never taken out of layout, which the next job needs in order to measure. */
  .stale {
    visibility: hidden;
  }
</style>
