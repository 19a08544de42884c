<!-- @component An attack's arguments, typed in or taken from the player's profiles. -->
<script lang="ts">
  import { optionsUnder } from '#shared/armies/muster';
  import { same, type JsonObject } from '#shared/base/json';
  import { presetsOf, type Preset, type Role } from '#shared/lab/calculator';
  import type { Calculation, RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { houseRulesFor, type Choices } from '../../../parts/lab-choices';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { rollsOf } from '../forces';
  import Pick, { type Offer } from '../parts/Pick.svelte';
  import { armiesIn, asChoices } from './in-route';

  interface Props {
    /** Whose armies can fill the arguments in. */
    rules: RuleSet | undefined;
    calculation: Calculation;
    options: JsonObject;
    /** The arguments as they were asked for, and as they are used. */
    given: JsonObject;
    values: JsonObject;
    choices: Choices;
  }

  const ROLES: [Role, string][] = [
    ['asAttacker', 'Take the attacker from'],
    ['asTarget', 'Take the target from'],
  ];

  let { rules, calculation, options, given, values, choices }: Props = $props();
  const library = useLibrary();
  const read = useArmiesRead(() => library.all('army').filter(({ ruleSet }) => ruleSet === rules?.id));
  const rolls = $derived(rules && read.done ? rollsOf(rules, library) : []);
  const sources = $derived(
    ROLES.map(([role, label]) => ({ role, label, presets: rules ? presetsFor(rules, role) : [] })).filter(
      ({ presets }) => presets.length > 0,
    ),
  );

  /** The options that will hold once figures of this army take the role. */
  function optionsWith(rules: RuleSet, role: Role, armyId: string): JsonObject {
    const then = { get: (key: string) => (key === role ? `${armyId}.0` : choices.get(key)) };
    return optionsUnder(rules, library, houseRulesFor(rules.id, choices, armiesIn(then), library));
  }

  function presetsFor(rules: RuleSet, role: Role): (Preset & Offer)[] {
    return rolls.flatMap(({ id, name, members }) =>
      presetsOf(rules, calculation, role, members, optionsWith(rules, role, id)).map((preset, index) => ({
        ...preset,
        id: `${id}.${index}`,
        group: name,
      })),
    );
  }

  /** A profile stays chosen only until one of its numbers is changed. */
  function chosenAmong(presets: (Preset & Offer)[], role: Role): string {
    const preset = presets.find(({ id }) => id === choices.get(role));
    const asked = { ...values, ...given };
    return preset && same({ ...asked, ...preset.values }, asked) ? preset.id : '';
  }
</script>

{#if sources.length > 0}
  <div class="sources">
    {#each sources as { role, label, presets } (role)}
      <Pick
        {label}
        offers={[{ id: '', label: 'The numbers below' }, ...presets]}
        value={chosenAmong(presets, role)}
        onchange={(id) =>
          choices.set({
            [role]: id || null,
            ...asChoices(presets.find((each) => each.id === id)?.values ?? {}),
          })}
      />
    {/each}
  </div>
{/if}
<div class="fields">
  {#each calculation.arguments(options) as field (field.id)}
    <div class={field.type}>
      <FieldEditor
        live
        {field}
        value={values[field.id]}
        onchange={(value) => choices.set(asChoices({ [field.id]: value }))}
      />
    </div>
  {/each}
</div>

<style>
  .sources,
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
    max-width: 22rem;
  }

  .fields {
    margin-top: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .pick,
  .set {
    grid-column: 1 / -1;
  }
</style>
