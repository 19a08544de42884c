<!-- @component Where people's names are typed or pasted, a line each. It offers those who have played before. -->
<script lang="ts">
  import { playerKey } from '#shared/players/players';
  import { useLibrary } from '../../../library/library';
  import Notice from '../../../ui/Notice.svelte';
  import type { People } from './people.svelte';

  interface Props {
    text: string;
    people: People;
    rows: number;
    /** The names of those who are in the event already. */
    entered?: readonly string[];
  }

  let { text = $bindable(), people, rows, entered = [] }: Props = $props();
  const library = useLibrary();
  const hint = $props.id();
  const others = $derived.by(() => {
    const listed = new Set([...entered, ...people.applicants.map(({ force }) => force.name)].map(playerKey));
    const names = library.all('player').map(({ name }) => name);
    return names.filter((name) => !listed.has(playerKey(name))).sort((a, b) => a.localeCompare(b));
  });

  function addKnown(select: HTMLSelectElement): void {
    const cell = /[,;"]/.test(select.value) ? `"${select.value.replaceAll('"', '""')}"` : select.value;
    text = `${text.trimEnd()}\n${cell}\n`.trimStart();
    select.value = '';
  }
</script>

<textarea
  aria-label="Names"
  aria-describedby={hint}
  aria-invalid={people.problem !== null}
  dir="auto"
  spellcheck="false"
  placeholder="Name, faction, club, army"
  {rows}
  bind:value={text}></textarea>
<p class="hint" id={hint}>
  Type or paste one person to a line. A faction, a club and an army may follow, after commas or tabs.
</p>
{#if people.problem}<div role="alert"><Notice tone="problem">{people.problem}</Notice></div>{/if}
{#if others.length > 0 && !people.problem}
  <select
    aria-label="Add someone who has played before"
    onchange={({ currentTarget }) => addKnown(currentTarget)}
  >
    <option value="">Add someone who has played before…</option>
    {#each others as name, index (index)}<option value={name}>{name}</option>{/each}
  </select>
{/if}

<style>
  textarea,
  select {
    flex: none;
    white-space: pre;
  }
</style>
