<!-- @component The entries of the collection that stand for a unit, and how far they go. -->
<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import X from '@lucide/svelte/icons/x';
  import type { Share, UnitHolding } from '#shared/armies/holdings';
  import { addLink, removeLink, setLink } from '#shared/armies/linking';
  import type { Posting } from '#shared/armies/unit-edits';
  import { nameOf } from '#shared/base/names';
  import { OWNERSHIP_LABELS } from '#shared/collection/entry';
  import { useLibrary } from '../../../library/library';
  import { entryLink } from '../../../navigation/links/collection';
  import Button from '../../../ui/Button.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import { useKeys } from '../../../ui/keys';
  import LinkDialog from './LinkDialog.svelte';
  import TallyWords from './TallyWords.svelte';

  let { posting, holding }: { posting: Posting; holding: UnitHolding } = $props();
  const id = $props.id();
  const library = useLibrary();
  draftsBelongTo(() => posting.unit.id);
  let linking = $state(false);
  const { needed, shares, unlinked } = $derived(holding);

  function stateOf({ entry, missing }: Share): string {
    if (entry.deletedAt) return 'Deleted';
    if (entry.ownership !== 'owned') return OWNERSHIP_LABELS[entry.ownership];
    return [missing > 0 && `${missing} short`, entry.location].filter(Boolean).join(' · ');
  }

  useKeys('This screen', () => [
    { keys: 'l', does: 'Link an entry of the collection', run: () => (linking = true) },
  ]);
</script>

<section aria-labelledby={id}>
  <div class="top">
    <h2 {id} class="caps">Your figures</h2>
    <Button small icon={Link} keys="l" onclick={() => (linking = true)}>Link an entry</Button>
  </div>
  {#if shares.length === 0}
    <p class="hint">
      {needed === 0 ? 'It needs no figures.' : 'Not linked to your collection yet.'}
    </p>
  {:else}
    <TallyWords tally={holding} />
    <ul class="bare-list">
      {#each shares as share (share.entry.id)}
        {const { entry } = $derived(share)}
        {const name = $derived(nameOf(entry))}
        <li>
          {#if needed > 1}
            <FieldEditor
              bare
              field={{
                id: 'count',
                label: `Figures of ${name}`,
                type: 'number',
                initial: 1,
                min: 0,
                max: needed,
              }}
              value={share.needed}
              onchange={(count) =>
                library.apply(setLink(posting, holding, entry, Number(count)), {
                  merge: `link ${posting.unit.id} ${entry.id}`,
                })}
            />
          {/if}
          <p>
            <a class="truncate" href={entryLink(entry.id)} dir="auto" title={name}>{name}</a>
            <span class="hint truncate">{stateOf(share)}</span>
          </p>
          <Button
            small
            variant="quiet"
            icon={X}
            label="Unlink {name}"
            onclick={() => library.apply(removeLink(posting, entry))}
          />
        </li>
      {/each}
    </ul>
    {#if unlinked > 0}<p class="hint">No entry stands for the other {unlinked}.</p>{/if}
  {/if}
</section>
{#if linking}
  <LinkDialog
    {posting}
    onpick={(entry) => library.apply(addLink(posting, holding, entry))}
    onclose={() => (linking = false)}
  />
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-1);
  }

  ul {
    --control: 1.625rem;
    --text-lg: var(--text-md);
    margin-top: var(--space-1);
  }

  .top,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  li p {
    display: grid;
    flex: 1 1 0;
    min-width: 0;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
</style>
