<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Printer from '@lucide/svelte/icons/printer';
  import { counted } from '#shared/counted';
  import { optionsUnder } from '#shared/library/armies';
  import { summarise } from '#shared/library/army-summary';
  import { nameOf } from '#shared/library/names';
  import type { Army } from '#shared/library/records';
  import { ruleSet } from '#shared/rules/registry';
  import BinnedNotice from '../bin/BinnedNotice.svelte';
  import { useLibrary } from '../library/library';
  import HouseRulesPicker from '../rules/HouseRulesPicker.svelte';
  import { rulesLink } from '../rules/links';
  import { useKeys } from '../shell/keys';
  import { go, href } from '../shell/routes';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import ArmyMenu from './ArmyMenu.svelte';
  import StableEditor from './StableEditor.svelte';

  let { army, unitId }: { army: Army; unitId: string | null } = $props();
  const library = useLibrary();

  const rules = $derived(ruleSet(army.ruleSet));
  const options = $derived(optionsUnder(rules, library, army.houseRulesId));
  const { figures, illegal } = $derived(summarise(army, rules, library));
  const subtitle = $derived(
    `${rules.name}, ${counted(figures, rules.nouns.profile)}${illegal > 0 ? `, ${illegal} illegal` : ''}`,
  );
  const back = { href: href('armies'), label: 'All armies' };
  const printLink = $derived(href('print', { army: army.id }));

  function chooseHouseRules(houseRulesId: string | null): void {
    const label = `Change the house rules of ${nameOf(army)}`;
    void library.apply({ label, put: [{ ...army, houseRulesId }], remove: [] });
  }

  useKeys('This screen', () => [{ keys: 'p', does: 'Print its cards', run: () => go(printLink) }]);
</script>

{#if army.deletedAt}
  <Page title={nameOf(army)} {subtitle} {back}><BinnedNotice record={army} /></Page>
{:else}
  <Page title={nameOf(army)} {subtitle} {back} fill>
    {#snippet actions()}
      {#if rules.options.length > 0}
        <HouseRulesPicker ruleSet={rules.id} value={army.houseRulesId} onchange={chooseHouseRules} />
      {/if}
      <Button
        icon={BookOpen}
        label="Read or change these rules"
        href={rulesLink(rules.id, { house: army.houseRulesId })}
      />
      <Button icon={Printer} href={printLink} disabled={army.units.length === 0}>Print cards</Button>
      <ArmyMenu {army} />
    {/snippet}
    <StableEditor {army} {rules} {options} {unitId} />
  </Page>
{/if}
