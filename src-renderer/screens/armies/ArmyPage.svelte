<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import Printer from '@lucide/svelte/icons/printer';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import { holdingsOf } from '#shared/armies/holdings';
  import { dataOf, editionOf } from '#shared/armies/lists/resolve';
  import { optionsUnder } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { armyReviewer } from '#shared/armies/review';
  import { gameOf } from '#shared/armies/shelves';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { lostInWords } from '#shared/catalogues/library/load';
  import { playedIn } from '#shared/results/played';
  import { outingsBy, tallyOf } from '#shared/results/tallies';
  import { tallyInWords } from '#shared/results/words';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useArmiesRead } from '../../library/read-armies.svelte';
  import { fightLink } from '../../navigation/links/armies';
  import { rulesLink } from '../../navigation/links/rules';
  import { go, href } from '../../navigation/routes';
  import BinnedNotice from '../../parts/bin/BinnedNotice.svelte';
  import HouseRulesPicker from '../../parts/rules/HouseRulesPicker.svelte';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import ArmyBar from './ArmyBar.svelte';
  import ArmyEditor from './ArmyEditor.svelte';
  import ArmyMenu from './ArmyMenu.svelte';
  import DataBar from './imported/DataBar.svelte';
  import OriginBar from './imported/OriginBar.svelte';
  import ListBuilder from './list/ListBuilder.svelte';

  let { army, unitId }: { army: Army; unitId: string | null } = $props();
  const library = useLibrary();

  const read = useArmiesRead(() => [army]);
  /** Once it is shown it stays, while a unit that is added from another roster is read. */
  let shown = $state(false);
  $effect.pre(() => void (read.done && (shown = true)));
  const rules = $derived(ruleSetIn(library, army.ruleSet));
  const edition = $derived(editionOf(army, library));
  const game = $derived(dataOf(army, library));
  const options = $derived(optionsUnder(rules, library, army.houseRulesId));
  const reviewArmy = armyReviewer();
  const review = $derived(reviewArmy(army, rules, library));
  /** Each unit's cost is beside its name. */
  const inBar = $derived(army.list || army.roster ? { ...review, working: [] } : review);
  const holdings = $derived(holdingsOf(army, rules, library));
  const subtitle = $derived(
    [
      gameOf(army, library),
      army.faction,
      review.size,
      read.done &&
        !army.list &&
        review.illegal > 0 &&
        (army.roster ? counted(review.illegal, ['error', 'errors']) : `${review.illegal} illegal`),
    ]
      .filter(Boolean)
      .join(', '),
  );
  const stable = $derived(rules.army.shape === 'stable');
  const armyId = $derived(army.id);
  /** Games that are long over are not counted again at each edit of the list. */
  const tally = $derived.by(() => {
    const id = armyId;
    for (const kind of ['result', 'game', 'event', 'boutSheet'] as const) library.all(kind);
    return untrack(() => tallyOf(outingsBy('army', playedIn(library)).get(id) ?? []));
  });
  let showingErrands = $state(false);
  const back = { href: href('armies'), label: 'All armies' };
  const printLink = $derived(href('print', { army: army.id }));

  const showErrands = (): void => void (showingErrands = true);

  function chooseHouseRules(houseRulesId: string | null): void {
    const label = `Change the house rules of ${nameOf(army)}`;
    void library.apply({ label, put: [{ ...army, houseRulesId }], remove: [] });
  }

  useKeys('This screen', () => [
    { keys: 'p', does: 'Print its cards', run: () => go(printLink) },
    { keys: 'b', does: 'What to buy, paint and fetch', run: showErrands },
    ...(stable || !rules.game ? [] : [{ keys: 'f', does: 'Play', run: () => go(fightLink(army, army.id)) }]),
  ]);
</script>

{#if army.deletedAt}
  <Page title={nameOf(army)} {subtitle} {back}><BinnedNotice record={army} /></Page>
{:else}
  <Page title={nameOf(army)} {subtitle} {back} fill>
    {#snippet actions()}
      {#if rules.options.length > 0}
        <HouseRulesPicker ruleSet={rules.id} value={army.houseRulesId} onchange={chooseHouseRules} />
      {/if}
      {#if !stable}
        <Button icon={Trophy} href={href(`armies/${army.id}/record`)} label="Record: {tallyInWords(tally)}">
          {tally.played > 0 ? [tally.won, tally.drawn, tally.lost].join('–') : 'Record'}
        </Button>
      {/if}
      <Button
        icon={BookOpen}
        label="Read or change these rules"
        href={rulesLink(rules.id, { house: army.houseRulesId })}
      />
      <Button icon={Printer} href={printLink} disabled={army.units.length === 0}>Print cards</Button>
      {#if !stable && rules.game}
        <Button
          variant="primary"
          icon={Swords}
          href={fightLink(army, army.id)}
          disabled={review.units.length === 0}
        >
          Play
        </Button>
      {:else}
        <Button icon={PackageOpen} label="Buy, paint, fetch" onclick={showErrands} />
      {/if}
      <ArmyMenu {army} />
    {/snippet}
    <div class="builder">
      {#if shown}
        {#if !stable}<ArmyBar
            {army}
            {rules}
            {options}
            review={inBar}
            {holdings}
            onerrands={showErrands}
          />{/if}
        {#if army.roster}<OriginBar {army} roster={army.roster} {review} />{/if}
        {#if army.list}<DataBar {army} />{/if}
        {#if game}
          <ListBuilder {army} {rules} {options} {review} {holdings} {game} {unitId} />
        {:else if edition && game === null}
          <div class="pane"><Notice tone="problem">{lostInWords(edition)}</Notice></div>
        {:else if !army.list}
          <ArmyEditor {army} {rules} {options} {review} {holdings} {unitId} />
        {/if}
      {/if}
    </div>
  </Page>
  {#if showingErrands}{#await import('./figures/ErrandsDialog.svelte') then { default: ErrandsDialog }}<ErrandsDialog
        {army}
        {holdings}
        onclose={() => (showingErrands = false)}
      />{/await}{/if}
{/if}

<style>
  .builder {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .builder > :global(:not(.panes)) {
    flex: none;
  }

  .builder > :global(.panes) {
    min-height: 0;
  }
</style>
