<!-- @component While a game is set up in a campaign: what each side brings from its earlier fights. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { partyOf } from '#shared/campaigns/fights';
  import type { Ledger } from '#shared/campaigns/ledger';
  import type { Campaign } from '#shared/campaigns/records';
  import { conditionInWords } from '#shared/campaigns/words';
  import type { Force } from '#shared/engine/setup';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { campaignLink } from '../../navigation/links/campaigns';
  import Notice from '../../ui/Notice.svelte';

  let {
    campaign,
    ledger,
    rules,
    sides,
  }: { campaign: Campaign; ledger: Ledger; rules: RuleSet; sides: Force[] } = $props();
</script>

<Notice>
  This game is part of <a href={campaignLink(campaign.id)} dir="auto">{nameOf(campaign)}</a>.
  {#each sides as force, side (side)}
    {const key = $derived(partyOf(rules, force).key)}
    {const phrases = $derived(conditionInWords(rules, ledger.conditionOf(key)))}
    {#if phrases.length > 0}
      <br /><a href={campaignLink(campaign.id, { tab: 'records', who: key })} dir="auto">{force.name}</a>: {phrases.join(
        '; ',
      )}.
      {#if force.units.length === 0}It has nobody left: give it replacements on its record.{/if}
    {/if}
  {/each}
</Notice>
