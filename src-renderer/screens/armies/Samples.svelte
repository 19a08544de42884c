<!-- @component The samples that are not in the library yet. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addArmy } from '#shared/armies/edits';
  import { ruleSetsOffered, samplesOffered } from '#shared/rules/picked';
  import type { RuleSet, Sample } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import { armyLink } from '../../navigation/links/armies';
  import { go } from '../../navigation/routes';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Button from '../../ui/Button.svelte';
  import Parade from './Parade.svelte';

  let { centred }: { centred: boolean } = $props();
  const library = useLibrary();

  const offered = $derived(
    ruleSetsOffered(library)
      .flatMap((rules) => samplesOffered(rules, library).map((sample) => ({ rules, sample })))
      .filter(
        ({ rules, sample }) =>
          !library.all('army').some((army) => army.ruleSet === rules.id && army.name === sample.name),
      ),
  );

  function add(rules: RuleSet, sample: Sample): void {
    const { change, id } = addArmy(rules.id, sample, library);
    void library.apply(change);
    go(armyLink(id));
  }
</script>

<section class={{ centred }}>
  {#if offered.length > 0}
    <h2 class="caps">Samples</h2>
    <ul class="tiles bare-list">
      {#each offered as { rules, sample } (sample)}
        {const names = $derived(sample.units.map((unit) => unit.name ?? unit.members[0]?.name ?? ''))}
        <li class="panel stack">
          <h3>{sample.name} <span class="caps">{rules.name}</span></h3>
          <Parade units={names.map((name) => ({ name }))} colour={sample.colour} />
          <p class="hint">{sample.blurb}</p>
          <div><Button icon={Plus} onclick={() => add(rules, sample)}>Add {sample.name}</Button></div>
        </li>
      {/each}
    </ul>
  {/if}
  <OtherGames />
</section>

<style>
  li {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  p {
    flex: 1;
  }

  .centred {
    text-align: center;
  }

  .centred ul {
    justify-content: center;
    text-align: start;
  }
</style>
