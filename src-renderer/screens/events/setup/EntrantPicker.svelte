<!-- @component Ticks who enters, one by one or a group at a time. -->
<script lang="ts">
  import { searcher } from '#shared/base/search';
  import type { Candidate } from '#shared/tracker/line-ups';
  import SearchBox from '../../../ui/SearchBox.svelte';

  let { candidates, keys = $bindable() }: { candidates: Candidate[]; keys: string[] } = $props();
  const MOST_LISTED = 300;
  let query = $state('');
  const entered = $derived(new Set(keys));
  const search = $derived(searcher(candidates, ({ force, group }) => [force.name, group]));
  const found = $derived(search(query));
  const groups = $derived(
    [...new Set(found.map(({ group }) => group))].map((title) => ({
      title,
      members: found.filter(({ group }) => group === title),
    })),
  );

  function set(some: Candidate[], enters: boolean): void {
    const theirs = new Set(some.map(({ key }) => key));
    keys = enters ? [...new Set([...keys, ...theirs])] : keys.filter((key) => !theirs.has(key));
  }
</script>

<div class="picker stack">
  <SearchBox label="Find an entrant" bind:value={query} />
  {#each groups as { title, members } (title)}
    {const count = $derived(members.filter(({ key }) => entered.has(key)).length)}
    <div role="group" aria-label={title}>
      <label class="whole">
        <input
          type="checkbox"
          aria-label="All of {title}"
          checked={count === members.length}
          indeterminate={count > 0 && count < members.length}
          onchange={(event) => set(members, event.currentTarget.checked)}
        />
        <strong class="truncate" dir="auto">{title}</strong>
        <span class="hint figures">{count} of {members.length}</span>
      </label>
      <div class="members">
        {#each members.slice(0, MOST_LISTED) as member, index (index)}
          <label title={member.force.name}>
            <input
              type="checkbox"
              checked={entered.has(member.key)}
              onchange={(event) => set([member], event.currentTarget.checked)}
            />
            <bdi class="truncate">{member.force.name}</bdi>
          </label>
        {/each}
      </div>
      {#if members.length > MOST_LISTED}<p class="hint">
          Search to find the other {members.length - MOST_LISTED}.
        </p>{/if}
    </div>
  {:else}
    <p class="hint">Nothing matches “{query}”.</p>
  {/each}
</div>

<style>
  .picker {
    gap: var(--space-2);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.625rem;
    cursor: pointer;
  }

  .whole {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .whole .hint {
    flex: none;
    margin-left: auto;
  }

  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    column-gap: var(--space-2);
  }
</style>
