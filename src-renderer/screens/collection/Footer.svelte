<!-- @component The totals of what is shown, and what can be done to the entries that are ticked. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { showNumber } from '#shared/base/locale';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import { useKeys } from '../../ui/keys';
  import Menu from '../../ui/Menu.svelte';
  import { exportsOf, useActions } from './actions';
  import { useCollection } from './collection.svelte';
  import Sums from './Sums.svelte';

  const [library, collection, actionsFor] = [useLibrary(), useCollection(), useActions()];
  const { ticked, found, opened, tab } = $derived(collection);
  const subject = $derived(ticked.length > 0 ? ticked : opened && !opened.deletedAt ? [opened] : []);
  const summed = $derived(ticked.length > 0 ? ticked : found);
  const untick = (): void => collection.tick(ticked, false);

  useKeys('Ticked entries, or the open one', () =>
    (subject.length > 0 ? actionsFor(subject) : []).flatMap(({ label, keys, disabled, run }) => {
      // In a text field, these chords type letters and delete words.
      const unlessTyping = ({ target }: KeyboardEvent): unknown =>
        !(target as Element).matches('textarea, input:not([type=checkbox])') && run();
      return keys && !disabled ? { keys, does: label.replace('…', ''), run: unlessTyping } : [];
    }),
  );
  useKeys('This screen', () =>
    ticked.length > 0 ? [{ keys: 'Escape', does: 'Untick all', run: untick }] : [],
  );
</script>

<!-- The buttons come first, since messages appear over the far end. -->
<footer class={['row', { ticking: ticked.length > 0 }]}>
  {#if ticked.length > 0}
    <Button small icon={X} title="Untick all" onclick={untick}>
      {showNumber(ticked.length)} ticked
    </Button>
    {#each actionsFor(ticked) as { label, icon, disabled, danger, run } (label)}
      <Button small {icon} {disabled} variant={danger ? 'danger' : 'plain'} onclick={run}>{label}</Button>
    {/each}
    <Menu label="More for the ticked entries" items={exportsOf('these', ticked, library)} />
  {/if}
  <p role="status" aria-label="Totals">
    <Sums entries={summed} of={library.all('entry').length} />
  </p>
  {#if ticked.length === 0 && tab === 'table'}
    <span class="hint">
      Type in any cell · <KeyCap keys="Space" /> ticks · <KeyCap keys="mod+Enter" /> opens
    </span>
  {/if}
</footer>

<style>
  footer {
    min-height: 2.375rem;
    padding: 0 var(--space-5);
    border-top: 1px solid var(--line-strong);
    background: var(--paper-sunk);
  }

  .ticking {
    background: var(--accent-wash);
  }

  p {
    flex: 1 1 auto;
  }
</style>
