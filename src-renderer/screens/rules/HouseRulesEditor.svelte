<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { activeUsersOf } from '#shared/armies/bin';
  import { departures, resetOptions, setOption } from '#shared/armies/house-rules';
  import { optionsUnder } from '#shared/armies/muster';
  import type { HouseRules } from '#shared/armies/records';
  import { counted } from '#shared/base/counted';
  import type { Json } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { HouseOption, RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import { rulesLink } from '../../navigation/links/rules';
  import { go } from '../../navigation/routes';
  import DeleteDialog from '../../parts/bin/DeleteDialog.svelte';
  import Warnings from '../../parts/rules/Warnings.svelte';
  import Menu from '../../ui/Menu.svelte';
  import NameField from '../../ui/NameField.svelte';
  import Inventions from './Inventions.svelte';
  import OptionGroup from './OptionGroup.svelte';

  let { rules, house, onduplicate }: { rules: RuleSet; house: HouseRules; onduplicate: () => void } =
    $props();
  const library = useLibrary();
  let deleting = $state(false);

  const changed = $derived(departures(rules, house).filter(({ source }) => source !== 'own'));
  const inventing = $derived(departures(rules, house).length > changed.length);
  const users = $derived(activeUsersOf(house, library));
  const warnings = $derived(rules.checkOptions?.(optionsUnder(rules, library, house.id)) ?? []);
  const groups = $derived([
    ...new Set(rules.options.flatMap(({ group, source }) => (source === 'own' ? [] : group))),
  ]);

  function rename(name: string): void {
    const change = { label: 'Rename house rules', put: [{ ...house, name }], remove: [] };
    void library.apply(change, { merge: `name ${house.id}` });
  }

  function set(option: HouseOption, value: Json): void {
    const merge = ['number', 'text', 'list'].includes(option.type) ? `${option.id} ${house.id}` : undefined;
    void library.apply(setOption(house, option, value), { merge });
  }
</script>

<div class="stack">
  <div class="row">
    <NameField label="Name of these house rules" value={house.name} oninput={rename} />
    <Menu
      label="More for these house rules"
      items={[
        { label: 'Duplicate', icon: Copy, run: onduplicate },
        {
          label: 'Reset all',
          icon: RotateCcw,
          disabled: changed.length === 0,
          run: () => library.apply(resetOptions(house)),
        },
        {
          label: 'Delete…',
          icon: Trash,
          danger: true,
          run: () => (deleting = true),
        },
      ]}
    />
  </div>
  <p class="hint" role="status">
    {#if changed.length === 0}
      {inventing
        ? 'The standard rules, with additions of your own.'
        : 'The same as the standard rules, so far.'}
    {:else}
      {counted(changed.length, ['change', 'changes'])}: {changed.map(({ label }) => label).join(', ')}.
    {/if}
    {users.length > 0 ? `Used by ${users.map(nameOf).join(', ')}.` : 'Choose them for an army or a game.'}
  </p>
  {#each rules.inventables ?? [] as inventable (inventable.option.id)}
    <Inventions {rules} {house} {inventable} />
  {/each}
  {#each groups as title (title)}
    {const options = $derived(rules.options.filter(({ group }) => group === title))}
    <OptionGroup {title} {options} values={house.values} onchange={set} />
  {/each}
  <Warnings {warnings} ruleSet={rules.id} houseRulesId={house.id} />
</div>

{#if deleting}
  <DeleteDialog
    record={house}
    onclose={() => (deleting = false)}
    ondeleted={() => go(rulesLink(rules.id), { replace: true })}
  />
{/if}
