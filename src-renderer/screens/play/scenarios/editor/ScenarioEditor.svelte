<!-- @component Each side has a tab of its own, so that their secrets are never on screen together. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import { nameOf } from '#shared/base/names';
  import { faultsIn, rulesOf, withItsInventions } from '#shared/scenarios/edits';
  import type { OwnScenario } from '#shared/scenarios/scenario';
  import { optionsFor, turnNoun } from '#shared/scenarios/script';
  import { useLibrary } from '../../../../library/library';
  import { scenarioLink } from '../../../../navigation/links/scenarios';
  import Button from '../../../../ui/Button.svelte';
  import { draftsBelongTo } from '../../../../ui/fields/use-draft.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import Page from '../../../../ui/Page.svelte';
  import Tabs from '../../../../ui/Tabs.svelte';
  import { provideEditing } from './editing';
  import { aboutFields } from './fields';
  import Fields from './Fields.svelte';
  import MapEditor from './MapEditor.svelte';
  import Parts from './Parts.svelte';
  import SideEditor from './SideEditor.svelte';

  let { scenario }: { scenario: OwnScenario } = $props();
  const library = useLibrary();
  const rules = $derived(rulesOf(scenario, library));
  const options = $derived(optionsFor(scenario, rules, optionsUnder(rules, library, null)));
  draftsBelongTo(() => scenario.id);

  const editing = provideEditing({
    get scenario() {
      return scenario;
    },
    get rules() {
      return rules;
    },
    get options() {
      return options;
    },
    get noun() {
      return turnNoun(rules, options);
    },
    change(changes, merge, label = `Edit ${nameOf(scenario)}`) {
      const put = [withItsInventions({ ...scenario, ...changes }, library)];
      void library.apply({ label, put, remove: [] }, { merge: merge && `${scenario.id} ${merge}` });
    },
  });

  const tabs = $derived([
    { id: 'about', label: 'Situation' },
    { id: 'map', label: 'Map' },
    ...scenario.sides.map((side, at) => ({ id: String(at), label: nameOf(side) })),
    { id: 'events', label: 'Events' },
    { id: 'objectives', label: 'Objectives' },
  ]);
  let tab = $state('about');
  const done = $derived(scenarioLink(scenario.id));
</script>

<Page title={nameOf(scenario)} subtitle={rules.name} back={{ href: done, label: 'Back to the scenario' }}>
  {#snippet actions()}<Button variant="primary" href={done}>Done</Button>{/snippet}
  <Tabs label="Parts of the scenario" {tabs} selected={tab} onselect={(id) => (tab = id)}>
    {#if tab === 'map'}
      <MapEditor />
    {:else}
      <div class="form stack">
        {#each faultsIn(scenario, editing.noun) as fault, index (index)}<Notice>{fault}</Notice>{/each}
        {#if tab === 'about'}
          <Fields fields={aboutFields(editing)} values={scenario} onchange={editing.change} />
        {:else if tab === 'events'}
          <p class="hint">
            An event is read out at the start of a {editing.noun}. Until then, only the umpire knows of it.
          </p>
          <Parts list="events" />
        {:else if tab === 'objectives'}
          <p class="hint">Each objective has a line on the score sheet. The side with more points wins.</p>
          <Parts list="objectives" />
        {:else}
          {#key tab}<SideEditor side={Number(tab)} />{/key}
        {/if}
      </div>
    {/if}
  </Tabs>
</Page>

<style>
  .form {
    max-width: 68rem;
  }
</style>
