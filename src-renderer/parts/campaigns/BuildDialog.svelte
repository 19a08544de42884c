<!-- @component The builder for the stats that a combatant has in one campaign, with the points that it earned there. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import type { Profile } from '#shared/armies/records';
  import { statsUnder } from '#shared/armies/review';
  import { same, type JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { Condition } from '#shared/campaigns/condition';
  import { addDeed } from '#shared/campaigns/edits';
  import type { Campaign } from '#shared/campaigns/records';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import Budget from '../armies/Budget.svelte';
  import Warnings from '../rules/Warnings.svelte';

  interface Props {
    campaign: Campaign;
    profile: Profile;
    condition: Condition;
    onclose: () => void;
  }

  let { campaign, profile, condition, onclose }: Props = $props();
  const library = useLibrary();
  const rules = $derived(ruleSetIn(library, profile.ruleSet));
  const stable = $derived(
    library
      .all('army')
      .find(({ units }) => units.some(({ members }) => members[0]?.profileId === profile.id)),
  );
  const houseRulesId = $derived(stable?.houseRulesId ?? null);
  const options = $derived(optionsUnder(rules, library, houseRulesId));
  const present = $derived(statsUnder(rules, condition.build ?? profile.stats, options));
  let edits: JsonObject = $state.raw({});
  const stats = $derived({ ...present, ...edits });
  const fields = $derived(rules.profile.fields(options, stats));
  const assessment = $derived(
    rules.profile.assess(rules.campaign?.withPoints?.(stats, condition.points) ?? stats, options),
  );

  function save(): void {
    const deed = { type: 'build', who: profile.id, name: nameOf(profile), ruleSet: rules.id, stats } as const;
    if (!same(stats, present))
      void library.apply(addDeed(campaign, `Rebuild ${nameOf(profile)}`, deed, library));
    onclose();
  }
</script>

<Dialog wide title="{nameOf(profile)} in {nameOf(campaign)}" {onclose} onsubmit={save}>
  <div class="budget"><Budget {assessment} /></div>
  <div class="fields">
    {#each fields as field (field.id)}
      <div class={field.type}>
        <FieldEditor
          {field}
          value={stats[field.id]}
          lenient
          onchange={(value) => (edits = { ...edits, [field.id]: value })}
        />
      </div>
    {/each}
  </div>
  <Warnings warnings={assessment.warnings} ruleSet={rules.id} {houseRulesId} />
  {#snippet actions()}
    <p class="hint">Outside this campaign it keeps the build that it has in its stable.</p>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Use this build</Button>
  {/snippet}
</Dialog>

<style>
  .budget {
    position: sticky;
    top: calc(-1 * var(--space-4));
    z-index: 1;
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--paper-raised);
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    gap: var(--space-3);
  }

  .fields > :not(.number) {
    grid-column: 1 / -1;
  }

  p {
    flex: 1;
    align-self: center;
  }
</style>
