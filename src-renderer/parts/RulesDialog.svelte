<!-- @component An army's rules: the phase of each, its shorter wording, and whether it is left off. -->
<script lang="ts">
  import { abilitiesIn, allUnitsOf, eachOnce } from '#shared/armies/glossary';
  import { muster } from '#shared/armies/muster';
  import { abilitiesByPhase } from '#shared/armies/phases';
  import type { Army } from '#shared/armies/records';
  import { ruleNotesOf } from '#shared/armies/rule-notes';
  import { groupsOf } from '#shared/base/groups';
  import { searcher } from '#shared/base/search';
  import { RULE } from '#shared/engine/datasheet';
  import { useLibrary } from '../library/library';
  import { useArmiesRead } from '../library/read-armies.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SearchBox from '../ui/SearchBox.svelte';
  import RuleRow from './RuleRow.svelte';

  interface Props {
    army: Army;
    /** What the search box holds at first. */
    search?: string;
    onclose: () => void;
  }

  let { army, search = '', onclose }: Props = $props();
  const library = useLibrary();
  const read = useArmiesRead(() => [army]);

  const force = $derived(muster(army, library));
  const notes = $derived(ruleNotesOf(army, library));
  /** A rule that is left off still shows its phase here. */
  const phases = $derived(
    abilitiesByPhase(force, (name) => {
      const note = notes(name);
      return note && { ...note, leftOff: undefined };
    }),
  );
  const placed = $derived(phases.flatMap(({ abilities }) => abilities));

  const rules = $derived(
    groupsOf(eachOnce(allUnitsOf(force).flatMap(abilitiesIn)), ({ name }) => name)
      .map((namesakes) => {
        const core = namesakes.filter(({ kind }) => kind === RULE);
        return {
          name: namesakes[0]!.name,
          texts: (core.length > 0 ? core : namesakes).map(({ text }) => text),
        };
      })
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  );
  const find = $derived(searcher(rules, ({ name, texts }) => [name, ...texts]));
  // On a shared card, a leader's rule has the leader's name after its own.
  const found = $derived(find(search).length > 0 ? find(search) : find(search.replace(/ \([^()]*\)$/, '')));
</script>

<Dialog title="Rules and phases" wide {onclose}>
  <p class="hint">
    What you change here holds for every army of {army.game ?? 'this game'}: on its cards, its sheets and its
    file for a phone.
  </p>
  <SearchBox label="Search the rules" bind:value={search} />
  <ul aria-label="Rules">
    {#each found as { name, texts } (name)}
      <RuleRow
        {army}
        {name}
        {texts}
        note={notes(name)}
        uses={placed.filter((ability) => ability.name === name)}
        phases={phases.map((phase) => phase.name)}
        open={found.length === 1 || name === search}
      />
    {:else}
      {#if read.done}
        <li class="hint">
          {rules.length > 0 ? 'No rule has those words.' : 'This army’s units have no rules.'}
        </li>
      {/if}
    {/each}
  </ul>
  {#snippet actions()}<Button variant="primary" onclick={onclose}>Done</Button>{/snippet}
</Dialog>

<style>
  /* It keeps its height, so that the search box stays where it is as the list shortens. */
  ul {
    height: 55vh;
    margin: 0;
    padding: 0 var(--space-1);
    overflow-y: auto;
    list-style: none;
  }
</style>
