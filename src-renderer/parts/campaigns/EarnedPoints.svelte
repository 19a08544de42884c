<!-- @component In the builder: the points that a profile has earned in each campaign, and the way to spend them. -->
<script lang="ts">
  import type { Profile } from '#shared/armies/records';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { ledgerOf } from '#shared/campaigns/ledger';
  import { optionsOf } from '#shared/campaigns/options';
  import { POINTS } from '#shared/campaigns/words';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import BuildDialog from './BuildDialog.svelte';

  let { profile }: { profile: Profile } = $props();
  const library = useLibrary();
  const ledgers = $derived(
    library
      .all('campaign')
      .filter((campaign) => optionsOf(campaign).points)
      .map((campaign) => ({ campaign, ledger: ledgerOf(library, campaign) })),
  );
  let spendingIn = $state<string | null>(null);
</script>

{#each ledgers as { campaign, ledger } (campaign.id)}
  {const condition = $derived(ledger.conditionOf(profile.id))}
  {#if condition.points > 0 || condition.build}
    <Notice>
      It has earned {counted(condition.points, POINTS)} in <bdi>{nameOf(campaign)}</bdi>{condition.build
        ? ', where it has a build of its own'
        : ', to spend there alone'}.
      <Button small onclick={() => (spendingIn = campaign.id)}>Spend build points</Button>
    </Notice>
    {#if spendingIn === campaign.id}
      <BuildDialog {campaign} {profile} {condition} onclose={() => (spendingIn = null)} />
    {/if}
  {/if}
{/each}
