<!-- @component A selected unit's card as it now stands, the figures that stand for it, and its corrections. -->
<script lang="ts">
  import { unitFor } from '#shared/armies/lists/resolve';
  import { sheetsOf } from '#shared/armies/muster';
  import { correct } from '#shared/armies/unit-edits';
  import { veteranCards } from '#shared/campaigns/veterans';
  import { useLibrary } from '../../../library/library';
  import OddsPanel from '../../../parts/attacks/OddsPanel.svelte';
  import Card from '../../../parts/Card.svelte';
  import type { ArmyProps } from '../army-props';
  import UnitLinks from '../figures/UnitLinks.svelte';
  import SheetEditor from '../imported/SheetEditor.svelte';

  interface Props extends ArmyProps {
    choiceId: string;
    forceId: string;
  }

  let { army, rules, options, review, holdings, choiceId, forceId }: Props = $props();
  const library = useLibrary();
  /** It is put away when another unit is selected. */
  let correcting = $derived(!choiceId);

  /** A small setting has no card of its own, and is on its force's. */
  const unit = $derived(unitFor(army, choiceId) ?? unitFor(army, forceId));
  const own = $derived([...review.units, ...review.armyRules].find((each) => each.unit.id === unit?.id));
  const holding = $derived(holdings.units.get(unit?.id ?? ''));
  const sheets = $derived(correcting && unit ? sheetsOf(unit, library, army) : undefined);

  function type(memberId: string | null, key: string, text: string | undefined): void {
    void library.apply(correct({ army, unit: unit!, rules, library }, memberId, key, text), {
      merge: `correct ${memberId ?? unit!.id} ${key}`,
    });
  }
</script>

{#if unit && own}
  {#each veteranCards(own.unit, army, rules, options, library) as face, index (index)}
    <Card {face} unitId={unit.id} profileId={unit.members[index]?.profileId} colour={army.colour} />
  {/each}
  {#if holding}<UnitLinks posting={{ army, unit, rules, library }} {holding} />{/if}
  {#if !unit.setting}<OddsPanel {army} unitId={unit.id} />{/if}
  <details bind:open={correcting}>
    <summary class="hint">Correct this datasheet</summary>
    {#if sheets}
      <div class="stack">
        {#each unit.members as { profileId, corrections } (profileId)}
          {const sheet = $derived(sheets.models.get(profileId))}
          {#if sheet}<SheetEditor
              {sheet}
              {corrections}
              oncorrect={(key, text) => type(profileId, key, text)}
            />{/if}
        {/each}
        <SheetEditor
          whole
          sheet={sheets.common}
          corrections={unit.corrections}
          oncorrect={(key, text) => type(null, key, text)}
        />
      </div>
    {/if}
  </details>
{/if}
