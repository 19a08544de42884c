<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { withInitials } from '#shared/base/fields';
  import { nameOf } from '#shared/base/names';
  import type { Playable } from '#shared/rules/rule-set';
  import { papersOf } from '#shared/scenarios/papers';
  import type { ListedScenario } from '#shared/scenarios/scenario';
  import ScenarioPicker from '../../../parts/scenarios/ScenarioPicker.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Briefing from '../scenarios/Briefing.svelte';

  interface Props {
    rules: Playable;
    picked: ListedScenario | undefined;
    onpick: (scenario: ListedScenario | undefined) => void;
  }

  let { rules, picked, onpick }: Props = $props();
  let reading = $state(false);
</script>

<div class="row">
  <ScenarioPicker ruleSet={rules.id} value={picked?.id} onchange={onpick} />
  {#if picked}
    <Button icon={MapIcon} onclick={() => (reading = true)}>Map and briefings</Button>
    <span class="hint">
      The first side plays <bdi>{nameOf(picked.sides[0])}</bdi>, and the second
      <bdi>{nameOf(picked.sides[1])}</bdi>.
    </span>
  {/if}
</div>
{#if picked && reading}
  <Dialog title={nameOf(picked)} wide onclose={() => (reading = false)}>
    <Briefing papers={papersOf(picked, rules, withInitials(rules.options))} />
  </Dialog>
{/if}

<style>
  div:not(:has(> :global(*))) {
    display: none;
  }
</style>
