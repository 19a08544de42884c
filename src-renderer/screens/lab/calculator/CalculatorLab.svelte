<!-- @component Chooses a rule set, house rules and one of its attacks, for the calculator. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import { fitted, misfitsAmong, type Calculating } from '#shared/lab/calculator';
  import { isHomeMade } from '#shared/rules/games';
  import { gamesOffered } from '#shared/rules/picked';
  import { ruleSetsIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { calculatorLink } from '../../../navigation/links/lab';
  import { CALCULATOR } from '../../../navigation/links/lab';
  import { editorLink } from '../../../navigation/links/rules';
  import { go } from '../../../navigation/routes';
  import { houseRulesFor, type Choices } from '../../../parts/lab-choices';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import LabPage from '../LabPage.svelte';
  import Pick from '../parts/Pick.svelte';
  import Arguments from './Arguments.svelte';
  import { argumentsIn, armiesIn } from './in-route';
  import Results from './Results.svelte';

  /** `others` have odds and no rule set. */
  let { choices, others }: { choices: Choices; others: Calculating[] } = $props();
  const library = useLibrary();
  const ruleSets = $derived(
    ruleSetsIn(library).filter(({ id, calculations }) => calculations?.length || isHomeMade(id)),
  );
  const games = $derived.by(() => {
    const [all, isOffered] = [[...ruleSets, ...others], gamesOffered(library)];
    const played = all.filter(({ id }) => id === choices.get('game') || isOffered(id));
    return played.length > 0 ? played : all;
  });
  const rules = $derived(games.find(({ id }) => id === choices.get('game')) ?? games[0]!);
  const house = $derived(houseRulesFor(rules.id, choices, armiesIn(choices), library));
  const options = $derived(optionsUnder(rules, library, house));
  const attacks = $derived(rules.calculations ?? []);
  const calculation = $derived(attacks.find(({ id }) => id === choices.get('attack')) ?? attacks[0]);
  const fields = $derived(calculation?.arguments(options) ?? []);
  const given = $derived(argumentsIn(choices, fields));
  const values = $derived(fitted(fields, given));
  const cautions = $derived([
    ...misfitsAmong(fields, given),
    ...(calculation?.cautions?.(values, options) ?? []),
  ]);
</script>

<LabPage part={CALCULATOR}>
  {#snippet actions()}
    {#if rules.options.length > 0}
      <HouseRulesPicker
        ruleSet={rules.id}
        value={house}
        onchange={(id) => choices.set({ house: id ?? '' })}
      />
    {/if}
  {/snippet}
  <div class="panes">
    <div class="pane form stack">
      <Pick
        label="Rule set"
        offers={games.map(({ id, name }) => ({ id, label: name }))}
        value={rules.id}
        onchange={(game) => go(calculatorLink(game))}
      />
      {#if calculation}
        <Pick
          label="Attack or roll"
          offers={attacks.map(({ id, name }) => ({ id, label: name }))}
          value={calculation.id}
          onchange={(attack) => go(calculatorLink(rules.id, { attack, house }))}
        />
        <Arguments
          rules={ruleSets.find(({ id }) => id === rules.id)}
          {calculation}
          {options}
          {given}
          {values}
          {choices}
        />{/if}
    </div>
    <div class="pane results">
      {#if calculation}
        <div class="cautions stack" aria-live="polite">
          {#each cautions as caution, index (index)}<Notice>{caution}</Notice>{/each}
        </div>
        <Results {rules} {calculation} {options} {values} />
      {:else}
        <EmptyState
          title="No attacks yet"
          text="{rules.name} has no attack that can be played. Write one, and its odds will be here."
        >
          <Button variant="primary" href={editorLink(rules.id)}>Edit the rule set</Button>
        </EmptyState>
      {/if}
    </div>
  </div>
</LabPage>

<style>
  .form {
    flex: 0 0 25rem;
    gap: var(--space-2);
    padding-top: var(--space-3);
  }

  .cautions:has(:global(*)) {
    gap: var(--space-2);
    margin-bottom: var(--space-3);
  }

  .results {
    flex: 1;
    max-width: 64rem;
    padding-top: var(--space-3);
  }
</style>
