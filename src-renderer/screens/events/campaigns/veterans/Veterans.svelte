<!-- @component One army's units, with the experience, honours and scars that each has in the campaign. -->
<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal';
  import Printer from '@lucide/svelte/icons/printer';
  import { muster } from '#shared/armies/muster';
  import { nameOf } from '#shared/base/names';
  import { bearerKey } from '#shared/campaigns/experience';
  import { twinLetters } from '#shared/rules/line-up';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../../library/library';
  import { useArmiesRead } from '../../../../library/read-armies.svelte';
  import { campaignLink } from '../../../../navigation/links/campaigns';
  import { go, href } from '../../../../navigation/routes';
  import Button from '../../../../ui/Button.svelte';
  import EmptyState from '../../../../ui/EmptyState.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import VeteranRow from './VeteranRow.svelte';

  /** `who` is an army, or one of a stable. */
  let { who, onrules }: { who: string | null; onrules: () => void } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const armies = $derived(library.all('army'));
  const homeOf = (key: string | null | undefined): (typeof armies)[number] | undefined =>
    armies.find(({ id }) => id === key) ??
    armies.find(({ units }) => units.some(({ members }) => members[0]?.profileId === key));
  const lastNamed = $derived(
    open.campaign.deeds.flatMap((deed) => ('who' in deed ? deed.who.split('/')[0]! : [])).at(-1),
  );
  const army = $derived(
    homeOf(who) ?? homeOf(open.fights.at(-1)?.sides[0].key) ?? homeOf(lastNamed) ?? armies[0],
  );
  useArmiesRead(() => (army ? [army] : []));
  const rows = $derived.by(() => {
    if (!army) return [];
    const [rules, force] = [ruleSetIn(library, army.ruleSet), muster(army, library)];
    const letters = twinLetters(force.units.map(nameOf));
    return force.units.map((unit, at) => ({
      id: unit.id,
      who: bearerKey(rules, force, unit),
      name: [nameOf(unit), letters[at]].filter(Boolean).join(' '),
    }));
  });
</script>

{#if !open.ledger.options.experience}
  <EmptyState
    icon={Medal}
    title="Units gain nothing in this campaign"
    text="Tick “Experience, honours and scars” in the optional rules, and write your tables there."
  >
    <Button onclick={onrules}>Choose the rules</Button>
  </EmptyState>
{:else if !army}
  <EmptyState
    icon={Medal}
    title="You have no armies"
    text="Build or import one, and its units are listed here."
  >
    <Button href={href('armies')}>Go to Armies</Button>
  </EmptyState>
{:else}
  <div class="stack">
    <div class="row">
      <select
        aria-label="Army"
        bind:value={
          () => army.id,
          (id) => go(campaignLink(open.campaign.id, { tab: 'units', who: id }), { replace: true })
        }
      >
        {#each armies as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
      <Button onclick={onrules}>Write the tables</Button>
      <Button icon={Printer} href={href('print', { army: army.id })}>Print its cards</Button>
    </div>
    <table aria-label="Units of {nameOf(army)}">
      <thead>
        <tr>
          {#each ['Unit', 'XP', 'Honours', 'Scars'] as heading (heading)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { id, who, name } (`${army.id}/${id}`)}<VeteranRow {who} {name} />{/each}
      </tbody>
    </table>
  </div>
{/if}
