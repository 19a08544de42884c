<!-- @component Picks one of a rule set's scenarios, or none. It shows nothing if there are none to pick. -->
<script lang="ts">
  import { scenariosIn } from '#shared/app/scenarios';
  import { nameOf } from '#shared/base/names';
  import type { ListedScenario } from '#shared/scenarios/scenario';
  import { useLibrary } from '../../library/library';

  interface Props {
    ruleSet: string;
    value: string | undefined;
    onchange: (scenario: ListedScenario | undefined) => void;
  }

  let { ruleSet, value, onchange }: Props = $props();
  const library = useLibrary();
  const scenarios = $derived(scenariosIn(library).filter((scenario) => scenario.ruleSet === ruleSet));
  const pick = (picked: string): void => onchange(scenarios.find(({ id }) => id === picked));
</script>

{#if scenarios.length > 0}
  <label class="row">
    <strong>Scenario</strong>
    <select bind:value={() => value ?? '', pick}>
      <option value="">None</option>
      {#each scenarios as scenario (scenario.id)}<option value={scenario.id}>
          {nameOf(scenario)}
        </option>{/each}
    </select>
  </label>
{/if}

<style>
  select {
    max-width: min(20rem, 100%);
  }
</style>
