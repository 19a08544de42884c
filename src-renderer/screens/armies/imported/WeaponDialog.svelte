<!-- @component Names a weapon that an imported unit lacks. It takes the columns of one of the army's other weapons. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { columnsOf, weaponKey } from '#shared/armies/corrections';
  import { datasheetsIn } from '#shared/armies/glossary';
  import { forceOf } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Correcting } from './Correctable.svelte';

  interface Props extends Pick<Correcting, 'oncorrect'> {
    army: Army;
    /** The names of the weapons that it has. */
    taken: string[];
    onclose: () => void;
  }

  /** For an army that has no weapon to go by. */
  const PLAIN = ['Weapons', 'Range', 'Attacks', 'Strength', 'Damage', 'Notes'].join('\n');

  let { army, taken, oncorrect, onclose }: Props = $props();
  const { units } = forceOf(
    untrack(() => army),
    useLibrary(),
  );
  const known = [...new Set(units.flatMap(datasheetsIn).flatMap(({ weapons }) => weapons.map(columnsOf)))];
  const sorts = known.length > 0 ? known : [PLAIN];
  let typed = $state('');
  let columns = $state(sorts[0]!);
  const name = $derived(typed.trim());
  const isTaken = $derived(taken.includes(name));

  function add(): void {
    if (name === '' || isTaken) return;
    oncorrect(weaponKey(name), columns);
    onclose();
  }
</script>

<Dialog title="Add a weapon" {onclose} onsubmit={add}>
  <label class="stack"><strong>Name</strong><input type="text" dir="auto" bind:value={typed} /></label>
  <label class="stack">
    <strong>Kind</strong>
    <select bind:value={columns}>
      {#each sorts as sort (sort)}
        {const [kind, ...labels] = sort.split('\n')}
        <option value={sort}>{kind}: {labels.join(', ')}</option>
      {/each}
    </select>
  </label>
  <p class="hint" role="status">
    {isTaken
      ? 'It has a weapon of that name already.'
      : 'You type its values next. The unit’s cost does not change.'}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={name === '' || isTaken}>Add</Button>
  {/snippet}
</Dialog>

<style>
  label {
    gap: var(--space-1);
  }
</style>
