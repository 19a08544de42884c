<!-- @component Gives a roster its game's data, or a list other data, after showing what that would change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { makeEditable } from '#shared/armies/lists/adopt';
  import { editionOf } from '#shared/armies/lists/resolve';
  import { differences, isUnchanged, updateData, type Differences } from '#shared/armies/lists/update';
  import type { Army } from '#shared/armies/records';
  import { messageOf } from '#shared/base/failure';
  import { InputError } from '#shared/base/input-error';
  import { nameOf } from '#shared/base/names';
  import { editionsOf, type Edition } from '#shared/catalogues/library/records';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import DifferenceList from './DifferenceList.svelte';

  let { army, onclose }: { army: Army; onclose: () => void } = $props();
  const library = useLibrary();

  const own = $derived(editionOf(army, library));
  const editions = $derived(own ? editionsOf(library, own.gameId) : []);
  const others = $derived(editions.filter(({ id }) => id !== own?.id));
  let picked = $state('');
  const edition = $derived(others.find(({ id }) => id === picked) ?? others[0]);
  let plan = $state.raw<{ change: Change; differences: Differences } | null>(null);
  let problem = $state('');

  async function adoption(subject: Army): ReturnType<typeof makeEditable> {
    const file = subject.roster && (await library.readFile(subject.roster.original));
    if (!file) throw new InputError('The library has lost the original file. Import the roster again.');
    return makeEditable(subject, new Uint8Array(await file.arrayBuffer()), library);
  }

  async function work(subject: Army, target: Edition | undefined, isWanted: () => boolean): Promise<void> {
    [plan, problem] = [null, ''];
    if (subject.list && !target) return onclose();
    try {
      const made = await (target ? updateData(subject, target, library) : adoption(subject));
      if (!isWanted()) return;
      plan = { change: made.change, differences: differences(subject, made.army, library) };
      if (!target && isUnchanged(plan.differences)) accept();
    } catch (error) {
      if (isWanted()) problem = messageOf(error);
    }
  }

  // Worked out again whenever the army changes, as it may in another window.
  $effect(() => {
    const [subject, target] = [army, edition];
    let wanted = true;
    untrack(() => void work(subject, target, () => wanted));
    return () => (wanted = false);
  });

  function accept(): void {
    if (!plan) return;
    const { change } = plan;
    onclose();
    void library.apply(change);
  }

  const describe = ({ id, addedAt }: Edition): string =>
    `Added on ${addedAt.slice(0, 10)}${id === editions[0]!.id ? ' (the newest)' : ''}`;
</script>

<Dialog
  title={army.list ? `Update the data of ${nameOf(army)}` : `Make ${nameOf(army)} editable`}
  wide
  instant
  {onclose}
  onsubmit={accept}
>
  {#if edition && (others.length > 1 || edition !== editions[0])}
    <label class="row">
      <strong>Game data</strong>
      <select value={edition.id} onchange={(event) => (picked = event.currentTarget.value)}>
        {#each others as each (each.id)}<option value={each.id}>{describe(each)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if problem}
    <Notice tone="problem">{problem}</Notice>
  {:else if plan}
    <DifferenceList differences={plan.differences} />
    <p class="hint">Its units keep their links, photos and corrected stats. You can undo this.</p>
  {:else}
    <p class="hint" role="status">Reading the game data…</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!plan}>{army.list ? 'Update' : 'Make editable'}</Button>
  {/snippet}
</Dialog>
